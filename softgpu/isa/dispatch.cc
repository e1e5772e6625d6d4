#include "dispatch.hh"

#include <algorithm>
#include <cfenv>
#include <thread>

#include "text.hh"
#include "thread_pool.hh"
#include "workgroup.hh"

namespace softgpu::isa {
namespace {

// A dispatch this short is over before another thread could wake up.
constexpr U64 kInstructionsBeforeHelp = 8192;
// How many workgroups of an ordinary dispatch one thread keeps going at once.
constexpr size_t kMaxResidentWorkgroups = 64;
// A workgroup that is still busy after this many turns may be spinning in a way we cannot see.
constexpr unsigned kTurnsBeforeAdmitting = 64;
constexpr unsigned kIdleTurnsBeforeSleeping = 16;
constexpr std::chrono::microseconds kSleep{200};

// Kernels must not inherit the rounding or denormal mode of the application's thread.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatEnvironment() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_;
};

// The workgroups still to run, and the outcome so far. Shared by all threads of a dispatch.
class Grid {
 public:
  Grid(const Dispatch& dispatch, Device& device) : launch_(dispatch, device) {}

  const Launch& launch() const { return launch_; }
  DispatchResult& result() { return result_; }
  bool hasUnclaimed() const { return next_ < launch_.workgroupCount(); }

  std::optional<U64> claim() {
    const U64 index = next_++;
    return index < launch_.workgroupCount() ? std::optional(index) : std::nullopt;
  }

  bool isAbandoned() const {
    return hasFailed_ || (launch_.dispatch.cancelled && *launch_.dispatch.cancelled);
  }

  void fail(const Fault& fault) {
    if (!hasFailed_.exchange(true)) result_.fault = fault;
  }

  void add(const InstructionCounts& counts) {
    std::atomic_ref(result_.waveInstructions) += counts.waves;
    std::atomic_ref(result_.laneInstructions) += counts.lanes;
  }

 private:
  Launch launch_;
  DispatchResult result_;
  std::atomic<bool> hasFailed_ = false;
  alignas(64) std::atomic<U64> next_ = 0;
};

// One thread's share of a dispatch. It runs one workgroup at a time, and takes on more only when
// those it has do not finish, since they may be waiting for one that has not started.
class Worker {
 public:
  explicit Worker(Grid& grid) : grid_(grid), regions_(grid.launch().device) {}

  // Offers the dispatch to `helperCount` other threads once it proves to be worth sharing.
  void run(unsigned helperCount) {
    const DefaultFloatEnvironment floatEnvironment;
    std::optional<Helpers> helpers;
    try {
      while (!grid_.isAbandoned() && (!resident_.empty() || admit())) {
        takeTurns();
        if (helperCount != 0 && !helpers && counts_.waves >= kInstructionsBeforeHelp &&
            grid_.hasUnclaimed()) {
          helpers.emplace(helperCount, [&grid = grid_] { Worker(grid).run(0); });
        }
      }
    } catch (const Fault& fault) {
      grid_.fail(fault);
    } catch (const std::exception& error) {
      grid_.fail({FaultKind::kUnsupported, join("the host failed: ", error.what())});
    }
    grid_.add(counts_);
  }

 private:
  // Kept from one dispatch to the next, which makes small launches cheap.
  static std::unique_ptr<Workgroup>& spareWorkgroup() {
    thread_local std::unique_ptr<Workgroup> spare;
    return spare;
  }

  bool admit() {
    const Launch& launch = grid_.launch();
    if (!launch.dispatch.cooperative && resident_.size() >= kMaxResidentWorkgroups) return false;
    const auto index = grid_.claim();
    if (!index) return false;
    auto& spare = spareWorkgroup();
    resident_.push_back(spare ? std::move(spare) : std::make_unique<Workgroup>());
    resident_.back()->start(launch, *index, regions_);
    turnsSinceChange_ = 0;
    return true;
  }

  void takeTurns() {
    bool areAllWaiting = true;
    for (auto& workgroup : resident_) {
      const Workgroup::Progress progress = workgroup->takeTurn(counts_);
      areAllWaiting &= progress == Workgroup::Progress::kWaiting;
      if (progress == Workgroup::Progress::kFinished) spareWorkgroup() = std::move(workgroup);
    }
    if (std::erase(resident_, nullptr) != 0) turnsSinceChange_ = 0;
    if (areAllWaiting) {
      if (!admit()) wait();
      return;
    }
    idleTurns_ = 0;
    if (++turnsSinceChange_ >= kTurnsBeforeAdmitting) admit();
  }

  void wait() {
    regions_.clear();  // The host may free memory while the kernel waits for it.
    if (++idleTurns_ < kIdleTurnsBeforeSleeping) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(kSleep);
    }
  }

  Grid& grid_;
  RegionCache regions_;
  InstructionCounts counts_;
  std::vector<std::unique_ptr<Workgroup>> resident_;
  unsigned turnsSinceChange_ = 0;
  unsigned idleTurns_ = 0;
};

DispatchResult runGrid(const Dispatch& dispatch, Device& device) {
  try {
    Grid grid(dispatch, device);
    Worker(grid).run((dispatch.maxThreads != 0 ? dispatch.maxThreads : usableCores()) - 1);
    return grid.result();
  } catch (const Fault& fault) {
    return {.fault = fault};
  }
}

}  // namespace

DispatchResult runDispatch(const Dispatch& dispatch, Device& device) {
  DispatchResult result = runGrid(dispatch, device);
  if (result.fault) {
    result.fault = Fault(result.fault->kind(),
                         join("kernel ", dispatch.kernelName, ": ", result.fault->what()));
  }
  return result;
}

}  // namespace softgpu::isa
