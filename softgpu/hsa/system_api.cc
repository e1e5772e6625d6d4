// Start-up, system attributes, and the calls that are refused.

#include <fmt/core.h>
#include <hsa/hsa_ext_amd.h>
#include <hsa/hsa_ven_amd_loader.h>

#include <algorithm>

#include "hip_library.hh"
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

hsa_status_t hsa_init() { return apiCall(prepareForHipLibrary); }

// HIP frees what it made, and may still call in afterwards.
hsa_status_t hsa_shut_down() {
  return apiCall([] {});
}

hsa_status_t hsa_status_string(hsa_status_t status, const char** text) {
  return apiCall([&] { deref(text) = describe(status); });
}

hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void* value) {
  return apiCall([&] {
    switch (numberOf(attribute)) {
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
        failUnknownAttribute("system", numberOf(attribute));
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
