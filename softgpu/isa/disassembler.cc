#include "disassembler.hh"

#if __has_include(<amd_comgr/amd_comgr.h>)
#include <amd_comgr/amd_comgr.h>
#else
#include <amd_comgr.h>
#endif
#include <dlfcn.h>

#include <algorithm>
#include <cstring>
#include <mutex>

#include "fault.hh"
#include "text.hh"

namespace softgpu::isa {
namespace {

// Prefers the copy that the HIP runtime has loaded: two copies of LLVM in a process collide.
void* openComgr() {
  for (const int onlyIfLoaded : {RTLD_NOLOAD, 0}) {
    for (const char* name : {"libamd_comgr.so.3", "libamd_comgr.so.2"}) {
      if (void* library = dlopen(name, RTLD_LAZY | onlyIfLoaded)) return library;
    }
  }
  throw Fault(FaultKind::kUnsupported, "cannot load libamd_comgr.so.3 or libamd_comgr.so.2");
}

template <class Function>
Function* findFunction(void* library, const char* name) {
  void* function = dlsym(library, name);
  if (!function) throw Fault(FaultKind::kUnsupported, join("comgr lacks ", name));
  return reinterpret_cast<Function*>(function);
}

uint64_t readWords(uint64_t from, char* to, uint64_t size, void* userData) {
  const auto& result = *static_cast<Disassembly*>(userData);
  const uint64_t offset = std::min<uint64_t>(from - result.address, result.size);
  const uint64_t count = std::min(size, result.size - offset);
  std::memcpy(to, reinterpret_cast<const char*>(result.words.data()) + offset, count);
  return count;
}

void keepText(const char* text, void* userData) {
  static_cast<Disassembly*>(userData)->text = text + std::strspn(text, " \t");
}

void ignoreBranchTarget(uint64_t, void*) {}

class Comgr {
 public:
  Comgr() {
    void* library = openComgr();
    disassemble_ = findFunction<decltype(amd_comgr_disassemble_instruction)>(
        library, "amd_comgr_disassemble_instruction");
    const auto create = findFunction<decltype(amd_comgr_create_disassembly_info)>(
        library, "amd_comgr_create_disassembly_info");
    if (create("amdgcn-amd-amdhsa--gfx1030", readWords, keepText, ignoreBranchTarget, &info_) !=
        AMD_COMGR_STATUS_SUCCESS) {
      throw Fault(FaultKind::kUnsupported, "this comgr cannot disassemble gfx1030");
    }
  }

  // Fills in the text, and trims the size from the bytes available to the bytes used.
  bool disassemble(Disassembly& result) {
    const std::lock_guard lock(mutex_);
    uint64_t size = 0;
    const amd_comgr_status_t status = disassemble_(info_, result.address, &result, &size);
    result.size = size;
    return status == AMD_COMGR_STATUS_SUCCESS;
  }

 private:
  std::mutex mutex_;
  amd_comgr_disassembly_info_t info_{};
  decltype(&amd_comgr_disassemble_instruction) disassemble_ = nullptr;
};

}  // namespace

Disassembly disassemble(uint64_t address, uint64_t end) {
  static Comgr comgr;
  Disassembly result;
  result.address = address;
  result.size = std::min<uint64_t>(end - address, sizeof result.words);
  std::memcpy(result.words.data(), reinterpret_cast<const void*>(address), result.size);
  if (!comgr.disassemble(result)) {
    throw Fault(FaultKind::kUnsupported,
                join("the word ", hex(result.words[0]), " starts no gfx1030 instruction"));
  }
  return result;
}

}  // namespace softgpu::isa
