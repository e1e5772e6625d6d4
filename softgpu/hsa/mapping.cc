#include "mapping.hh"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime.hh"

namespace softgpu::hsa {
namespace {

// The device's free() masks a pointer to find its slab, so large blocks need this alignment.
constexpr size_t kLargeBlock = 2 << 20;
constexpr size_t kLargestMapping = size_t{1} << 46;
constexpr int kAnonymous = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
constexpr int kReadWrite = PROT_READ | PROT_WRITE;

void* map(uint64_t address, size_t size, int protection, int flags, int descriptor = -1,
          uint64_t offset = 0) {
  void* mapped = mmap(pointerTo(address), size, protection, flags, descriptor, offset);
  require(mapped != MAP_FAILED, HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  return mapped;
}

}  // namespace

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

int File::createInMemory(uint64_t size) {
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < size) {
    exitUnsupported("a GPU's memory is a large sparse file, so it needs `ulimit -f unlimited`");
  }
  const int descriptor = memfd_create("softgpu", MFD_CLOEXEC);
  require(descriptor >= 0, HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  if (ftruncate(descriptor, size) != 0) {
    close(descriptor);
    fail(HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  }
  return descriptor;
}

uint64_t File::size() const {
  struct stat status;
  require(fstat(descriptor_, &status) == 0);
  return status.st_size;
}

Mapping::Mapping(size_t size, uint64_t preferred) : size_(size) {
  require(size > 0);
  require(size <= kLargestMapping, HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  const size_t alignment = size >= kLargeBlock && preferred == 0 ? kLargeBlock : kPageSize;
  reservedSize_ = roundUp(size, kPageSize) + alignment;
  reservation_ = map(preferred, reservedSize_, PROT_NONE, kAnonymous);
  begin_ = roundUp(addressOf(reservation_), alignment);
}

Mapping::~Mapping() { munmap(reservation_, reservedSize_); }

void Mapping::backWithZeros() { map(begin_, size_, kReadWrite, kAnonymous | MAP_FIXED); }

void Mapping::backWithFile(uint64_t address, size_t size, int descriptor, uint64_t offset) {
  map(address, size, kReadWrite, MAP_SHARED | MAP_FIXED, descriptor, offset);
}

void Mapping::unback(uint64_t address, size_t size) {
  map(address, size, PROT_NONE, kAnonymous | MAP_FIXED);
}

bool isMappedOnHost(uint64_t address, size_t size) {
  const uint64_t lead = address % kPageSize;
  return size <= kLargestMapping && msync(pointerTo(address - lead), lead + size, MS_ASYNC) == 0;
}

}  // namespace softgpu::hsa
