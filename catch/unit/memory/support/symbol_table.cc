#include "symbol_table.hh"

namespace hip_cts {
namespace {

struct SymbolPart {
  const char* name;
  Symbol symbol;
  size_t offset;
  size_t size;
};

constexpr SymbolPart kSymbolParts[] = {
    {"whole variable", Symbol::Device, 0, kSymbolSize},
    {"middle of a variable", Symbol::Device, 37, 101},
    {"last byte of a variable", Symbol::Device, kSymbolSize - 1, 1},
    {"middle of a constant", Symbol::Constant, 3, 250},
};

using SymbolCheck = std::function<void(const SymbolPart&, const Allocation&, const SymbolCopy&)>;

void forEachSymbolCopy(hipMemcpyKind hostKind, const SymbolCheck& check) {
  const auto tryParts = [&](const std::string& name, Memory memory, hipMemcpyKind kind) {
    subcase(name, [&] {
      const Allocation other(memory, kSymbolSize + 1);
      for (const SymbolPart& part : kSymbolParts) {
        subcase(part.name, [&] {
          check(part, other,
                {symbolArgument(part.symbol), other.data(), part.size, part.offset, kind});
        });
      }
    });
  };
  tryParts("pageable", Memory::Pageable, hostKind);
  tryParts("pinned", Memory::Pinned, hostKind);
  tryParts("device", Memory::Device, hipMemcpyDeviceToDevice);
  tryParts("pinned inferred", Memory::Pinned, hipMemcpyDefault);
}

}  // namespace

Bytes readSymbol(Symbol symbol) {
  const Allocation seen(Memory::Device, kSymbolSize);
  readSymbolWithKernel(seen.data(), symbol);
  finishLaunch();
  return seen.read();
}

void writeSymbol(Symbol symbol, const Bytes& bytes) {
  HIP_CHECK(hipMemcpyToSymbol(symbolArgument(symbol), bytes.data(), bytes.size()));
  HIP_CHECK(hipDeviceSynchronize());
}

void checkCopiesToSymbol(const SymbolCopier& copy) {
  forEachSymbolCopy(hipMemcpyHostToDevice,
                    [&](const SymbolPart& part, const Allocation& src, const SymbolCopy& wanted) {
                      const Bytes contents = patternBytes(src.size());
                      Bytes expected(kSymbolSize, kUntouched);
                      src.write(contents);
                      writeSymbol(part.symbol, expected);
                      copy(wanted);
                      std::memcpy(&expected[part.offset], contents.data(), part.size);
                      checkBytes(readSymbol(part.symbol), expected);
                    });
}

void checkCopiesFromSymbol(const SymbolCopier& copy) {
  forEachSymbolCopy(hipMemcpyDeviceToHost,
                    [&](const SymbolPart& part, const Allocation& dst, const SymbolCopy& wanted) {
                      const Bytes contents = patternBytes(kSymbolSize);
                      Bytes expected(dst.size(), kUntouched);
                      dst.write(expected);
                      writeSymbol(part.symbol, contents);
                      copy(wanted);
                      std::memcpy(expected.data(), &contents[part.offset], part.size);
                      checkBytes(dst.read(), expected);
                    });
}

}  // namespace hip_cts
