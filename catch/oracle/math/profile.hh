// Whose accuracy figures judge a device.
#pragma once

#include <optional>
#include <string_view>

namespace hip_cts::math {

enum class Profile { Ocml, Cuda, OpenCl };

inline constexpr const char* kOcml = "OCML";
inline constexpr const char* kCuda = "CUDA C++ Programming Guide";
inline constexpr const char* kOpenCl = "OpenCL C";

constexpr std::optional<Profile> profileNamed(std::string_view name) {
  if (name == "ocml") return Profile::Ocml;
  if (name == "cuda") return Profile::Cuda;
  if (name == "opencl") return Profile::OpenCl;
  return std::nullopt;
}

}  // namespace hip_cts::math
