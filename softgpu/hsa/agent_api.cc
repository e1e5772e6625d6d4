// What the agents say about themselves. HIP's device properties come from here.

#include <fmt/core.h>
#include <hsa/hsa_ext_amd.h>

#include <array>

#include "agent.hh"
#include "image/image.hh"

using namespace softgpu;
using namespace softgpu::hsa;

namespace {

constexpr std::string_view kIsaName = "amdgcn-amd-amdhsa--gfx1030";
constexpr hsa_isa_t kIsa{0x1030};
constexpr size_t kNameCapacity = 64;
constexpr uint32_t kComputeUnits = 4;
constexpr uint32_t kClockMHz = 1000;
constexpr uint32_t kRadeonRx6900Id = 0x73bf;

// Newer than the oldest headers that we build with.
enum NewerAgentInfo {
  kMemoryAvailable = 0xA015,
  kTimestampFrequency = 0xA016,
  kCopyEngines = 0xA10A,
  kXgmiCopyEngines = 0xA10B,
  kChiplets = 0xA111,
  kNearestCpu = 0xA113,
  kMemoryProperties = 0xA114,
  kPacketExtensions = 0xA115,
};

template <class T, class... Rest>
void answerArray(void* value, T first, Rest... rest) {
  answer(value, std::array<T, 1 + sizeof...(rest)>{first, T(rest)...});
}

void answerCoreInfo(const Agent& agent, int attribute, void* value) {
  const bool isGpu = agent.isGpu();
  switch (attribute) {
    case HSA_AGENT_INFO_NAME:
      return answerText(value, isGpu ? "gfx1030" : "host", kNameCapacity);
    case HSA_AGENT_INFO_VENDOR_NAME:
      return answerText(value, isGpu ? "AMD" : "CPU", kNameCapacity);
    case HSA_AGENT_INFO_DEVICE:
      return answer(value, isGpu ? HSA_DEVICE_TYPE_GPU : HSA_DEVICE_TYPE_CPU);
    case HSA_AGENT_INFO_PROFILE:
      return answer(value, isGpu ? HSA_PROFILE_BASE : HSA_PROFILE_FULL);
    case HSA_AGENT_INFO_NODE:
      return answer<uint32_t>(value, agent.index);
    case HSA_AGENT_INFO_WAVEFRONT_SIZE:
      return answer<uint32_t>(value, 32);
    case HSA_AGENT_INFO_WORKGROUP_MAX_DIM:
      return answerArray<uint16_t>(value, kMaxWorkgroupSize, kMaxWorkgroupSize, kMaxWorkgroupSize);
    case HSA_AGENT_INFO_WORKGROUP_MAX_SIZE:
      return answer(value, kMaxWorkgroupSize);
    case HSA_AGENT_INFO_GRID_MAX_DIM:
      return answerArray(value, UINT32_MAX, UINT32_MAX, UINT32_MAX);
    case HSA_AGENT_INFO_GRID_MAX_SIZE:
      return answer(value, UINT32_MAX);
    case HSA_AGENT_INFO_QUEUE_MAX_SIZE:
      return answer(value, kMaxQueueSize);
    case HSA_AGENT_INFO_CACHE_SIZE:
      return answerArray<uint32_t>(value, 16 << 10, 4 << 20, 0, 0);
    case HSA_AGENT_INFO_EXTENSIONS:
      return answer(value, std::array<uint8_t, 128>{uint8_t(isGpu << HSA_EXTENSION_IMAGES)});
    case HSA_AGENT_INFO_VERSION_MAJOR:
    case HSA_AGENT_INFO_VERSION_MINOR:
      return answer<uint16_t>(value, 1);
    default:
      failUnknownAttribute("agent", attribute);
  }
}

void answerImageInfo(int attribute, void* value) {
  using namespace image;
  switch (attribute) {
    case HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS:
    case HSA_EXT_AGENT_INFO_IMAGE_1DA_MAX_ELEMENTS:
      return answer(value, kMaxWidth);
    case HSA_EXT_AGENT_INFO_IMAGE_1DB_MAX_ELEMENTS:
      return answer(value, kMaxBufferWidth);
    case HSA_EXT_AGENT_INFO_IMAGE_2D_MAX_ELEMENTS:
    case HSA_EXT_AGENT_INFO_IMAGE_2DA_MAX_ELEMENTS:
      return answerArray(value, kMaxWidth, kMaxWidth);
    case HSA_EXT_AGENT_INFO_IMAGE_3D_MAX_ELEMENTS:
      return answerArray(value, kMaxWidth, kMaxWidth, kMaxDepth);
    case HSA_EXT_AGENT_INFO_IMAGE_ARRAY_MAX_LAYERS:
      return answer(value, kMaxDepth);
    case HSA_EXT_AGENT_INFO_MAX_IMAGE_RD_HANDLES:
      return answer<uint32_t>(value, 128);
    case HSA_EXT_AGENT_INFO_MAX_IMAGE_RORW_HANDLES:
      return answer<uint32_t>(value, 64);
    case HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS:
      return answer<uint32_t>(value, 16);
    case HSA_EXT_AGENT_INFO_IMAGE_LINEAR_ROW_PITCH_ALIGNMENT:
      return answer(value, kImagePitchAlignment);
    default:
      failUnknownAttribute("agent", attribute);
  }
}

void answerAmdInfo(const Agent& agent, int attribute, void* value) {
  static std::array<uint32_t, 2> flushRegisters;  // Written by HIP; there is no cache to flush.
  switch (attribute) {
    case HSA_AMD_AGENT_INFO_PRODUCT_NAME:
      return answerText(value, agent.isGpu() ? "hip-cts software GPU" : "host", kNameCapacity);
    case HSA_AMD_AGENT_INFO_UUID: {
      const std::string uuid = fmt::format("GPU-50f76b00{:08x}", agent.index);
      return answerText(value, uuid, uuid.size() + 1);
    }
    case HSA_AMD_AGENT_INFO_CHIP_ID:
      return answer(value, kRadeonRx6900Id);
    case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID:
      return answer<uint32_t>(value, agent.index);
    case HSA_AMD_AGENT_INFO_BDFID:
      return answer<uint32_t>(value, agent.index << 8);
    case HSA_AMD_AGENT_INFO_CACHELINE_SIZE:
      return answer<uint32_t>(value, 64);
    case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT:
    case HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT:
      return answer(value, kComputeUnits);
    case HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY:
    case HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY:
      return answer(value, kClockMHz);
    case kTimestampFrequency:
      return answer<uint64_t>(value, 100'000'000);
    case HSA_AMD_AGENT_INFO_MEMORY_WIDTH:
      return answer<uint32_t>(value, 256);
    case HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU:
      return answer<uint32_t>(value, 32);
    case HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU:
    case kCopyEngines:
      return answer<uint32_t>(value, 2);
    case HSA_AMD_AGENT_INFO_NUM_SHADER_ENGINES:
    case HSA_AMD_AGENT_INFO_NUM_SHADER_ARRAYS_PER_SE:
    case kChiplets:
      return answer<uint32_t>(value, 1);
    case HSA_AMD_AGENT_INFO_DOMAIN:
    case HSA_AMD_AGENT_INFO_ASIC_REVISION:
    case kXgmiCopyEngines:
      return answer<uint32_t>(value, 0);
    case kMemoryProperties:
    case kPacketExtensions:
      return answer<uint64_t>(value, 0);
    case HSA_AMD_AGENT_INFO_HDP_FLUSH:
      return answer(value, hsa_amd_hdp_flush_t{&flushRegisters[0], &flushRegisters[1]});
    case HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES:
      return answer(value, agent.isGpu());
    case HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS:
      return answer(value, !agent.isGpu());
    case kMemoryAvailable:
      return answer<uint64_t>(value, agent.memorySize - agent.memoryUsed);
    case kNearestCpu:
      return answer(value, agents().front().handle());
    default:
      failUnknownAttribute("agent", attribute);
  }
}

}  // namespace

