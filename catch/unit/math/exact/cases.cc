// Turns the rows of a table into cases: one for each family, with a subcase for each function and
// one below that for each side.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <hip_test_guards.hh>
#include <map>
#include <memory>
#include <set>

#include "exact/sweep.hh"
#include "oracle/exact/inputs.hh"
#include "oracle/exact/judge.hh"

namespace hip_cts::exact {
namespace {

std::vector<uint64_t> chooseOperands(const Signature& signature, const Rule& rule) {
  if (!chosenInput()) {
    return operandsFor(signature, rule, seed(),
                       byLevel(1 << 11, 1 << 13, 1 << 15, 1 << 18, 1 << 21));
  }
  const auto operands = parseOperands(signature, *chosenInput());
  if (!operands) {
    failNow(fmt::format("--input must be the bits of each lane of ({}), as in 0x3c00,0x1",
                        describeArguments(signature)));
  }
  return *operands;
}

// One function under test.
class Trial {
 public:
  Trial(const Table& table, int row, const std::string& name)
      : table_(table), row_(row), name_(name), signature_(*table.rows[row].signature) {}

  void run(Sides side) {
    Runner* runner = table_.runner != nullptr ? table_.runner : probe<Runner>(table_.name);
    if (!judge_) {
      rule_ = table_.rows[row_].rule();
      judge_.emplace(name_, signature_, rule_, chooseOperands(signature_, rule_));
    }
    const Judgement judgement =
        judge_->judge(side == kOnHost ? runOnHost(runner)
                                      : runOnDevice(runner, row_, signature_, judge_->operands()));
    if (judgement.specified == 0) failNow("the rule specifies none of the results", table_.place);
    report(judgement);
    const uint64_t swept = side == kOnDevice ? sweepAll(runner) : 0;
    recordFigure("inputs", static_cast<double>(std::max<uint64_t>(judge_->calls(), swept)));
  }

 private:
  std::vector<uint64_t> runOnHost(Runner* runner) const {
    std::vector<uint64_t> results(judge_->resultCount(), poisoned<uint64_t>());
    runner({row_, judge_->calls(), judge_->operands().data(), results.data(), nullptr}, kOnHost);
    return results;
  }

  // Returns how many operands it tried.
  uint64_t sweepAll(Runner* runner) {
    const bool takes32Bits = operandCount(signature_) == 1 && signature_.arguments[0].bits == 32;
    if (!rule_.screen || !takes32Bits || chosenInput()) return 0;
    const uint64_t count = 1ULL << byLevel(14, 24, 32, 32, 32);
    const Suspects suspects = sweep(runner, row_, signature_, *rule_.screen, count);
    Judgement judgement =
        Judge(name_, signature_, rule_, suspects.operands).judge(suspects.results);
    for (Finding& finding : judgement.findings) {
      finding.message +=
          fmt::format("\n  These were judged out of {} that the screen doubted in a sweep of {}.",
                      suspects.count, count);
    }
    report(judgement);
    if (judgement.findings.empty() && suspects.count > suspects.operands.size()) {
      fail({fmt::format("the screen doubts {} results, too many to judge", suspects.count)},
           table_.place);
    }
    return count;
  }

  void report(const Judgement& judgement) const {
    if (judgement.findings.empty()) pass(table_.place);
    for (const Finding& finding : judgement.findings) {
      fail({finding.message, finding.input}, table_.place);
    }
    if (!judgement.tolerance) return;
    recordFigure("max_error", judgement.largestError);
    recordFigure("bound", judgement.tolerance->limit);
    recordFigure("unit", math::describe(judgement.tolerance->unit));
    recordFigure("source", judgement.tolerance->source);
    recordFigure("worst_input", judgement.worstInput);
  }

  const Table& table_;
  int row_;
  std::string name_;
  const Signature& signature_;
  Rule rule_;
  std::optional<Judge> judge_;
};

// Overloads are told apart by their arguments, and casts by their result.
std::string subcaseName(const Table& table, const std::vector<int>& family, const Row& row) {
  const std::string_view name = row.name;
  if (name == "cast")
    return fmt::format("{} to {}", describeArguments(*row.signature), row.signature->result.name);
  const auto isNamesake = [&](int other) { return name == table.rows[other].name; };
  if (std::count_if(family.begin(), family.end(), isNamesake) == 1) return row.name;
  return fmt::format("{}({})", name, describeArguments(*row.signature));
}

void runFamily(const Table& table, const std::vector<int>& family) {
  for (const int index : family) {
    const Row& row = table.rows[index];
    const std::string name = subcaseName(table, family, row);
    subcase(name, [&] {
      if (row.sides == kNowhere) HIP_SKIP_TEST("this HIP version and platform do not declare it");
      Trial trial(table, index, name);
      if ((row.sides & kOnDevice) != 0) subcase("device", [&] { trial.run(kOnDevice); });
      if ((row.sides & kOnHost) != 0) subcase("host", [&] { trial.run(kOnHost); });
    });
  }
}

bool isIdentifier(std::string_view name) {
  return std::all_of(name.begin(), name.end(),
                     [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
}

std::string tagsOf(const Table& table, const std::vector<int>& family) {
  std::set<std::string_view> names{table.tag, table.rows[family[0]].family.subject};
  for (const int index : family) {
    if (isIdentifier(table.rows[index].name)) names.insert(table.rows[index].name);
  }
  std::string tags;
  for (const std::string_view name : names) tags += fmt::format("[{}]", name);
  return tags;
}

std::string caseName(const Row& row) {
  return fmt::format("Unit_{}_{}", row.family.subject, row.family.scenario);
}

}  // namespace

bool registerTable(Table listed) {
  const auto table = std::make_shared<const Table>(std::move(listed));
  std::map<std::string, std::vector<int>> families;
  for (size_t i = 0; i < table->rows.size(); ++i) families[caseName(table->rows[i])].push_back(i);
  for (const auto& family : families) {
    registerCase(
        family.first, tagsOf(*table, family.second),
        [table, members = family.second] { runFamily(*table, members); }, table->place);
  }
  return true;
}

}  // namespace hip_cts::exact
