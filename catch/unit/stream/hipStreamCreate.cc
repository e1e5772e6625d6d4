#include <fmt/core.h>

#include <climits>
#include <hip_test_journal.hh>
#include <numeric>

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipStreamCreate_RunsWorkInOrder, "[hipStreamCreate][hipStreamDestroy][smoke]") {
  StreamGuard stream;
  HIP_CHECK(hipStreamCreate(stream.out()));
  const Journal journal;
  Marks marks(100);
  std::iota(marks.begin(), marks.end(), 1);

  const HeldMark held(journal, 1);
  for (const int mark : marks) journal.append(stream, mark);
  HIP_CHECK(hipStreamSynchronize(stream));
  journal.check(marks);
  HIP_CHECK(hipStreamDestroy(stream.release()));
}

HIP_TEST_CASE(Unit_hipStreamCreate_MakesABlockingStream,
              "[hipStreamCreate][hipStreamCreateWithPriority][hipStreamGetFlags]") {
  StreamGuard stream;
  const auto checkBlocking = [&](hipError_t creation) {
    HIP_CHECK(creation);
    unsigned flags = UINT_MAX;
    HIP_CHECK(hipStreamGetFlags(stream, &flags));
    CHECK(flags == hipStreamDefault);
    checkWaits(nullptr, stream, [] {});
    checkWaits(stream, nullptr, [] {});
  };
  subcase("plain", [&] { checkBlocking(hipStreamCreate(stream.out())); });
  subcase("with a priority",
          [&] { checkBlocking(hipStreamCreateWithPriority(stream.out(), hipStreamDefault, -1)); });
}

// There are more streams here than hardware queues, so streams have to share.
HIP_TEST_CASE(Unit_hipStreamCreate_ManyStreams, "[hipStreamCreate][hipStreamWaitEvent]") {
  const std::vector<Stream> streams(24);
  const std::vector<Event> done(streams.size());
  const Journal journal;
  Marks marks;

  const HeldMark held(journal, 1);
  for (size_t i = 0; i < streams.size(); ++i) {
    if (i != 0) HIP_CHECK(hipStreamWaitEvent(streams[i], done[i - 1], 0));
    journal.append(streams[i], marks.emplace_back(i + 1));
    HIP_CHECK(hipEventRecord(done[i], streams[i]));
  }
  HIP_CHECK(hipStreamSynchronize(streams.back()));
  journal.check(marks);
}

HIP_TEST_CASE(Unit_hipStreamGetFlags_ReturnsCreationFlags,
              "[hipStreamGetFlags][hipStreamCreateWithFlags][hipStreamCreateWithPriority]") {
  const auto checkFlags = [](hipStream_t stream, unsigned expected) {
    unsigned flags = UINT_MAX;
    HIP_CHECK(hipStreamGetFlags(stream, &flags));
    CHECK(flags == expected);
  };
  for (const unsigned flags : {hipStreamDefault, hipStreamNonBlocking}) {
    subcase(fmt::format("flags {}", flags), [&] {
      StreamGuard stream;
      HIP_CHECK(hipStreamCreateWithFlags(stream.out(), flags));
      checkFlags(stream, flags);
      HIP_CHECK(hipStreamCreateWithPriority(stream.out(), flags, 0));
      checkFlags(stream, flags);
    });
  }
  subcase("null stream", [&] { checkFlags(nullptr, hipStreamDefault); });
  subcase("per-thread stream", [&] { checkFlags(hipStreamPerThread, hipStreamDefault); });
}

// hip_runtime_api.h: lower numbers are greater priorities, and one outside the range is clamped.
HIP_TEST_CASE(
    Unit_hipStreamCreateWithPriority_ClampsToTheRange,
    "[hipStreamCreateWithPriority][hipStreamGetPriority][hipDeviceGetStreamPriorityRange]") {
  int least = INT_MIN;
  int greatest = INT_MAX;
  HIP_CHECK(hipDeviceGetStreamPriorityRange(&least, &greatest));
  REQUIRE(greatest <= least);

  for (const int wanted : {INT_MIN, greatest - 1, greatest, 0, least, least + 1, INT_MAX}) {
    CAPTURE(wanted);
    StreamGuard stream;
    HIP_CHECK(hipStreamCreateWithPriority(stream.out(), hipStreamDefault, wanted));
    int priority = INT_MAX;
    HIP_CHECK(hipStreamGetPriority(stream, &priority));
    CHECK(priority == std::clamp(wanted, greatest, least));
    checkHostWaits(stream, [&] { HIP_CHECK(hipStreamSynchronize(stream)); });
  }
}

// CUDA runtime API: the default priority is 0.
HIP_TEST_CASE(Unit_hipStreamGetPriority_DefaultsToZero, "[hipStreamGetPriority]") {
  const Stream created;
  for (hipStream_t stream : {created.get(), hipStream_t{}, hipStreamPerThread}) {
    int priority = INT_MAX;
    HIP_CHECK(hipStreamGetPriority(stream, &priority));
    CHECK(priority == 0);
  }
}

HIP_TEST_CASE(Unit_hipStreamCreate_InvalidArguments,
              "[hipStreamCreate][hipStreamCreateWithFlags][hipStreamCreateWithPriority]"
              "[hipStreamGetFlags][hipStreamGetPriority][negative]") {
  subcase("unknown flags", [] {
    StreamGuard stream;
    HIP_CHECK_ERROR(hipStreamCreateWithFlags(stream.out(), 0x80), hipErrorInvalidValue);
    HIP_CHECK_ERROR(hipStreamCreateWithPriority(stream.out(), 0x80, 0), hipErrorInvalidValue);
  });
  subcase("nowhere to put the stream", [] {
    HIP_CHECK_ERROR(hipStreamCreate(nullptr), hipErrorInvalidValue);
    HIP_CHECK_ERROR(hipStreamCreateWithFlags(nullptr, 0), hipErrorInvalidValue);
    HIP_CHECK_ERROR(hipStreamCreateWithPriority(nullptr, 0, 0), hipErrorInvalidValue);
  });
  subcase("nowhere to put the answer", [] {
    const Stream stream;
    HIP_CHECK_ERROR(hipStreamGetFlags(stream, nullptr), hipErrorInvalidValue);
    HIP_CHECK_ERROR(hipStreamGetPriority(stream, nullptr), hipErrorInvalidValue);
  });
}

// CUDA runtime API: a busy stream is released once the device has completed all its work.
HIP_TEST_CASE(Unit_hipStreamDestroy_PendingWorkCompletes, "[hipStreamDestroy]") {
  Stream stream;
  checkHostWaits(stream, [&] {
    HIP_CHECK(hipStreamDestroy(stream.release()));
    HIP_CHECK(hipDeviceSynchronize());
  });
}

HIP_TEST_CASE(Unit_hipStreamDestroy_DefaultStreams, "[hipStreamDestroy][negative]") {
  subcase("null stream", [] { HIP_CHECK_ERROR(hipStreamDestroy(nullptr), hipErrorInvalidHandle); });
  subcase("per-thread stream",
          [] { HIP_CHECK_ERROR(hipStreamDestroy(hipStreamPerThread), hipErrorInvalidHandle); });
}
