#include "diagnosis.hh"

#include <algorithm>
#include <atomic>
#include <functional>

#include "oracle/parallel/parallel.hh"

namespace hip_cts::sampling {
namespace {

constexpr size_t kMostFaultsAtOnce = 4;

// A mistake that an implementation could make: what it does to the texture, or to each sample.
struct Fault {
  std::string description;
  std::function<void(Texture&)> alterTexture{};
  std::function<void(Sample&)> alterSample{};
};

using Faults = std::vector<Fault>;

Filter otherThan(Filter filter) { return filter == Filter::Point ? Filter::Linear : Filter::Point; }

// The length of an axis in texels, over its length in coordinates.
float texelsPerUnit(const Texture& texture, int axis) {
  return texture.sampler.normalizedCoordinates ? static_cast<float>(texture.shape.size[axis]) : 1;
}

void addAddressFaults(const Texture& texture, Faults& faults) {
  if (texture.shape.axes() > 1) {
    faults.push_back({"addressMode[0] is applied to every axis",
                      [](Texture& t) { t.sampler.address.fill(Address{t.sampler.address[0]}); }});
  }
  if (texture.sampler.border != TexelBits{}) {
    faults.push_back(
        {"the border is zero, not borderColor", [](Texture& t) { t.sampler.border = {}; }});
  }
  for (const Address address : kAddressModes) {
    faults.push_back({"every axis uses the address mode " + nameOf(address),
                      [=](Texture& t) { t.sampler.address.fill(address); }});
  }
}

void addGatherFaults(const Texture& texture, Faults& faults) {
  faults.push_back({"components 0, 1, 2, 3 gather the channels w, x, y, z", {}, [](Sample& s) {
                      s.request.component = (s.request.component + 3) % 4;
                    }});
  faults.push_back({"the first channel is gathered whatever the component", {}, [](Sample& s) {
                      s.request.component = 0;
                    }});
  faults.push_back(
      {"the coordinate is floored before the four texels are chosen", {}, [=](Sample& s) {
         for (int axis = 0; axis < 2; ++axis) {
           const float scale = texelsPerUnit(texture, axis);
           s.request.at[axis] = std::floor(s.request.at[axis] * scale) / scale;
         }
       }});
}

void addFilterFaults(const Texture& texture, Faults& faults) {
  if (texture.sampler.filter == Filter::Point) {
    faults.push_back({"a coordinate within 1/512 below a texel's edge selects the next texel",
                      [](Texture& t) { t.edgeSlack = 0.5 / kWeightSteps; }});
  }
  if (texture.format.returnsFloats()) {
    const Filter other = otherThan(texture.sampler.filter);
    faults.push_back(
        {"the filter is " + nameOf(other), [=](Texture& t) { t.sampler.filter = other; }});
  }
  for (const float shift : {-0.5F, 0.5F}) {
    faults.push_back(
        {std::string("coordinates are half a texel too ") + (shift < 0 ? "low" : "high"),
         {},
         [=](Sample& s) {
           for (int axis = 0; axis < texture.shape.axes(); ++axis) {
             s.request.at[axis] += shift / texelsPerUnit(texture, axis);
           }
         }});
  }
  if (texture.sampler.normalizedCoordinates) {
    faults.push_back({"coordinates are taken as unnormalized",
                      [](Texture& t) { t.sampler.normalizedCoordinates = false; }});
  }
}

void addSliceFaults(const Texture& texture, Faults& faults) {
  if (texture.view) {
    faults.push_back({"the view's first and last layer or level are ignored",
                      [](Texture& t) { t.view.reset(); }});
  }
  if (texture.shape.layers > 1) {
    faults.push_back({"the first layer is read whatever the layer argument", {}, [](Sample& s) {
                        s.request.layer = 0;
                      }});
  }
  if (texture.shape.levels == 1) return;
  faults.push_back({"the level of detail is 0 whatever the arguments",
                    [](Texture& t) { t.lookup = Lookup::Plain; }});
  faults.push_back({"mipmapLevelBias is ignored", [](Texture& t) { t.sampler.levelBias = 0; }});
  faults.push_back({"the level clamps are ignored", [](Texture& t) {
                      t.sampler.minLevel = 0;
                      t.sampler.maxLevel.reset();
                    }});
  const Filter other = otherThan(texture.sampler.mipFilter);
  faults.push_back(
      {"the mip filter is " + nameOf(other), [=](Texture& t) { t.sampler.mipFilter = other; }});
}

void addFormatFaults(const Format& format, Faults& faults) {
  if (format.read == Read::Srgb) {
    faults.push_back({"sRGB is not decoded", [](Texture& t) { t.format.read = Read::Normalized; }});
  }
  if (format.read == Read::Normalized && !isSignedInteger(format.type)) {
    const ChannelType type = bitsOf(format.type) == 8 ? ChannelType::Int8 : ChannelType::Int16;
    faults.push_back(
        {"unsigned texels are read as signed", [=](Texture& t) { t.format.type = type; }});
  }
  for (int second = 1; second < format.channels; ++second) {
    for (int first = 0; first < second; ++first) {
      faults.push_back(
          {std::string("channels ") + "xyzw"[first] + " and " + "xyzw"[second] + " are swapped",
           {},
           [=](Sample& s) { std::swap(s.result.channels[first], s.result.channels[second]); }});
    }
  }
}

// Where two would do equally well, the earlier is chosen.
Faults possibleFaults(const Texture& texture) {
  Faults faults;
  if (texture.lookup == Lookup::Gather) addGatherFaults(texture, faults);
  if (texture.shape.geometry != Geometry::Buffer) {
    addAddressFaults(texture, faults);
    addSliceFaults(texture, faults);
    if (texture.lookup != Lookup::Gather) addFilterFaults(texture, faults);
  }
  addFormatFaults(texture.format, faults);
  return faults;
}

// A judge that expects some faults.
class Hypothesis {
 public:
  Hypothesis(const Judge& judge, std::vector<const Fault*> faults, size_t expectedSamples = 0)
      : faults_(std::move(faults)),
        judge_(altered(judge.texture()), judge.image(), expectedSamples) {}

