#include "allocation.hh"

namespace hip_cts {

const char* nameOf(Memory kind) {
  constexpr const char* kNames[] = {"pageable", "pinned", "registered",
                                    "device",   "peer",   "managed"};
  return kNames[static_cast<int>(kind)];
}

Allocation::Allocation(Memory kind, const Bytes& contents) : kind_(kind), size_(contents.size()) {
  if (kind == Memory::Peer) requireDevices(2);
  void* memory = nullptr;
  if (kind == Memory::Pageable || kind == Memory::Registered) {
    ordinary_.resize(size_);
    memory = ordinary_.data();
  } else if (kind == Memory::Pinned) {
    HIP_CHECK(hipHostMalloc(pinned_.out(), size_, hipHostMallocDefault));
    memory = pinned_;
  } else if (kind == Memory::Managed) {
    HIP_CHECK(hipMallocManaged(device_.out(), size_, hipMemAttachGlobal));
    memory = device_;
  } else {
    const OnDevice owner(deviceOf(kind));
    HIP_CHECK(hipMalloc(device_.out(), size_));
    memory = device_;
  }
  if (kind == Memory::Registered) {
    HIP_CHECK(hipHostRegister(memory, size_, hipHostRegisterDefault));
    registration_ = Registration(memory);
  }
  data_ = static_cast<uint8_t*>(memory);
  write(contents);
}

void Allocation::write(const Bytes& bytes, size_t offset) const {
  if (!isOnDevice(kind_)) {
    std::memcpy(data_ + offset, bytes.data(), bytes.size());
    return;
  }
  const OnDevice owner(deviceOf(kind_));
  writeBytes(data_ + offset, bytes);
}

Bytes Allocation::read(size_t offset, size_t size) const {
  if (!isOnHost(kind_)) HIP_CHECK(hipDeviceSynchronize());
  if (!isOnDevice(kind_)) return {data_ + offset, data_ + offset + size};
  const OnDevice owner(deviceOf(kind_));
  return readBytes(data_ + offset, size);
}

void writeBytes(void* memory, const Bytes& bytes) {
  HIP_CHECK(hipMemcpy(memory, bytes.data(), bytes.size(), hipMemcpyDefault));
  HIP_CHECK(hipDeviceSynchronize());
}

Bytes readBytes(const void* memory, size_t size) {
  Bytes bytes(size, kUntouched);
  HIP_CHECK(hipDeviceSynchronize());
  HIP_CHECK(hipMemcpy(bytes.data(), memory, size, hipMemcpyDefault));
  return bytes;
}

void checkKernelCanUse(void* memory, size_t size, Place place) {
  writeBytes(memory, patternBytes(size));
  static_cast<void>(hipGetLastError());  // A test may have provoked one.
  incrementBytes(memory, size);
  finishLaunch(place);
  checkBytes(readBytes(memory, size), incremented(patternBytes(size)), place);
}

void checkQueuesBehind(hipStream_t stream, Body prepare, Body enqueue) {
  Gate gate(stream);
  prepare();
  enqueue();
  if (!gate.isClosed()) fail({"the call waited for its stream"});
  gate.openLater();
  HIP_CHECK(hipStreamSynchronize(stream));
}

void runCaptured(hipStream_t stream, Body enqueue) {
  const GraphGuard graph = captureGraph(stream, enqueue);
  size_t nodes = 0;
  HIP_CHECK(hipGraphGetNodes(graph, nullptr, &nodes));
  if (nodes == 0) {
    HIP_CHECK(hipDeviceSynchronize());  // The work may be running instead.
    failNow("the call was not captured");
  }
  const GraphExec exec(graph);
  HIP_CHECK(hipGraphLaunch(exec, stream));
  HIP_CHECK(hipStreamSynchronize(stream));
}

}  // namespace hip_cts
