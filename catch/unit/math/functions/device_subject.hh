// Runs a function and its screen on the device, in batches that reuse one set of buffers.
#pragma once

#include <hip_test_guards.hh>
#include <optional>

#include "batch.hh"
#include "oracle/math/measurement.hh"
#include "row.hh"

namespace hip_cts::math {

enum class Screen {
  DeviceDouble,        // The device's double function.
  DeviceDoubleDouble,  // oracle/math/wide_functions.hh.
  Host,                // The reference in long double, on all cores.
};

Screen screenOf(const Row& row);

class DeviceSubject final : public Subject {
 public:
  // `mostInputs` keeps the buffers of a short run small.
  DeviceSubject(const Row& row, uint64_t mostInputs);

  std::vector<Sample> evaluate(const std::vector<Arguments>& inputs) override;
  Tally sweep(const Plan& plan, uint64_t first, uint64_t count) override;

 private:
  Batch batchAt(uint64_t first, uint64_t end) const;
  Estimates estimates() const;
  void run(const Batch& batch, const std::function<Arguments(size_t)>& inputOf);
  void screenOnHost(size_t count, const std::function<Arguments(size_t)>& inputOf);

  const Row& row_;
  const Reference& reference_;
  Screen screen_;
  uint64_t mostInputs_;
  size_t capacity_;
  DeviceBuffer<double> columns_, results_, values_, fractions_;
  std::optional<DeviceBuffer<wide::Constants>> constants_;
  std::vector<double> hostValues_, hostFractions_;
};

}  // namespace hip_cts::math
