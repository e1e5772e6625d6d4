// HIP compiles its own copy and fill ("blit") kernels from OpenCL in every process, which is most
// of a short test's time. comgr 3 keeps such results on disk; this does the same for comgr 2.
//
// The library has comgr's SONAME and depends on the real one, so HIP finds this one function here
// and all others there. hipRTC compiles HIP, not OpenCL, and so is never cached.

#include <amd_comgr.h>
#include <dlfcn.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>

namespace {

namespace fs = std::filesystem;

void check(amd_comgr_status_t status) {
  if (status != AMD_COMGR_STATUS_SUCCESS) throw std::runtime_error("comgr failed");
}

// comgr's getters are called twice: for the size, and for the bytes.
template <class Getter, class... Subject>
std::string readBytes(Getter getter, Subject... subject) {
  size_t size = 0;
  check(getter(subject..., &size, nullptr));
  std::string bytes(size, '\0');
  check(getter(subject..., &size, bytes.data()));
  return bytes;
}

size_t hashOf(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

struct Data {
  Data() = default;
  Data(const Data&) = delete;
  ~Data() { amd_comgr_release_data(handle); }

  amd_comgr_data_t handle{};
};

struct Output {
  std::string name;
  std::string bytes;
};

Output readData(amd_comgr_data_set_t set, amd_comgr_data_kind_t kind, size_t index) {
  Data data;
  check(amd_comgr_action_data_get_data(set, kind, index, &data.handle));
  return {readBytes(amd_comgr_get_data_name, data.handle).c_str(),
          readBytes(amd_comgr_get_data, data.handle)};
}

size_t countOf(amd_comgr_data_set_t set, amd_comgr_data_kind_t kind) {
  size_t count = 0;
  check(amd_comgr_action_data_count(set, kind, &count));
  return count;
}

std::string optionsOf(amd_comgr_action_info_t info) {
  size_t count = 0;
  check(amd_comgr_action_info_get_option_list_count(info, &count));
  std::string options;
  for (size_t i = 0; i < count; ++i) {
    options += readBytes(amd_comgr_action_info_get_option_list_item, info, i);
  }
  return options;
}

// The kind of the action's one output, if it is a slow step of an OpenCL build.
std::optional<amd_comgr_data_kind_t> cachedKind(amd_comgr_action_kind_t action,
                                                amd_comgr_action_info_t info) {
  amd_comgr_language_t language;
  check(amd_comgr_action_info_get_language(info, &language));
  const bool isOpenCl = language == AMD_COMGR_LANGUAGE_OPENCL_1_2 ||
                        language == AMD_COMGR_LANGUAGE_OPENCL_2_0 ||
                        optionsOf(info).find("-cl-kernel-arg-info") != std::string::npos;
  if (!isOpenCl) return std::nullopt;
  switch (action) {
    case AMD_COMGR_ACTION_COMPILE_SOURCE_TO_BC:
    case AMD_COMGR_ACTION_LINK_BC_TO_BC:
      return AMD_COMGR_DATA_KIND_BC;
    case AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE:
      return AMD_COMGR_DATA_KIND_RELOCATABLE;
    default:
      return std::nullopt;
  }
}

fs::path cacheFolder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  if (cache && *cache == '/') return fs::path(cache) / "softgpu";
  const char* home = std::getenv("HOME");
  if (home && *home == '/') return fs::path(home) / ".cache/softgpu";
  throw std::runtime_error("no cache folder");
}

// Named after everything that decides the output, the compiler included.
fs::path entryFor(amd_comgr_action_kind_t action, amd_comgr_action_info_t info,
                  amd_comgr_data_set_t inputs) {
  std::string key =
      fmt::format("{} {} {} {} {}", SOFTGPU_REAL_COMGR,
                  fs::last_write_time(SOFTGPU_REAL_COMGR).time_since_epoch().count(), int(action),
                  readBytes(amd_comgr_action_info_get_isa_name, info), optionsOf(info));
  for (const auto kind : {AMD_COMGR_DATA_KIND_SOURCE, AMD_COMGR_DATA_KIND_INCLUDE,
                          AMD_COMGR_DATA_KIND_PRECOMPILED_HEADER, AMD_COMGR_DATA_KIND_BC}) {
    for (size_t i = 0; i < countOf(inputs, kind); ++i) {
      key += fmt::format(" {}", hashOf(readData(inputs, kind, i).bytes));
    }
  }
  return cacheFolder() / fmt::format("{:016x}", hashOf(key));
}

// An entry is a line with a checksum and the name, and then the bytes.
std::optional<Output> load(const fs::path& entry) {
  std::ifstream file(entry, std::ios::binary);
  size_t checksum = 0;
  Output output;
  if (!(file >> checksum).ignore() || !std::getline(file, output.name)) return std::nullopt;
  output.bytes = (std::ostringstream() << file.rdbuf()).str();
  if (hashOf(output.bytes) != checksum) return std::nullopt;
  return output;
}

void save(const fs::path& entry, const Output& output) {
  fs::create_directories(entry.parent_path());
  const fs::path draft = fmt::format("{}.{}", entry.string(), gettid());
  std::ofstream(draft, std::ios::binary) << hashOf(output.bytes) << ' ' << output.name << '\n'
                                         << output.bytes;
  fs::rename(draft, entry);
}

void addTo(amd_comgr_data_set_t set, amd_comgr_data_kind_t kind, const Output& output) {
  Data data;
  check(amd_comgr_create_data(kind, &data.handle));
  check(amd_comgr_set_data_name(data.handle, output.name.c_str()));
  check(amd_comgr_set_data(data.handle, output.bytes.size(), output.bytes.data()));
  check(amd_comgr_data_set_add(set, data.handle));
}

}  // namespace

amd_comgr_status_t amd_comgr_do_action(amd_comgr_action_kind_t action, amd_comgr_action_info_t info,
                                       amd_comgr_data_set_t inputs, amd_comgr_data_set_t outputs) {
  static const auto kRealAction =
      reinterpret_cast<decltype(&amd_comgr_do_action)>(dlsym(RTLD_NEXT, __func__));
  std::optional<amd_comgr_status_t> status;
  try {
    if (const auto kind = cachedKind(action, info)) {
      const fs::path entry = entryFor(action, info, inputs);
      if (const auto output = load(entry)) {
        addTo(outputs, *kind, *output);
        return AMD_COMGR_STATUS_SUCCESS;
      }
      status = kRealAction(action, info, inputs, outputs);
      check(*status);
      if (countOf(outputs, *kind) == 1) save(entry, readData(outputs, *kind, 0));
    }
  } catch (const std::runtime_error&) {
    // A cache that cannot be used only costs time.
  }
  return status ? *status : kRealAction(action, info, inputs, outputs);
}
