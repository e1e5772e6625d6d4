// Every overload of every fetch function returns the texels of every format.
#include "fetch_checker.hh"

namespace hip_cts::sampling {
namespace {

// With each filter that a format admits, and with one channel both as T and as T1.
void checkEveryFormat(FetchChecker& check, const Function& function, Form form) {
  // A gather through an object has only the four-channel result types.
  const bool hasScalars = function.lookup != Lookup::Gather || form == Form::Reference;
  for (const Format& format : everyFormat()) {
    for (const Filter filter : filtersFor(format)) {
      if (function.geometry == Geometry::Buffer && filter == Filter::Linear) continue;
      check({.form = form, .format = format, .sampler = {filter}});
      if (format.channels == 1 && hasScalars) {
        check({.form = form, .format = format, .scalar = true, .sampler = {filter}});
      }
    }
  }
}

const bool kFormatsRegistered =
    registerForFunctions("Formats", anyFunction, [](const Function& function) {
      FetchChecker check(function);
      checkEveryFormat(check, function, Form::Returning);
      checkEveryFormat(check, function, Form::Pointer);
    });

const bool kReferencesRegistered =
    registerForFunctions("Reference", anyFunction, [](const Function& function) {
      FetchChecker check(function);
      checkEveryFormat(check, function, Form::Reference);
      if (function.geometry == Geometry::Buffer) return;
      for (const Sampler& sampler : basicSamplers(function)) {
        check({.form = Form::Reference, .format = {ChannelType::Float, 2}, .sampler = sampler});
      }
    });

}  // namespace

HIP_TEST_CASE(Unit_tex2D_ReturnsAndFiltersTexels, "[tex2D][smoke]") {
  FetchChecker check(FunctionId::tex2D);
  for (const Filter filter : kFilters) check({.sampler = {filter}});
}

// CUDA's texture types include signed char as well as char.
HIP_TEST_CASE(Unit_tex2D_SignedChar, "[tex2D]") {
  FetchChecker check(FunctionId::tex2D);
  check({.format = {ChannelType::Int8, 1}, .scalar = true, .probe = "fetch_signed_char"});
}

// All values of 8 and 16 bits. For 32 bits, the extremes, NaN, infinities, zeros and denormals.
HIP_TEST_CASE(Unit_tex2D_EveryBitPattern, "[tex2D]") {
  FetchChecker check(FunctionId::tex2D);
  for (const Format& format : everyFormat()) {
    if (format.channels != 4) continue;
    const int side = bitsOf(format.type) == 16 ? 128 : 16;
    check({.size = Size{side, side, 1}, .format = format, .content = Content::AnyBits});
  }
}

// hipTextureDesc::sRGB: colour channels are made linear before they are filtered; alpha is not.
HIP_TEST_CASE(Unit_tex_Srgb, "[tex1D][tex2D][tex3D][tex2DLayered]") {
  using enum FunctionId;
  forEachFunction({tex1D, tex2D, tex3D, tex2DLayered}, [](const Function&, FetchChecker& check) {
    for (const int channels : {1, 2, 4}) {
      const Format format{ChannelType::UInt8, channels, Read::Srgb};
      for (const Filter filter : kFilters) {
        check({.format = format, .sampler = {filter}});
        check({.api = Api::Driver, .format = format, .sampler = {filter}});
        check({.form = Form::Reference, .format = format, .sampler = {filter}});
      }
    }
  });
}

HIP_TEST_CASE(Unit_tex2D_EverySrgbCode, "[tex2D]") {
  FetchChecker check(FunctionId::tex2D);
  const Format format{ChannelType::UInt8, 4, Read::Srgb};
  check({.size = Size{32, 32, 1}, .format = format, .content = Content::AnyBits});
}

}  // namespace hip_cts::sampling
