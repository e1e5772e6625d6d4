// Prints a CTest resource file for this machine's GPUs.
#include <fmt/core.h>
#include <hip/hip_runtime_api.h>

#include <charconv>
#include <string_view>

int main(int argc, char** argv) {
  const std::string_view text = argc > 1 ? argv[1] : "1";
  int slots = 0;
  if (argc > 2 || std::from_chars(text.begin(), text.end(), slots).ptr != text.end() || slots < 1) {
    fmt::print(stderr,
               "Usage: hip-cts-resources [SLOTS] > FILE\n"
               "SLOTS is how many cases may share a GPU: 1 (the default) or more.\n");
    return text == "--help" || text == "-h" ? 0 : 2;
  }
  int count = 0;
  if (const hipError_t error = hipGetDeviceCount(&count); error != hipSuccess) {
    fmt::print(stderr, "hip-cts-resources: there is no HIP device ({})\n", hipGetErrorName(error));
    return 1;
  }
  fmt::print(R"({{"version": {{"major": 1, "minor": 0}}, "local": [{{"gpus": [)");
  for (int id = 0; id < count; ++id) {
    fmt::print(R"({}{{"id": "{}", "slots": {}}})", id == 0 ? "" : ", ", id, slots);
  }
  fmt::print("]}}]}}\n");
}
