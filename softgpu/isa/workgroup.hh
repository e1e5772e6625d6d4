#pragma once

#include <memory>
#include <vector>

#include "dispatch.hh"
#include "kernel_descriptor.hh"
#include "memory.hh"

namespace softgpu::isa {

class Instruction;

using Triple = std::array<U32, 3>;

// What all workgroups of a dispatch start from.
struct Launch {
  Launch(const Dispatch& dispatch, Device& device);

  U64 workgroupCount() const { return U64{workgroups[0]} * workgroups[1] * workgroups[2]; }

  const Dispatch& dispatch;
  Device& device;
  KernelDescriptor descriptor;
  Triple workgroups;
  FloatMode floatMode;
  std::array<U32, kScalarRegisters> scalars{};
};

struct InstructionCounts {
  U64 waves = 0;
  U64 lanes = 0;
};

// The waves, LDS and scratch of one running workgroup. The storage is reused from one to the next.
class Workgroup {
 public:
  enum class Progress {
    kFinished,
    kWorking,  // Its turn is over.
    kWaiting,  // It does nothing but wait for another workgroup or the host.
  };

  void start(const Launch& launch, U64 index, RegionCache& regions);

  // Runs the waves in turn for a short while. Throws a Fault that says where it happened.
  Progress takeTurn(InstructionCounts& counts);

 private:
  // Uninitialised memory that only grows.
  class Buffer {
   public:
    std::byte* reserve(size_t size);

   private:
    std::unique_ptr<std::byte[]> bytes_;
    size_t size_ = 0;
  };

  void setShape(const Triple& shape);
  WaveEnvironment prepareMemory(RegionCache& regions);
  void startWave(unsigned index, const WaveEnvironment& environment);
  Wave::State advance(unsigned waveIndex, InstructionCounts& counts);
  Fault locate(const Fault& fault, unsigned waveIndex, const Instruction* instruction) const;

  const Launch* launch_ = nullptr;
  Triple id_{};
  Triple shape_{};  // Smaller than the dispatch's at the far edges of the grid.
  unsigned workItems_ = 0;
  std::vector<std::array<Row, 3>> workItemIds_;  // For each 32 work-items.
  unsigned waveCount_ = 0;
  std::vector<std::unique_ptr<Wave>> waves_;
  Buffer shared_, scratch_;
};

}  // namespace softgpu::isa
