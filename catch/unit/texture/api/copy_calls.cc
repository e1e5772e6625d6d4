#include "copy_calls.hh"

namespace hip_cts::texture_api {
namespace {

size_t rowBytes(const Copy& copy) { return copy.box.width * copy.texelBytes; }
size_t spanBytes(const Copy& copy) { return rowBytes(copy) * copy.box.height; }
size_t xBytes(const Copy& copy, const CopyEnd& end) { return end.origin.x * copy.texelBytes; }

// For calls that take no position in linear memory.
uint8_t* start(const Copy& copy, const CopyEnd& end) {
  return end.memory + end.origin.y * end.pitch + xBytes(copy, end);
}

// Sizes are in texels where an array takes part, and in bytes elsewhere.
hipMemcpy3DParms runtimeParameters(const Copy& copy) {
  const auto describeEnd = [&](const CopyEnd& end, hipArray_t& array, hipPitchedPtr& memory,
                               hipPos& position) {
    position = end.origin;
    array = end.array;
    if (end.space == Space::Array) return;
    position.x = xBytes(copy, end);
    memory = {end.memory, end.pitch, end.pitch, end.rows};
  };
  hipMemcpy3DParms parameters{};
  describeEnd(copy.from, parameters.srcArray, parameters.srcPtr, parameters.srcPos);
  describeEnd(copy.to, parameters.dstArray, parameters.dstPtr, parameters.dstPos);
  parameters.extent = copy.box;
  if (copy.from.space != Space::Array && copy.to.space != Space::Array) {
    parameters.extent.width = rowBytes(copy);
  }
  parameters.kind = copy.kind;
  return parameters;
}

// Only the address that the memory type names is set.
void describeDriverEnd(const Copy& copy, const CopyEnd& end, auto& type, auto& host,
                       hipDeviceptr_t& device, auto& array) {
  if (end.space == Space::Array) {
    type = kDriverArrayMemory;
    array = driverHandle(end.array);
  } else if (copy.kind == hipMemcpyDefault || end.space == Space::Device) {
    type = copy.kind == hipMemcpyDefault ? kDriverUnifiedMemory : kDriverDeviceMemory;
    device = driverHandle(end.memory);
  } else {
    type = kDriverHostMemory;
    host = end.memory;
  }
}

template <typename Parameters>
Parameters driverParameters(const Copy& copy) {
  Parameters p{};
  describeDriverEnd(copy, copy.from, p.srcMemoryType, p.srcHost, p.srcDevice, p.srcArray);
  describeDriverEnd(copy, copy.to, p.dstMemoryType, p.dstHost, p.dstDevice, p.dstArray);
  p.srcXInBytes = xBytes(copy, copy.from);
  p.srcY = copy.from.origin.y;
  p.srcPitch = copy.from.pitch;
  p.dstXInBytes = xBytes(copy, copy.to);
  p.dstY = copy.to.origin.y;
  p.dstPitch = copy.to.pitch;
  p.WidthInBytes = rowBytes(copy);
  p.Height = copy.box.height;
  if constexpr (requires { p.Depth; }) {
    p.srcZ = copy.from.origin.z;
    p.srcHeight = copy.from.rows;
    p.dstZ = copy.to.origin.z;
    p.dstHeight = copy.to.rows;
    p.Depth = copy.box.depth;
  }
  return p;
}

// The address of a temporary, which lasts until the call that takes it returns.
template <typename T>
const T* addressOf(const T& value) {
  return &value;
}

// The arguments of each kind of call, in terms of the Copy `c`.
#define IN_ROW(end) c.end.array, xBytes(c, c.end)
#define IN_PLANE(end) IN_ROW(end), c.end.origin.y
#define LINEAR(end) start(c, c.end)
#define PITCHED(end) LINEAR(end), c.end.pitch
#define RECTANGLE rowBytes(c), c.box.height, c.kind
#define PARAMETERS_3D addressOf(runtimeParameters(c))
#define DRIVER(Parameters) addressOf(driverParameters<Parameters>(c))

#define CALL(api, ...)                                   \
  CopyCall {                                             \
#api, [](const Copy& c) { return api(__VA_ARGS__); } \
  }
#define ASYNC(api, ...)                                                  \
  CopyCall {                                                             \
#api, [](const Copy& c) { return api(__VA_ARGS__, c.stream); }, true \
  }

std::vector<Route> toArrayFrom(std::initializer_list<Space> spaces) {
  std::vector<Route> routes;
  for (const Space space : spaces) routes.push_back({space, Space::Array});
  return routes;
}

std::vector<Route> reversed(std::vector<Route> routes) {
  for (Route& route : routes) std::swap(route.from, route.to);
  return routes;
}

std::vector<CopyFamily> makeFamilies() {
  const auto fromHost = toArrayFrom({Space::Pageable, Space::Pinned});
  const auto fromDevice = toArrayFrom({Space::Device});
  const auto fromArray = toArrayFrom({Space::Array});
  const auto fromLinear = toArrayFrom({Space::Pageable, Space::Pinned, Space::Device});
  std::vector<Route> everyRoute = reversed(fromLinear);
  everyRoute.insert(everyRoute.begin(), fromLinear.begin(), fromLinear.end());
  everyRoute.push_back(fromArray[0]);

  // clang-format off
  return {
      {Reach::Row, fromHost, Direction::ItsName, {
          CALL(hipMemcpyHtoA, IN_ROW(to), LINEAR(from), rowBytes(c)),
          ASYNC(hipMemcpyHtoAAsync, IN_ROW(to), LINEAR(from), rowBytes(c))}},
      {Reach::Row, reversed(fromHost), Direction::ItsName, {
          CALL(hipMemcpyAtoH, LINEAR(to), IN_ROW(from), rowBytes(c)),
          ASYNC(hipMemcpyAtoHAsync, LINEAR(to), IN_ROW(from), rowBytes(c))}},
      {Reach::Row, fromDevice, Direction::ItsName, {
          CALL(hipMemcpyDtoA, IN_ROW(to), driverHandle(LINEAR(from)), rowBytes(c))}},
      {Reach::Row, reversed(fromDevice), Direction::ItsName, {
          CALL(hipMemcpyAtoD, driverHandle(LINEAR(to)), IN_ROW(from), rowBytes(c))}},
      {Reach::Row, fromArray, Direction::ItsName, {
          CALL(hipMemcpyAtoA, IN_ROW(to), IN_ROW(from), rowBytes(c))}},
      {Reach::Span, fromLinear, Direction::Kind, {
          CALL(hipMemcpyToArray, IN_PLANE(to), LINEAR(from), spanBytes(c), c.kind)}},
      {Reach::Span, reversed(fromLinear), Direction::Kind, {
          CALL(hipMemcpyFromArray, LINEAR(to), IN_PLANE(from), spanBytes(c), c.kind),
          CALL(hipMemcpyFromArray_spt, LINEAR(to), IN_PLANE(from), spanBytes(c), c.kind)}},
      {Reach::Plane, fromLinear, Direction::Kind, {
          CALL(hipMemcpy2DToArray, IN_PLANE(to), PITCHED(from), RECTANGLE),
          CALL(hipMemcpy2DToArray_spt, IN_PLANE(to), PITCHED(from), RECTANGLE),
          ASYNC(hipMemcpy2DToArrayAsync, IN_PLANE(to), PITCHED(from), RECTANGLE),
          ASYNC(hipMemcpy2DToArrayAsync_spt, IN_PLANE(to), PITCHED(from), RECTANGLE)}},
      {Reach::Plane, reversed(fromLinear), Direction::Kind, {
          CALL(hipMemcpy2DFromArray, PITCHED(to), IN_PLANE(from), RECTANGLE),
          CALL(hipMemcpy2DFromArray_spt, PITCHED(to), IN_PLANE(from), RECTANGLE),
          ASYNC(hipMemcpy2DFromArrayAsync, PITCHED(to), IN_PLANE(from), RECTANGLE),
          ASYNC(hipMemcpy2DFromArrayAsync_spt, PITCHED(to), IN_PLANE(from), RECTANGLE)}},
      {Reach::Plane, fromArray, Direction::Kind, {
          CALL(hipMemcpy2DArrayToArray, IN_PLANE(to), IN_PLANE(from), RECTANGLE)}},
      {Reach::Plane, everyRoute, Direction::MemoryTypes, {
          CALL(hipMemcpyParam2D, DRIVER(hip_Memcpy2D)),
          ASYNC(hipMemcpyParam2DAsync, DRIVER(hip_Memcpy2D))}},
      {Reach::Volume, everyRoute, Direction::Kind, {
          CALL(hipMemcpy3D, PARAMETERS_3D),
          CALL(hipMemcpy3D_spt, PARAMETERS_3D),
          ASYNC(hipMemcpy3DAsync, PARAMETERS_3D),
          ASYNC(hipMemcpy3DAsync_spt, PARAMETERS_3D)}},
      {Reach::Volume, everyRoute, Direction::MemoryTypes, {
          CALL(hipDrvMemcpy3D, DRIVER(HIP_MEMCPY3D)),
          ASYNC(hipDrvMemcpy3DAsync, DRIVER(HIP_MEMCPY3D))}},
  };
  // clang-format on
}

#undef ASYNC
#undef CALL
#undef DRIVER
#undef PARAMETERS_3D
#undef RECTANGLE
#undef PITCHED
#undef LINEAR
#undef IN_PLANE
#undef IN_ROW

}  // namespace

const std::vector<CopyFamily>& copyFamilies() {
  static const std::vector<CopyFamily> families = makeFamilies();
  return families;
}

hipError_t copyAsync(const Copy& copy) {
  return hipMemcpy3DAsync(addressOf(runtimeParameters(copy)), copy.stream);
}

}  // namespace hip_cts::texture_api
