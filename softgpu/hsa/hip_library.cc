#include "hip_library.hh"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <link.h>

#include <filesystem>

#include "elf_file.hh"
#include "mapping.hh"
#include "runtime.hh"

namespace softgpu::hsa {
namespace {

namespace fs = std::filesystem;

// Empty if no such library is loaded.
fs::path loadedLibrary(std::string_view name) {
  struct Search {
    std::string_view name;
    fs::path found;
  } search{name, {}};
  const auto visit = [](dl_phdr_info* library, size_t, void* data) {
    auto& [name, found] = *static_cast<Search*>(data);
    const fs::path path = library->dlpi_name;
    if (path.filename().string().starts_with(name)) found = path;
    return int(!found.empty());
  };
  dl_iterate_phdr(visit, &search);
  return search.found;
}

// Lazy binding would otherwise end the program in mid-test, with the status of a missing command.
void refuseMissingImports(const fs::path& hip) {
  const File file(open(hip.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.descriptor() < 0) return;
  std::string missing;
  for (const ElfSymbol& symbol : ElfFile(file.descriptor()).symbols(SHT_DYNSYM)) {
    if (symbol.isDefined() || !symbol.name.starts_with("hsa_")) continue;
    if (!dlsym(RTLD_DEFAULT, symbol.name.c_str())) missing += " " + symbol.name;
  }
  if (missing.empty()) return;
  exitUnsupported(
      fmt::format("{} needs HSA functions that are not implemented:{}", hip.string(), missing));
}

// The cache wraps the comgr that it was built with, so it is only for a HIP installed beside that.
void loadBlitCache([[maybe_unused]] const fs::path& hip) {
#ifdef SOFTGPU_REAL_COMGR
  std::error_code ignored;
  const fs::path comgrFolder = fs::path(SOFTGPU_REAL_COMGR).parent_path();
  if (settings().noCache || !fs::equivalent(hip.parent_path(), comgrFolder, ignored)) return;
  const fs::path cache = loadedLibrary("libhsa-runtime64.so").replace_filename("blit-cache.so");
  dlopen(cache.c_str(), RTLD_LAZY | RTLD_LOCAL);
#endif
}

}  // namespace

void prepareForHipLibrary() {
  const fs::path hip = loadedLibrary("libamdhip64.so");
  if (hip.empty()) return;
  refuseMissingImports(hip);
  loadBlitCache(hip);
}

}  // namespace softgpu::hsa
