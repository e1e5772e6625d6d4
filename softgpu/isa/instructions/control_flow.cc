#include <atomic>

#include "isa/global_wave_sync.hh"
#include "isa/instruction_set.hh"

namespace softgpu::isa {
namespace {

// An instruction whose only operand, if it has one, is its 16-bit immediate.
template <void (*kEffect)(Wave&, U16 immediate)>
class Command : public Instruction {
 public:
  explicit Command(Syntax& syntax)
      : Instruction(syntax, Scope::kWave), immediate_(syntax.immediate()) {
    syntax.skipEverything();
  }

  void execute(Wave& wave) const override { kEffect(wave, immediate_); }

 private:
  U16 immediate_;
};

void doNothing(Wave&, U16) {}
void endProgram(Wave& wave, U16) { wave.state = Wave::State::kEnded; }
void waitAtBarrier(Wave& wave, U16) { wave.state = Wave::State::kAtBarrier; }
void sleep(Wave& wave, U16 duration) { wave.noteIdleness(1 + duration % 128); }

// The compiler builds fences from waits and cache invalidations. Other workgroups run on other
// host threads, so these must order the host's accesses too.
void finishLoads(Wave&, U16) { std::atomic_thread_fence(std::memory_order_acquire); }

void orderMemory(Wave& wave, U16) {
  if (wave.hasUnfencedStores) std::atomic_thread_fence(std::memory_order_seq_cst);
  wave.hasUnfencedStores = false;
}

void trap(Wave&, U16 code) {
  constexpr U16 kDebugTrap = 3;  // Ignored unless a debugger is attached.
  if (code != kDebugTrap) throw Fault(FaultKind::kTrap, "the kernel trapped");
}

void sendMessage(Wave& wave, U16 message) {
  constexpr U16 kInterrupt = 1;
  if (message != kInterrupt) throw Fault(FaultKind::kUnsupported, "unsupported message");
  wave.environment.device->interruptHost();
}

U64 takeBranchTarget(Syntax& syntax) {
  syntax.skipOperand();
  const Disassembly& branch = syntax.disassembly();
  return branch.address + branch.size + 4 * static_cast<I16>(syntax.immediate());
}

bool always(const Wave&) { return true; }
bool isSccSet(const Wave& wave) { return wave.scalars[kScc] != 0; }
bool anyVcc(const Wave& wave) { return wave.laneMask(kVcc) != 0; }
bool anyExec(const Wave& wave) { return wave.laneMask(kExec) != 0; }

template <bool (*kCondition)(const Wave&)>
class Branch : public Instruction {
 public:
  Branch(Syntax& syntax, bool takenIf)
      : Instruction(syntax, Scope::kWave), takenIf_(takenIf), target_(takeBranchTarget(syntax)) {}

  void execute(Wave& wave) const override {
    if (kCondition(wave) == takenIf_) wave.jumpTo(target_);
  }

 private:
  bool takenIf_;
  U64 target_;
};

// Saves the address of the next instruction, jumps, or both.
class Call : public Instruction {
 public:
  enum Link { kDiscardsLink, kSavesLink };
  enum Target { kNoTarget, kRegisterTarget, kRelativeTarget };

  Call(Syntax& syntax, Link link, Target target)
      : Instruction(syntax, Scope::kWave),
        link_(link == kSavesLink ? syntax.takeScalarDestination() : kSinkPair) {
    if (target == kRegisterTarget) target_ = syntax.takeScalarSource({8});
    if (target == kRelativeTarget) {
      const I64 address = takeBranchTarget(syntax);
      target_.emplace(Operand{.kind = Operand::Kind::kInteger, .integer = address}, ValueType{8});
    }
  }

  void execute(Wave& wave) const override {
    if (target_) wave.jumpTo(target_->read64(wave));
    wave.setScalarPair(link_, endAddress());
  }

 private:
  unsigned link_;
  std::optional<ScalarSource> target_;
};

// Sets up or joins a barrier across workgroups. The count comes from the first active lane.
class GlobalBarrier : public Instruction {
 public:
  enum Action { kInitialize, kArrive };

  GlobalBarrier(Syntax& syntax, Action action)
      : Instruction(syntax, Scope::kWave),
        action_(action),
        count_(syntax.takeVector()),
        offset_(syntax.takeInteger("offset").value_or(0)) {
    syntax.takeFlag("gds");
  }

  void execute(Wave& wave) const override {
    GlobalWaveSync* sync = wave.environment.globalWaveSync;
    if (!sync) throw Fault(FaultKind::kUnsupported, "this queue has no global wave sync");
    const U64 active = wave.laneMask(kExec);
    const U32 count = wave.vectorElement(count_, active == 0 ? 0 : std::countr_zero(active));
    const unsigned barrier = ((wave.scalars[kM0] >> 16) + offset_) % GlobalWaveSync::kBarriers;
    if (action_ == kInitialize) return sync->initialize(barrier, count);
    wave.globalBarrier = barrier;
    wave.globalBarrierTicket = sync->arrive(barrier, count);
    wave.state = Wave::State::kIdle;
  }

 private:
  Action action_;
  unsigned count_;
  unsigned offset_;
};

}  // namespace

void defineControlFlow(InstructionSet& set) {
  set.define<Branch<always>>("s_branch", true);
  set.define<Branch<isSccSet>>("s_cbranch_scc0", false);
  set.define<Branch<isSccSet>>("s_cbranch_scc1", true);
  set.define<Branch<anyVcc>>("s_cbranch_vccz", false);
  set.define<Branch<anyVcc>>("s_cbranch_vccnz", true);
  set.define<Branch<anyExec>>("s_cbranch_execz", false);
  set.define<Branch<anyExec>>("s_cbranch_execnz", true);

  set.define<Call>("s_getpc_b64", Call::kSavesLink, Call::kNoTarget);
  set.define<Call>("s_setpc_b64", Call::kDiscardsLink, Call::kRegisterTarget);
  set.define<Call>("s_swappc_b64", Call::kSavesLink, Call::kRegisterTarget);
  set.define<Call>("s_call_b64", Call::kSavesLink, Call::kRelativeTarget);

  set.define<Command<endProgram>>("s_endpgm");
  set.define<Command<waitAtBarrier>>("s_barrier");
  set.define<Command<sleep>>("s_sleep");
  set.define<Command<trap>>("s_trap");
  set.define<Command<sendMessage>>("s_sendmsg");
  set.define<GlobalBarrier>("ds_gws_init", GlobalBarrier::kInitialize);
  set.define<GlobalBarrier>("ds_gws_barrier", GlobalBarrier::kArrive);

  for (const char* name : {"s_waitcnt_vscnt", "buffer_gl0_inv", "buffer_gl1_inv", "s_gl1_inv"}) {
    set.define<Command<orderMemory>>(name);
  }
  for (const char* name : {"s_waitcnt", "s_waitcnt_vmcnt", "s_waitcnt_lgkmcnt"}) {
    set.define<Command<finishLoads>>(name);
  }
  // These only steer the hardware's pipeline, caches and counters.
  for (const char* name : {"s_nop", "v_nop", "s_clause", "s_inst_prefetch", "s_waitcnt_depctr",
                           "s_waitcnt_expcnt", "s_wait_idle", "s_setprio", "s_wakeup",
                           "s_icache_inv", "s_dcache_inv", "s_incperflevel", "s_decperflevel"}) {
    set.define<Command<doNothing>>(name);
  }
}

}  // namespace softgpu::isa
