// softgpu [options] PROGRAM [ARG...]: runs a HIP program with our HSA library preloaded.

#include <fmt/core.h>
#include <unistd.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include "environment.hh"
#include "settings.hh"

namespace softgpu {
namespace {

// As a shell does.
constexpr int kExitNotExecutable = 126;
constexpr int kExitNotFound = 127;

struct HelpFormatter : CLI::Formatter {
  std::string make_usage(const CLI::App*, std::string) const override {
    return "Usage: softgpu [options] PROGRAM [ARG...]\n";
  }
};

void addOption(CLI::App& app, const Option& option, Settings& settings) {
  unsigned& value = settings.*option.field;
  const std::string help = fmt::format("{} [{}]", option.help, option.variable);
  if (option.isSwitch()) {
    app.add_flag_callback(
        option.flag, [&value] { value = 1; }, help);
    return;
  }
  const auto parse = [&](const std::string& text) { value = option.parse(text, option.flag); };
  app.add_option_function<std::string>(option.flag, parse, help)
      ->type_name("N")
      ->default_str(std::to_string(Settings{}.*option.field))
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

int execute(std::vector<std::string> command) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execvp(arguments[0], arguments.data());
  const int error = errno;
  fmt::print(stderr, "softgpu: cannot run '{}': {}\n", command[0], std::strerror(error));
  return error == ENOENT ? kExitNotFound : kExitNotExecutable;
}

int launch(int argc, char** argv) {
  Settings settings = settingsFromEnvironment();
  CLI::App app("Runs a HIP program built for gfx1030 on the software GPU.", "softgpu");
  app.formatter(std::make_shared<HelpFormatter>());
  for (const Option& option : kOptions) addOption(app, option, settings);
  app.prefix_command();  // Everything from PROGRAM on is left as it is.
  app.footer(
      fmt::format("Exits with the program's status, or {} if the software GPU lacks "
                  "something that it needs.",
                  kExitUnsupported));
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help) {
    return app.exit(help);
  }

  std::vector<std::string> command = app.remaining();
  if (!command.empty() && command[0] == "--") {
    command.erase(command.begin());
  } else if (!command.empty() && command[0].starts_with('-')) {
    throw std::invalid_argument(fmt::format("unknown option '{}'", command[0]));
  }
  if (command.empty()) throw std::invalid_argument("no PROGRAM to run");

  enterSoftwareGpu(std::filesystem::read_symlink("/proc/self/exe"), settings);
  return execute(std::move(command));
}

}  // namespace
}  // namespace softgpu

int main(int argc, char** argv) {
  try {
    return softgpu::launch(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "softgpu: {}\nRun 'softgpu --help' for usage.\n", error.what());
    return softgpu::kExitBadUsage;
  }
}
