#include "copy_table.hh"

namespace hip_cts {
namespace {

struct Route {
  Memory src;
  Memory dst;
  bool inferred = false;  // Passes hipMemcpyDefault.

  std::string name() const {
    return fmt::format("{} to {}{}", nameOf(src), nameOf(dst), inferred ? " inferred" : "");
  }

  hipMemcpyKind kind() const {
    if (inferred) return hipMemcpyDefault;
    if (isOnHost(src)) return isOnHost(dst) ? hipMemcpyHostToHost : hipMemcpyHostToDevice;
    return isOnHost(dst) ? hipMemcpyDeviceToHost : hipMemcpyDeviceToDevice;
  }

  bool isAmong(Routes routes) const {
    if (routes == Routes::HostToDevice) return kind() == hipMemcpyHostToDevice;
    if (routes == Routes::DeviceToHost) return kind() == hipMemcpyDeviceToHost;
    if (routes == Routes::DeviceToDevice) return kind() == hipMemcpyDeviceToDevice;
    return routes == Routes::All || (src != Memory::Peer && dst != Memory::Peer);
  }
};

constexpr Route kRoutes[] = {
    {Memory::Pageable, Memory::Device},       {Memory::Pinned, Memory::Device},
    {Memory::Registered, Memory::Device},     {Memory::Device, Memory::Pageable},
    {Memory::Device, Memory::Pinned},         {Memory::Device, Memory::Registered},
    {Memory::Device, Memory::Device},         {Memory::Device, Memory::Peer},
    {Memory::Peer, Memory::Device},           {Memory::Pageable, Memory::Pageable},
    {Memory::Pageable, Memory::Pinned},       {Memory::Pinned, Memory::Pinned},
    {Memory::Pageable, Memory::Device, true}, {Memory::Device, Memory::Pinned, true},
    {Memory::Managed, Memory::Device, true},  {Memory::Device, Memory::Managed, true},
};

// Those on which CUDA promises that an asynchronous copy does not wait.
constexpr Route kAsynchronousRoutes[] = {{Memory::Pinned, Memory::Device},
                                         {Memory::Device, Memory::Pinned},
                                         {Memory::Device, Memory::Device}};

const Bytes& sourceBytes() {
  static const Bytes bytes = patternBytes(arenaSize());
  return bytes;
}

Copy copyOf(const Shape& shape, const Route& route, const Allocation& dst, const Allocation& src) {
  return {{dst, shape, shape.dst}, {src, shape, shape.src}, shape.extent, route.kind()};
}

void checkCopied(const Copy& copy, const Allocation& dst) {
  const Bytes actual = dst.read(copy.dst.windowStart, copy.dst.windowSize);
  Bytes expected(copy.dst.windowSize, kUntouched);
  for (size_t slice = 0; slice < copy.extent.depth; ++slice) {
    for (size_t row = 0; row < copy.extent.height; ++row) {
      std::memcpy(&expected[copy.dst.rowInWindow(row, slice)],
                  &sourceBytes()[copy.src.windowStart + copy.src.rowInWindow(row, slice)],
                  copy.extent.width);
    }
  }
  checkBytes(actual, expected);
}

using OrderedCopy = std::function<void(const Copy&, Body fillSource)>;

// The source gets its contents from earlier work on `stream`, so a copy that runs early is wrong.
void checkCopyOrder(CopyForm form, hipStream_t stream, const OrderedCopy& run) {
  for (const Route& route : kAsynchronousRoutes) {
    if (!route.isAmong(form.routes)) continue;
    subcase(route.name(), [&] {
      const Allocation staged(Memory::Device, sourceBytes());
      const Allocation src(route.src, arenaSize());
      const Allocation dst(route.dst, arenaSize());
      const Copy copy = copyOf(sampleShape(form.dimensions), route, dst, src);
      run(copy, [&] {
        HIP_CHECK(hipMemcpyAsync(src.data(), staged.data(), src.size(), hipMemcpyDefault, stream));
      });
      checkCopied(copy, dst);
    });
  }
}

auto driverTypeOf(const Region& region, hipMemcpyKind kind) {
  if (kind == hipMemcpyDefault) return kDriverUnifiedMemory;
  return isOnHost(region.memory) ? kDriverHostMemory : kDriverDeviceMemory;
}

// The members that the 2D and 3D structures share.
template <typename Parameters>
Parameters driverParameters(const Copy& copy) {
  Parameters parameters{};
  parameters.srcMemoryType = driverTypeOf(copy.src, copy.kind);
  parameters.dstMemoryType = driverTypeOf(copy.dst, copy.kind);
  if (parameters.srcMemoryType == kDriverHostMemory) {
    parameters.srcHost = copy.src.base;
  } else {
    parameters.srcDevice = driverHandle(copy.src.base);
  }
  if (parameters.dstMemoryType == kDriverHostMemory) {
    parameters.dstHost = copy.dst.base;
  } else {
    parameters.dstDevice = driverHandle(copy.dst.base);
  }
  parameters.srcXInBytes = copy.src.x;
  parameters.srcY = copy.src.y;
  parameters.srcPitch = copy.src.pitch;
  parameters.dstXInBytes = copy.dst.x;
  parameters.dstY = copy.dst.y;
  parameters.dstPitch = copy.dst.pitch;
  parameters.WidthInBytes = copy.extent.width;
  parameters.Height = copy.extent.height;
  return parameters;
}

}  // namespace

hipMemcpy3DParms Copy::parameters3D() const {
  hipMemcpy3DParms parameters{};
  parameters.srcPtr = src.pitched();
  parameters.srcPos = {src.x, src.y, src.z};
  parameters.dstPtr = dst.pitched();
  parameters.dstPos = {dst.x, dst.y, dst.z};
  parameters.extent = {extent.width, extent.height, extent.depth};
  parameters.kind = kind;
  return parameters;
}

hip_Memcpy2D Copy::driverParameters2D() const { return driverParameters<hip_Memcpy2D>(*this); }

HIP_MEMCPY3D Copy::driverParameters3D() const {
  auto parameters = driverParameters<HIP_MEMCPY3D>(*this);
  parameters.srcZ = src.z;
  parameters.srcHeight = src.rows;
  parameters.dstZ = dst.z;
  parameters.dstHeight = dst.rows;
  parameters.Depth = extent.depth;
  return parameters;
}

Copy Copy::decoy() const { return {dst.elsewhere(), src.elsewhere(), {1}, kind}; }

void checkCopies(CopyForm form, const std::function<void(const Copy&)>& copy) {
  for (const Route& route : kRoutes) {
    if (!route.isAmong(form.routes)) continue;
    subcase(route.name(), [&] {
      const Allocation src(route.src, sourceBytes());
      const Allocation dst(route.dst, arenaSize());
      for (const Shape& shape : shapesUpTo(form.dimensions)) {
        subcase(shape.name, [&] {
          const Copy wanted = copyOf(shape, route, dst, src);
          dst.write(Bytes(wanted.dst.windowSize, kUntouched), wanted.dst.windowStart);
          copy(wanted);
          checkCopied(wanted, dst);
        });
      }
    });
  }
}

void checkBlockingCopies(CopyForm form, const std::function<void(const Copy&)>& copy) {
  subcase("direct", [&] { checkCopies(form, copy); });
  subcase("behind held work", [&] {
    checkCopyOrder(form, nullptr, [&](const Copy& wanted, Body fillSource) {
      Gate gate(nullptr);
      fillSource();
      gate.blocks([&] { copy(wanted); });  // A copy within the device need not block.
    });
  });
}

void checkAsyncCopies(CopyForm form, const std::function<void(const Copy&, hipStream_t)>& enqueue) {
  const Stream stream(hipStreamNonBlocking);
  subcase("direct", [&] {
    checkCopies(form, [&](const Copy& copy) {
      enqueue(copy, stream);
      HIP_CHECK(hipStreamSynchronize(stream));
    });
  });
  subcase("behind held work", [&] {
    checkCopyOrder(form, stream, [&](const Copy& copy, Body fillSource) {
      checkQueuesBehind(stream, fillSource, [&] { enqueue(copy, stream); });
    });
  });
  subcase("captured", [&] {
    const Routes routes = form.routes == Routes::All ? Routes::OneDevice : form.routes;
    checkCopies({form.dimensions, routes},
                [&](const Copy& copy) { runCaptured(stream, [&] { enqueue(copy, stream); }); });
  });
}

}  // namespace hip_cts
