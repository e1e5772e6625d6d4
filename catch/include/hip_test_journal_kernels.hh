// The device side of a Journal. One device source of an area includes it.
#pragma once

#include "hip_test_compat.hh"
#include "hip_test_journal_page.hh"

namespace hip_cts {

template <int Sign>
__global__ void appendToJournal(JournalPage* page, int mark) {
  const volatile int& held = page->held;
  while (held == mark) {
  }
  page->marks[atomicAdd(&page->count, 1u) % JournalPage::kCapacity] = Sign * mark;
  __threadfence_system();
}

const void* appendKernel() { return reinterpret_cast<const void*>(appendToJournal<1>); }
const void* appendNegatedKernel() { return reinterpret_cast<const void*>(appendToJournal<-1>); }

}  // namespace hip_cts
