#include "workgroup.hh"

#include <algorithm>
#include <cstring>

#include "instruction.hh"
#include "text.hh"

namespace softgpu::isa {
namespace {

using State = Wave::State;

constexpr U64 kMaxWorkItems = 1024;
// A wave gives way to the next after about this many instructions.
constexpr U64 kWaveQuantum = 4096;
// A workgroup that keeps passing barriers gives way after about this many.
constexpr U64 kWorkgroupQuantum = 1 << 16;
// Fresh LDS is not zero on a GPU, and a kernel that assumes so should fail here too.
constexpr int kSharedFill = 0xcd;

constexpr U64 divideRoundingUp(U64 value, U64 divisor) { return (value + divisor - 1) / divisor; }

Triple unflatten(U64 index, const Triple& shape) {
  return {static_cast<U32>(index % shape[0]), static_cast<U32>(index / shape[0] % shape[1]),
          static_cast<U32>(index / shape[0] / shape[1])};
}

std::string toText(const Triple& triple) {
  return join("(", std::to_string(triple[0]), ", ", std::to_string(triple[1]), ", ",
              std::to_string(triple[2]), ")");
}

template <unsigned kWaveSize>
void execute(const Instruction& instruction, Wave& wave) {
  instruction.execute(wave);
  if (kWaveSize > kLanes && instruction.scope() == Instruction::Scope::kLanes) {
    wave.selectHalf(1);
    instruction.execute(wave);
    wave.selectHalf(0);
  }
}

// Runs until the wave stops or has used its quantum. If a Fault is thrown, `current` is the
// instruction that raised it, or the one before the instruction that could not be decoded.
template <unsigned kWaveSize>
void interpret(Wave& wave, Code& code, const Instruction*& current, InstructionCounts& counts) {
  U64 executed = 0;
  U64 lanes = 0;
  do {
    wave.state = State::kRunning;
    const Instruction* instruction = &code.at(wave.pc);
    while (true) {
      current = instruction;
      ++executed;
      lanes += std::popcount(kWaveSize > kLanes ? wave.scalarPair(kExec) : wave.scalars[kExec]);
      execute<kWaveSize>(*instruction, wave);
      if (wave.state != State::kRunning) break;
      instruction = &instruction->successor(code);
    }
  } while (wave.state == State::kJumped && executed < kWaveQuantum);
  if (wave.state != State::kJumped) wave.pc = current->endAddress();
  counts.waves += executed;
  counts.lanes += lanes;
}

bool isHeldByGlobalBarrier(Wave& wave) {
  if (!wave.globalBarrierTicket) return false;
  GlobalWaveSync& sync = *wave.environment.globalWaveSync;
  if (!sync.isReleased(wave.globalBarrier, *wave.globalBarrierTicket)) return true;
  wave.globalBarrierTicket.reset();
  return false;
}

}  // namespace

Launch::Launch(const Dispatch& dispatch, Device& device) : dispatch(dispatch), device(device) {
  const Triple& size = dispatch.workgroupSize;
  const U64 workItems = U64{size[0]} * size[1] * size[2];
  if (workItems == 0 || workItems > kMaxWorkItems) {
    throw Fault(FaultKind::kUnsupported, "unsupported workgroup size " + toText(size));
  }
  for (unsigned axis = 0; axis < 3; ++axis) {
    workgroups[axis] = divideRoundingUp(dispatch.gridSize[axis], size[axis]);
  }
  std::memcpy(&descriptor, reinterpret_cast<const void*>(dispatch.kernelDescriptor),
              sizeof descriptor);
  floatMode.set(descriptor.floatMode());

  U32* next = scalars.data();
  const auto pass = [&](KernelDescriptor::Property property, const auto& value) {
    if (!descriptor.has(property)) return;
    std::memcpy(next, &value, sizeof value);
    next += sizeof value / 4;
  };
  pass(KernelDescriptor::kScratchBuffer, kScratchDescriptor);
  pass(KernelDescriptor::kDispatchPacket, dispatch.packetAddress);
  pass(KernelDescriptor::kQueue, dispatch.queueAddress);
  pass(KernelDescriptor::kKernelArguments, dispatch.kernargAddress);
  pass(KernelDescriptor::kDispatchId, dispatch.dispatchId);
  pass(KernelDescriptor::kFlatScratch, U64{0});
  pass(KernelDescriptor::kPrivateSegmentSize, dispatch.privateSegmentSize);
}

std::byte* Workgroup::Buffer::reserve(size_t size) {
  if (size > size_) {
    bytes_ = std::make_unique_for_overwrite<std::byte[]>(size);
    size_ = size;
  }
  return bytes_.get();
}

void Workgroup::start(const Launch& launch, U64 index, RegionCache& regions) {
  launch_ = &launch;
  id_ = unflatten(index, launch.workgroups);
  Triple shape = launch.dispatch.workgroupSize;
  for (unsigned axis = 0; axis < 3; ++axis) {
    shape[axis] = std::min(shape[axis], launch.dispatch.gridSize[axis] - id_[axis] * shape[axis]);
  }
  if (shape != shape_) setShape(shape);

  waveCount_ = divideRoundingUp(workItems_, launch.descriptor.waveSize());
  while (waves_.size() < waveCount_) waves_.push_back(std::make_unique_for_overwrite<Wave>());
  const WaveEnvironment environment = prepareMemory(regions);
  for (unsigned wave = 0; wave < waveCount_; ++wave) startWave(wave, environment);
}

void Workgroup::setShape(const Triple& shape) {
  shape_ = shape;
  workItems_ = shape[0] * shape[1] * shape[2];
  workItemIds_.resize(2 * divideRoundingUp(workItems_, 2 * kLanes));
  for (unsigned item = 0; item < workItems_; ++item) {
    const Triple id = unflatten(item, shape);
    for (unsigned axis = 0; axis < 3; ++axis) {
      workItemIds_[item / kLanes][axis][item % kLanes] = id[axis];
    }
  }
}

WaveEnvironment Workgroup::prepareMemory(RegionCache& regions) {
  const Dispatch& dispatch = launch_->dispatch;
  WaveEnvironment environment{&launch_->device, &regions, dispatch.globalWaveSync};
  environment.sharedSize = dispatch.groupSegmentSize;
  environment.shared = shared_.reserve(environment.sharedSize);
  if (environment.shared) std::memset(environment.shared, kSharedFill, environment.sharedSize);

  // An odd number of cache lines for each lane keeps the lanes out of each other's cache sets.
  constexpr U32 kCacheLine = 64;
  environment.scratchSize = dispatch.privateSegmentSize;
  environment.scratchStride =
      (divideRoundingUp(environment.scratchSize, kCacheLine) | 1) * kCacheLine;
  environment.scratch = scratch_.reserve(size_t{environment.scratchStride} * waveCount_ *
                                         launch_->descriptor.waveSize());
  return environment;
}

void Workgroup::startWave(unsigned index, const WaveEnvironment& environment) {
  const KernelDescriptor& descriptor = launch_->descriptor;
  Wave& wave = *waves_[index];
  wave.size = descriptor.waveSize();
  wave.selectHalf(0);
  wave.jumpTo(launch_->dispatch.kernelDescriptor + descriptor.entryOffset);
  wave.mode = launch_->floatMode;
  wave.idleness = wave.polledAddress = wave.polledValue = 0;
  wave.globalBarrierTicket.reset();
  wave.hasUnfencedStores = false;
  const unsigned firstItem = index * wave.size;
  wave.environment = environment;
  wave.environment.scratch += size_t{firstItem} * environment.scratchStride;

  wave.scalars = launch_->scalars;
  wave.setScalarPair(kExec, lowBits<U64>(std::min(wave.size, workItems_ - firstItem)));
  unsigned next = descriptor.userRegisterCount();
  for (unsigned axis = 0; axis < 3; ++axis) {
    if (isBitSet(descriptor.resources2, KernelDescriptor::kWorkgroupIdX + axis)) {
      wave.scalars[next++] = id_[axis];
    }
  }
  if (isBitSet(descriptor.resources2, KernelDescriptor::kWorkgroupInfo)) {
    wave.scalars[next] = U32{index == 0} << 31 | index << 20 | waveCount_;
  }

  for (unsigned half = 0; half < wave.size / kLanes; ++half) {
    const auto& ids = workItemIds_[firstItem / kLanes + half];
    for (unsigned axis = 0; axis < std::min(descriptor.workItemIdCount(), 3U); ++axis) {
      wave.vectorFile[half][axis] = ids[axis];
    }
  }
}

Workgroup::Progress Workgroup::takeTurn(InstructionCounts& counts) {
  const U64 limit = counts.waves + kWorkgroupQuantum;
  bool hasPassedBarrier = false;
  do {
    unsigned working = 0, idle = 0, atBarrier = 0;
    for (unsigned wave = 0; wave < waveCount_; ++wave) {
      const State state = advance(wave, counts);
      working += state == State::kJumped;
      idle += state == State::kIdle;
      atBarrier += state == State::kAtBarrier;
    }
    if (working != 0) return Progress::kWorking;
    if (idle != 0) return hasPassedBarrier ? Progress::kWorking : Progress::kWaiting;
    if (atBarrier == 0) return Progress::kFinished;
    // Waves that have ended do not hold a barrier up.
    for (unsigned wave = 0; wave < waveCount_; ++wave) {
      if (waves_[wave]->state == State::kAtBarrier) waves_[wave]->state = State::kJumped;
    }
    hasPassedBarrier = true;
  } while (counts.waves < limit);
  return Progress::kWorking;
}

State Workgroup::advance(unsigned waveIndex, InstructionCounts& counts) {
  Wave& wave = *waves_[waveIndex];
  if (wave.state == State::kEnded || wave.state == State::kAtBarrier) return wave.state;
  if (isHeldByGlobalBarrier(wave)) return State::kIdle;
  const Instruction* current = nullptr;
  try {
    const auto run = wave.size == kLanes ? interpret<kLanes> : interpret<2 * kLanes>;
    run(wave, *launch_->dispatch.code, current, counts);
  } catch (const Fault& fault) {
    throw locate(fault, waveIndex, current);
  }
  return wave.state;
}

Fault Workgroup::locate(const Fault& fault, unsigned waveIndex,
                        const Instruction* instruction) const {
  const Wave& wave = *waves_[waveIndex];
  const U64 active = wave.laneMask(kExec);
  const unsigned firstActive = active == 0 ? 0 : std::countr_zero(active);
  const unsigned lane =
      fault.lane() == Fault::kWholeWave ? firstActive : wave.half * kLanes + fault.lane();
  std::string message =
      join(fault.what(), "\n  in work-item ",
           toText(unflatten(waveIndex * wave.size + lane, shape_)), " of workgroup ", toText(id_));
  if (instruction) {
    message += join("\n  last instruction: `", instruction->text(), "` at code offset ",
                    hex(instruction->address() - launch_->dispatch.code->begin()));
  }
  return {fault.kind(), message};
}

}  // namespace softgpu::isa
