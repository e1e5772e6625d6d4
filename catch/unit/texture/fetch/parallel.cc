#include "parallel.hh"

#include <algorithm>
#include <atomic>
#include <barrier>
#include <functional>
#include <thread>

namespace hip_cts::sampling {
namespace {

constexpr size_t kChunk = 256;
constexpr size_t kFewestToShare = 8 * kChunk;
constexpr unsigned kMostThreads = 16;

using ChunkWork = std::function<void(size_t begin, size_t end)>;

// A configuration takes about a millisecond, which is too short to start threads for.
class Workers {
 public:
  Workers() {
    for (unsigned i = 1; i < size_; ++i) {
      threads_.emplace_back([this] {
        for (meeting_.arrive_and_wait(); work_ != nullptr; meeting_.arrive_and_wait()) takeChunks();
      });
    }
  }
  ~Workers() {
    work_ = nullptr;
    meeting_.arrive_and_wait();
  }

  void share(size_t count, const ChunkWork& work) {
    work_ = &work;
    count_ = count;
    next_ = 0;
    meeting_.arrive_and_wait();
    takeChunks();
  }

 private:
  void takeChunks() {
    for (size_t begin = 0; (begin = next_.fetch_add(kChunk)) < count_;) {
      (*work_)(begin, std::min(begin + kChunk, count_));
    }
    meeting_.arrive_and_wait();
  }

  const unsigned size_ = std::clamp(std::thread::hardware_concurrency(), 1U, kMostThreads);
  std::barrier<> meeting_{size_};
  const ChunkWork* work_ = nullptr;
  size_t count_ = 0;
  std::atomic<size_t> next_ = 0;
  std::vector<std::jthread> threads_;
};

void inChunks(size_t count, const ChunkWork& work) {
  if (count < kFewestToShare) return work(0, count);
  static Workers workers;
  workers.share(count, work);
}

}  // namespace

void prepareSamples(const Requests& requests, std::span<Sample> samples) {
  inChunks(samples.size(), [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) samples[i] = {requests[i]};
  });
}

size_t countRejected(const Judge& judge, std::span<const Sample> samples) {
  std::atomic<size_t> rejected = 0;
  inChunks(samples.size(), [&](size_t begin, size_t end) {
    rejected += std::ranges::count_if(samples.subspan(begin, end - begin),
                                      [&](const Sample& sample) { return !judge.accepts(sample); });
  });
  return rejected;
}

}  // namespace hip_cts::sampling
