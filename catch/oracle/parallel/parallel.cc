#include "oracle/parallel/parallel.hh"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <thread>
#include <utility>

namespace hip_cts {
namespace {

constexpr size_t kPiecesPerThread = 16;  // Some items cost far more than others.

// Loops come less than a millisecond apart, and waking a thread takes a good part of that.
constexpr std::chrono::milliseconds kStayAwake{1};

// A loop is over when its pieces are, so a thread that is slow to wake delays nothing.
class Workers {
 public:
  // False if they are busy with another loop.
  bool run(size_t count, size_t threads, const PieceOfWork& work) {
    if (isBusy_.exchange(true)) return false;
    for (; threads_ < threads; ++threads_) std::thread([this] { serve(); }).detach();
    work_ = &work;
    count_ = count;
    pieces_ = static_cast<int>(std::min(count, threads * kPiecesPerThread));
    unfinished_ = pieces_;
    unclaimed_ = pieces_;
    unclaimed_.notify_all();

    takePieces();
    for (int left = 0; (left = unfinished_) != 0;) awaitChange(unfinished_, left);
    const std::exception_ptr error = std::exchange(error_, nullptr);
    hasFailed_ = false;
    isBusy_ = false;
    if (error) std::rethrow_exception(error);
    return true;
  }

 private:
  static void awaitChange(const std::atomic<int>& value, int old) {
    const auto bedtime = std::chrono::steady_clock::now() + kStayAwake;
    while (value == old && std::chrono::steady_clock::now() < bedtime) std::this_thread::yield();
    value.wait(old);
  }

  [[noreturn]] void serve() {
    for (;; awaitChange(unclaimed_, 0)) takePieces();
  }

  void takePieces() {
    for (int left = 0; (left = unclaimed_) != 0;) {
      if (!unclaimed_.compare_exchange_weak(left, left - 1)) continue;
      const size_t piece = pieces_ - left;
      try {
        (*work_)(count_ * piece / pieces_, count_ * (piece + 1) / pieces_);
      } catch (...) {
        if (!hasFailed_.exchange(true)) error_ = std::current_exception();
      }
      if (--unfinished_ == 0) unfinished_.notify_all();
    }
  }

  size_t threads_ = 1;  // With the caller.
  // A worker reads these only while it holds a piece.
  const PieceOfWork* work_ = nullptr;
  size_t count_ = 0;
  int pieces_ = 0;

  std::atomic<int> unclaimed_ = 0;
  std::atomic<int> unfinished_ = 0;
  std::atomic<bool> isBusy_ = false;
  std::atomic<bool> hasFailed_ = false;
  std::exception_ptr error_;
};

}  // namespace

void inParallel(size_t count, size_t itemsPerThread, const PieceOfWork& work) {
  static const size_t kCores = std::thread::hardware_concurrency();
  static Workers& workers = *new Workers;  // Its threads last as long as the process.
  const size_t threads = std::min(kCores, count / itemsPerThread);
  if (threads < 2 || !workers.run(count, threads, work)) work(0, count);
}

}  // namespace hip_cts
