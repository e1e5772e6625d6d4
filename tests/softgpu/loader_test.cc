#include <catch2/generators/catch_generators.hpp>
#include <cstring>
#include <random>

#include "hsa/code_object.hh"
#include "hsa_support.hh"

using namespace support;
using softgpu::hsa::BadElf;
using softgpu::hsa::CodeObject;

namespace {

// Either the loader refuses the file, or it keeps to the image. Returns whether it loaded.
bool loadsWithinBounds(std::span<const char> file) {
  constexpr size_t kMargin = 4096;
  try {
    const CodeObject object(std::as_bytes(file));
    for (const auto& [name, symbol] : object.symbols()) {
      if (symbol.extent.offset + symbol.extent.size > object.imageSize()) FAIL(name);
    }
    if (object.imageSize() > 1 << 20) return true;
    const std::vector<std::byte> margin(kMargin);
    std::vector<std::byte> memory(object.imageSize() + 2 * kMargin);
    object.load(&memory[kMargin], {{"external", 8}});
    if (std::memcmp(memory.data(), margin.data(), kMargin) != 0 ||
        std::memcmp(&memory[memory.size() - kMargin], margin.data(), kMargin) != 0) {
      FAIL("the loader wrote outside the image");
    }
    return true;
  } catch (const BadElf&) {
    return false;
  }
}

}  // namespace

TEST_CASE("A code object's variables are initialised and relocated") {
  int external = 0;
  Executable executable;
  executable.defineExternal(&external);
  HSA_REQUIRE(executable.load(sampleCodeObject()));

  CHECK(*executable.find<int>("counter") == 7);
  CHECK(executable.find<int>("table")[1] == 13);
  CHECK(executable.find<int>("zeroed")[4999] == 0);
  int** pointers = executable.find<int*>("pointers");
  CHECK(pointers[0] == executable.find<int>("counter"));
  CHECK(*pointers[1] == 17);
  CHECK(pointers[2] == &external);
  CHECK(executable.find<void>("absent") == nullptr);
}

TEST_CASE("A code object that cannot run is refused with the fitting status") {
  const auto [offset, value, status] = GENERATE(table<size_t, char, hsa_status_t>({
      {EI_MAG1, 'E', HSA_STATUS_ERROR_VARIABLE_UNDEFINED},  // Undamaged.
      {EI_MAG1, 'X', HSA_STATUS_ERROR_INVALID_CODE_OBJECT},
      {EI_ABIVERSION, 0, HSA_STATUS_ERROR_INVALID_CODE_OBJECT},
      {offsetof(Elf64_Ehdr, e_type), ET_REL, HSA_STATUS_ERROR_INVALID_CODE_OBJECT},
      {offsetof(Elf64_Ehdr, e_machine), EM_X86_64, HSA_STATUS_ERROR_INVALID_CODE_OBJECT},
      {offsetof(Elf64_Ehdr, e_flags), 0x3f, HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS},
  }));
  std::vector<char> file = sampleCodeObject();
  file[offset] = value;
  CHECK(Executable().load(file) == status);
}

TEST_CASE("A truncated or damaged code object never leads the loader astray") {
  const std::vector<char> sample = sampleCodeObject();
  for (size_t size = 0; size < sample.size(); size += 13) loadsWithinBounds({sample.data(), size});

  constexpr int kTrials = 4000;
  std::mt19937_64 random(1);
  int loaded = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    CAPTURE(trial);
    std::vector<char> file = sample;
    for (int change = 0; change < 4; ++change) {
      const uint64_t word = random() % 2 ? random() >> random() % 64 : -(random() % 64);
      std::memcpy(&file[random() % (file.size() / 8) * 8], &word, size_t{1} << random() % 4);
    }
    loaded += loadsWithinBounds(file);
  }
  // Both outcomes are common, so the damage reaches the checks and gets past them.
  CHECK(loaded > kTrials / 10);
  CHECK(loaded < kTrials * 9 / 10);
}
