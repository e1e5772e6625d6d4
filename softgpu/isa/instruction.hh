#pragma once

#include <atomic>
#include <string>

#include "code.hh"
#include "syntax.hh"
#include "wave.hh"

namespace softgpu::isa {

// A decoded instruction. Subclasses read their operands from a Syntax and give them meaning.
class Instruction {
 public:
  enum class Scope {
    kWave,   // Executed once.
    kLanes,  // Executed for each 32 lanes of the wave.
  };

  Instruction(const Syntax& syntax, Scope scope)
      : scope_(scope),
        size_(syntax.disassembly().size),
        address_(syntax.disassembly().address),
        text_(syntax.disassembly().text) {}
  virtual ~Instruction() = default;

  virtual void execute(Wave& wave) const = 0;

  Scope scope() const { return scope_; }
  U64 address() const { return address_; }
  U64 endAddress() const { return address_ + size_; }
  const std::string& text() const { return text_; }

  const Instruction& successor(Code& code) const {
    const Instruction* next = successor_.load(std::memory_order_acquire);
    if (!next) [[unlikely]] {
      next = &code.at(endAddress());
      successor_.store(next, std::memory_order_release);
    }
    return *next;
  }

 private:
  mutable std::atomic<const Instruction*> successor_ = nullptr;
  Scope scope_;
  unsigned size_;
  U64 address_;
  std::string text_;
};

}  // namespace softgpu::isa
