// A result record is refused clearly, or survives being written and read again.

#include "formats/record_json.hh"
#include "support.hh"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace hip_cts;
  const auto record = fuzz::tryToRead(readRecord, data, size);
  if (!record) return 0;
  const std::string text = toText(*record);
  fuzz::require(toText(readRecord(fuzz::fileHolding(text))) == text, "a record reads back");
  return 0;
}
