#include "kernel_launch.hh"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hsa/hsa_ext_amd.h>

#include <algorithm>

#include "executable.hh"
#include "image/texture_unit.hh"
#include "isa/dispatch.hh"
#include "signal.hh"
#include "statistics.hh"

namespace softgpu::hsa {
namespace {

// The machine as the kernels of one GPU see it.
class Gpu final : public isa::Device {
 public:
  explicit Gpu(const Agent& agent) : agent_(agent) {}

  isa::Region findRegion(uint64_t address) override {
    return addressSpace().regionFor(agent_, address);
  }
  bool hasIntegerTexels(const std::array<uint32_t, 4>& descriptorStart) override {
    return image::hasIntegerTexels(descriptorStart);
  }
  void accessImage(isa::ImageAccess& access) override { image::access(access, *this); }
  void accessFormatBuffer(isa::FormatBufferAccess& access) override {
    image::access(access, *this);
  }
  void interruptHost() override { wakeAllWaiters(); }

 private:
  const Agent& agent_;
};

void expect(bool condition, hsa_status_t status, std::string_view otherwise) {
  if (condition) return;
  report(fmt::format("cannot launch a kernel: {}", otherwise));
  fail(status);
}

void checkLimits(const isa::Dispatch& dispatch) {
  const auto [x, y, z] = dispatch.workgroupSize;
  const uint64_t workItems = uint64_t{x} * y * z;
  expect(workItems > 0 && workItems <= kMaxWorkgroupSize, HSA_STATUS_ERROR_INVALID_PACKET_FORMAT,
         "its workgroup size is out of range");
  expect(dispatch.groupSegmentSize <= kGroupMemorySize, HSA_STATUS_ERROR_INVALID_ALLOCATION,
         "it asks for more shared memory than a workgroup has");
}

[[noreturn]] void deliver(const isa::Fault& fault) {
  if (fault.kind() == isa::FaultKind::kUnsupported) exitUnsupported(fault.what());
  report(fault.what());
  if (fault.kind() == isa::FaultKind::kMemoryAccess) fail(HSA_STATUS_ERROR_MEMORY_FAULT);
  fail(HSA_STATUS_ERROR_EXCEPTION);
}

}  // namespace

void launchKernel(Agent& agent, const hsa_queue_t& queue,
                  const hsa_kernel_dispatch_packet_t& packet, uint64_t packetIndex,
                  const std::atomic<bool>& cancelled) {
  const auto kernel = findKernel(packet.kernel_object);
  expect(kernel != nullptr, HSA_STATUS_ERROR_INVALID_CODE_OBJECT, "it is not loaded");
  const isa::Dispatch dispatch{
      .kernelName = kernel->displayName,
      .code = &*kernel->image->code,
      .kernelDescriptor = packet.kernel_object,
      .gridSize = {packet.grid_size_x, packet.grid_size_y, packet.grid_size_z},
      .workgroupSize = {packet.workgroup_size_x, packet.workgroup_size_y, packet.workgroup_size_z},
      .groupSegmentSize = packet.group_segment_size,
      .privateSegmentSize = packet.private_segment_size,
      .kernargAddress = addressOf(packet.kernarg_address),
      .packetAddress = addressOf(&packet),
      .queueAddress = addressOf(&queue),
      .dispatchId = packetIndex,
      .cooperative = queue.type == HSA_QUEUE_TYPE_COOPERATIVE,
      .globalWaveSync = &agent.globalWaveSync,
      .maxThreads = settings().threads,
      .cancelled = &cancelled};
  if (settings().trace) {
    report(fmt::format("GPU {} queue {}: {} on {} work-items in groups of {}", agent.index - 1,
                       queue.id, dispatch.kernelName, fmt::join(dispatch.gridSize, "x"),
                       fmt::join(dispatch.workgroupSize, "x")));
  }
  if (std::ranges::count(dispatch.gridSize, 0) > 0) return;
  checkLimits(dispatch);

  Gpu gpu(agent);
  const uint64_t start = now();
  const isa::DispatchResult result = isa::runDispatch(dispatch, gpu);
  if (settings().stats) recordLaunch(kernel->displayName, result, now() - start);
  if (result.fault) deliver(*result.fault);
}

}  // namespace softgpu::hsa
