#pragma once

#include <hip_test_common.hh>

#include "configuration.hh"
#include "oracle/texture/judge.hh"

namespace hip_cts::sampling {

class DeviceTexture;

// Runs a fetch function in one configuration after another, and judges every result.
class FetchChecker {
 public:
  // Ends the section as unsupported on a device with no texture unit.
  explicit FetchChecker(const Function& function);
  explicit FetchChecker(FunctionId id) : FetchChecker(functionOf(id)) {}

  // A subcase named after the configuration.
  void operator()(const Configuration& configuration, Place place = Place::here());

 private:
  void check(const Configuration& configuration, Place place);
  std::span<Sample> reserve(size_t count);
  void run(const DeviceTexture& texture, std::span<Sample> samples);
  std::string drawPictures(const DeviceTexture& texture, const Judge& judge, const Request& focus);

  Function function_;
  HostMemory hostSamples_;
  DeviceMemory deviceSamples_;
  size_t capacity_ = 0;
  int picturesDrawn_ = 0;
};

// The functions with neither Lod, Grad nor gather in their names: one for each kind of resource.
inline const std::vector<FunctionId> kPlainFunctions = {
    FunctionId::tex1Dfetch,   FunctionId::tex1D,
    FunctionId::tex1DLayered, FunctionId::tex2D,
    FunctionId::tex2DLayered, FunctionId::tex3D,
    FunctionId::texCubemap,   FunctionId::texCubemapLayered};

// A subcase named after each function.
void forEachFunction(const std::vector<FunctionId>& ids,
                     void (*body)(const Function&, FetchChecker&), Place place = Place::here());

}  // namespace hip_cts::sampling
