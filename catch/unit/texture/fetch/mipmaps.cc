// The choice and blending of levels. Each level has texels of its own.
#include "fetch_checker.hh"

namespace hip_cts::sampling {
namespace {

constexpr int kLevels = 5;

// Odd sizes round down from level to level, and the shorter axes reach 1 early.
Size mipmapSizeOf(Geometry geometry) {
  switch (geometry) {
    case Geometry::Line:
      return {27, 1, 1};
    case Geometry::Plane:
      return {27, 8, 1};
    case Geometry::Volume:
      return {19, 8, 6};
    default:
      return {22, 22, 1};
  }
}

// Mipmaps need normalized coordinates.
Configuration mipmapped(const Function& function, Filter filter, Filter mipFilter) {
  return {.size = mipmapSizeOf(function.geometry),
          .levels = kLevels,
          .sampler = {.filter = filter, .normalizedCoordinates = true, .mipFilter = mipFilter}};
}

void checkLevelSettings(FetchChecker& check, Configuration configuration) {
  struct Settings {
    float bias;
    float minLevel;
    std::optional<float> maxLevel;
  };
  constexpr Settings kSettings[] = {{1, 0, {}},      {-1.25, 0, {}}, {0, 0, 0}, {0, 1, 3},
                                    {0, 0.75, 2.25}, {1.75, 2, 3},   {0, 0, 10}};
  for (const Settings& settings : kSettings) {
    configuration.sampler.levelBias = settings.bias;
    configuration.sampler.minLevel = settings.minLevel;
    configuration.sampler.maxLevel = settings.maxLevel;
    check(configuration);
  }
}

void checkWaysToCall(FetchChecker& check, const Configuration& usual) {
  for (const Form form : {Form::Pointer, Form::Reference}) {
    Configuration configuration = usual;
    configuration.form = form;
    check(configuration);
  }
  Configuration configuration = usual;
  configuration.api = Api::Driver;
  check(configuration);
}

// The level argument and the clamps count from the view's first level.
void checkViewOfLevels(FetchChecker& check, const Function& function, Configuration configuration) {
  configuration.view = textureOf(function, configuration).visible();
  configuration.view->firstLevel = 1;
  configuration.view->lastLevel = 3;
  check(configuration);
  configuration.sampler.minLevel = 1;
  check(configuration);
}

bool choosesLevel(const Function& function) {
  return function.lookup == Lookup::Lod || function.lookup == Lookup::Grad;
}

const bool kMipmapsRegistered =
    registerForFunctions("Mipmaps", choosesLevel, [](const Function& function) {
      FetchChecker check(function);
      for (const Filter filter : kFilters) {
        for (const Filter mipFilter : kFilters) {
          const Configuration usual = mipmapped(function, filter, mipFilter);
          for (const Address address : kAddressModes) {
            Configuration configuration = usual;
            configuration.sampler.address = onEveryAxis(function, address);
            check(configuration);
          }
          checkLevelSettings(check, usual);
          checkWaysToCall(check, usual);
          checkViewOfLevels(check, function, usual);
        }
      }
    });

}  // namespace

HIP_TEST_CASE(Unit_tex2DLod_MipmapsOfEveryFormat, "[tex2DLod]") {
  const Function& function = functionOf(FunctionId::tex2DLod);
  FetchChecker check(function);
  for (const Format& format : everyFormat()) {
    for (const Filter filter : filtersFor(format)) {
      Configuration configuration = mipmapped(function, filter, filter);
      configuration.format = format;
      check(configuration);
    }
  }
}

// A function that takes no level reads the first.
HIP_TEST_CASE(Unit_tex_FirstLevelOfMipmaps,
              "[tex1D][tex2D][tex3D][tex1DLayered][tex2DLayered][texCubemap][texCubemapLayered]") {
  using enum FunctionId;
  forEachFunction({tex1D, tex1DLayered, tex2D, tex2DLayered, tex3D, texCubemap, texCubemapLayered},
                  [](const Function& function, FetchChecker& check) {
                    for (const Filter filter : kFilters) check(mipmapped(function, filter, filter));
                  });
}

}  // namespace hip_cts::sampling
