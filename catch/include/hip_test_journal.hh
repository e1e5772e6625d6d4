// Shows which work ran, how often, and in what order.
#pragma once

#include <algorithm>
#include <atomic>

#include "hip_test_common.hh"
#include "hip_test_gate.hh"
#include "hip_test_journal_page.hh"
#include "hip_test_pinned.hh"

namespace hip_cts {

using Marks = std::vector<int>;

// A list of non-zero marks, to which kernels and host functions append.
class Journal {
 public:
  Journal() {
    // Loads the kernels, which could wait for the device if it were left to the first launch.
    hipFuncAttributes attributes{};
    HIP_CHECK(hipFuncGetAttributes(&attributes, appendKernel()));
    HIP_CHECK(hipFuncGetAttributes(&attributes, appendNegatedKernel()));
  }

  JournalPage* page() const { return page_.get(); }

  hipError_t tryToAppend(hipStream_t stream, int mark) const {
    JournalPage* target = page();
    void* arguments[] = {&target, &mark};
    return hipLaunchKernel(appendKernel(), dim3(1), dim3(1), arguments, 0, stream);
  }
  void append(hipStream_t stream, int mark) const { HIP_CHECK(tryToAppend(stream, mark)); }
  void appendFromHost(int mark) const {
    page_->marks[std::atomic_ref(page_->count)++ % JournalPage::kCapacity] = mark;
  }

  unsigned size() const { return std::atomic_ref(page_->count).load(); }
  Marks marks() const {
    return {page_->marks, page_->marks + std::min(size(), JournalPage::kCapacity)};
  }
  void clear() const { page_->count = 0; }

  void check(const Marks& expected, Place place = Place::here()) const {
    const Marks actual = marks();
    if (actual == expected) return pass(place);
    fail({"the marks are " + describe(actual) + ", expected " + describe(expected)}, place);
  }

 private:
  static std::string describe(const Marks& marks) {
    constexpr size_t kShown = 16;
    std::string text;
    for (size_t i = 0; i < std::min(marks.size(), kShown); ++i) {
      text += (i == 0 ? "" : " ") + std::to_string(marks[i]);
    }
    if (marks.size() > kShown) text += " ... " + std::to_string(marks.size()) + " in all";
    return "[" + text + "]";
  }

  PinnedValue<JournalPage> page_;
};

// Keeps the kernel that appends `mark` running while later work has a head start.
class HeldMark {
 public:
  HeldMark(const Journal& journal, int mark, HeadStart headStart = HeadStart::kShort) {
    int* held = &journal.page()->held;
    *held = mark;
    releaser_ = std::jthread([held, headStart] {
      giveHeadStart(headStart);
      std::atomic_ref(*held).store(0);
    });
  }

 private:
  std::jthread releaser_;
};

// A mark for the host to append: pass append() as the function and the object as its data.
struct HostMark {
  const Journal& journal;
  int mark;

  static void append(void* self) {
    const auto& entry = *static_cast<const HostMark*>(self);
    entry.journal.appendFromHost(entry.mark);
  }
  // Later work that does not wait for this function gets in first.
  static void appendSlowly(void* self) {
    giveHeadStart();
    append(self);
  }
};

// Checks that after `link`, work on `later` waits for the work already on `earlier`.
inline void checkWaits(hipStream_t later, hipStream_t earlier, Body link,
                       Place place = Place::here()) {
  const Journal journal;
  Gate gate(earlier);
  journal.append(earlier, 1);
  link();
  journal.append(later, 2);
  gate.openLater();
  HIP_CHECK(hipStreamSynchronize(earlier));
  HIP_CHECK(hipStreamSynchronize(later));
  journal.check({1, 2}, place);
}

// Checks that `wait` returns only when the work already on the stream is complete.
inline void checkHostWaits(hipStream_t stream, Body wait, HeadStart headStart = HeadStart::kShort,
                           Place place = Place::here()) {
  const Journal journal;
  const HeldMark held(journal, 1, headStart);
  journal.append(stream, 1);
  wait();
  journal.check({1}, place);
}

}  // namespace hip_cts
