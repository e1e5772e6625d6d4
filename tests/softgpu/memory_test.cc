#include <sys/mman.h>

#include <array>

#include "hsa_support.hh"

using namespace support;

namespace {

constexpr size_t kPage = 4096;

uint64_t availableMemory() {
  uint64_t bytes = 0;
  HSA_REQUIRE(hsa_agent_get_info(gpu(), hsa_agent_info_t(0xA015), &bytes));
  return bytes;
}

char* mapPages(size_t count, void* address = nullptr) {
  return static_cast<char*>(
      mmap(address, count * kPage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

bool isReadMostly(char* begin, size_t size) {
  hsa_amd_svm_attribute_pair_t query{HSA_AMD_SVM_ATTRIB_READ_MOSTLY, 0};
  HSA_REQUIRE(hsa_amd_svm_attributes_get(begin, size, &query, 1));
  return query.value != 0;
}

}  // namespace

TEST_CASE("A GPU's memory is counted, and runs out") {
  const uint64_t before = availableMemory();
  char* most = allocate<char>(before - kPage);
  CHECK(reinterpret_cast<uintptr_t>(most) % (2 << 20) == 0);
  CHECK(availableMemory() == kPage);
  void* more = nullptr;
  CHECK(hsa_amd_memory_pool_allocate(gpuPool(), kPage + 1, 0, &more) ==
        HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  CHECK(hsa_amd_memory_pool_allocate(gpuPool(), SIZE_MAX, 0, &more) ==
        HSA_STATUS_ERROR_INVALID_ALLOCATION);
  HSA_REQUIRE(hsa_amd_memory_pool_free(most));
  CHECK(availableMemory() == before);
  CHECK(hsa_amd_memory_pool_free(most) == HSA_STATUS_ERROR_INVALID_ARGUMENT);
}

TEST_CASE("A copy waits for every dependency") {
  int* cell = allocate<int>();
  const int source = 9;
  const std::array gates{signalAt(1), signalAt(1)};
  const hsa_signal_t done = signalAt(1);
  HSA_REQUIRE(hsa_amd_memory_async_copy(cell, gpu(), &source, gpu(), 4, 2, gates.data(), done));
  for (const hsa_signal_t gate : {gates[1], gates[0]}) {
    CHECK_FALSE(reachesZero(done, kBriefly));
    CHECK(*cell == 0);
    hsa_signal_store_relaxed(gate, 0);
  }
  REQUIRE(reachesZero(done));
  CHECK(*cell == 9);
}

TEST_CASE("A copy that overruns its allocation is refused") {
  const std::array<char, 11> source{1};
  char* destination = allocate<char>(10);
  CHECK(hsa_memory_copy(destination, source.data(), 11) == HSA_STATUS_ERROR_INVALID_ARGUMENT);
  CHECK(destination[0] == 0);
}

TEST_CASE("An IPC handle reaches the same bytes, and a damaged one nothing") {
  int* original = allocate<int>();
  hsa_amd_ipc_memory_t handle;
  HSA_REQUIRE(hsa_amd_ipc_memory_create(original, 4, &handle));
  void* attached = nullptr;
  HSA_REQUIRE(hsa_amd_ipc_memory_attach(&handle, 4, 0, nullptr, &attached));
  *original = 21;
  CHECK(attached != original);
  CHECK(*static_cast<int*>(attached) == 21);
  HSA_REQUIRE(hsa_amd_ipc_memory_detach(attached));

  handle.handle[1] = 0;  // Now it names standard input.
  CHECK(hsa_amd_ipc_memory_attach(&handle, 4, 0, nullptr, &attached) ==
        HSA_STATUS_ERROR_INVALID_ARGUMENT);
}

TEST_CASE("Advice covers its own pages, and ends when they are unmapped") {
  char* pages = mapPages(4);
  hsa_amd_svm_attribute_pair_t advice{HSA_AMD_SVM_ATTRIB_READ_MOSTLY, 1};
  HSA_REQUIRE(hsa_amd_svm_attributes_set(pages + kPage, 2 * kPage, &advice, 1));
  CHECK(isReadMostly(pages + kPage, 2 * kPage));
  CHECK_FALSE(isReadMostly(pages + kPage, 2 * kPage + 1));
  CHECK_FALSE(isReadMostly(pages, 2 * kPage));

  munmap(pages + kPage, kPage);
  REQUIRE(mapPages(1, pages + kPage) == pages + kPage);
  CHECK_FALSE(isReadMostly(pages + kPage, kPage));
  CHECK(isReadMostly(pages + 2 * kPage, kPage));
  munmap(pages, 4 * kPage);
}

TEST_CASE("An image takes in and gives out a region, and refuses one outside itself") {
  const hsa_ext_image_descriptor_t shape{
      HSA_EXT_IMAGE_GEOMETRY_2D,
      3,
      2,
      0,
      0,
      {HSA_EXT_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8, HSA_EXT_IMAGE_CHANNEL_ORDER_R}};
  hsa_ext_image_t image;
  HSA_REQUIRE(
      hsa_ext_image_create(gpu(), &shape, allocate<char>(6), HSA_ACCESS_PERMISSION_RW, &image));
  const hsa_ext_image_region_t right{{1, 0, 0}, {2, 2, 1}}, all{{}, {3, 2, 1}};
  HSA_REQUIRE(hsa_ext_image_import(gpu(), "ab..cd", 4, 0, image, &right));
  std::array<char, 6> texels{};
  HSA_REQUIRE(hsa_ext_image_export(gpu(), image, texels.data(), 0, 0, &all));
  CHECK(texels == std::array<char, 6>{0, 'a', 'b', 0, 'c', 'd'});

  const hsa_ext_image_region_t beyond{{2, 0, 0}, {2, 1, 1}};
  CHECK(hsa_ext_image_import(gpu(), "ab", 0, 0, image, &beyond) ==
        HSA_STATUS_ERROR_INVALID_ARGUMENT);
}
