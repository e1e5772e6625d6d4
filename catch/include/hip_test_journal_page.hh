// What a Journal shares with its kernels.
#pragma once

namespace hip_cts {

struct JournalPage {
  static constexpr unsigned kCapacity = 4096;
  unsigned count;
  int held;  // The kernel that appends this mark waits until it changes.
  int marks[kCapacity];
};

// Both take (JournalPage*, int mark), and append once for each thread.
const void* appendKernel();
const void* appendNegatedKernel();

}  // namespace hip_cts
