#pragma once

#include <filesystem>

#include "settings.hh"

namespace softgpu {

// Changes this process's environment so that whatever it runs, and their children, use the
// software GPU that was installed with `launcher`. Doing so twice changes nothing.
void enterSoftwareGpu(const std::filesystem::path& launcher, const Settings& settings);

}  // namespace softgpu