  bool accepts(Sample sample) const {
    for (const Fault* fault : faults_) {
      if (fault->alterSample) fault->alterSample(sample);
    }
    return judge_.accepts(sample);
  }

  // Any sample that it rejects, or null.
  const Sample* misfitAmong(std::span<const Sample> samples) const {
    std::atomic<const Sample*> misfit = nullptr;
    inParallel(samples.size(), kSamplesPerThread, [&](size_t begin, size_t end) {
      for (size_t i = begin; i < end && misfit == nullptr; ++i) {
        if (!accepts(samples[i])) misfit = &samples[i];
      }
    });
    return misfit;
  }

 private:
  Texture altered(Texture texture) const {
    for (const Fault* fault : faults_) {
      if (fault->alterTexture) fault->alterTexture(texture);
    }
    return texture;
  }

  std::vector<const Fault*> faults_;
  Judge judge_;
};

class Search {
 public:
  Search(const Judge& judge, std::span<const Sample> samples)
      : judge_(judge), samples_(samples), faults_(possibleFaults(judge.texture())) {}

  std::vector<Finding> run() {
    for (size_t count = 0; count <= kMostFaultsAtOnce; ++count) {
      if (choose(count, 0)) return findings();
    }
    return {};
  }

 private:
  // Adds `count` faults from `first` onwards to the chosen ones, so that every sample fits.
  bool choose(size_t count, size_t first) {
    if (count == 0) return explainsAll();
    for (size_t i = first; i < faults_.size(); ++i) {
      chosen_.push_back(&faults_[i]);
      if (choose(count - 1, i + 1)) return true;
      chosen_.pop_back();
    }
    return false;
  }

  // A sample that refuted one hypothesis refutes most others, so those are tried first.
  bool explainsAll() {
    if (Hypothesis(judge_, chosen_).misfitAmong(counterexamples_) != nullptr) return false;
    const Sample* misfit = Hypothesis(judge_, chosen_, samples_.size()).misfitAmong(samples_);
    if (misfit != nullptr) counterexamples_.push_back(*misfit);
    return misfit == nullptr;
  }

  std::vector<Finding> findings() const {
    std::vector<Finding> findings;
    for (const Fault* fault : chosen_) {
      std::vector<const Fault*> others = chosen_;
      std::erase(others, fault);
      const Hypothesis without(judge_, others);
      auto witness = std::ranges::find_if(samples_, [&](const Sample& sample) {
        return !without.accepts(sample) && !judge_.accepts(sample);
      });
      if (witness == samples_.end()) {
        witness =
            std::ranges::find_if(samples_, [&](const Sample& s) { return !judge_.accepts(s); });
      }
      findings.push_back({fault->description, static_cast<size_t>(witness - samples_.begin())});
    }
    return findings;
  }

  const Judge& judge_;
  std::span<const Sample> samples_;
  Faults faults_;
  std::vector<const Fault*> chosen_;
  std::vector<Sample> counterexamples_;
};

}  // namespace

std::vector<Finding> diagnose(const Judge& judge, std::span<const Sample> samples) {
  return Search(judge, samples).run();
}

}  // namespace hip_cts::sampling
