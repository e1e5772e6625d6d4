// CUDA Programming Guide, "Surface Functions": out of range, hipBoundaryModeZero reads 0 and
// ignores a write, hipBoundaryModeClamp takes the nearest texel, and hipBoundaryModeTrap fails the
// kernel. No source says what a layer or a face out of range does.
#include <csignal>

#include "surface.hh"

namespace hip_cts::surfaces {
namespace {

// One place beyond each end of each axis. No two have the same nearest texel.
std::vector<Access> accessesOutside(const Family& family, int distance, bool reachNearest) {
  const hipExtent box = family.shape.box();
  const int width = box.width;
  const int height = box.height;
  const int depth = box.depth;
  const bool isVolume = family.geometry == Geometry::Volume;
  const int y = height > 1 ? 2 : 0;
  const int z = isVolume ? 2 : 0;
  std::vector<int3> places{{-distance, y, z}, {width - 1 + distance, y, z}};
  if (height > 1) places.insert(places.end(), {{2, -distance, z}, {2, height - 1 + distance, z}});
  if (isVolume) places.insert(places.end(), {{2, y, -distance}, {2, y, depth - 1 + distance}});

  std::vector<Access> accesses;
  for (const int3& place : places) {
    const int3 nearest{std::clamp<int>(place.x, 0, width - 1),
                       std::clamp<int>(place.y, 0, height - 1),
                       std::clamp<int>(place.z, 0, depth - 1)};
    accesses.push_back({place, {}});
    if (reachNearest) accesses.back().texel = texelIndex(family.shape, nearest);
  }
  return accesses;
}

// The larger distance is a multiple of 2^16, so a coordinate cut to 16 bits would be in range.
void checkMode(const Family& family, Function function, const ValueType& type) {
  subcase("inside", [&] {
    Surface(formatOf(type), family.shape)
        .check(type, function, accessesWithin(family.shape, [](int3 at) { return at.z == 0; }));
  });
  if (function.mode == hipBoundaryModeTrap) return;
  subcase("outside", [&] {
    Surface surface(formatOf(type), family.shape);
    for (const int distance : {1, 1 << 16}) {
      surface.check(type, function,
                    accessesOutside(family, distance, function.mode == hipBoundaryModeClamp));
    }
  });
}

// A failed kernel ends the context, and before HIP 7 the process.
void checkTrap(const Family& family, Function function) {
  ChildSpec spec;
  spec.inspect = [](const ChildResult& child) {
    if (!child.finished) CHECK(child.signal == SIGABRT);
  };
  const auto body = [&] {
    const Surface surface({kFloat}, family.shape);
    const std::vector<Access> pastTheRow{accessesOutside(family, 1, false)[1]};
    const hipError_t theKernel =
        surface.run(valueType("float"), function, pastTheRow, DeviceBuffer<uint8_t>(sizeof(float)));
    HIP_CHECK_REFUSED(theKernel);
  };
  childSubcase("outside", body, spec);
}

void checkBoundaryModes(const Family& family, Function function) {
  function.form = Form::WithMode;
  if (!isDeclared(valueType("float"), function)) failNow("no overload takes a boundary mode");

  const std::pair<const char*, hipSurfaceBoundaryMode> modes[] = {{"zero", hipBoundaryModeZero},
                                                                  {"clamp", hipBoundaryModeClamp},
                                                                  {"trap", hipBoundaryModeTrap}};
  for (const auto& mode : modes) {
    function.mode = mode.second;
    subcase(mode.first, [&] {
      for (const ValueType& type : valueTypes()) {
        if (type.hasEveryForm) subcase(type.name, [&] { checkMode(family, function, type); });
      }
      if (function.mode == hipBoundaryModeTrap) checkTrap(family, function);
    });
  }
}

[[maybe_unused]] const bool kModesAreRegistered =
    registerForEachFunction("BoundaryModes", checkBoundaryModes);

}  // namespace
}  // namespace hip_cts::surfaces
