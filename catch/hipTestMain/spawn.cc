#include "spawn.hh"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <sstream>
#include <system_error>

#include "hip_test_process.hh"
#include "settings.hh"

namespace hip_cts::inline harness {
namespace {

std::vector<char*> pointersTo(const std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> withInherited(const std::vector<std::string>& overrides) {
  std::vector<std::string> environment = overrides;
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    const std::string_view setting = *inherited;
    const auto hasSameName = [&](const std::string& other) {
      return other.starts_with(setting.substr(0, setting.find('=') + 1));
    };
    if (std::ranges::none_of(overrides, hasSameName)) environment.emplace_back(setting);
  }
  return environment;
}

}  // namespace

// Moved above the low descriptors, which are the targets of redirections.
Capture::Capture() {
  const int low = memfd_create("hip-cts", MFD_CLOEXEC);
  descriptor_ = fcntl(low, F_DUPFD_CLOEXEC, 10);
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "memfd_create");
  close(low);
}

Capture::~Capture() { close(descriptor_); }

std::string Capture::text() const {
  std::string text(lseek(descriptor_, 0, SEEK_END), '\0');
  text.resize(std::max<ssize_t>(0, pread(descriptor_, text.data(), text.size(), 0)));
  return text;
}

ChildResult spawnAndWait(const std::vector<std::string>& arguments,
                         const std::vector<std::string>& environment,
                         const std::vector<Redirection>& redirections) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const auto& [target, capture] : redirections) {
    posix_spawn_file_actions_adddup2(&actions, capture->descriptor(), target);
  }
  pid_t child = 0;
  const int error =
      posix_spawn(&child, arguments[0].c_str(), &actions, nullptr, pointersTo(arguments).data(),
                  pointersTo(withInherited(environment)).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot start " + arguments[0]);
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "waitpid");
  }
  ChildResult result;
  result.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return result;
}

}  // namespace hip_cts::inline harness

hip::SpawnProc::SpawnProc(const std::string& program, bool captureOutput)
    : program_(hip_cts::settings().binary.parent_path() / program), captureOutput_(captureOutput) {}

int hip::SpawnProc::run(const std::string& arguments) {
  std::vector<std::string> words{program_};
  std::istringstream in(arguments);
  std::copy(std::istream_iterator<std::string>(in), {}, back_inserter(words));
  const hip_cts::Capture capture;
  std::vector<hip_cts::Redirection> redirections;
  if (captureOutput_) redirections.push_back({STDOUT_FILENO, &capture});
  const hip_cts::ChildResult result = hip_cts::spawnAndWait(words, {}, redirections);
  output_ = capture.text();
  return result.signal != 0 ? 128 + result.signal : result.exitCode;
}
