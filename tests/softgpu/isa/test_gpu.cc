#include "test_gpu.hh"

#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cstring>

#include "assembler.hh"

namespace softgpu::isa::test {
namespace {

// Written out from LLVM's AMDGPU usage guide, not with the interpreter's own structure.
std::vector<U32> descriptorWords(const Kernel& kernel) {
  std::vector<U32> words(16);
  words[4] = 64;                                       // The code follows.
  words[12] = kernel.mode << 12 | 1 << 21 | 1 << 23;   // DX10_CLAMP and IEEE.
  words[13] = 6 << 1 | 0b111 << 7 | 2 << 11;           // 6 user SGPRs, and all the ids.
  words[14] = 0b1001 | (kernel.waveSize == 32) << 10;  // Scratch descriptor and arguments.
  return words;
}

// $a is register `first`, $b is two further on, and so on.
std::string nameRegisters(std::string text, char file, unsigned first) {
  for (size_t at = text.find('$'); at != std::string::npos; at = text.find('$')) {
    const size_t slot = std::string_view("aAbBcCrR").find(text[at + 1]);
    const size_t index = first + slot / 2 * 2;
    text.replace(at, 2, fmt::format("{}[{}:{}]", file, index, index + slot % 2));
  }
  return text;
}

std::vector<Sample> evaluate(const std::string& body, std::vector<Sample> samples, U32 mode,
                             U32 workgroupSize) {
  const std::string source = fmt::format(R"(
      v_mad_u32_u24 v0, s6, {}, v0; v_mul_lo_u32 v0, v0, {}
      global_load_dwordx4 v[2:5], v0, s[4:5]
      global_load_dwordx4 v[6:9], v0, s[4:5] offset:16
      global_load_dword v10, v0, s[4:5] offset:32
      {}
      global_store_dwordx3 v0, v[8:10], s[4:5] offset:24)",
                                         workgroupSize, sizeof(Sample), body);
  const U32 count = samples.size();
  TestGpu().run(
      {.source = source, .grid = {count, 1, 1}, .workgroup = {workgroupSize, 1, 1}, .mode = mode},
      samples);
  return samples;
}

void checkExample(const Example& example, const Sample& after) {
  INFO(example.instructions << ": " << describe(after));
  CHECK(after.result == example.result);
  CHECK(after.flag == example.flag);
}

}  // namespace

Region TestGpu::findRegion(U64 address) {
  return address >= buffer_.begin && address < buffer_.end ? buffer_ : Region{};
}

DispatchResult TestGpu::tryRun(const Kernel& kernel, void* buffer, size_t size) {
  std::vector<U32> image = descriptorWords(kernel);
  std::ranges::copy(assemble(kernel.source + "; s_endpgm"), std::back_inserter(image));
  Code code(image.data() + 16, 4 * (image.size() - 16));
  const auto address = reinterpret_cast<U64>(buffer) - kernel.hostOffset;
  buffer_ = {address, address + size, kernel.isBufferWritable, kernel.hostOffset};
  return runDispatch({.kernelName = "specimen",
                      .code = &code,
                      .kernelDescriptor = reinterpret_cast<U64>(image.data()),
                      .gridSize = kernel.grid,
                      .workgroupSize = kernel.workgroup,
                      .groupSegmentSize = kernel.sharedSize,
                      .privateSegmentSize = kernel.scratchSize,
                      .kernargAddress = address,
                      .cooperative = kernel.cooperative,
                      .globalWaveSync = &globalWaveSync_,
                      .maxThreads = kernel.threads,
                      .cancelled = &cancelled},
                     *this);
}

std::vector<Sample> evaluateVector(const std::string& instructions, std::vector<Sample> samples,
                                   U32 mode) {
  const std::string body = "v_cmp_ne_u32 vcc_lo, 0, v10;" + nameRegisters(instructions, 'v', 2) +
                           "; v_cndmask_b32 v10, 0, 1, vcc_lo";
  return evaluate(body, std::move(samples), mode, 64);
}

std::vector<Sample> evaluateScalar(const std::string& instructions, std::vector<Sample> samples) {
  std::string body;
  for (int i = 2; i <= 10; ++i) body += fmt::format("v_readfirstlane_b32 s{}, v{};", i + 8, i);
  body += "s_cmp_lg_u32 s18, 0;" + nameRegisters(instructions, 's', 10) +
          "; s_cselect_b32 s18, 1, 0; s_mov_b32 exec_lo, 1"
          "; v_mov_b32 v8, s16; v_mov_b32 v9, s17; v_mov_b32 v10, s18";
  return evaluate(body, std::move(samples), kKeepDenormals, 1);
}

void checkVectorExamples(std::initializer_list<Example> examples) {
  for (const Example& example : examples) {
    // A whole wave and one more lane, since full and partial waves write their results differently.
    const auto after = evaluateVector(example.instructions, std::vector(33, example.before));
    checkExample(example, after[31]);
    checkExample(example, after[32]);
  }
}

void checkScalarExamples(std::initializer_list<Example> examples) {
  for (const Example& example : examples) {
    checkExample(example, evaluateScalar(example.instructions, {example.before})[0]);
  }
}

std::vector<U32> runWave(const std::string& instructions, unsigned waveSize) {
  std::vector<U32> results(waveSize);
  const std::string source = R"(
      v_add_nc_u32 v1, 100, v0; v_mov_b32 v2, 999; v_lshlrev_b32 v99, 2, v0; s_mov_b64 s[98:99], exec
      )" + instructions + "; s_mov_b64 exec, s[98:99]; global_store_dword v99, v2, s[4:5]";
  TestGpu().run({.source = source,
                 .grid = {waveSize, 1, 1},
                 .workgroup = {waveSize, 1, 1},
                 .waveSize = waveSize,
                 .sharedSize = 1024,
                 .scratchSize = 64},
                results);
  return results;
}

U64 randomBits(std::mt19937_64& random) {
  U64 bits = random();
  for (U64 runs = random() % 3; runs > 0; --runs) {
    const unsigned length = random() % 64;
    const U64 run = std::rotl(lowBits<U64>(length), static_cast<int>(random() % 64));
    bits = random() % 2 == 0 ? bits | run : bits & ~run;
  }
  return bits;
}

std::vector<Sample> randomSamples(size_t count) {
  std::mt19937_64 random(1030);
  std::vector<Sample> samples(count);
  for (Sample& sample : samples) {
    sample = {randomBits(random), randomBits(random), randomBits(random)};
    if (random() % 16 == 0) sample.b = sample.a;
  }
  return samples;
}

std::string describe(const Sample& sample) {
  return fmt::format("a={:#x} b={:#x} c={:#x} gave {:#x}, flag {}", sample.a, sample.b, sample.c,
                     sample.result, sample.flag);
}

void checkAll(const std::vector<Sample>& samples, const std::function<bool(const Sample&)>& holds) {
  REQUIRE(!samples.empty());
  const auto wrong = std::ranges::find_if_not(samples, holds);
  if (wrong != samples.end()) FAIL_CHECK(describe(*wrong));
}

}  // namespace softgpu::isa::test
