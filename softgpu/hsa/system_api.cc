// Start-up, system attributes, and the calls that are refused.

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <hsa/hsa_ext_amd.h>
#include <hsa/hsa_ven_amd_loader.h>
#include <link.h>

#include <algorithm>

#include "elf_file.hh"
#include "mapping.hh"
#include "runtime.hh"

using namespace softgpu::hsa;

namespace {

// Newer than the oldest headers that we build with.
enum NewerSystemInfo {
  kHasMwaitx = 0x203,
  kHasDmaBuf = 0x204,
  kHasVirtualMemory = 0x205,
  kHasXnack = 0x206,
  kExtensionMajor = 0x207,
  kExtensionMinor = 0x208,
};

std::string loadedHipLibrary() {
  std::string path;
  const auto visit = [](dl_phdr_info* library, size_t, void* found) -> int {
    if (!std::strstr(library->dlpi_name, "/libamdhip64.so")) return false;
    *static_cast<std::string*>(found) = library->dlpi_name;
    return true;
  };
  dl_iterate_phdr(visit, &path);
  return path;
}

// Lazy binding would otherwise end the program in mid-test, with the status of a missing command.
void refuseHipThatNeedsMore() {
  const std::string path = loadedHipLibrary();
  const File file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.descriptor() < 0) return;
  std::string missing;
  for (const ElfSymbol& symbol : ElfFile(file.descriptor()).symbols(SHT_DYNSYM)) {
    if (symbol.isDefined() || !symbol.name.starts_with("hsa_")) continue;
    if (!dlsym(RTLD_DEFAULT, symbol.name.c_str())) missing += " " + symbol.name;
  }
  if (!missing.empty()) {
    exitUnsupported(
        fmt::format("{} needs HSA functions that are not implemented:{}", path, missing));
  }
}

hsa_status_t queryHostAddress(const void* deviceAddress, const void** hostAddress) {
  return apiCall([&] { deref(hostAddress) = deviceAddress; });
}

hsa_status_t refuseGraphicsInterop(const char* function = __builtin_FUNCTION()) {
  report(fmt::format("{}: there is no graphics driver to share memory with", function));
  return HSA_STATUS_ERROR;
}

const char* describe(int status) {
  switch (status) {
    case HSA_STATUS_SUCCESS:
      return "HSA_STATUS_SUCCESS";
    case HSA_STATUS_ERROR_INVALID_ARGUMENT:
      return "HSA_STATUS_ERROR_INVALID_ARGUMENT";
    case HSA_STATUS_ERROR_OUT_OF_RESOURCES:
      return "HSA_STATUS_ERROR_OUT_OF_RESOURCES";
    case HSA_STATUS_ERROR_INVALID_ALLOCATION:
      return "HSA_STATUS_ERROR_INVALID_ALLOCATION: a kernel asks for too much memory";
    case HSA_STATUS_ERROR_INVALID_PACKET_FORMAT:
      return "HSA_STATUS_ERROR_INVALID_PACKET_FORMAT: a queue holds a malformed packet";
    case HSA_STATUS_ERROR_INVALID_CODE_OBJECT:
      return "HSA_STATUS_ERROR_INVALID_CODE_OBJECT";
    case HSA_STATUS_ERROR_INVALID_SYMBOL_NAME:
      return "HSA_STATUS_ERROR_INVALID_SYMBOL_NAME";
    case HSA_STATUS_ERROR_VARIABLE_UNDEFINED:
      return "HSA_STATUS_ERROR_VARIABLE_UNDEFINED";
    case HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS:
      return "HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS";
    case HSA_STATUS_ERROR_EXCEPTION:
      return "HSA_STATUS_ERROR_EXCEPTION: a kernel trapped";
    case HSA_STATUS_ERROR_MEMORY_FAULT:
      return "HSA_STATUS_ERROR_MEMORY_FAULT: a kernel touched memory outside its allocations";
    default:
      return "HSA_STATUS_ERROR";
  }
}

}  // namespace

hsa_status_t hsa_init() { return apiCall(refuseHipThatNeedsMore); }

// HIP frees what it made, and may still call in afterwards.
hsa_status_t hsa_shut_down() {
  return apiCall([] {});
}

hsa_status_t hsa_status_string(hsa_status_t status, const char** text) {
  return apiCall([&] { deref(text) = describe(status); });
}

hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void* value) {
  return apiCall([&] {
    switch (int(attribute)) {
      case HSA_SYSTEM_INFO_VERSION_MAJOR:
      case HSA_SYSTEM_INFO_VERSION_MINOR:
      case kExtensionMajor:
        return answer<uint16_t>(value, 1);
      case kExtensionMinor:
        return answer<uint16_t>(value, 0);
      case HSA_SYSTEM_INFO_TIMESTAMP:
        return answer(value, now());
      case HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY:
        return answer<uint64_t>(value, 1'000'000'000);
      case HSA_SYSTEM_INFO_SIGNAL_MAX_WAIT:
        return answer(value, UINT64_MAX);
      case HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED:
      case kHasVirtualMemory:
        return answer(value, true);
      case HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT:
      case kHasMwaitx:
      case kHasDmaBuf:
      case kHasXnack:
        return answer(value, false);
      default:
        failUnknownAttribute("system", attribute);
    }
  });
}

hsa_status_t hsa_system_extension_supported(uint16_t extension, uint16_t, uint16_t, bool* result) {
  return apiCall([&] {
    deref(result) = extension == HSA_EXTENSION_IMAGES || extension == HSA_EXTENSION_AMD_LOADER;
  });
}

hsa_status_t hsa_system_get_major_extension_table(uint16_t extension, uint16_t, size_t size,
                                                  void* table) {
  return apiCall([&] {
    require(extension == HSA_EXTENSION_AMD_LOADER && table);
    hsa_ven_amd_loader_1_00_pfn_t loader{};
    loader.hsa_ven_amd_loader_query_host_address = queryHostAddress;
    std::memset(table, 0, size);
    std::memcpy(table, &loader, std::min(size, sizeof loader));
  });
}

hsa_status_t hsa_amd_interop_map_buffer(uint32_t, hsa_agent_t*, int, uint32_t, size_t*, void**,
                                        size_t*, const void**) {
  return refuseGraphicsInterop();
}

hsa_status_t hsa_amd_interop_unmap_buffer(void*) { return refuseGraphicsInterop(); }

hsa_status_t hsa_amd_image_create(hsa_agent_t, const hsa_ext_image_descriptor_t*,
                                  const hsa_amd_image_descriptor_t*, const void*,
                                  hsa_access_permission_t, hsa_ext_image_t*) {
  return refuseGraphicsInterop();
}
