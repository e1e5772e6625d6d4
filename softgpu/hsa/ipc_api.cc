// Device memory shared between processes, through the file that holds it.

#include <fcntl.h>
#include <fmt/core.h>
#include <hsa/hsa_ext_amd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <bit>

#include "allocation.hh"

using namespace softgpu::hsa;

namespace {

struct IpcHandle {
  int32_t process;
  int32_t descriptor;
  uint32_t inode;  // Tells the file from whatever has those two numbers once it is gone.
  uint32_t agentIndex;
  uint64_t offset;
  uint64_t size;
};

auto& attachments() {
  return immortal<HandleTable<VisibleMemory, HSA_STATUS_ERROR_INVALID_ARGUMENT>>();
}

}  // namespace

hsa_status_t hsa_amd_ipc_memory_create(void* pointer, size_t size, hsa_amd_ipc_memory_t* handle) {
  return apiCall([&] {
    const auto allocation = allocations().get(addressOf(pointer));
    const Agent& owner = *allocation->pool().owner;
    require(owner.isGpu() && size <= roundUp(allocation->size(), kPageSize));
    const int descriptor = Allocation::deviceFile().descriptor();
    struct stat file;
    require(fstat(descriptor, &file) == 0, HSA_STATUS_ERROR);
    deref(handle) = std::bit_cast<hsa_amd_ipc_memory_t>(
        IpcHandle{getpid(), descriptor, uint32_t(file.st_ino), owner.index,
                  allocation->fileOffset(), allocation->size()});
  });
}

hsa_status_t hsa_amd_ipc_memory_attach(const hsa_amd_ipc_memory_t* opaque, size_t size, uint32_t,
                                       const hsa_agent_t*, void** pointer) {
  return apiCall([&] {
    const auto handle = std::bit_cast<IpcHandle>(deref(opaque));
    require(pointer && size <= roundUp(handle.size, kPageSize));
    require(handle.agentIndex > 0 && handle.agentIndex < agents().size());
    const std::string path = fmt::format("/proc/{}/fd/{}", handle.process, handle.descriptor);
    struct stat named;
    require(stat(path.c_str(), &named) == 0 && uint32_t(named.st_ino) == handle.inode &&
            uint64_t(named.st_size) == Allocation::deviceFile().size());
    const File file(open(path.c_str(), O_RDWR | O_CLOEXEC));
    require(file.descriptor() >= 0);

    const Block block{0, handle.size, Block::kAttached, &agents()[handle.agentIndex].pools.front()};
    const auto memory = std::make_shared<VisibleMemory>(block, file.descriptor(), handle.offset);
    *pointer = pointerTo(attachments().add(memory->begin(), memory));
  });
}

hsa_status_t hsa_amd_ipc_memory_detach(void* pointer) {
  return apiCall([&] { attachments().remove(addressOf(pointer)); });
}
