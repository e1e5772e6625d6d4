#include "fetch_checker.hh"

#include <fmt/core.h>

#include <algorithm>

#include "device_texture.hh"
#include "oracle/texture/diagnosis.hh"
#include "oracle/texture/explanation.hh"
#include "oracle/texture/pictures.hh"
#include "oracle/texture/requests.hh"

namespace hip_cts::sampling {
namespace {

constexpr size_t kMostCentres = 1024;
// Memory stays the same at any level, and each batch has enough for a diagnosis of its own.
constexpr size_t kRandomPerBatch = 32768;
constexpr size_t kSamplesExplained = 3;
// Rerunning any other configuration draws its own.
constexpr int kFailuresDrawn = 5;

size_t randomSampleCount() { return byLevel(128, 4096, 32768, 262144, 2097152); }

struct Complaint {
  std::string verdict;
  std::string examples;
  Request focus;
};

// One for each fault in the diagnosis, so that each needs an expectation of its own.
std::vector<Complaint> complaintsAbout(const Judge& judge, std::span<const Sample> samples) {
  std::vector<Complaint> complaints;
  for (const Finding& finding : diagnose(judge, samples)) {
    const Sample& witness = samples[finding.witness];
    complaints.push_back(
        {"Diagnosis: " + finding.fault + ".", explain(judge, witness), witness.request});
  }
  if (!complaints.empty()) return complaints;

  Complaint complaint{"No known kind of fault explains them all.", "", {}};
  size_t explained = 0;
  for (const Sample& sample : samples) {
    if (judge.accepts(sample)) continue;
    if (explained == 0) complaint.focus = sample.request;
    complaint.examples += (explained == 0 ? "" : "\n") + explain(judge, sample);
    if (++explained == kSamplesExplained) break;
  }
  return {complaint};
}

// What the batches of one configuration have shown.
struct Outcome {
  size_t rejected = 0;
  std::vector<Complaint> complaints;

  void add(const Judge& judge, std::span<const Sample> batch, Place place) {
    const size_t count = judge.countRejected(batch);
    if (count == 0) return;
    const auto isUnwritten = [](const Sample& s) { return s.result.channels[0] == kUnwritten; };
    if (std::ranges::all_of(batch, isUnwritten)) failNow("the kernel wrote no result", place);
    rejected += count;
    for (const Complaint& complaint : complaintsAbout(judge, batch)) {
      if (std::ranges::count(complaints, complaint.verdict, &Complaint::verdict) == 0) {
        complaints.push_back(complaint);
      }
    }
  }
};

}  // namespace

FetchChecker::FetchChecker(const Function& function) : function_(function) { requireImages(); }

void FetchChecker::operator()(const Configuration& configuration, Place place) {
  subcase(
      nameOf(function_, configuration), [&] { check(configuration, place); }, place);
}

void FetchChecker::check(const Configuration& configuration, Place place) {
  const Texture texture = textureOf(function_, configuration);
  const Image image(texture, configuration.content);
  const DeviceTexture deviceTexture(function_, configuration, image);

  const size_t centres =
      configuration.content == Content::AnyBits ? image.texelCount() : kMostCentres;
  const Requests requests(texture, image, seed(), centres);
  const size_t total = requests.fixedCount() + randomSampleCount();
  const Judge judge(texture, image, total);
  Outcome outcome;
  for (size_t first = 0, end = requests.fixedCount(); first < total; first = end) {
    end = std::min(end + kRandomPerBatch, total);
    const std::span<Sample> batch = reserve(end - first);
    requests.prepare(first, batch);
    run(deviceTexture, batch);
    outcome.add(judge, batch, place);
    keepAlive();
  }
  recordFigure("samples", static_cast<double>(total));
  if (outcome.rejected == 0) return pass(place);

  const std::string summary =
      fmt::format("{} on {}: {} of {} samples are wrong.\n", function_.name,
                  nameOf(function_, configuration), outcome.rejected, total);
  bool isDrawn = false;
  for (const Complaint& complaint : outcome.complaints) {
    Failure failure{summary + complaint.verdict + complaint.examples};
    if (!isDrawn && picturesDrawn_ < kFailuresDrawn && !isKnownFailure(failure)) {
      failure.message += drawPictures(deviceTexture, judge, complaint.focus);
      isDrawn = true;
    }
    fail(failure, place);
  }
}

std::span<Sample> FetchChecker::reserve(size_t count) {
  if (count > capacity_) {
    capacity_ = 0;
    const size_t capacity = count + kMostCentres;
    HIP_CHECK(hipHostMalloc(hostSamples_.out(), capacity * sizeof(Sample), hipHostMallocDefault));
    HIP_CHECK(hipMalloc(deviceSamples_.out(), capacity * sizeof(Sample)));
    capacity_ = capacity;
  }
  return {static_cast<Sample*>(hostSamples_.get()), count};
}

void FetchChecker::run(const DeviceTexture& texture, std::span<Sample> samples) {
  HIP_CHECK(hipMemcpy(deviceSamples_, samples.data(), samples.size_bytes(), hipMemcpyHostToDevice));
  texture.launch(static_cast<Sample*>(deviceSamples_.get()), samples.size());
  finishLaunch();
  HIP_CHECK(hipMemcpy(samples.data(), deviceSamples_, samples.size_bytes(), hipMemcpyDeviceToHost));
}

std::string FetchChecker::drawPictures(const DeviceTexture& texture, const Judge& judge,
                                       const Request& focus) {
  ++picturesDrawn_;
  std::vector<Sample> pixels = pictureSamples(judge.texture(), focus);
  reserve(pixels.size());
  run(texture, pixels);
  const PicturePaths paths{artifactPath("expected.png"), artifactPath("actual.png"),
                           artifactPath("difference.png")};
  writePictures(judge, pixels, paths);
  return fmt::format("\nPictures:\n  {}\n  {}\n  {}", paths.expected, paths.actual,
                     paths.difference);
}

void forEachFunction(const std::vector<FunctionId>& ids,
                     void (*body)(const Function&, FetchChecker&), Place place) {
  for (const FunctionId id : ids) {
    const Function& function = functionOf(id);
    const auto checkFunction = [&] {
      FetchChecker check(function);
      body(function, check);
    };
    subcase(function.name, checkFunction, place);
  }
}

}  // namespace hip_cts::sampling
