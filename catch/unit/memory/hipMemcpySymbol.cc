#include "support/symbol_table.hh"

using namespace hip_cts;

namespace {

using SymbolEnqueue = void (*)(const SymbolCopy&, hipStream_t);

void checkAsyncSymbolCopies(void (*checkTable)(const SymbolCopier&), SymbolEnqueue enqueue) {
  const Stream stream(hipStreamNonBlocking);
  subcase("direct", [&] {
    checkTable([&](const SymbolCopy& copy) {
      enqueue(copy, stream);
      HIP_CHECK(hipStreamSynchronize(stream));
    });
  });
  subcase("captured", [&] {
    checkTable(
        [&](const SymbolCopy& copy) { runCaptured(stream, [&] { enqueue(copy, stream); }); });
  });
}

}  // namespace

HIP_TEST_CASE(Unit_hipMemcpyToSymbol_CopiesExactly, "[hipMemcpyToSymbol][hipMemcpyToSymbol_spt]") {
  subcase("plain", [] {
    checkCopiesToSymbol([](const SymbolCopy& copy) {
      HIP_CHECK(hipMemcpyToSymbol(copy.symbol, copy.memory, copy.size, copy.offset, copy.kind));
    });
  });
  subcase("spt", [] {
    checkCopiesToSymbol([](const SymbolCopy& copy) {
      HIP_CHECK(hipMemcpyToSymbol_spt(copy.symbol, copy.memory, copy.size, copy.offset, copy.kind));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemcpyFromSymbol_CopiesExactly,
              "[hipMemcpyFromSymbol][hipMemcpyFromSymbol_spt]") {
  subcase("plain", [] {
    checkCopiesFromSymbol([](const SymbolCopy& copy) {
      HIP_CHECK(hipMemcpyFromSymbol(copy.memory, copy.symbol, copy.size, copy.offset, copy.kind));
    });
  });
  subcase("spt", [] {
    checkCopiesFromSymbol([](const SymbolCopy& copy) {
      HIP_CHECK(
          hipMemcpyFromSymbol_spt(copy.memory, copy.symbol, copy.size, copy.offset, copy.kind));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemcpyToSymbolAsync_CopiesExactly,
              "[hipMemcpyToSymbolAsync][hipMemcpyToSymbolAsync_spt]") {
  subcase("plain", [] {
    checkAsyncSymbolCopies(checkCopiesToSymbol, [](const SymbolCopy& copy, hipStream_t stream) {
      HIP_CHECK(hipMemcpyToSymbolAsync(copy.symbol, copy.memory, copy.size, copy.offset, copy.kind,
                                       stream));
    });
  });
  subcase("spt", [] {
    checkAsyncSymbolCopies(checkCopiesToSymbol, [](const SymbolCopy& copy, hipStream_t stream) {
      HIP_CHECK(hipMemcpyToSymbolAsync_spt(copy.symbol, copy.memory, copy.size, copy.offset,
                                           copy.kind, stream));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemcpyFromSymbolAsync_CopiesExactly,
              "[hipMemcpyFromSymbolAsync][hipMemcpyFromSymbolAsync_spt]") {
  subcase("plain", [] {
    checkAsyncSymbolCopies(checkCopiesFromSymbol, [](const SymbolCopy& copy, hipStream_t stream) {
      HIP_CHECK(hipMemcpyFromSymbolAsync(copy.memory, copy.symbol, copy.size, copy.offset,
                                         copy.kind, stream));
    });
  });
  subcase("spt", [] {
    checkAsyncSymbolCopies(checkCopiesFromSymbol, [](const SymbolCopy& copy, hipStream_t stream) {
      HIP_CHECK(hipMemcpyFromSymbolAsync_spt(copy.memory, copy.symbol, copy.size, copy.offset,
                                             copy.kind, stream));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemcpyToSymbolAsync_FollowsItsStream,
              "[hipMemcpyToSymbolAsync][hipMemcpyFromSymbolAsync]") {
  const Stream stream(hipStreamNonBlocking);
  const void* symbol = symbolArgument(Symbol::Device);
  const Allocation src(Memory::Device, kSymbolSize);
  const Allocation dst(Memory::Pinned, kSymbolSize);
  writeSymbol(Symbol::Device, Bytes(kSymbolSize, kUntouched));

  const auto fillSource = [&] { HIP_CHECK(hipMemsetAsync(src.data(), 7, kSymbolSize, stream)); };
  checkQueuesBehind(stream, fillSource, [&] {
    HIP_CHECK(hipMemcpyToSymbolAsync(symbol, src.data(), kSymbolSize, 0, hipMemcpyDeviceToDevice,
                                     stream));
    HIP_CHECK(hipMemcpyFromSymbolAsync(dst.data(), symbol, kSymbolSize, 0, hipMemcpyDeviceToHost,
                                       stream));
  });
  checkBytes(dst.read(), Bytes(kSymbolSize, 7));
}

HIP_TEST_CASE(Unit_hipGetSymbolAddress_LocatesTheVariable,
              "[hipGetSymbolAddress][hipGetSymbolSize]") {
  for (const Symbol symbol : {Symbol::Device, Symbol::Constant}) {
    void* address = nullptr;
    size_t size = 0;
    HIP_CHECK(hipGetSymbolAddress(&address, symbolArgument(symbol)));
    HIP_CHECK(hipGetSymbolSize(&size, symbolArgument(symbol)));
    REQUIRE(size == kSymbolSize);

    const Bytes contents = patternBytes(size, 1 + static_cast<int>(symbol));
    writeBytes(address, contents);
    checkBytes(readSymbol(symbol), contents);
  }
}

HIP_TEST_CASE(Unit_hipMemcpyToSymbol_EachDeviceHasItsOwnVariable,
              "[hipMemcpyToSymbol][hipMemcpyFromSymbol][multigpu]") {
  requireDevices(2);
  for (const int device : {0, 1}) {
    const OnDevice current(device);
    writeSymbol(Symbol::Device, patternBytes(kSymbolSize, device));
  }
  for (const int device : {0, 1}) {
    const OnDevice current(device);
    Bytes contents(kSymbolSize, kUntouched);
    HIP_CHECK(hipMemcpyFromSymbol(contents.data(), symbolArgument(Symbol::Device), kSymbolSize));
    checkBytes(contents, patternBytes(kSymbolSize, device));
  }
}

// The errors are those that the CUDA calls document.
HIP_TEST_CASE(Unit_hipMemcpyToSymbol_RefusesInvalidCopies,
              "[hipMemcpyToSymbol][hipMemcpyFromSymbol][hipGetSymbolAddress][negative]") {
  const void* symbol = symbolArgument(Symbol::Device);
  Bytes host = patternBytes(kSymbolSize);
  subcase("past the end", [&] {
    HIP_CHECK_ERROR(hipMemcpyToSymbol(symbol, host.data(), kSymbolSize, 1), hipErrorInvalidValue);
    HIP_CHECK_ERROR(hipMemcpyFromSymbol(host.data(), symbol, 1, kSymbolSize), hipErrorInvalidValue);
  });
  subcase("wrong direction", [&] {
    HIP_CHECK_ERROR(hipMemcpyToSymbol(symbol, host.data(), 1, 0, hipMemcpyDeviceToHost),
                    hipErrorInvalidMemcpyDirection);
  });
  subcase("not a symbol", [&] {
    const void* ordinary = host.data();
    void* address = nullptr;
    HIP_CHECK_ERROR(hipGetSymbolAddress(&address, ordinary), hipErrorInvalidSymbol);
    HIP_CHECK_ERROR(hipMemcpyToSymbol(ordinary, host.data(), 1), hipErrorInvalidSymbol);
  });
}
