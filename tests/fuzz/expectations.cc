// An expectations file is refused clearly, or gives entries that are safe to match against.

#include "formats/expectation.hh"
#include "support.hh"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace hip_cts;
  const auto entries = fuzz::tryToRead(readExpectations, data, size);
  if (!entries) return 0;
  for (const Expectation& entry : *entries) {
    fuzz::require(!entry.cases.empty(), "an entry names a case");
    entry.concerns({"amd", "Radeon", "gfx1030", "6.4.43484"});
    entry.concernsCase("Unit_hipMalloc_Aligns");
    entry.names("Unit_hipMalloc_Aligns/float/width 7");
    entry.explains("crashed", std::nullopt);
  }
  return 0;
}
