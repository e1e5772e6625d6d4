// File descriptors that stand for shared memory.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include "allocation.hh"

namespace hip_cts {

// Takes over a descriptor, and keeps it open in child processes.
class SharedDescriptor {
 public:
  explicit SharedDescriptor(int exported) {
    if (exported < 0) failNow("the export gave no file descriptor");
    number_ = fcntl(exported, F_DUPFD, kLowest);
    close(exported);
    REQUIRE(number_ >= kLowest);
  }
  SharedDescriptor(const SharedDescriptor&) = delete;
  SharedDescriptor& operator=(const SharedDescriptor&) = delete;
  ~SharedDescriptor() { close(number_); }

  int number() const { return number_; }

 private:
  static constexpr int kLowest = 100;  // Clear of those that the harness sets up in a child.
  int number_ = -1;
};

// The import calls take the descriptor's value in a pointer.
inline void* asOsHandle(int descriptor) { return reinterpret_cast<void*>(intptr_t{descriptor}); }

}  // namespace hip_cts