hsa_status_t hsa_iterate_agents(hsa_status_t (*callback)(hsa_agent_t, void*), void* data) {
  return apiCall([&] {
    for (const Agent& agent : agents()) propagate(deref(callback)(agent.handle(), data));
  });
}

hsa_status_t hsa_agent_get_info(hsa_agent_t handle, hsa_agent_info_t info, void* value) {
  return apiCall([&] {
    const Agent& agent = agentOf(handle);
    const int attribute = numberOf(info);
    if (attribute >= HSA_AMD_AGENT_INFO_CHIP_ID) return answerAmdInfo(agent, attribute, value);
    if (attribute >= HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS) {
      return answerImageInfo(attribute, value);
    }
    answerCoreInfo(agent, attribute, value);
  });
}

hsa_status_t hsa_agent_extension_supported(uint16_t extension, hsa_agent_t agent, uint16_t,
                                           uint16_t, bool* result) {
  return apiCall(
      [&] { deref(result) = agentOf(agent).isGpu() && extension == HSA_EXTENSION_IMAGES; });
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t agent, hsa_status_t (*callback)(hsa_isa_t, void*),
                                    void* data) {
  return apiCall([&] {
    if (agentOf(agent).isGpu()) propagate(deref(callback)(kIsa, data));
  });
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t isa, hsa_isa_info_t attribute, void* value) {
  return apiCall([&] {
    require(isa.handle == kIsa.handle, HSA_STATUS_ERROR_INVALID_ISA);
    const uint32_t length = kIsaName.size() + 1;
    if (attribute == HSA_ISA_INFO_NAME_LENGTH) return answer(value, length);
    if (attribute == HSA_ISA_INFO_NAME) return answerText(value, kIsaName, length);
    failUnknownAttribute("ISA", attribute);
  });
}

// The agent's memory is the host's, which is coherent either way.
hsa_status_t hsa_amd_coherency_set_type(hsa_agent_t agent, hsa_amd_coherency_type_t) {
  return apiCall([&] { gpuOf(agent); });
}
