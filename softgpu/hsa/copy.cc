#include "copy.hh"

#include <fmt/core.h>
#include <hsa/hsa_ext_amd.h>

#include "signal_watcher.hh"

namespace softgpu::hsa {
namespace {

// Apart from the handler thread, so that a slow stream callback holds up no copy.
struct CopyThread : SignalWatcher {};

struct Transfer {
  std::vector<std::shared_ptr<Signal>> dependencies;
  std::shared_ptr<Signal> completion;
  std::function<void()> work;
};

void advance(const std::shared_ptr<Transfer>& transfer) {
  for (auto& waits = transfer->dependencies; !waits.empty(); waits.pop_back()) {
    if (valueOf(waits.back()->handle()) == 0) continue;
    const auto resume = [transfer](int64_t) {
      transfer->dependencies.pop_back();
      advance(transfer);
      return false;
    };
    return immortal<CopyThread>().add({waits.back(), HSA_SIGNAL_CONDITION_EQ, 0, resume});
  }
  const uint64_t start = now();
  transfer->work();
  if (transfer->completion) complete(transfer->completion->handle(), start);
}

// Fails, and says why, if the bytes start in an allocation and run past its end. Other host memory
// passes, and so do virtual mappings, which may rightly continue in a neighbour.
uint64_t hostAddressOf(uint64_t address, uint64_t size) {
  const auto block = addressSpace().find(address);
  if (block && block->origin == Block::kAllocated && size > block->end() - address) {
    report(fmt::format("a copy of {} bytes at {:#x} overruns the allocation of {} bytes at {:#x}",
                       size, address, block->size, block->begin));
    fail(HSA_STATUS_ERROR_INVALID_ARGUMENT);
  }
  return addressSpace().toHost(address);
}

Box checkedBox(const hsa_pitched_ptr_t& memory, const hsa_dim3_t& offset,
               const hsa_dim3_t& extent) {
  require(memory.base != nullptr);
  const auto distance = [&](size_t x, size_t y, size_t z) {
    return x + y * memory.pitch + z * memory.slice;
  };
  const bool isEmpty = extent.x == 0 || extent.y == 0 || extent.z == 0;
  const uint64_t origin = addressOf(memory.base) + distance(offset.x, offset.y, offset.z);
  const uint64_t size = isEmpty ? 0 : distance(extent.x, extent.y - 1, extent.z - 1);
  return {hostAddressOf(origin, size), memory.pitch, memory.slice};
}

}  // namespace

void submitTransfer(std::span<const hsa_signal_t> dependencies, hsa_signal_t completion,
                    std::function<void()> work) {
  const auto transfer = std::make_shared<Transfer>();
  for (const auto [handle] : dependencies) transfer->dependencies.push_back(signals().get(handle));
  if (completion.handle != 0) transfer->completion = signals().get(completion.handle);
  transfer->work = std::move(work);
  advance(transfer);
}

void submitCopy(void* destination, const void* source, size_t size,
                std::span<const hsa_signal_t> dependencies, hsa_signal_t completion) {
  require(destination && source);
  void* to = pointerTo(hostAddressOf(addressOf(destination), size));
  const void* from = pointerTo(hostAddressOf(addressOf(source), size));
  submitTransfer(dependencies, completion, [=] { std::memmove(to, from, size); });
}

void copyBox(const Box& destination, const Box& source, const hsa_dim3_t& extent) {
  const auto row = [](const Box& box, size_t y, size_t z) {
    return pointerTo(box.origin + y * box.rowPitch + z * box.slicePitch);
  };
  for (size_t z = 0; z < extent.z; ++z) {
    for (size_t y = 0; y < extent.y; ++y) {
      std::memmove(row(destination, y, z), row(source, y, z), extent.x);
    }
  }
}

}  // namespace softgpu::hsa

using namespace softgpu::hsa;

hsa_status_t hsa_memory_copy(void* destination, const void* source, size_t size) {
  return apiCall([&] { submitCopy(destination, source, size, {}, {}); });
}

hsa_status_t hsa_amd_memory_async_copy(void* destination, hsa_agent_t, const void* source,
                                       hsa_agent_t, size_t size, uint32_t count,
                                       const hsa_signal_t* dependencies, hsa_signal_t completion) {
  return apiCall([&] { submitCopy(destination, source, size, {dependencies, count}, completion); });
}

hsa_status_t hsa_amd_memory_async_copy_rect(const hsa_pitched_ptr_t* destination,
                                            const hsa_dim3_t* destinationOffset,
                                            const hsa_pitched_ptr_t* source,
                                            const hsa_dim3_t* sourceOffset, const hsa_dim3_t* range,
                                            hsa_agent_t, hsa_amd_copy_direction_t, uint32_t count,
                                            const hsa_signal_t* dependencies,
                                            hsa_signal_t completion) {
  return apiCall([&] {
    const hsa_dim3_t extent = deref(range);
    const Box to = checkedBox(deref(destination), deref(destinationOffset), extent);
    const Box from = checkedBox(deref(source), deref(sourceOffset), extent);
    submitTransfer({dependencies, count}, completion, [=] { copyBox(to, from, extent); });
  });
}
