// hip_runtime_api.h: the function runs after earlier work, and blocks later work until it returns.
#include <hip_test_graph_guards.hh>
#include <hip_test_journal.hh>

using namespace hip_cts;

namespace {

void launchHostFunction(hipStream_t stream, hipHostFn_t function, void* data) {
  HIP_CHECK(
      probe<hipError_t(hipStream_t, hipHostFn_t, void*)>("host_function")(stream, function, data));
}

}  // namespace

HIP_TEST_CASE(Unit_hipLaunchHostFunc_RunsBetweenKernels, "[hipLaunchHostFunc]") {
  const Stream stream;
  const Journal journal;
  HostMark second{journal, 2};
  HostMark fourth{journal, 4};
  const auto enqueue = [&](hipStream_t target) {
    journal.append(target, 1);
    launchHostFunction(target, HostMark::append, &second);
    journal.append(target, 3);
    launchHostFunction(target, HostMark::appendSlowly, &fourth);
    journal.append(target, 5);
  };
  const auto checkRun = [&](Body run) {
    HIP_CHECK(hipDeviceSynchronize());
    journal.clear();
    const HeldMark held(journal, 1);
    run();
    HIP_CHECK(hipDeviceSynchronize());
    journal.check({1, 2, 3, 4, 5});
  };
  subcase("created stream", [&] { checkRun([&] { enqueue(stream); }); });
  subcase("null stream", [&] { checkRun([&] { enqueue(nullptr); }); });
  subcase("captured", [&] {
    const GraphExec exec(captureGraph(stream, [&] { enqueue(stream); }));
    checkRun([&] { runGraph(exec); });
  });
}
