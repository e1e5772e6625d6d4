#include <algorithm>
#include <atomic>
#include <ctime>
#include <span>
#include <thread>

#include "hsa_support.hh"

using namespace support;

namespace {

// A small queue, and a kernel that adds 1 to a cell.
class TestQueue {
 public:
  TestQueue() {
    executable_.defineExternal(cell);
    HSA_REQUIRE(executable_.load(sampleCodeObject()));
    kernel_ = reinterpret_cast<uint64_t>(executable_.find<void>("increment.kd"));
    *arguments = cell;
    HSA_REQUIRE(hsa_queue_create(gpu(), 8, HSA_QUEUE_TYPE_MULTI, onError, this, 0, 0, &queue_));
  }
  ~TestQueue() { hsa_queue_destroy(queue_); }

  void increment(hsa_signal_t completion = {}) {
    hsa_kernel_dispatch_packet_t packet{};
    packet.workgroup_size_x = packet.workgroup_size_y = packet.workgroup_size_z = 1;
    packet.grid_size_x = packet.grid_size_y = packet.grid_size_z = 1;
    packet.kernel_object = kernel_;
    packet.kernarg_address = arguments;
    packet.completion_signal = completion;
    submit(packet, HSA_PACKET_TYPE_KERNEL_DISPATCH);
  }

  void waitFor(hsa_signal_t dependency) {
    hsa_barrier_and_packet_t packet{};
    packet.dep_signal[3] = dependency;
    submit(packet, HSA_PACKET_TYPE_BARRIER_AND);
  }

  int* const cell = allocate<int>();
  int** const arguments = allocate<int*>();
  const hsa_signal_t isHealthy = signalAt(1);
  int error = HSA_STATUS_SUCCESS;

 private:
  static void onError(hsa_status_t status, hsa_queue_t*, void* self) {
    static_cast<TestQueue*>(self)->error = status;
    hsa_signal_store_screlease(static_cast<TestQueue*>(self)->isHealthy, 0);
  }

  template <class Packet>
  void submit(Packet packet, hsa_packet_type_t type) {
    const uint64_t index = hsa_queue_add_write_index_screlease(queue_, 1);
    while (index - hsa_queue_load_read_index_scacquire(queue_) >= queue_->size) {
      std::this_thread::yield();
    }
    Packet& slot = static_cast<Packet*>(queue_->base_address)[index % queue_->size];
    // The queue is watching the header, so that is written last, and only atomically.
    const auto body = std::as_bytes(std::span(&packet, 1)).subspan(sizeof packet.header);
    std::ranges::copy(body, reinterpret_cast<std::byte*>(&slot) + sizeof packet.header);
    std::atomic_ref(slot.header) = type;
    hsa_signal_store_screlease(queue_->doorbell_signal, index);
  }

  Executable executable_;
  uint64_t kernel_;
  hsa_queue_t* queue_;
};

}  // namespace

TEST_CASE("Threads that share a queue lose no packet") {
  constexpr int kThreads = 4, kEach = 200;
  TestQueue queue;
  const hsa_signal_t remaining = signalAt(kThreads * kEach);
  std::vector<std::jthread> threads(kThreads);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int i = 0; i < kEach; ++i) queue.increment(remaining);
    });
  }
  REQUIRE(reachesZero(remaining));
  CHECK(*queue.cell == kThreads * kEach);
}

TEST_CASE("A barrier holds its queue alone, and waiting takes no processor time") {
  TestQueue held, other;
  const hsa_signal_t gate = signalAt(1), done = signalAt(1), otherDone = signalAt(1);
  held.waitFor(gate);
  held.increment(done);
  other.increment(otherDone);
  REQUIRE(reachesZero(otherDone));

  const std::clock_t before = std::clock();
  CHECK_FALSE(reachesZero(done, 10 * kBriefly));
  CHECK(std::clock() - before < CLOCKS_PER_SEC / 20);

  hsa_signal_subtract_relaxed(gate, 1);
  REQUIRE(reachesZero(done));
  CHECK(*held.cell == 1);
}

TEST_CASE("A queue can be destroyed while it waits") {
  const hsa_signal_t done = signalAt(1);
  {
    TestQueue queue;
    queue.waitFor(signalAt(1));
    queue.increment(done);
  }
  CHECK_FALSE(reachesZero(done, 0));
}

TEST_CASE("A bad access goes to the queue's callback, and halts the queue") {
  TestQueue queue;
  const hsa_signal_t done = signalAt(1);
  *queue.arguments = queue.cell + 1;
  queue.increment(done);
  REQUIRE(reachesZero(queue.isHealthy));
  CHECK(queue.error == HSA_STATUS_ERROR_MEMORY_FAULT);
  CHECK(queue.cell[1] == 0);
  CHECK_FALSE(reachesZero(done, kBriefly));
}

TEST_CASE("Host memory is open to kernels, at two addresses, only while it is locked") {
  TestQueue queue;
  int onHost = 4;
  void* onDevice = nullptr;
  HSA_REQUIRE(hsa_amd_memory_lock_to_pool(&onHost, 4, nullptr, 0, gpuPool(), 0, &onDevice));
  REQUIRE(onDevice != &onHost);
  for (int* address : {&onHost, static_cast<int*>(onDevice)}) {
    const hsa_signal_t done = signalAt(1);
    *queue.arguments = address;
    queue.increment(done);
    REQUIRE(reachesZero(done));
  }
  HSA_REQUIRE(hsa_memory_copy(queue.cell, onDevice, sizeof onHost));
  CHECK(*queue.cell == 6);

  HSA_REQUIRE(hsa_amd_memory_unlock(&onHost));
  queue.increment();
  REQUIRE(reachesZero(queue.isHealthy));
  CHECK(onHost == 6);
}

TEST_CASE("A handler runs when its condition is met, and again if it asks to") {
  static const hsa_signal_t kTrigger = signalAt(0), kCallsLeft = signalAt(2);
  const auto handler = [](hsa_signal_value_t, void*) {
    hsa_signal_subtract_relaxed(kCallsLeft, 1);
    return hsa_signal_load_relaxed(kCallsLeft) > 0;
  };
  HSA_REQUIRE(
      hsa_amd_signal_async_handler(kTrigger, HSA_SIGNAL_CONDITION_GTE, 5, handler, nullptr));
  hsa_signal_store_relaxed(kTrigger, 4);
  CHECK_FALSE(reachesZero(kCallsLeft, kBriefly));
  hsa_signal_add_relaxed(kTrigger, 1);
  CHECK(reachesZero(kCallsLeft));
}
