#include "configuration.hh"

#include <fmt/core.h>

namespace hip_cts::sampling {
namespace {

// A power of two on one axis lets normalized coordinates hit its texels' edges exactly.
Size defaultSizeOf(Geometry geometry) {
  switch (geometry) {
    case Geometry::Buffer:
      return {37, 1, 1};
    case Geometry::Line:
      return {13, 1, 1};
    case Geometry::Plane:
      return {7, 4, 1};
    case Geometry::Volume:
      return {5, 4, 3};
    default:
      return {5, 5, 1};
  }
}

const char* resourceNameOf(const Function& function, const Configuration& configuration) {
  if (function.geometry == Geometry::Buffer) return "buffer";
  if (configuration.pitched) return "pitched";
  if (function.geometry == Geometry::Cube) return "cubemap";
  return configuration.levels > 1 ? "mipmap" : "array";
}

}  // namespace

Texture textureOf(const Function& function, const Configuration& configuration) {
  return {.shape = {.geometry = function.geometry,
                    .size = configuration.size.value_or(defaultSizeOf(function.geometry)),
                    .layers = function.layered ? configuration.layers : 1,
                    .levels = configuration.levels},
          .format = configuration.format,
          .sampler = configuration.sampler,
          .lookup = function.lookup,
          .view = configuration.view};
}

std::string nameOf(const Function& function, const Configuration& configuration) {
  constexpr const char* kForms[] = {"", "pointer ", "reference "};
  std::string name = kForms[static_cast<int>(configuration.form)];
  if (configuration.api == Api::Driver) name += "driver ";
  if (configuration.scalar) name += "scalar ";
  name += fmt::format("{} {}", resourceNameOf(function, configuration),
                      nameOf(textureOf(function, configuration)));
  if (configuration.storedAs) name += " of " + nameOf(*configuration.storedAs);
  return name;
}

std::vector<Format> everyFormat() {
  using enum ChannelType;
  std::vector<Format> formats;
  for (const ChannelType type : {Int8, UInt8, Int16, UInt16, Int32, UInt32, Half, Float}) {
    for (const int channels : {1, 2, 4}) {
      formats.push_back({type, channels, Read::Element});
      if (bitsOf(type) < 32 && type != Half) formats.push_back({type, channels, Read::Normalized});
    }
  }
  return formats;
}

std::vector<Filter> filtersFor(const Format& format) {
  if (format.returnsFloats()) return {Filter::Point, Filter::Linear};
  return {Filter::Point};
}

Addresses onEveryAxis(const Function& function, Address address) {
  Addresses addresses = Sampler{}.address;
  for (int axis = 0; axis < Shape{function.geometry}.axes(); ++axis) addresses[axis] = address;
  return addresses;
}

bool isSpecified(const Function& function, const Sampler& sampler) {
  const auto isKept = [&](int axis) { return sampler.addressOn(axis) == sampler.address[axis]; };
  return function.geometry != Geometry::Cube || (isKept(0) && isKept(1));
}

std::vector<Sampler> basicSamplers(const Function& function) {
  std::vector<Sampler> samplers;
  for (const Filter filter : kFilters) {
    for (const bool normalized : {false, true}) {
      for (const Address address : kAddressModes) {
        const Sampler sampler{filter, normalized, onEveryAxis(function, address)};
        if (isSpecified(function, sampler)) samplers.push_back(sampler);
      }
    }
  }
  return samplers;
}

bool registerForFunctions(const std::string& scenario, bool (*applies)(const Function&),
                          void (*body)(const Function&), Place place) {
  for (const Function& function : kFunctions) {
    if (!applies(function)) continue;
    registerCase(
        fmt::format("Unit_{}_{}", function.name, scenario), fmt::format("[{}]", function.name),
        [body, &function] { body(function); }, place);
  }
  return true;
}

}  // namespace hip_cts::sampling
