#include <hip_test_checkers.hh>

namespace {

__global__ void fetch(float* out, hipTextureObject_t texture) {
  *out = 1;
  if (texture != nullptr) {
    HIP_CTS_WITH_IMAGES(*out = tex2D<float>(texture, 0, 0);)
  }
}

}  // namespace

TEST_CASE("Mine_Launches") {
  const hip_cts::DeviceBuffer<float> out(1);
  fetch<<<1, 1>>>(out.data(), nullptr);
  hip_cts::finishLaunch();
  CHECK(out.download()[0] == 1);
}

TEST_CASE("Mine_Skips") { hip_cts::requireDevices(99); }
