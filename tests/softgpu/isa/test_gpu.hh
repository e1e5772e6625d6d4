#pragma once

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "isa/bits.hh"
#include "isa/dispatch.hh"

namespace softgpu::isa::test {

// The low byte of the MODE register.
inline constexpr U32 kKeepDenormals = 0xf0;

// A kernel starts with its scratch descriptor in s[0:3], the address of its one buffer in s[4:5],
// its workgroup's id in s6 to s8 and its work-item's id in v0 to v2.
struct Kernel {
  std::string source;
  std::array<U32, 3> grid{32, 1, 1};
  std::array<U32, 3> workgroup{32, 1, 1};
  unsigned waveSize = 32;
  U32 mode = kKeepDenormals;
  U32 sharedSize = 0;
  U32 scratchSize = 0;
  bool isBufferWritable = true;
  U64 hostOffset = 0;  // How far the buffer's host address is from the one the kernel sees.
  bool cooperative = false;
  unsigned threads = 0;
};

// A machine whose only memory is the buffer given to it.
class TestGpu : public Device {
 public:
  template <class T>
  DispatchResult tryRun(const Kernel& kernel, std::vector<T>& buffer) {
    return tryRun(kernel, buffer.data(), buffer.size() * sizeof(T));
  }

  // Throws the fault, if there is one.
  template <class T>
  void run(const Kernel& kernel, std::vector<T>& buffer) {
    if (const auto fault = tryRun(kernel, buffer).fault) throw Fault(*fault);
  }

  Region findRegion(U64 address) override;
  bool hasIntegerTexels(const std::array<U32, 4>&) override { return integerTexels; }
  void accessImage(ImageAccess& access) override { onImage(access); }
  void accessFormatBuffer(FormatBufferAccess& access) override { onFormatBuffer(access); }
  void interruptHost() override { ++interrupts; }

  std::function<void(ImageAccess&)> onImage;
  std::function<void(FormatBufferAccess&)> onFormatBuffer;
  bool integerTexels = false;
  std::atomic<unsigned> interrupts = 0;
  std::atomic<bool> cancelled = false;

 private:
  DispatchResult tryRun(const Kernel& kernel, void* buffer, size_t size);

  Region buffer_;
  GlobalWaveSync globalWaveSync_;
};

// One evaluation of an instruction. `result` and `flag` hold their old values beforehand.
struct Sample {
  U64 a = 0, b = 0, c = 0;
  U64 result = 0;
  U32 flag = 0;
};

// Runs `instructions` for each sample, in which $a, $b, $c and $r name 32-bit registers and $A, $B,
// $C and $R the 64-bit pairs. Vector code has the flag in VCC, and scalar code in SCC.
std::vector<Sample> evaluateVector(const std::string& instructions, std::vector<Sample> samples,
                                   U32 mode = kKeepDenormals);
std::vector<Sample> evaluateScalar(const std::string& instructions, std::vector<Sample> samples);

struct Example {
  const char* instructions;
  Sample before;
  U64 result;
  U32 flag = 0;
};

void checkVectorExamples(std::initializer_list<Example> examples);
void checkScalarExamples(std::initializer_list<Example> examples);

// Runs one wave in which v0 is the lane and v1 is 100 more, and returns v2, which starts as 999.
std::vector<U32> runWave(const std::string& instructions, unsigned waveSize = 32);

// Random bits, with runs of zeros and ones far more often than chance would give.
U64 randomBits(std::mt19937_64& random);
std::vector<Sample> randomSamples(size_t count);

std::string describe(const Sample& sample);
// Passes if `holds` is true of every sample; otherwise shows the first for which it is not.
void checkAll(const std::vector<Sample>& samples, const std::function<bool(const Sample&)>& holds);

}  // namespace softgpu::isa::test
