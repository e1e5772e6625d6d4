// HIP's "C++ language extensions", "assert": a false one prints its expression and stops the
// kernel.

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <hip_test_checkers.hh>

namespace hip_cts::kernel {
namespace {

constexpr int kExitAfterDeviceError = 3;

void launchAssertion(bool compares, const DeviceBuffer<unsigned>& results,
                     unsigned forbiddenThread) {
  probe<void(bool, unsigned*, unsigned, unsigned)>("assertions")(compares, results.data(),
                                                                 results.size(), forbiddenThread);
}

void failAssertion() {
  const DeviceBuffer<unsigned> results(70);
  launchAssertion(false, results, 41);
  const bool hasFailed = hipDeviceSynchronize() != hipSuccess;
  std::fflush(stdout);
  std::_Exit(hasFailed ? kExitAfterDeviceError : 0);  // The device is of no more use.
}

}  // namespace

// In children, because one that fires would ruin the device for the cases that follow.
HIP_TEST_CASE(Unit_assert_TrueDoesNothing, "[assert]") {
  for (const bool compares : {false, true}) {
    childSubcase(compares ? "a comparison" : "a variable", [&] {
      const DeviceBuffer<unsigned> results(70);
      launchAssertion(compares, results, 70);
      finishLaunch();
      checkEqual(results.download(), std::vector(70, 1U));
    });
  }
}

// Before HIP 7 the process aborts. Since then, and in CUDA, the next synchronisation fails.
HIP_TEST_CASE(Unit_assert_FalseIsReportedAndStopsTheKernel, "[assert][negative]") {
  const auto hasStopped = [](const ChildResult& child) {
    CHECK((child.signal == SIGABRT || child.exitCode == kExitAfterDeviceError));
  };
  const auto hasReported = [](const ChildResult& child) {
    for (const std::string text : {"isAllowed", "assertions.cc"}) {
      if (child.output.find(text) == std::string::npos) {
        failNow("the output \"" + child.output + "\" lacks " + text);
      }
    }
    pass();
  };
  childSubcase("stops", [] { failAssertion(); }, {.inspect = hasStopped});
  childSubcase("reports", [] { failAssertion(); }, {.inspect = hasReported});
}

}  // namespace hip_cts::kernel
