// A copy moves exactly the box that it names, and an invalid one moves nothing. Each family of
// copy_calls.cc gets a case for each claim. Sections are call, shape, route and region.
#include "copy_block.hh"
#include "hip_test_gate.hh"

namespace hip_cts::texture_api {
namespace {

// What is copied, where it lies in an array, and how the other end is laid out. By default that is
// just large enough.
struct Region {
  const char* name;
  hipExtent box;
  hipPos inArray;
  hipPos inOther{};    // Another array, or linear memory.
  hipExtent margin{};  // By how much linear memory is larger than the box.
};

std::string nameOf(Route route) {
  constexpr const char* kSpaces[] = {"array", "pageable", "pinned", "device"};
  return fmt::format("{} to {}", kSpaces[static_cast<int>(route.from)],
                     kSpaces[static_cast<int>(route.to)]);
}

hipMemcpyKind kindOf(Route route) {
  const auto isHost = [](Space space) {
    return space == Space::Pageable || space == Space::Pinned;
  };
  if (isHost(route.from)) return hipMemcpyHostToDevice;
  return isHost(route.to) ? hipMemcpyDeviceToHost : hipMemcpyDeviceToDevice;
}

std::vector<Shape> shapesWithin(Reach reach) {
  if (reach == Reach::Row) return {k1D};
  if (reach == Reach::Volume) return {std::begin(kShapes), std::end(kShapes)};
  return {k1D, k2D};
}

// The shape with the most axes that is within reach.
Shape largestShape(Reach reach) {
  return reach == Reach::Row ? k1D : reach == Reach::Volume ? k3D : k2D;
}

std::vector<Region> regionsOf(const Shape& shape, Reach reach) {
  const auto [width, height, depth] = shape.box();
  const size_t hasRows = height > 1;
  const size_t hasSlices = depth > 1;
  const hipPos last{width - 1, height - 1, depth - 1};
  std::vector<Region> regions{{"whole", shape.box(), {}}, {"last texel", {1, 1, 1}, last}};
  if (reach == Reach::Row || reach == Reach::Span) {
    regions.push_back({"part of a row", {5, 1, 1}, {3, 2 * hasRows, 0}, {2, 0, 0}, {3, 0, 0}});
    if (hasRows) regions.push_back({"two rows", {width, 2, 1}, {0, 3, 0}, {0, 1, 0}, {0, 2, 0}});
  } else {
    const hipExtent box{3, 1 + 3 * hasRows, 1 + hasSlices};
    const hipPos inside{3, 2 * hasRows, 2 * hasSlices};
    regions.push_back({"inner box", box, inside});
    if (hasRows || hasSlices) regions.push_back({"padded box", box, inside, {}, {4, 2, 0}});
    regions.push_back({"offset in x", {3, 1, 1}, inside, {2, 0, 0}, {40, 0, 0}});
    if (hasRows || hasSlices) {
      regions.push_back(
          {"offset in y and z", {3, 1, 1}, inside, {0, hasRows, hasSlices}, {4, 2, 2}});
    }
  }
  return regions;
}

// The two ends of a copy, and the copy.
struct Transfer {
  Transfer(Route route, const Format& format, const Shape& shape, const Region& region)
      : source(route.from, format, shapeAt(route.from, shape, region), 1),
        destination(route.to, format, shapeAt(route.to, shape, region), 2) {
    const bool toArray = route.to == Space::Array;
    copy = {source.end(toArray ? region.inOther : region.inArray),
            destination.end(toArray ? region.inArray : region.inOther),
            region.box,
            format.bytes(),
            kindOf(route),
            nullptr};
  }

  static Shape shapeAt(Space space, const Shape& shape, const Region& region) {
    if (space == Space::Array) return shape;
    return {"linear",
            {region.box.width + region.margin.width, region.box.height + region.margin.height,
             region.box.depth + region.margin.depth}};
  }

  void checkCopied() {
    destination.expect(copy, source);
    destination.check("the destination");
    source.check("the source");
  }

