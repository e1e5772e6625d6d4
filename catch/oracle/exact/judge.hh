// The verdict on a batch of calls.
#pragma once

#include <string_view>

#include "oracle/exact/rule.hh"

namespace hip_cts::exact {

// The wrong results that one mistake explains, or those that none does.
struct Finding {
  std::string message;
  std::string input;  // The operands of the first, for parseOperands().
};

struct Judgement {
  uint64_t specified = 0;  // Results that the rule has something to say about.
  std::vector<Finding> findings;
  // Under a tolerance: the largest error, and the operands that gave it.
  std::optional<math::Tolerance> tolerance;
  double largestError = 0;
  std::string worstInput;
};

// Works out once what a rule wants of some calls, to judge the results of host and device.
class Judge {
 public:
  Judge(std::string function, const Signature& signature, const Rule& rule,
        std::vector<uint64_t> operands);

  const std::vector<uint64_t>& operands() const { return operands_; }
  size_t calls() const { return operands_.size() / operandCount(signature_); }
  size_t resultCount() const { return wanted_.size(); }

  Judgement judge(const std::vector<uint64_t>& results) const;

 private:
  Lane laneOf(size_t result) const;
  std::vector<Finding> diagnose(std::vector<size_t> wrong,
                                const std::vector<uint64_t>& results) const;
  Finding report(const std::string& diagnosis, const std::vector<size_t>& wrong,
                 const std::vector<uint64_t>& results) const;

  std::string function_;
  const Signature& signature_;
  const Rule& rule_;
  std::vector<uint64_t> operands_;
  std::vector<Wanted> wanted_;
};

// One call's operands as bit patterns, "0x3c00,0x7e00". Empty if they do not fit the signature.
std::optional<std::vector<uint64_t>> parseOperands(const Signature& signature,
                                                   std::string_view text);

}  // namespace hip_cts::exact
