// Every difference between HIP versions and platforms that a test has to know about.
#pragma once

#include <hip/hip_runtime.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#define HT_AMD 0
#define HT_NVIDIA 1
#else
#define HT_AMD 1
#define HT_NVIDIA 0
#endif

// True when the headers in use are from this release or a later one.
#define HIP_CTS_VERSION_AT_LEAST(major, minor) \
  (HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR >= (major)*100 + (minor))

// CUDA 12 removed texture and surface references.
#define HIP_CTS_HAS_TEXTURE_REFERENCES HT_AMD

// The one device-side guard for architectures with no texture unit. Wrap each image access in
// HIP_CTS_WITH_IMAGES(...); the host side skips through CHECK_IMAGE_SUPPORT.
#if defined(__HIP_NO_IMAGE_SUPPORT) || defined(__gfx940__) || defined(__gfx941__) || \
    defined(__gfx942__) || defined(__gfx950__)
#define HIP_CTS_DEVICE_HAS_IMAGES 0
#define HIP_CTS_WITH_IMAGES(...)
#pragma clang diagnostic ignored "-Wunused"
#pragma clang diagnostic ignored "-Wunused-parameter"
#else
#define HIP_CTS_DEVICE_HAS_IMAGES 1
#define HIP_CTS_WITH_IMAGES(...) __VA_ARGS__
#endif
