#include "oracle/math/measurement.hh"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/math/parallel.hh"
#include "oracle/math/references.hh"

namespace hip_cts::math {
namespace {

constexpr uint64_t kLongestSweep = uint64_t{1} << 32;

Judged judgeSample(const Plan& plan, const Reference& reference, const Sample& sample) {
  const double key = sample.arguments[plan.key];
  const int piece = plan.bound.pieceAt(key);
  Judged judged{sample.arguments, sample.result};
  judged.region = regionOf(plan, sample.arguments, piece);
  judged.tolerance = toleranceAt(plan.bound.pieces[piece], key);
  if (judged.tolerance.unit == Unit::None) return judged;

  judged.exact = locate(plan.result, reference.exact(sample.arguments));
  judged.verdict = judge(plan.result, sample.result, judged.exact, judged.tolerance);
  const bool isFixed = judged.tolerance.unit != Unit::Absolute && judged.exact.fraction == 0 &&
                       isSpecialValue(reference, sample.arguments);
  if (isFixed && judged.verdict.error != 0) judged.verdict = {Fault::SpecialValue, 0, false};
  return judged;
}

// Whether the estimate is good to a small part of the tolerance.
bool isSound(const Format& format, Exact estimate, const Judged& judged) {
  const Tolerance& tolerance = judged.tolerance;
  if (tolerance.unit == Unit::None || !isFinite(tolerance.limit)) return true;
  const double distance = separation(format, estimate, judged.exact);
  if (distance <= 1.0 / 16) return true;
  const double ulp = scaled(1, ulpExponent(format, judged.exact.truncated));
  const double unit = tolerance.unit == Unit::Absolute   ? 1 / ulp
                      : tolerance.unit == Unit::Relative ? std::fabs(judged.exact.truncated) / ulp
                                                         : 1;
  return distance <= tolerance.limit * unit / 8;
}

class Run {
 public:
  Run(Subject& subject, const Plan& plan, const Reference& reference)
      : subject_(subject), plan_(plan), reference_(reference) {}

  void judgeListed(const std::vector<Arguments>& inputs) {
    judgeAll(subject_.evaluate(inputs));
    measurement_.inputs += inputs.size();
  }

  void sweep(uint64_t first, uint64_t count, uint64_t audited) {
    const Tally tally = subject_.sweep(plan_, first, count);
    measurement_.inputs += tally.screened;
    measurement_.screened += tally.screened;
    measurement_.rejected += tally.rejected;
    if (tally.screened != count) {
      doubt(
          {fmt::format("the sweep judged {} of its {} inputs", tally.screened, count), {}, false});
    }

    std::vector<Arguments> inputs;
    std::vector<int> slotsWon;
    for (int slot = 0; slot < std::ssize(tally.slots); ++slot) {
      if (tally.slots[slot] == 0) continue;
      inputs.push_back(inputAt(plan_.inputs, first + indexOf(tally.slots[slot])));
      slotsWon.push_back(slot);
    }
    for (uint64_t k = 0; k < std::min(audited, count); ++k) {
      const uint64_t index = randomBits(plan_.inputs.seed + 1, first + k) % count;
      inputs.push_back(inputAt(plan_.inputs, first + index));
    }

    const std::vector<Sample> samples = subject_.evaluate(inputs);
    const Judged* judged = judgeAll(samples);
    for (size_t i = 0; i < samples.size(); ++i) {
      checkScreen(samples[i], judged[i], tally, i < slotsWon.size() ? slotsWon[i] : kAudited);
    }
  }

  Measurement finish() { return std::move(measurement_); }

 private:
  static constexpr int kAudited = -1;

  const Judged* judgeAll(const std::vector<Sample>& samples) {
    const size_t before = measurement_.judged.size();
    measurement_.judged.resize(before + samples.size());
    Judged* judged = measurement_.judged.data() + before;
    parallelFor(samples.size(), [&](size_t begin, size_t end) {
      for (size_t i = begin; i < end; ++i) judged[i] = judgeSample(plan_, reference_, samples[i]);
    });
    return judged;
  }

  void checkScreen(const Sample& sample, const Judged& judged, const Tally& tally, int slotWon) {
    // A kernel may fuse operations that the host does not.
    const auto exceeds = [](float a, float b) { return a > b + std::fabs(b) * 0x1p-20F; };
    const Mark again = mark(plan_, sample.arguments, sample.result, sample.estimate);
    const float best = scoreOf(tally.slots[again.slot]);
    if (exceeds(again.score, best) ||
        (slotWon != kAudited && (again.slot != slotWon || exceeds(best, again.score)))) {
      doubt({"an input scored differently when it was run again", judged});
    }
    // Special values are all listed, so the screen need not know them.
    if (!isSound(plan_.result, sample.estimate, judged) &&
        !isSpecialValue(reference_, sample.arguments)) {
      Judged example = judged;
      example.result = rounded(plan_.result, sample.estimate);
      example.verdict = {Fault::None, separation(plan_.result, sample.estimate, judged.exact)};
      example.tolerance = ulps(0);
      doubt({"the screen disagrees with MPFR", example});
    }
  }

  void doubt(const Doubt& added) {
    const auto isSame = [&](const Doubt& other) { return other.reason == added.reason; };
    if (std::ranges::none_of(measurement_.doubts, isSame)) measurement_.doubts.push_back(added);
  }

  Subject& subject_;
  const Plan& plan_;
  const Reference& reference_;
  Measurement measurement_;
};

}  // namespace

double separation(const Format& format, Exact estimate, Exact exact) {
  const auto overflows = [&](Exact value) {
    return std::fabs(value.truncated) >= format.max &&
           (!isFinite(value.truncated) || value.fraction > 64);
  };
  if (overflows(estimate) && overflows(exact)) {
    return isNegative(estimate.truncated) == isNegative(exact.truncated) ? 0 : kInfinity;
  }
  if (!isFinite(estimate.truncated) || !isFinite(exact.truncated)) {
    return identical(estimate.truncated, exact.truncated) ? 0 : kInfinity;
  }
  const auto valueOf = [&](Exact value) {
    const Real rest = Real::of(mpfr_mul_2si, Real(std::copysign(value.fraction, value.truncated)),
                               ulpExponent(format, value.truncated));
    return rest + value.truncated;
  };
  return Real::of(mpfr_mul_2si, abs(valueOf(estimate) - valueOf(exact)),
                  -ulpExponent(format, exact.truncated))
      .toDouble();
}

Measurement measure(Subject& subject, const Plan& plan, const Reference& reference,
                    const Effort& effort) {
  Run run(subject, plan, reference);
  run.judgeListed(effort.listed);
  for (uint64_t done = 0; done < effort.swept;) {
    const uint64_t count = std::min(effort.swept - done, kLongestSweep);
    run.sweep(done, count, effort.audited);
    done += count;
  }
  return run.finish();
}

}  // namespace hip_cts::math
