// Preloaded in front of the HIP runtime, this logs the first call that a process makes to each
// public function: the function, a tab and the case. One thunk serves every signature.
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

struct Slot {
  const char* name;
  std::atomic<void*> target;
  std::atomic<bool> logged;
};

// Under CTest, and in a child, the first argument is the case's name.
const char* caseName = "";

[[gnu::constructor]] void noteCase(int argc, char** argv) {
  if (argc > 1) caseName = argv[1];
}

bool isInsideHip(void* address) {
  Dl_info info{};
  return dladdr(address, &info) != 0 && (std::strstr(info.dli_fname, "libamdhip64") != nullptr ||
                                         std::strstr(info.dli_fname, "libhiprtc") != nullptr);
}

void logCall(const char* function) {
  const char* path = std::getenv("HIP_CTS_CALLS");
  const int file =
      path == nullptr ? -1 : open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0) return;
  dprintf(file, "%s\t%s\n", function, caseName);
  close(file);
}

}  // namespace

extern "C" [[gnu::visibility("hidden")]] void* noteCall(Slot* slot, void* caller) {
  if (!slot->logged && !isInsideHip(caller) && !slot->logged.exchange(true)) logCall(slot->name);
  if (slot->target == nullptr) slot->target = dlsym(RTLD_NEXT, slot->name);
  return slot->target;
}

// With the slot in r11: keeps the argument registers, calls noteCall and jumps where it says.
asm(R"(
  .text
traceAndForward:
  .cfi_startproc
  sub $184, %rsp
  .cfi_adjust_cfa_offset 184
  .set offset, 0
  .irp register, rdi, rsi, rdx, rcx, r8, r9
  mov %\register, offset(%rsp)
  .set offset, offset + 8
  .endr
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  movups %xmm\n, 48 + 16 * \n(%rsp)
  .endr
  mov %r11, %rdi
  mov 184(%rsp), %rsi
  call noteCall
  .set offset, 0
  .irp register, rdi, rsi, rdx, rcx, r8, r9
  mov offset(%rsp), %\register
  .set offset, offset + 8
  .endr
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  movups 48 + 16 * \n(%rsp), %xmm\n
  .endr
  add $184, %rsp
  .cfi_adjust_cfa_offset -184
  jmp *%rax
  .cfi_endproc
)");

#define TRACE(function)                                                         \
  extern "C" {                                                                  \
  [[gnu::visibility("hidden")]] Slot slot_##function{#function, {}, {}};        \
  }                                                                             \
  asm(".text\n.globl " #function "\n.type " #function ", @function\n" #function \
      ":\nlea slot_" #function "(%rip), %r11\njmp traceAndForward");
#include "functions.inc"
