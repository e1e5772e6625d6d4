#include "statistics.hh"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>
#include <vector>

#include "runtime.hh"

namespace softgpu::hsa {
namespace {

struct Totals {
  uint64_t launches = 0;
  uint64_t waveInstructions = 0;
  uint64_t laneInstructions = 0;
  uint64_t nanoseconds = 0;
};

struct Statistics {
  Statistics() {
    std::atexit([] { immortal<Statistics>().print(); });
  }

  void print() {
    const std::lock_guard lock(mutex);
    std::vector<std::pair<std::string, Totals>> rows(byKernel.begin(), byKernel.end());
    std::ranges::sort(rows, std::greater(), [](const auto& row) { return row.second.nanoseconds; });
    report(fmt::format("{:>9} {:>18} {:>18} {:>9}  kernel", "launches", "wave-instructions",
                       "lane-instructions", "seconds"));
    for (const auto& [kernel, totals] : rows) {
      report(fmt::format("{:>9} {:>18} {:>18} {:>9.3f}  {}", totals.launches,
                         totals.waveInstructions, totals.laneInstructions,
                         double(totals.nanoseconds) / 1e9, kernel));
    }
  }

  std::mutex mutex;
  std::map<std::string, Totals> byKernel;
};

}  // namespace

void recordLaunch(const std::string& kernel, const isa::DispatchResult& result,
                  uint64_t nanoseconds) {
  auto& statistics = immortal<Statistics>();
  const std::lock_guard lock(statistics.mutex);
  Totals& totals = statistics.byKernel[kernel];
  ++totals.launches;
  totals.waveInstructions += result.waveInstructions;
  totals.laneInstructions += result.laneInstructions;
  totals.nanoseconds += nanoseconds;
}

}  // namespace softgpu::hsa
