// Cases for the harness to judge. Most are meant to fail; verdict_test.cc runs them.
#include <unistd.h>

#include <csignal>
#include <hip_test_checkers.hh>
#include <thread>

using namespace hip_cts;

namespace {

Option flavour({"--flavour"}, "sweet or sour", "a specimen option",
               [](const std::string& text) { return text == "sweet" || text == "sour"; });

void hang() {
  for (;;) pause();
}

}  // namespace

HIP_TEST_CASE(Passes) { CHECK(level() >= 0); }
HIP_TEST_CASE(OnlyCallsHip) { HIP_CHECK(hipDeviceSynchronize()); }
HIP_TEST_CASE(ChecksNothing) { CHECK_IMAGE_SUPPORT }
HIP_TEST_CASE(BadCall) { HIP_CHECK(hipSetDevice(999)); }
HIP_TEST_CASE(WrongError) { HIP_CHECK_ERROR(hipSetDevice(0), hipErrorInvalidDevice); }
HIP_TEST_CASE(NotRefused) { HIP_CHECK_REFUSED(hipSetDevice(0)); }
HIP_TEST_CASE(Asserts) { HIP_ASSERT(level() < 0); }
HIP_TEST_CASE(Aborts) { HIPCHECK(hipSetDevice(999)); }
HIP_TEST_CASE(SkipsInsideCheck) {
  CHECK([] { return requireDevices(99), true; }());
}
HIP_TEST_CASE(ThrowsInsideCheck) { CHECK(std::stoi("none") == 0); }
HIP_TEST_CASE(Throws) { throw std::runtime_error("out of the blue"); }
HIP_TEST_CASE(LeavesAnError) { HIP_CHECK_REFUSED(hipSetDevice(999)); }
HIP_TEST_CASE(LooksForAnError) { HIP_CHECK(hipGetLastError()); }
HIP_TEST_CASE(Killed) { raise(SIGKILL); }
HIP_TEMPLATE_TEST_CASE(Typed, int, unsigned char) { CHECK(sizeof(TestType) == 4); }
TEST_CASE("Odd, [name] 'quoted' $(text)") { FAIL("odd"); }

HIP_TEST_CASE(ShowsSettings) {
  FAIL("level " << level() << " seed " << seed() << " flavour " << flavour.value.value_or("none"));
}

HIP_TEST_CASE(Skips) {
  HIP_CHECK(hipDeviceSynchronize());
  requireDevices(99);
  FAIL("the skip did not end the case");
}

HIP_TEST_CASE(FailsThenSkips) {
  CHECK(level() < 0);
  HIP_SKIP_TEST("too late");
}

HIP_TEST_CASE(PartlySkips) {
  subcase("skips", [] { HipTest::HIP_SKIP_TEST("absent"); });
  subcase("passes", [] { pass(); });
}

HIP_TEST_CASE(BlankSubcase) {
  subcase("passes", [] { pass(); });
  subcase("blank", [] {});
}

HIP_TEST_CASE(Subcases) {
  subcase("first", [] {
    INFO("about the first");
    failNow("first fault");
  });
  subcase("outer", [] {
    subcase("-0 it's", [] { fail({"second fault"}); });
    subcase("good", [] { pass(); });
  });
}

HIP_TEST_CASE(Sections) {
  int value = 0;
  SECTION("one") { value = 1; }
  SECTION("two") { value = 2; }
  CHECK(value == 1);
}

HIP_TEST_CASE(TwoFaults) {
  fail({"the known fault"});
  fail({"another fault"});
}

HIP_TEST_CASE(Floods) {
  for (int i = 0; i < 1000; ++i) CHECK(i < 0);
}

HIP_TEST_CASE(Arrays) {
  const std::vector<int> expected(1000, 1);
  const std::vector<int> actual(1000, 2);
  HipTest::checkArray(expected.data(), actual.data(), 10, 100);
}

HIP_TEST_CASE(Inaccurate) {
  for (const KnownInaccuracy& known : knownInaccuracies())
    recordFigure("witness", known.witness[0]);
  fail({"3.5 ulp", "-0x1p+1", Inaccuracy{{-2}, 3.5}});
}

HIP_TEST_CASE(Threads) {
  std::thread([] { HIP_CHECK_THREAD(hipSetDevice(999)); }).join();
  HIP_CHECK_THREAD_FINALIZE();
}

HIP_TEST_CASE(ThreadsUnfinalized) {
  pass();
  std::thread([] { REQUIRE_THREAD(level() < 0); }).join();
}

HIP_TEST_CASE(Crashes) {
  subcase("crash", [] { raise(SIGSEGV); });
  subcase("after", [] { pass(); });
}

HIP_TEST_CASE(Hangs) {
  subcase("hang", [] { hang(); });
  subcase("after", [] { pass(); });
}

// Each takes 3 s, which the tests make longer than the watchdog's limit.
HIP_TEST_CASE(Slow) {
  const auto repeat = [](Body step) {
    for (int round = 0; round < 30; ++round) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      step();
    }
    pass();
  };
  childSubcase("advancing", [&] { repeat([] { std::jthread(keepAlive).join(); }); });
  childSubcase("polling", [&] { repeat([] { HIP_CHECK(hipStreamQuery(nullptr)); }); });
}

HIP_TEST_CASE(Children) {
  const pid_t parent = getppid();
  const auto inspect = [](const ChildResult& child) {
    CHECK(child.signal == SIGABRT);
    CHECK(child.output == "set");
  };
  childSubcase("aborts",
               [&] {
                 CHECK(parent == getppid());
                 std::fputs(std::getenv("SPECIMEN"), stderr);
                 std::abort();
               },
               {{"SPECIMEN=set"}, inspect});
}

HIP_TEST_CASE(ChildFails) {
  const int value = GENERATE(1, 2);
  childSubcase("value", [&] { CHECK(value == 1); });
}

HIP_TEST_CASE(ChildExits) {
  childSubcase("exits", [] {
    pass();
    _exit(0);
  });
}

HIP_TEST_CASE(Spawns) {
  hip::SpawnProc echo("/bin/echo", true);
  CHECK(echo.run("a $HOME") == 0);
  CHECK(echo.getOutput() == "a $HOME\n");
  CHECK(hip::SpawnProc("/bin/false").run() == 1);
}
