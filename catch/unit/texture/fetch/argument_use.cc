// A fetch depends on its level and gradients. Where the runtime refuses mipmaps and cubemaps, no
// fetch can show that; but the compiler can, when it proves two calls equal that differ in one.
#include <hip_test_common.hh>

#include "kernels.hh"

namespace hip_cts::sampling {
namespace {

struct ProvedUnused {
  bool level;
  bool dPdx;
  bool dPdy;
};

#if HIP_CTS_HAS_DEVICE_CONSTANT_P

// Only the compiler looks at the fetches: they are dead code, and the object is never read.
template <FunctionId Id>
__global__ void findUnusedArguments(hipTextureObject_t object, Request usual, float other,
                                    ProvedUnused* unused) {
  const auto isUnused = [&](const Request& changed) {
    unsigned difference = 0;
    HIP_CTS_WITH_IMAGES(difference = Call<Id>::template with<unsigned>(usual, object) ^
                                     Call<Id>::template with<unsigned>(changed, object));
    return __builtin_constant_p(difference) != 0;
  };
  Request level = usual;
  Request dPdx = usual;
  Request dPdy = usual;
  level.level = dPdx.dPdx[0] = dPdy.dPdy[0] = other;
  *unused = {isUnused(level), isUnused(dPdx), isUnused(dPdy)};
}

void checkUsed(const std::string& argument, bool isProvedUnused) {
  if (!isProvedUnused) return pass();
  fail({"the compiler proves that the result ignores " + argument});
}

template <FunctionId Id>
void checkArgumentUse() {
  constexpr Function kFunction = functionOf(Id);
  if constexpr (kFunction.lookup == Lookup::Lod || kFunction.lookup == Lookup::Grad) {
    subcase(kFunction.name, [] {
      const DeviceBuffer<ProvedUnused> result(1);
      findUnusedArguments<Id><<<1, 1>>>({}, {}, 1, result.data());
      finishLaunch();
      const ProvedUnused unused = result.download().front();
      if (functionOf(Id).lookup == Lookup::Lod) {
        checkUsed("the level", unused.level);
      } else {
        checkUsed("dPdx", unused.dPdx);
        checkUsed("dPdy", unused.dPdy);
      }
    });
  }
}

#endif

}  // namespace

HIP_TEST_CASE(Unit_tex_UsesLevelAndGradients,
              "[tex1DLod][tex2DLod][tex3DLod][tex1DLayeredLod][tex2DLayeredLod][texCubemapLod]"
              "[texCubemapLayeredLod][tex1DGrad][tex2DGrad][tex3DGrad][tex1DLayeredGrad]"
              "[tex2DLayeredGrad][texCubemapGrad][texCubemapLayeredGrad]") {
  CHECK_IMAGE_SUPPORT
#if HIP_CTS_HAS_DEVICE_CONSTANT_P
#define X(name, ...) checkArgumentUse<FunctionId::name>();
  HIP_CTS_FETCH_FUNCTIONS(X)
#undef X
#else
  HIP_SKIP_TEST("this compiler has no __builtin_constant_p in device code");
#endif
}

}  // namespace hip_cts::sampling
