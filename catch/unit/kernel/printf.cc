// CUDA C++ Programming Guide, "Formatted Output": printf in a kernel formats as the host's does,
// and its output has appeared once the device is synchronised.

#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdio>
#include <memory>
#include <sstream>

#include "threads.hh"

namespace hip_cts::kernel {
namespace {

#define HIP_CTS_TEN_TIMES(text) text text text text text text text text text text

// ROW(name, format, arguments...). `one` is 1, but the compiler cannot know that.
#define HIP_CTS_PRINTF_ROWS(ROW)                                                                   \
  ROW("no arguments", "100%% plain")                                                               \
  ROW("int", "%d %i %d", -one, INT_MAX* one, INT_MIN* one)                                         \
  ROW("unsigned", "%u %o %x %X", UINT_MAX* one, 8 * one, 0xbeef * one, 0xbeef * one)               \
  ROW("short and long", "%hd %hu %ld %llu", short(-one), ushort(-one), LONG_MIN* one, ~0ULL * one) \
  ROW("integer flags", "[%5d][%-5d][%05d][%+d][% d][%#x][%.3d]", one, one, one, one, one, one,     \
      one)                                                                                         \
  ROW("char", "%c%c[%3c]", 'a' + one, 'b' + one, 'c' + one)                                        \
  ROW("double", "%f %e %E %g %G", 0.1 * one, 1e300 * one, -1e-300 * one, 1e-5 * one, 1e15 * one)   \
  ROW("float", "%.10f %g", 0.1F * one, -0.0F * one)                                                \
  ROW("hex float", "%a %A", 0.1 * one, -3.0 * one)                                                 \
  ROW("real flags", "[%10.3f][%-10.1e][%+.0f][%#g]", 2.5 * one, 2.5 * one, 2.5 * one, 2.5 * one)   \
  ROW("infinity", "%f %g", HUGE_VAL* one, -HUGE_VAL* one)                                          \
  ROW("pointer", "%p", static_cast<void*>(reinterpret_cast<char*>(0x123456789aUL * one)))          \
  ROW("strings", "%s|%s|%s|%s|%d", "", "1234567", "12345678", one ? "chosen" : "other", one)       \
  ROW("a long string", "%s %d", HIP_CTS_TEN_TIMES(HIP_CTS_TEN_TIMES("abc")), one)                  \
  ROW("a padded string, last", "%d [%12s]", one, "abc")                                            \
  ROW("a padded string, then more", "[%12s] %d %d", "abc", one, 2 * one)                           \
  ROW("a cut string, last", "%d [%.3s]", one, "abcdefghijkl")                                      \
  ROW("a cut string, then more", "[%.3s] %d", "abcdefghijkl", one)                                 \
  ROW("a width from an argument", "[%*d] %d", 5 * one, one, 2 * one)                               \
  ROW("many arguments", HIP_CTS_TEN_TIMES("%d %g "), one, 2. * one, 3, 4., 5, 6., 7, 8., 9, 10.,   \
      11, 12., 13, 14., 15, 16., 17, 18., 19, 20. * one)

__global__ void printRow(int row, int one) {
#define HIP_CTS_PRINT(name, ...) \
  if (row-- == 0) printf(__VA_ARGS__);
  HIP_CTS_PRINTF_ROWS(HIP_CTS_PRINT)
}

__global__ void printFromEveryThread() {
  const unsigned thread = threadInGrid();
  for (unsigned line = 0; line <= thread % 3; ++line)
    printf("%u: line %u of %s\n", thread, line, "mine");
}

// What the process writes to its standard output during a launch and the wait for it.
std::string outputOf(Body launch) {
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::tmpfile(), std::fclose);
  REQUIRE(file != nullptr);
  std::fflush(stdout);
  const int original = dup(STDOUT_FILENO);
  dup2(fileno(file.get()), STDOUT_FILENO);
  launch();
  const hipError_t launched = hipGetLastError();
  const hipError_t finished = hipDeviceSynchronize();
  std::fflush(stdout);
  dup2(original, STDOUT_FILENO);
  close(original);
  HIP_CHECK(launched);
  HIP_CHECK(finished);

  std::string text;
  std::rewind(file.get());
  for (int c = 0; (c = std::fgetc(file.get())) != EOF;) text += static_cast<char>(c);
  return text;
}

void checkRow(const char* name, int row, const char* expected) {
  subcase(name, [&] {
    const std::string printed = outputOf([&] { printRow<<<1, 1>>>(row, 1); });
    if (printed == expected) return pass();
    fail({"printed \"" + printed + "\", expected \"" + expected + "\""});
  });
}

}  // namespace

HIP_TEST_CASE(Unit_printf_FormatsAsTheHostDoes, "[printf]") {
  const int one = 1;
  int row = 0;
  char expected[512];
#define HIP_CTS_CHECK_ROW(name, ...)                     \
  std::snprintf(expected, sizeof expected, __VA_ARGS__); \
  checkRow(name, row++, expected);
  HIP_CTS_PRINTF_ROWS(HIP_CTS_CHECK_ROW)
}

// Threads may take turns in any order, but each call's text is whole and each thread's is in order.
HIP_TEST_CASE(Unit_printf_KeepsEachCallWhole, "[printf]") {
  std::istringstream output(outputOf([] { printFromEveryThread<<<3, 70>>>(); }));
  std::vector<std::string> lines, expected;
  for (std::string line; std::getline(output, line);) lines.push_back(line);
  std::stable_sort(lines.begin(), lines.end(), [](const std::string& a, const std::string& b) {
    return std::atoi(a.c_str()) < std::atoi(b.c_str());
  });
  for (unsigned thread = 0; thread < 3 * 70; ++thread) {
    for (unsigned line = 0; line <= thread % 3; ++line) {
      expected.push_back(std::to_string(thread) + ": line " + std::to_string(line) + " of mine");
    }
  }
  checkEqual(lines, expected);
}

HIP_TEST_CASE(Unit_printf_TakesBuiltInIndices, "[printf][threadIdx]") {
  const auto launch = probe<void()>("print_index");
  CHECK(outputOf([&] { launch(); }) == "0 of 1\n");
}

}  // namespace hip_cts::kernel
