#include "support/copy_table.hh"

using namespace hip_cts;

// The other tests set up and inspect memory with hipMemcpy, so here a kernel is the witness.
HIP_TEST_CASE(Unit_hipMemcpy_AgreesWithKernels, "[hipMemcpy][smoke]") {
  const Bytes contents = patternBytes(1021);
  const Allocation device(Memory::Device, contents.size());
  const Allocation pinned(Memory::Pinned, contents.size());

  HIP_CHECK(hipMemcpy(device.data(), contents.data(), contents.size(), hipMemcpyHostToDevice));
  copyWithKernel(pinned.data(), device.data(), contents.size());
  finishLaunch();
  checkBytes(pinned.read(), contents);

  Bytes returned(contents.size(), kUntouched);
  incrementBytes(device.data(), contents.size());
  HIP_CHECK(hipMemcpy(returned.data(), device.data(), contents.size(), hipMemcpyDeviceToHost));
  checkBytes(returned, incremented(contents));
}

HIP_TEST_CASE(Unit_hipMemcpy_CopiesExactly, "[hipMemcpy][hipMemcpy_spt]") {
  subcase("plain", [] {
    checkBlockingCopies({1}, [](const Copy& copy) {
      HIP_CHECK(hipMemcpy(copy.dst.first(), copy.src.first(), copy.extent.width, copy.kind));
    });
  });
  subcase("spt", [] {
    checkBlockingCopies({1}, [](const Copy& copy) {
      HIP_CHECK(hipMemcpy_spt(copy.dst.first(), copy.src.first(), copy.extent.width, copy.kind));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemcpyAsync_CopiesExactly, "[hipMemcpyAsync][hipMemcpyAsync_spt]") {
  subcase("plain", [] {
    checkAsyncCopies({1}, [](const Copy& copy, hipStream_t stream) {
      HIP_CHECK(
          hipMemcpyAsync(copy.dst.first(), copy.src.first(), copy.extent.width, copy.kind, stream));
    });
  });
  subcase("spt", [] {
    checkAsyncCopies({1}, [](const Copy& copy, hipStream_t stream) {
      HIP_CHECK(hipMemcpyAsync_spt(copy.dst.first(), copy.src.first(), copy.extent.width, copy.kind,
                                   stream));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemcpyWithStream_CopiesExactly, "[hipMemcpyWithStream]") {
  const Stream stream(hipStreamNonBlocking);
  checkCopies({1}, [&](const Copy& copy) {
    HIP_CHECK(hipMemcpyWithStream(copy.dst.first(), copy.src.first(), copy.extent.width, copy.kind,
                                  stream));
  });
}

// HIP's NVIDIA header defines it as hipMemcpyAsync and then hipStreamSynchronize.
HIP_TEST_CASE(Unit_hipMemcpyWithStream_WaitsForItsStream, "[hipMemcpyWithStream]") {
  const Stream stream(hipStreamNonBlocking);
  const Allocation src(Memory::Device, 100);
  const Allocation dst(Memory::Pinned, 100);
  Gate gate(stream);
  HIP_CHECK(hipMemsetAsync(src.data(), 7, 100, stream));
  CHECK(gate.blocks([&] {
    HIP_CHECK(hipMemcpyWithStream(dst.data(), src.data(), 100, hipMemcpyDeviceToHost, stream));
  }));
  checkBytes(dst.read(), Bytes(100, 7));
}

// hip_runtime_api.h: with host memory that is not pinned, the copy is performed synchronously.
HIP_TEST_CASE(Unit_hipMemcpyAsync_IsDoneWithPageableMemoryOnReturn, "[hipMemcpyAsync]") {
  const Stream stream(hipStreamNonBlocking);
  const Bytes contents = patternBytes(1000);
  subcase("source", [&] {
    const Allocation dst(Memory::Device, contents.size());
    const Allocation src(Memory::Pageable, contents);
    Gate{stream}.blocks([&] {
      HIP_CHECK(hipMemcpyAsync(dst.data(), src.data(), src.size(), hipMemcpyHostToDevice, stream));
      src.write(Bytes(src.size(), 0));
    });
    checkBytes(dst.read(), contents);
  });
  subcase("destination", [&] {
    const Allocation src(Memory::Device, contents);
    const Allocation dst(Memory::Pageable, contents.size());
    Gate{stream}.blocks([&] {
      HIP_CHECK(hipMemcpyAsync(dst.data(), src.data(), src.size(), hipMemcpyDeviceToHost, stream));
      checkBytes(dst.read(), contents);
    });
  });
}

// Runtimes move pageable memory in pieces, and choose a method by its size.
HIP_TEST_CASE(Unit_hipMemcpy_LargePageableRoundTrip, "[hipMemcpy]") {
  const size_t size = (byLevel(5, 40, 140, 140, 600) << 20) + 4099;
  const Bytes contents = patternBytes(size + 1);
  const Allocation device(Memory::Device, size + 3);
  Bytes returned(size + 2, kUntouched);

  HIP_CHECK(hipMemcpy(device.data() + 3, &contents[1], size, hipMemcpyHostToDevice));
  HIP_CHECK(hipMemcpy(&returned[1], device.data() + 3, size, hipMemcpyDeviceToHost));

  Bytes expected(returned.size(), kUntouched);
  std::memcpy(&expected[1], &contents[1], size);
  checkBytes(returned, expected);
}

HIP_TEST_CASE(Unit_hipMemcpy_OfNothingChangesNothing, "[hipMemcpy][hipMemcpyAsync][hipMemcpy2D]") {
  const Allocation src(Memory::Pinned, patternBytes(64));
  const Allocation dst(Memory::Device, 64);
  HIP_CHECK(hipMemcpy(dst.data(), src.data(), 0, hipMemcpyHostToDevice));
  HIP_CHECK(hipMemcpyAsync(dst.data(), src.data(), 0, hipMemcpyHostToDevice, nullptr));
  HIP_CHECK(hipMemcpy2D(dst.data(), 16, src.data(), 16, 0, 4, hipMemcpyHostToDevice));
  HIP_CHECK(hipMemcpy2D(dst.data(), 16, src.data(), 16, 16, 0, hipMemcpyHostToDevice));
  checkBytes(dst.read(), Bytes(64, kUntouched));
}

// The errors are those that cudaMemcpy documents.
HIP_TEST_CASE(Unit_hipMemcpy_RefusesInvalidCopies, "[hipMemcpy][negative]") {
  const Allocation host(Memory::Pageable, patternBytes(128));
  const Allocation device(Memory::Device, 64);
  subcase("null destination", [&] {
    HIP_CHECK_ERROR(hipMemcpy(nullptr, host.data(), 64, hipMemcpyHostToDevice),
                    hipErrorInvalidValue);
  });
  subcase("null source", [&] {
    HIP_CHECK_ERROR(hipMemcpy(device.data(), nullptr, 64, hipMemcpyHostToDevice),
                    hipErrorInvalidValue);
  });
  subcase("past the end", [&] {
    HIP_CHECK_ERROR(hipMemcpy(device.data() + 1, host.data(), 64, hipMemcpyHostToDevice),
                    hipErrorInvalidValue);
    checkBytes(device.read(), Bytes(64, kUntouched));
  });
  subcase("unknown kind", [&] {
    HIP_CHECK_ERROR(hipMemcpy(device.data(), host.data(), 64, static_cast<hipMemcpyKind>(7)),
                    hipErrorInvalidMemcpyDirection);
  });
}
