#include "fill_table.hh"

namespace hip_cts {
namespace {

// The top bit of the element is set, so that a sign extension shows.
Fill fillOf(const Shape& shape, size_t elementSize, const Allocation& dst) {
  const uint32_t value = 0x91a2b3c4U >> (32 - 8 * elementSize);
  return {{dst, shape, shape.dst}, shape.extent, elementSize, value};
}

void checkFilled(const Fill& fill, const Allocation& dst) {
  const Bytes actual = dst.read(fill.dst.windowStart, fill.dst.windowSize);
  Bytes line(fill.extent.width);
  std::memcpy(line.data(), &fill.value, fill.elementSize);
  for (size_t done = fill.elementSize; done < line.size(); done *= 2) {
    std::memcpy(&line[done], line.data(), std::min(done, line.size() - done));
  }
  Bytes expected(fill.dst.windowSize, kUntouched);
  for (size_t slice = 0; slice < fill.extent.depth; ++slice) {
    for (size_t row = 0; row < fill.extent.height; ++row) {
      std::memcpy(&expected[fill.dst.rowInWindow(row, slice)], line.data(), line.size());
    }
  }
  checkBytes(actual, expected);
}

// Earlier work on `stream` wipes the target, so a fill that runs early is lost.
void checkFillOrder(FillForm form, hipStream_t stream,
                    const std::function<void(const Fill&, Body wipe)>& run) {
  const Allocation dst(Memory::Device, arenaSize());
  const Fill fill = fillOf(sampleShape(form.dimensions, form.elementSize), form.elementSize, dst);
  run(fill, [&] { HIP_CHECK(hipMemsetAsync(dst.data(), kUntouched, dst.size(), stream)); });
  checkFilled(fill, dst);
}

}  // namespace

void checkFills(FillForm form, const std::function<void(const Fill&)>& fill) {
  for (const Memory kind : {Memory::Device, Memory::Pinned, Memory::Managed}) {
    subcase(nameOf(kind), [&] {
      const Allocation dst(kind, arenaSize());
      for (const Shape& shape : shapesUpTo(form.dimensions, form.elementSize)) {
        subcase(shape.name, [&] {
          const Fill wanted = fillOf(shape, form.elementSize, dst);
          dst.write(Bytes(wanted.dst.windowSize, kUntouched), wanted.dst.windowStart);
          fill(wanted);
          checkFilled(wanted, dst);
        });
      }
    });
  }
}

void checkBlockingFills(FillForm form, const std::function<void(const Fill&)>& fill) {
  subcase("direct", [&] { checkFills(form, fill); });
  subcase("behind held work", [&] {
    checkFillOrder(form, nullptr, [&](const Fill& wanted, Body wipe) {
      Gate gate(nullptr);
      wipe();
      gate.blocks([&] { fill(wanted); });  // A fill of device memory need not block.
    });
  });
}

void checkAsyncFills(FillForm form, const std::function<void(const Fill&, hipStream_t)>& enqueue) {
  const Stream stream(hipStreamNonBlocking);
  subcase("direct", [&] {
    checkFills(form, [&](const Fill& fill) {
      enqueue(fill, stream);
      HIP_CHECK(hipStreamSynchronize(stream));
    });
  });
  subcase("behind held work", [&] {
    checkFillOrder(form, stream, [&](const Fill& fill, Body wipe) {
      checkQueuesBehind(stream, wipe, [&] { enqueue(fill, stream); });
    });
  });
  subcase("captured", [&] {
    checkFills(form,
               [&](const Fill& fill) { runCaptured(stream, [&] { enqueue(fill, stream); }); });
  });
}

}  // namespace hip_cts
