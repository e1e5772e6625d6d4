// One way of setting up and calling a fetch function, and the lists that cases draw them from.
#pragma once

#include <functional>
#include <hip_test_harness.hh>
#include <vector>

#include "functions.hh"
#include "oracle/texture/image.hh"

namespace hip_cts::sampling {

enum class Form {
  Returning,  // T value = tex2D<T>(object, x, y)
  Pointer,    // tex2D(&value, object, x, y)
  Reference,  // T value = tex2D(reference, x, y)
};

// The calls that make the resource and the texture object.
enum class Api { Runtime, Driver };

// The defaults are a small array of float4, with odd and unequal sizes.
struct Configuration {
  Form form = Form::Returning;
  Api api = Api::Runtime;
  bool pitched = false;  // Pitched memory in the place of a 2D array.
  std::optional<Size> size{};
  int layers = 3;  // For a layered function.
  int levels = 1;  // More make it a mipmapped array.
  Format format{};
  bool scalar = false;  // float in the place of float1, and so on.
  Content content = Content::Labels;
  Sampler sampler{};
  std::optional<View> view{};
  std::optional<ChannelType> storedAs{};  // The array's own type, where the view changes it.
  const char* probe = nullptr;            // A probe that launches in the place of the usual kernel.
};

Texture textureOf(const Function& function, const Configuration& configuration);
std::string nameOf(const Function& function, const Configuration& configuration);

inline constexpr Filter kFilters[] = {Filter::Point, Filter::Linear};

// Every channel type with 1, 2 and 4 channels, and with each of its element and normalized reads.
std::vector<Format> everyFormat();

// The filters that a format admits: linear needs a floating-point result.
std::vector<Filter> filtersFor(const Format& format);

// The same address mode on each axis that the function uses. The rest are left at clamp, since
// NVIDIA blends a 1D texture with the border of its absent second axis.
Addresses onEveryAxis(const Function& function, Address address);

// A cubemap's coordinates are normalized whatever its descriptor says, and no source tells whether
// that lets it wrap and mirror.
bool isSpecified(const Function& function, const Sampler& sampler);

// Each filter with each address mode, with unnormalized and with normalized coordinates.
std::vector<Sampler> basicSamplers(const Function& function);

// Registers Unit_<function>_<scenario> for every function that `applies` to.
bool registerForFunctions(const std::string& scenario, bool (*applies)(const Function&),
                          void (*body)(const Function&), Place place = Place::here());

inline bool anyFunction(const Function&) { return true; }

}  // namespace hip_cts::sampling
