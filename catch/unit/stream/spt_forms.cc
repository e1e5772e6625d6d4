// An _spt form is the plain call, except that a null stream means the per-thread stream.
#include <hip_test_graph_guards.hh>
#include <hip_test_journal.hh>

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipStreamQuery_spt_SeesOnlyThePerThreadStream,
              "[hipStreamQuery_spt][hipStreamSynchronize_spt]") {
#if HIP_CTS_HAS_AMD_EXTENSIONS
  subcase("busy", [] {
    Gate gate(hipStreamPerThread);
    HIP_CHECK_ERROR(hipStreamQuery_spt(nullptr), hipErrorNotReady);
    CHECK(gate.blocks([] { HIP_CHECK(hipStreamSynchronize_spt(nullptr)); }));
  });
  // The null stream would wait here. In a fresh process no hardware queue is shared.
  childSubcase("idle beside a busy stream", [] {
    const Stream other;
    const Gate gate(other);
    HIP_CHECK(hipStreamQuery_spt(nullptr));
    HIP_CHECK(hipStreamSynchronize_spt(nullptr));
    CHECK(gate.isClosed());
  });
#else
  HIP_CTS_SKIP_ABSENT("hipStreamQuery_spt");
#endif
}

HIP_TEST_CASE(Unit_hipStreamGetFlags_spt_DescribesTheStream,
              "[hipStreamGetFlags_spt][hipStreamGetPriority_spt]") {
#if HIP_CTS_HAS_AMD_EXTENSIONS
  const auto checkStream = [](hipStream_t stream, unsigned expectedFlags, int expectedPriority) {
    unsigned flags = 99;
    int priority = 99;
    HIP_CHECK(hipStreamGetFlags_spt(stream, &flags));
    HIP_CHECK(hipStreamGetPriority_spt(stream, &priority));
    CHECK(flags == expectedFlags);
    CHECK(priority == expectedPriority);
  };
  int least = 0;
  int greatest = 0;
  HIP_CHECK(hipDeviceGetStreamPriorityRange(&least, &greatest));
  StreamGuard urgent;
  HIP_CHECK(hipStreamCreateWithPriority(urgent.out(), hipStreamNonBlocking, greatest));
  checkStream(urgent, hipStreamNonBlocking, greatest);
  checkStream(nullptr, hipStreamDefault, 0);
#else
  HIP_CTS_SKIP_ABSENT("hipStreamGetFlags_spt");
#endif
}

HIP_TEST_CASE(Unit_hipStreamWaitEvent_spt_HoldsThePerThreadStream, "[hipStreamWaitEvent_spt]") {
#if HIP_CTS_HAS_AMD_EXTENSIONS
  const Stream other(hipStreamNonBlocking);
  const Event event;
  checkWaits(hipStreamPerThread, other, [&] {
    HIP_CHECK(hipEventRecord(event, other));
    HIP_CHECK(hipStreamWaitEvent_spt(nullptr, event, 0));
  });
#else
  HIP_CTS_SKIP_ABSENT("hipStreamWaitEvent_spt");
#endif
}

HIP_TEST_CASE(Unit_hipStreamAddCallback_spt_JoinsThePerThreadStream, "[hipStreamAddCallback_spt]") {
#if HIP_CTS_HAS_ALL_SPT_FORMS
  const Journal journal;
  HostMark second{journal, 2};
  const auto callback = [](hipStream_t, hipError_t, void* mark) { HostMark::appendSlowly(mark); };
  const HeldMark held(journal, 1);
  journal.append(hipStreamPerThread, 1);
  HIP_CHECK(hipStreamAddCallback_spt(nullptr, callback, &second, 0));
  HIP_CHECK(hipStreamSynchronize(hipStreamPerThread));
  journal.check({1, 2});
#else
  HIP_CTS_SKIP_ABSENT("hipStreamAddCallback_spt");
#endif
}

// The null stream cannot capture, so all of these must reach the per-thread stream.
HIP_TEST_CASE(Unit_hipStreamBeginCapture_spt_CapturesThePerThreadStream,
              "[hipStreamBeginCapture_spt][hipStreamEndCapture_spt][hipStreamIsCapturing_spt]"
              "[hipStreamGetCaptureInfo_spt][hipStreamGetCaptureInfo_v2_spt][hipLaunchKernel_spt]"
              "[hipLaunchHostFunc_spt][hipGraphLaunch_spt]") {
#if HIP_CTS_HAS_ALL_SPT_FORMS
  const Journal journal;
  JournalPage* page = journal.page();
  int first = 1;
  void* arguments[] = {&page, &first};
  HostMark second{journal, 2};
  hipStreamCaptureStatus status[3] = {};
  unsigned long long id[2] = {1, 2};
  size_t leaves = 0;
  GraphGuard graph;

  HIP_CHECK(hipStreamBeginCapture_spt(nullptr, hipStreamCaptureModeGlobal));
  CHECK(hipLaunchKernel_spt(appendKernel(), 1, 1, arguments, 0, nullptr) == hipSuccess);
  CHECK(hipLaunchHostFunc_spt(nullptr, HostMark::append, &second) == hipSuccess);
  CHECK(hipStreamIsCapturing_spt(nullptr, &status[0]) == hipSuccess);
  CHECK(hipStreamGetCaptureInfo_spt(nullptr, &status[1], &id[0]) == hipSuccess);
  CHECK(hipStreamGetCaptureInfo_v2_spt(nullptr, &status[2], &id[1], nullptr, nullptr, &leaves) ==
        hipSuccess);
  HIP_CHECK(hipStreamEndCapture_spt(nullptr, graph.out()));
  CHECK(std::ranges::count(status, hipStreamCaptureStatusActive) == 3);
  CHECK(id[0] == id[1]);
  CHECK(leaves == 1);
  journal.check({});

  const GraphExec exec(graph);
  const HeldMark held(journal, 1);
  HIP_CHECK(hipGraphLaunch_spt(exec, nullptr));
  HIP_CHECK(hipStreamSynchronize(hipStreamPerThread));
  journal.check({1, 2});
#else
  HIP_CTS_SKIP_ABSENT("hipStreamBeginCapture_spt");
#endif
}
