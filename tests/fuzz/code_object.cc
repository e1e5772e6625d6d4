// A code object is refused with BadElf, or loads without leaving its image.

#include "hsa/code_object.hh"
#include "support.hh"

namespace {

using namespace softgpu::hsa;

constexpr uint64_t kLargestImageToLoad = 16 << 20;

void requireInside(Extent extent, uint64_t size) {
  hip_cts::fuzz::require(extent.offset <= size && extent.size <= size - extent.offset,
                         "code and symbols lie inside the image");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  try {
    const CodeObject object(std::as_bytes(std::span(data, size)));
    requireInside(object.machineCode(), object.imageSize());
    for (const auto& [name, symbol] : object.symbols()) {
      requireInside(symbol.extent, object.imageSize());
    }
    if (object.imageSize() > kLargestImageToLoad) return 0;
    std::vector<std::byte> image(object.imageSize());
    object.load(image.data(), {{"external", 0x1000}});
  } catch (const BadElf&) {
    return 0;
  }
  return 0;
}
