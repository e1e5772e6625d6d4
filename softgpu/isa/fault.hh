#pragma once

#include <stdexcept>
#include <string>

namespace softgpu::isa {

enum class FaultKind {
  kUnsupported,   // The software GPU lacks an instruction, operand, modifier or feature.
  kMemoryAccess,  // The kernel touched memory outside its allocations.
  kTrap,          // The kernel ran s_trap, as assert and abort do.
};

// Why a kernel stopped early. Whoever notices throws it with the cause alone; runDispatch returns
// it with the kernel, instruction and work-item added to the message.
class Fault : public std::runtime_error {
 public:
  static constexpr int kWholeWave = -1;

  Fault(FaultKind kind, const std::string& message, int lane = kWholeWave)
      : std::runtime_error(message), kind_(kind), lane_(lane) {}

  FaultKind kind() const { return kind_; }
  // The lane to blame, among the 32 that were being served.
  int lane() const { return lane_; }

 private:
  FaultKind kind_;
  int lane_;
};

}  // namespace softgpu::isa
