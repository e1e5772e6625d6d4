// One table of copies to and from device variables, for every form that they can take.
#pragma once

#include "allocation.hh"

namespace hip_cts {

struct SymbolCopy {
  const void* symbol;
  void* memory;  // The other side of the copy.
  size_t size;
  size_t offset;
  hipMemcpyKind kind;
};

using SymbolCopier = std::function<void(const SymbolCopy&)>;

// Each is for a call that is complete, or on the null stream, when it returns.
void checkCopiesToSymbol(const SymbolCopier& copy);
void checkCopiesFromSymbol(const SymbolCopier& copy);

// The variable as a kernel sees it.
Bytes readSymbol(Symbol symbol);
void writeSymbol(Symbol symbol, const Bytes& bytes);

}  // namespace hip_cts
