#include "device_subject.hh"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>

#include "options.hh"
#include "oracle/math/parallel.hh"
#include "oracle/math/references.hh"

namespace hip_cts::math {
namespace {

// A launch of this much work for each multiprocessor lasts milliseconds, far below the limit of
// any display watchdog.
constexpr size_t kInputsPerMultiprocessor = 1 << 17;
constexpr size_t kLargestHostBatch = 1 << 21;
constexpr uint64_t kBatchesBetweenWaits = 16;

size_t batchCapacity(const Row& row, uint64_t mostInputs) {
  size_t free = 0;
  size_t total = 0;
  HIP_CHECK(hipMemGetInfo(&free, &total));
  const size_t bytesPerInput = (row.spec.domain.arity() + 3) * sizeof(double);
  const size_t byMemory = std::min(free, total / 100 * memoryPercentage()) / bytesPerInput;
  const size_t byTime =
      screenOf(row) == Screen::Host
          ? kLargestHostBatch
          : kInputsPerMultiprocessor * deviceAttribute(hipDeviceAttributeMultiprocessorCount);
  return std::max<size_t>(std::min<size_t>({byMemory, byTime, mostInputs}), 1);
}

// A line on the terminal that appears once a sweep has taken a second or two, and is erased at its
// end.
class Progress {
 public:
  explicit Progress(const char* function) : function_(function) {}
  ~Progress() {
    if (shown_) fmt::print(stderr, "\r\033[K");
  }

  void show(uint64_t done, uint64_t total) {
    keepAlive();
    if (isatty(STDERR_FILENO) == 0 || std::difftime(std::time(nullptr), start_) < 2) return;
    fmt::print(stderr, "\r\033[K{}: {} of {} inputs", function_, done, total);
    shown_ = true;
  }

 private:
  const char* function_;
  std::time_t start_ = std::time(nullptr);
  bool shown_ = false;
};

void checkLaunch() { HIP_CHECK(hipGetLastError()); }

}  // namespace

Screen screenOf(const Row& row) {
  if (row.spec.screenOnHost) return Screen::Host;
  if (row.screen != nullptr) return Screen::DeviceDouble;
  return referenceOf(row).wide == wide::Function::None ? Screen::Host : Screen::DeviceDoubleDouble;
}

DeviceSubject::DeviceSubject(const Row& row, uint64_t mostInputs)
    : row_(row),
      reference_(referenceOf(row)),
      screen_(screenOf(row)),
      mostInputs_(mostInputs),
      capacity_(batchCapacity(row, mostInputs)),
      columns_(capacity_ * row.spec.domain.arity()),
      results_(capacity_),
      values_(capacity_),
      fractions_(screen_ == Screen::DeviceDouble ? 1 : capacity_) {
  if (screen_ == Screen::DeviceDoubleDouble) {
    constants_.emplace(std::vector{wide::computeConstants()});
  }
}

Batch DeviceSubject::batchAt(uint64_t first, uint64_t end) const {
  return {static_cast<uint32_t>(std::min<uint64_t>(capacity_, end - first)),
          static_cast<uint32_t>(first), row_.spec.domain.arity(), columns_.data(), results_.data()};
}

Estimates DeviceSubject::estimates() const {
  return {values_.data(), screen_ == Screen::DeviceDouble ? nullptr : fractions_.data()};
}

void DeviceSubject::screenOnHost(size_t count, const std::function<Arguments(size_t)>& inputOf) {
  const Format& format = resultFormat(row_);
  hostValues_.resize(count);
  hostFractions_.resize(count);
  parallelFor(count, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      const Exact value = estimate(reference_, format, inputOf(i));
      hostValues_[i] = value.truncated;
      hostFractions_[i] = value.fraction;
    }
  });
  values_.upload(hostValues_);
  fractions_.upload(hostFractions_);
}

void DeviceSubject::run(const Batch& batch, const std::function<Arguments(size_t)>& inputOf) {
  launchKernel(row_.kernel, batch);
  checkLaunch();
  if (screen_ == Screen::Host) return screenOnHost(batch.count, inputOf);
  if (screen_ == Screen::DeviceDouble) {
    Batch inDouble = batch;
    inDouble.output = values_.data();
    launchKernel(row_.screen, inDouble);
  } else {
    launchWideScreen(batch, constants_->data(), reference_.wide, estimates());
  }
  checkLaunch();
}

std::vector<Sample> DeviceSubject::evaluate(const std::vector<Arguments>& inputs) {
  const auto download = [](const DeviceBuffer<double>& buffer, size_t count) {
    std::vector<double> values(std::min(count, buffer.size()));
    HIP_CHECK(hipMemcpy(values.data(), buffer.data(), values.size() * sizeof(double),
                        hipMemcpyDeviceToHost));
    return values;
  };
  std::vector<Sample> samples;
  for (size_t first = 0; first < inputs.size(); first += capacity_) {
    const Batch batch = batchAt(first, inputs.size());
    std::vector<double> columns;
    for (int k = 0; k < batch.arity; ++k) {
      for (size_t i = 0; i < batch.count; ++i) columns.push_back(inputs[first + i][k]);
    }
    columns_.upload(columns);
    results_.poison();
    run(batch, [&](size_t i) { return inputs[first + i]; });

    const auto results = download(results_, batch.count);
    const auto values = download(values_, batch.count);
    const auto fractions = download(fractions_, batch.count);
    for (size_t i = 0; i < batch.count; ++i) {
      samples.push_back({inputs[first + i], results[i],
                         screen_ == Screen::DeviceDouble ? locate(resultFormat(row_), values[i])
                                                         : Exact{values[i], fractions[i]}});
    }
  }
  return samples;
}

Tally DeviceSubject::sweep(const Plan& plan, uint64_t first, uint64_t count) {
  std::vector<Box> boxes(plan.known, plan.known + plan.knownCount);
  boxes.emplace_back();  // A buffer cannot be empty.
  const DeviceBuffer<Box> known(boxes);
  Plan onDevice = plan;
  onDevice.known = known.data();
  const DeviceBuffer<Plan> devicePlan(std::vector{onDevice});
  const DeviceBuffer<uint64_t> slots(std::vector<uint64_t>(slotCount(plan), 0));
  const DeviceBuffer<Counts> counts(std::vector{Counts{0, 0}});

  Progress progress(row_.name);
  for (uint64_t done = 0, batches = 1; done < count; done += capacity_, ++batches) {
    Batch batch = batchAt(done, count);
    if (plan.inputs.reach == Reach::EveryFloat) {
      batch.columns = nullptr;
    } else {
      launchGenerator(batch, plan.inputs, first);
      checkLaunch();
    }
    run(batch, [&](size_t i) { return inputAt(plan.inputs, first + done + i); });
    launchMarker(batch, devicePlan.data(), estimates(), slots.data(), counts.data());
    checkLaunch();
    if (screen_ == Screen::Host || batches % kBatchesBetweenWaits == 0) {
      finishLaunch();
      progress.show(first + done + batch.count, std::max(mostInputs_, first + count));
    }
  }
  const Counts total = counts.download().front();
  return {slots.download(), total.screened, total.rejected};
}

}  // namespace hip_cts::math
