#include "timed_run.hh"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>

namespace hip_cts::bench {

namespace fs = std::filesystem;

double Timing::total(const std::string& figure) const {
  double sum = 0;
  for (const Record& record : records) {
    for (const Figure& item : record.figures) {
      if (item.name == figure) sum += std::get<double>(item.value);
    }
  }
  return sum;
}

Timing timedRun(const std::string& command) {
  constexpr int kAllUnsupported = 4;
  const fs::path results = fs::path(HIP_CTS_BUILD_TREE) / "bench-results";
  fs::remove_all(results);
  fs::create_directories(results);
  fs::current_path(HIP_CTS_BUILD_TREE);
  setenv("HIP_CTS_RESULTS", results.c_str(), 1);
  const std::string script = "PATH=$PWD/bin:$PATH; exec " + command + " >bench-results/log 2>&1";

  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) _exit(execl("/bin/sh", "sh", "-c", script.c_str(), nullptr));
  int status = -1;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  if (!WIFEXITED(status) || (WEXITSTATUS(status) != 0 && WEXITSTATUS(status) != kAllUnsupported)) {
    throw std::runtime_error(command + " failed; see " + (results / "log").string());
  }

  Timing timing{elapsed.count(), usage.ru_maxrss / 1024, {}};
  for (const auto& item : fs::recursive_directory_iterator(results)) {
    if (item.path().extension() == ".json") timing.records.push_back(readRecord(item.path()));
  }
  return timing;
}

}  // namespace hip_cts::bench
