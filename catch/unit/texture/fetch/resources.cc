// Pitched memory, driver-style calls and resource views.
#include "fetch_checker.hh"

namespace hip_cts::sampling {

HIP_TEST_CASE(Unit_tex2D_PitchedMemory,
              "[tex2D][hipCreateTextureObject][hipTexObjectCreate][hipBindTexture2D]") {
  const Function& function = functionOf(FunctionId::tex2D);
  FetchChecker check(function);
  const auto checkEachWay = [&](const Format& format, const Sampler& sampler) {
    check({.pitched = true, .format = format, .sampler = sampler});
    check({.api = Api::Driver, .pitched = true, .format = format, .sampler = sampler});
    check({.form = Form::Reference, .pitched = true, .format = format, .sampler = sampler});
  };
  for (const Format& format : everyFormat()) {
    for (const Filter filter : filtersFor(format)) {
      checkEachWay(format, {filter, true, {Address::Border, Address::Border, Address::Border}});
    }
  }
  for (const Sampler& sampler : basicSamplers(function)) checkEachWay(Format{}, sampler);
}

// HIP_TEXTURE_DESC's flags choose the read mode and the kind of coordinates.
HIP_TEST_CASE(Unit_hipTexObjectCreate_Fetches, "[hipTexObjectCreate][hipArray3DCreate]") {
  forEachFunction(kPlainFunctions, [](const Function& function, FetchChecker& check) {
    for (const Format& format : everyFormat()) check({.api = Api::Driver, .format = format});
    if (function.geometry == Geometry::Buffer) return;
    for (const Sampler& sampler : basicSamplers(function)) {
      check({.api = Api::Driver,
             .format = {ChannelType::Int16, 2, Read::Normalized},
             .sampler = sampler});
    }
    check({.api = Api::Driver,
           .sampler = {.address = onEveryAxis(function, Address::Border),
                       .border = borderColorFor(ChannelType::Float)}});
  });
}

// A view may give the same bits another type of the same width.
HIP_TEST_CASE(Unit_tex2D_ViewChangesTheFormat,
              "[tex2D][hipCreateTextureObject][hipTexObjectCreate]") {
  using enum ChannelType;
  FetchChecker check(FunctionId::tex2D);
  for (const Api api : {Api::Runtime, Api::Driver}) {
    for (const Format& format : everyFormat()) {
      for (const ChannelType stored : {Int8, UInt8, Int16, UInt16, Int32, UInt32, Half, Float}) {
        if (bitsOf(stored) != bitsOf(format.type)) continue;
        // CUDA's runtime applies readMode to the array's type, and no source says that it must not.
        if (api == Api::Runtime && stored == Half && format.type != Half) continue;
        check({.api = api, .format = format, .view = View{}, .storedAs = stored});
      }
    }
  }
}

// hipResourceViewDesc::firstLayer becomes layer 0.
HIP_TEST_CASE(Unit_tex_ViewSelectsLayers,
              "[tex1DLayered][tex2DLayered][hipCreateTextureObject][hipTexObjectCreate]") {
  using enum FunctionId;
  forEachFunction({tex1DLayered, tex2DLayered}, [](const Function&, FetchChecker& check) {
    for (const Api api : {Api::Runtime, Api::Driver}) {
      for (const View& view : {View{0, 4}, View{0, 2}, View{1, 3}, View{4, 4}}) {
        check({.api = api, .layers = 5, .view = view});
      }
    }
  });
}

}  // namespace hip_cts::sampling
