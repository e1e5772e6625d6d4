// What the tests of texture references share. Each test is a function that exists only where
// references do; TEXTURE_REFERENCE_CASE makes a case of it on every platform.
//
// HIP's header names only the errors of these calls. The rules are those of CUDA 11, the last
// release that has them.
#pragma once

#include "fixtures.hh"

#if !HIP_CTS_HAS_TEXTURE_REFERENCES

#define TEXTURE_REFERENCE_CASE(name, tags, test) \
  HIP_TEST_CASE(name, tags) { HIP_SKIP_TEST("CUDA 12 removed texture references"); }

#else

#define TEXTURE_REFERENCE_CASE(name, tags, test) \
  HIP_TEST_CASE(name, tags) {                    \
    CHECK_IMAGE_SUPPORT                          \
    test();                                      \
  }

namespace hip_cts::texture_api {

// A newly loaded copy of reference_module.cc, and the reference that `fetch` reads there.
class ModuleReference {
 public:
  explicit ModuleReference(Fetch fetch = Fetch::Array2D) {
    HIP_CHECK(hipModuleLoad(module_.out(), codeObjectPath("references").c_str()));
    HIP_CHECK(hipModuleGetFunction(&kernel_, module_, "fetchThroughReference"));
    reference_ = find(fetch);
    HIP_CHECK(hipTexRefSetFormat(reference_, HIP_AD_FORMAT_FLOAT, 1));
  }

  textureReference* find(Fetch fetch) const {
    const char* name = fetch == Fetch::Linear       ? "apiLinearReference"
                       : fetch == Fetch::Unsigned2D ? "apiUnsignedReference"
                                                    : "apiPlanarReference";
    textureReference* reference = nullptr;
    HIP_CHECK(hipModuleGetTexRef(&reference, module_, name));
    REQUIRE(reference != nullptr);
    return reference;
  }

  operator textureReference*() const { return reference_; }
  hipModule_t module() const { return module_; }

  FetchLauncher launcher() const {
    return [kernel = kernel_](FetchJob job) {
      void* arguments[] = {&job};
      return hipModuleLaunchKernel(kernel, blocksFor(job), 1, 1, kFetchBlockSize, 1, 1, 0, nullptr,
                                   arguments, nullptr);
    };
  }

 private:
  Module module_;
  hipFunction_t kernel_ = nullptr;
  textureReference* reference_ = nullptr;
};

}  // namespace hip_cts::texture_api

#endif