  Block source;
  Block destination;
  Copy copy{};
};

void checkTransfer(const CopyCall& call, Transfer& transfer) {
  HIP_CHECK(call.call(transfer.copy));
  HIP_CHECK(hipDeviceSynchronize());
  transfer.checkCopied();
}

// Every texel size is copied on the shape with the most axes; the other shapes take one.
std::vector<Format> formatsFor(const Shape& shape, Reach reach) {
  if (std::string_view(shape.name) != largestShape(reach).name) return {{kInt16, 2}};
  return {{kUint8, 1}, {kHalf, 1}, {kInt8, 4}, {kUint32, 2}, {kFloat, 4}};
}

void checkRegions(const CopyFamily& family, const CopyCall& call, const Shape& shape, Route route) {
  for (const Region& region : regionsOf(shape, family.reach)) {
    subcase(region.name, [&] {
      for (const Format& format : formatsFor(shape, family.reach)) {
        Transfer transfer(route, format, shape, region);
        checkTransfer(call, transfer);
      }
    });
  }
}

void checkInferredKind(const CopyFamily& family, const CopyCall& call, Route route) {
  const Shape shape = largestShape(family.reach);
  Transfer transfer(route, kFloat1, shape, regionsOf(shape, family.reach).front());
  transfer.copy.kind = hipMemcpyDefault;
  checkTransfer(call, transfer);
}

void checkEmptyCopy(const CopyFamily& family, const CopyCall& call, Route route) {
  Transfer transfer(route, kFloat1, largestShape(family.reach), {"", {0, 1, 1}, {}, {}, {4, 0, 0}});
  checkTransfer(call, transfer);
}

// The source changes while the stream is held, so a copy that does not wait takes stale texels.
void checkStreamOrder(const CopyFamily& family, const CopyCall& call, Route route) {
  const Shape shape = largestShape(family.reach);
  const Region whole = regionsOf(shape, family.reach).front();
  Transfer transfer(route, kFloat1, shape, whole);
  const Block fresh(Space::Device, kFloat1, Transfer::shapeAt(Space::Device, shape, whole), 3);
  const Stream stream(hipStreamNonBlocking);
  Copy refill = transfer.copy;
  refill.from = fresh.end({});
  refill.to = transfer.copy.from;
  refill.kind = kindOf({Space::Device, route.from});
  refill.stream = transfer.copy.stream = stream;

  Gate gate(stream);
  gate.blocks([&] {
    HIP_CHECK(copyAsync(refill));
    HIP_CHECK(call.call(transfer.copy));
  });
  HIP_CHECK(hipStreamSynchronize(stream));
  transfer.source.expect(refill, fresh);
  transfer.checkCopied();
}

void forEachRoute(const CopyFamily& family, const std::function<void(Route)>& check) {
  for (const Route route : family.routes) subcase(nameOf(route), [&] { check(route); });
}

void checkValidCopies(const CopyFamily& family, const CopyCall& call) {
  for (const Shape& shape : shapesWithin(family.reach)) {
    subcase(shape.name, [&] {
      forEachRoute(family, [&](Route route) { checkRegions(family, call, shape, route); });
    });
  }
  if (family.direction != Direction::ItsName) {
    subcase("inferred kind", [&] {
      forEachRoute(family, [&](Route route) { checkInferredKind(family, call, route); });
    });
  }
  subcase("no texels", [&] { checkEmptyCopy(family, call, family.routes.front()); });
  if (call.isAsync) {
    subcase("stream order", [&] { checkStreamOrder(family, call, family.routes.back()); });
  }
}

void checkInvalidCopies(const CopyFamily& family, const CopyCall& call, Route route) {
  const Shape shape = largestShape(family.reach);
  Region region = regionsOf(shape, family.reach).front();
  region.margin = {2, 2, 2};  // A copy that is wrongly accepted must stay inside linear memory.
  const bool toArray = route.to == Space::Array;
  const auto isRefused = [&](const char* name, void (*spoil)(Copy&, CopyEnd&, CopyEnd&)) {
    subcase(name, [&] {
      Transfer transfer(route, kFloat1, shape, region);
      Copy& copy = transfer.copy;
      spoil(copy, toArray ? copy.to : copy.from, toArray ? copy.from : copy.to);
      const hipError_t theCopy = call.call(copy);
      HIP_CHECK(hipDeviceSynchronize());
      HIP_CHECK_REFUSED(theCopy);
      // CUDA copies a span in pieces, and finds out at the last one.
      if (family.reach != Reach::Span) transfer.destination.check("the refused destination");
    });
  };
  isRefused("null array", [](Copy&, CopyEnd& array, CopyEnd&) { array.array = nullptr; });
  isRefused("null other end", [](Copy&, CopyEnd&, CopyEnd& other) {
    other.array = nullptr;
    other.memory = nullptr;
  });
  isRefused("beyond the width", [](Copy&, CopyEnd& array, CopyEnd&) { array.origin.x = 1; });
  if (family.reach == Reach::Row) return;
  isRefused("beyond the height", [](Copy&, CopyEnd& array, CopyEnd&) { array.origin.y = 1; });
  if (family.reach == Reach::Span) return;
  // Left out for spans, where HIP 6.4 crashes on it in some runs only.
  if (family.direction == Direction::Kind && route == family.routes.front()) {
    isRefused("unknown kind",
              [](Copy& copy, CopyEnd&, CopyEnd&) { copy.kind = static_cast<hipMemcpyKind>(7); });
  }
  if (route.from != route.to) {
    isRefused("pitch below the width",
              [](Copy& copy, CopyEnd&, CopyEnd& other) { other.pitch = copy.texelBytes; });
  }
  if (family.reach == Reach::Plane) return;
  isRefused("beyond the depth", [](Copy&, CopyEnd& array, CopyEnd&) { array.origin.z = 1; });
}

void checkInvalidCopiesOnEachRoute(const CopyFamily& family, const CopyCall& call) {
  forEachRoute(family, [&](Route route) { checkInvalidCopies(family, call, route); });
}

void registerFamily(const CopyFamily& family, const std::string& scenario, std::string tags,
                    void (*check)(const CopyFamily&, const CopyCall&)) {
  for (const CopyCall& call : family.calls) tags += fmt::format("[{}]", call.name);
  registerCase(fmt::format("Unit_{}_{}", family.calls[0].name, scenario), tags, [&family, check] {
    CHECK_IMAGE_SUPPORT
    for (const CopyCall& call : family.calls) subcase(call.name, [&] { check(family, call); });
  });
}

[[maybe_unused]] const bool kCopiesAreRegistered = [] {
  for (const CopyFamily& family : copyFamilies()) {
    registerFamily(family, "TexelRegions", "[streams]", checkValidCopies);
    registerFamily(family, "InvalidTexelRegions", "[negative]", checkInvalidCopiesOnEachRoute);
  }
  return true;
}();

// The rules of cudaMemcpy3D that its parameters alone can break.
HIP_TEST_CASE(Unit_hipMemcpy3D_InvalidTexelEnds, "[hipMemcpy3D][negative]") {
  CHECK_IMAGE_SUPPORT
  const Array floats = allocateArray(kFloat1, k3D);
  const Array otherFloats = allocateArray(kFloat1, k3D);
  const Array bytes = allocateArray({kUint8}, k3D);
  const DeviceBuffer<float> memory(1);
  hipMemcpy3DParms valid{};
  valid.srcArray = floats;
  valid.dstArray = otherFloats;
  valid.extent = {1, 1, 1};
  valid.kind = hipMemcpyDeviceToDevice;
  HIP_CHECK(hipMemcpy3D(&valid));

  hipMemcpy3DParms copy = valid;
  copy.dstArray = bytes;
  INVALID_VALUE_SUBCASE("unequal texel sizes", hipMemcpy3D(&copy));
  copy = valid;
  copy.srcPtr = {memory.data(), memory.bytes(), 1, 1};
  INVALID_VALUE_SUBCASE("two sources", hipMemcpy3D(&copy));
  std::swap(copy.srcPtr, copy.dstPtr);
  INVALID_VALUE_SUBCASE("two destinations", hipMemcpy3D(&copy));
}

}  // namespace
}  // namespace hip_cts::texture_api
