#include "same_results.hh"

#include <fmt/core.h>

#include <climits>
#include <set>

#include "device_subject.hh"
#include "oracle/math/findings.hh"
#include "oracle/math/hard_cases.hh"

namespace hip_cts::math {
namespace {

// 2^24 + 1 and INT_MAX do not survive a detour through float.
std::vector<Arguments> integerInputs() {
  std::vector<Arguments> inputs;
  for (const double x : {INT_MIN, -7, -1, 0, 1, 2, 3, 20, 100, (1 << 24) + 1, INT_MAX}) {
    for (const double y : {-3, 0, 2, 7, (1 << 24) + 1}) inputs.push_back({x, y, 1});
  }
  return inputs;
}

std::vector<Arguments> inputsOf(const Overload& overload, const Row& row, const Plan& plan) {
  if (chosenInput()) return {parseInput(plan.inputs, *chosenInput())};
  if (overload.takesIntegers) return integerInputs();
  std::vector<Arguments> inputs = listedInputs(plan, referenceOf(row));
  for (uint64_t i = 0; i < byLevel(512, 2048, 8192, 32768, 131072); ++i) {
    inputs.push_back(inputAt(plan.inputs, i));
  }
  return inputs;
}

void checkOverload(const Overload& overload, Place place) {
  if (overload.kernel == nullptr) unsupported("CUDA has no " + overload.call, place);
  const Row& row = rowNamed(overload.row, overload.section);
  Row overloaded = row;
  overloaded.kernel = overload.kernel;
  const Plan plan = planOf(row);
  const std::vector<Arguments> inputs = inputsOf(overload, row, plan);
  const auto expected = DeviceSubject(row, inputs.size()).evaluate(inputs);
  const auto actual = DeviceSubject(overloaded, inputs.size()).evaluate(inputs);

  for (size_t i = 0; i < inputs.size(); ++i) {
    const Piece& piece = plan.bound.pieces[plan.bound.pieceAt(inputs[i][plan.key])];
    if (piece.tolerance.unit == Unit::None || identical(actual[i].result, expected[i].result)) {
      continue;
    }
    const std::string input = inputText(plan.inputs.domains, inputs[i]);
    return fail(
        {fmt::format("{} differs from {}\n  at ({}) it gives {}, not {}", overload.call, row.name,
                     input, hexFloat(actual[i].result), hexFloat(expected[i].result)),
         input},
        place);
  }
  pass(place);
}

}  // namespace

bool addOverloadCase(const std::string& name, const std::vector<Overload>& overloads, Place place) {
  std::set<std::string> functions;
  for (const Overload& overload : overloads) {
    functions.insert(overload.call.substr(0, overload.call.find('(')));
  }
  std::string tags;
  for (const std::string& function : functions) tags += "[" + function + "]";
  const auto body = [=] {
    for (const Overload& overload : overloads) {
      subcase(
          overload.call, [&] { checkOverload(overload, place); }, place);
    }
  };
  return registerCase(name, tags, body, place);
}

}  // namespace hip_cts::math
