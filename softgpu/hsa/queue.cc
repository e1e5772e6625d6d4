// AQL queues. Each has a thread that works through its packets in order.

#include <fmt/core.h>
#include <hsa/amd_hsa_queue.h>
#include <hsa/hsa_ext_amd.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <thread>

#include "isa/dispatch.hh"
#include "kernel_launch.hh"
#include "signal.hh"

using namespace softgpu;
using namespace softgpu::hsa;

namespace {

using ErrorCallback = void (*)(hsa_status_t, hsa_queue_t*, void*);

// Every kind of packet has its header and completion signal in the same place.
using Packet = hsa_barrier_and_packet_t;

std::atomic_ref<uint64_t> writeIndex(const hsa_queue_t* queue) {
  auto& state = *pointerTo<amd_queue_t>(addressOf(queue));
  return std::atomic_ref(const_cast<uint64_t&>(state.write_dispatch_id));
}

std::atomic_ref<uint64_t> readIndex(const hsa_queue_t* queue) {
  auto& state = *pointerTo<amd_queue_t>(addressOf(queue));
  return std::atomic_ref(const_cast<uint64_t&>(state.read_dispatch_id));
}

uint8_t typeOf(Packet& packet) { return uint8_t(std::atomic_ref(packet.header).load()); }

class Queue {
 public:
  Queue(Agent& agent, uint32_t size, hsa_queue_type32_t type, ErrorCallback onError, void* data)
      : agent_(agent),
        onError_(onError),
        errorData_(data),
        stateMemory_(sizeof(amd_queue_t)),
        ringMemory_(size * sizeof(Packet)),
        ring_(pointerTo<Packet>(ringMemory_.begin()), size) {
    static std::atomic<uint64_t> nextId = 0;
    for (Packet& packet : ring_) packet.header = HSA_PACKET_TYPE_INVALID;
    auto& state = *pointerTo<amd_queue_t>(stateMemory_.begin());
    state.hsa_queue.type = type;
    state.hsa_queue.features = HSA_QUEUE_FEATURE_KERNEL_DISPATCH;
    state.hsa_queue.base_address = ring_.data();
    state.hsa_queue.doorbell_signal = doorbell_.handle();
    state.hsa_queue.size = size;
    state.hsa_queue.id = nextId++;
    state.group_segment_aperture_base_hi = isa::kSharedAperture >> 32;
    state.private_segment_aperture_base_hi = isa::kPrivateAperture >> 32;
    thread_ = std::thread(&Queue::serve, this);
  }

  ~Queue() {
    isClosing_ = true;
    wakeAllWaiters();
    thread_.join();
  }

  hsa_queue_t* handle() const { return pointerTo<hsa_queue_t>(stateMemory_.begin()); }

 private:
  // As on a GPU, a queue that has failed stays halted. HIP's callback aborts the process.
  void serve() {
    try {
      for (uint64_t index = 0; !isClosing_; ++index) process(index);
    } catch (const Error& error) {
      if (!onError_) std::abort();
      onError_(error.status, handle(), errorData_);
    }
  }

  void process(uint64_t index) {
    Packet& packet = ring_[index % ring_.size()];
    const hsa_signal_t doorbell = doorbell_.handle();
    wait({&doorbell, 1}, [&] {
      return valueOf(doorbell) >= int64_t(index) && typeOf(packet) != HSA_PACKET_TYPE_INVALID;
    });
    if (isClosing_) return;

    const hsa_signal_t completion = packet.completion_signal;
    const auto held = signals().find(completion.handle);
    const uint64_t start = execute(packet, index);
    if (isClosing_) return;
    std::atomic_ref(packet.header) = HSA_PACKET_TYPE_INVALID;
    readIndex(handle()) = index + 1;
    if (held) complete(completion, start);
  }

  // Returns the time at which the packet's own work began.
  uint64_t execute(Packet& packet, uint64_t index) {
    const uint64_t start = now();
    switch (typeOf(packet)) {
      case HSA_PACKET_TYPE_KERNEL_DISPATCH:
        launchKernel(agent_, *handle(), reinterpret_cast<hsa_kernel_dispatch_packet_t&>(packet),
                     index, isClosing_);
        return start;
      case HSA_PACKET_TYPE_BARRIER_AND:
        for (const hsa_signal_t& dependency : packet.dep_signal) {
          if (dependency.handle == 0) continue;
          wait({&dependency, 1}, [&] { return valueOf(dependency) == 0; });
        }
        return now();
      default:
        exitUnsupported(fmt::format("AQL packet type {} is not implemented", typeOf(packet)));
    }
  }

  // Remembers that the condition held, as a signal may be reused before this thread wakes.
  template <class Condition>
  void wait(std::span<const hsa_signal_t> watched, Condition isMet) {
    bool wasMet = false;
    waitUntil(watched, [&] { return wasMet = wasMet || isClosing_ || isMet(); });
  }

  Agent& agent_;
  ErrorCallback onError_;
  void* errorData_;
  VisibleMemory stateMemory_;
  VisibleMemory ringMemory_;
  std::span<Packet> ring_;
  Signal doorbell_{-1, AMD_SIGNAL_KIND_DOORBELL};
  std::atomic<bool> isClosing_ = false;
  std::thread thread_;
};

auto& queues() { return immortal<HandleTable<Queue, HSA_STATUS_ERROR_INVALID_QUEUE>>(); }

}  // namespace

hsa_status_t hsa_queue_create(hsa_agent_t agent, uint32_t size, hsa_queue_type32_t type,
                              ErrorCallback onError, void* data, uint32_t, uint32_t,
                              hsa_queue_t** handle) {
  return apiCall([&] {
    require(handle && std::has_single_bit(size) && size <= kMaxQueueSize &&
            type <= HSA_QUEUE_TYPE_COOPERATIVE);
    const auto queue = std::make_shared<Queue>(gpuOf(agent), size, type, onError, data);
    *handle = queue->handle();
    queues().add(addressOf(*handle), queue);
  });
}

hsa_status_t hsa_queue_destroy(hsa_queue_t* queue) {
  return apiCall([&] { queues().remove(addressOf(queue)); });
}

uint64_t hsa_queue_add_write_index_screlease(const hsa_queue_t* queue, uint64_t count) {
  return writeIndex(queue).fetch_add(count);
}

uint64_t hsa_queue_load_write_index_relaxed(const hsa_queue_t* queue) { return writeIndex(queue); }
uint64_t hsa_queue_load_read_index_relaxed(const hsa_queue_t* queue) { return readIndex(queue); }
uint64_t hsa_queue_load_read_index_scacquire(const hsa_queue_t* queue) { return readIndex(queue); }

// The next three change only how fast a real queue runs, or what it records anyway.
hsa_status_t hsa_amd_queue_set_priority(hsa_queue_t* queue, hsa_amd_queue_priority_t) {
  return apiCall([&] { queues().get(addressOf(queue)); });
}

hsa_status_t hsa_amd_queue_cu_set_mask(const hsa_queue_t* queue, uint32_t bits,
                                       const uint32_t* mask) {
  return apiCall([&] {
    queues().get(addressOf(queue));
    require(bits % 32 == 0 && (bits == 0 || mask));
  });
}

hsa_status_t hsa_amd_profiling_set_profiler_enabled(hsa_queue_t* queue, int) {
  return apiCall([&] { queues().get(addressOf(queue)); });
}
