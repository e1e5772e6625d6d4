#include "oracle/math/parallel.hh"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "oracle/math/real.hh"

namespace hip_cts::math {

void parallelFor(size_t count, const std::function<void(size_t begin, size_t end)>& work) {
  constexpr size_t kLeastPerThread = 64;
  constexpr size_t kPiecesPerThread = 16;  // Some inputs cost far more than others.
  const size_t cores = mpfr_buildopt_tls_p() != 0 ? std::thread::hardware_concurrency() : 1;
  const size_t threads = std::max<size_t>(std::min(cores, count / kLeastPerThread), 1);
  const size_t piece = count / (threads * kPiecesPerThread) + 1;

  std::atomic<size_t> next = 0;
  const auto takePieces = [&] {
    for (size_t begin = next.fetch_add(piece); begin < count; begin = next.fetch_add(piece)) {
      work(begin, std::min(begin + piece, count));
    }
  };
  std::vector<std::future<void>> others;
  for (size_t i = 1; i < threads; ++i) {
    others.push_back(std::async(std::launch::async, [&] {
      takePieces();
      mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
    }));
  }
  takePieces();
  for (auto& other : others) other.get();
}

}  // namespace hip_cts::math
