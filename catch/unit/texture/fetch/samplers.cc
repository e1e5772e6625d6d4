// Filters, coordinates and address modes, after "Texture Fetching" in HIP's and CUDA's guides.
#include "fetch_checker.hh"

namespace hip_cts::sampling {
namespace {

// Every choice of modes for the function's axes in which they are not all the same.
std::vector<Addresses> mixedAddresses(const Function& function) {
  const int axes = Shape{function.geometry}.axes();
  std::vector<Addresses> choices;
  for (int digits = 0; digits < 1 << (2 * axes); ++digits) {
    Addresses addresses = Sampler{}.address;
    for (int axis = 0; axis < axes; ++axis)
      addresses[axis] = kAddressModes[digits >> (2 * axis) & 3];
    if (addresses != onEveryAxis(function, addresses[0])) choices.push_back(addresses);
  }
  return choices;
}

void checkMixedAddresses(FetchChecker& check, const Function& function) {
  for (const Filter filter : kFilters) {
    for (const bool normalized : {false, true}) {
      for (const Addresses& addresses : mixedAddresses(function)) {
        const Sampler sampler{filter, normalized, addresses};
        if (isSpecified(function, sampler)) check({.sampler = sampler});
      }
    }
  }
}

void checkBorderColor(FetchChecker& check, const Function& function, const Format& format) {
  for (const Filter filter : filtersFor(format)) {
    for (const bool normalized : {false, true}) {
      check({.format = format,
             .sampler = {filter, normalized, onEveryAxis(function, Address::Border),
                         borderColorFor(format.type)}});
    }
  }
}

bool usesSampler(const Function& function) { return function.geometry != Geometry::Buffer; }

const bool kSamplersRegistered =
    registerForFunctions("Samplers", usesSampler, [](const Function& function) {
      FetchChecker check(function);
      for (const Sampler& sampler : basicSamplers(function)) {
        check({.sampler = sampler});
        check({.format = {ChannelType::UInt16, 4, Read::Normalized}, .sampler = sampler});
      }
      if (function.geometry != Geometry::Line) {
        subcase("a mode for each axis", [&] { checkMixedAddresses(check, function); });
      }
      checkBorderColor(check, function, Format{});
    });

}  // namespace

// The runtime API's guide: an integer border is given as the bits of borderColor.
HIP_TEST_CASE(Unit_tex2D_BorderOfEveryFormat, "[tex2D][hipCreateTextureObject]") {
  const Function& function = functionOf(FunctionId::tex2D);
  FetchChecker check(function);
  for (const Format& format : everyFormat()) {
    for (const Filter filter : filtersFor(format)) {
      check({.format = format, .sampler = {filter, false, onEveryAxis(function, Address::Border)}});
    }
    checkBorderColor(check, function, format);
  }
}

// Clamp and border are tried on every format elsewhere.
HIP_TEST_CASE(Unit_tex2D_EveryFormatRepeats, "[tex2D][hipCreateTextureObject]") {
  const Function& function = functionOf(FunctionId::tex2D);
  FetchChecker check(function);
  for (const Format& format : everyFormat()) {
    for (const Filter filter : filtersFor(format)) {
      for (const Address address : {Address::Wrap, Address::Mirror}) {
        check({.format = format, .sampler = {filter, true, onEveryAxis(function, address)}});
      }
    }
  }
}

// hipTextureDesc's addressMode and filterMode are ignored for linear memory.
HIP_TEST_CASE(Unit_tex1Dfetch_IgnoresTheSampler, "[tex1Dfetch]") {
  FetchChecker check(FunctionId::tex1Dfetch);
  for (const Filter filter : kFilters) {
    for (const Address address : kAddressModes) {
      check({.sampler = {.filter = filter, .address = {address, address, address}}});
    }
  }
}

// With one level there is nothing to choose, and an anisotropy of 1 is none.
HIP_TEST_CASE(Unit_tex2D_MipmapSettingsWithOneLevel, "[tex2D][hipCreateTextureObject]") {
  FetchChecker check(FunctionId::tex2D);
  check({.sampler = {.filter = Filter::Linear, .mipFilter = Filter::Linear}});
  check({.sampler = {.filter = Filter::Linear, .levelBias = 1.5}});
  check({.sampler = {.filter = Filter::Linear, .minLevel = 1, .maxLevel = 3}});
  check({.sampler = {.filter = Filter::Linear, .maxAnisotropy = 1}});
}

}  // namespace hip_cts::sampling
