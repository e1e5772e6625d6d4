// What identifies a device.
#include <cctype>
#include <set>

#include "device_test.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipDeviceGetName_AgreesWithProperties,
              "[hipDeviceGet][hipDeviceGetName][hipDeviceComputeCapability][hipDeviceTotalMem]") {
  for (int ordinal = 0; ordinal < deviceCount(); ++ordinal) {
    const hipDeviceProp_t properties = propertiesOf(ordinal);
    auto device = poisoned<hipDevice_t>();
    char name[sizeof(properties.name)] = {};
    int major = -1;
    int minor = -1;
    size_t memory = 0;
    HIP_CHECK(hipDeviceGet(&device, ordinal));
    HIP_CHECK(hipDeviceGetName(name, sizeof(name), device));
    HIP_CHECK(hipDeviceComputeCapability(&major, &minor, device));
    HIP_CHECK(hipDeviceTotalMem(&memory, device));
    CHECK(std::string(name) == properties.name);
    CHECK(major == properties.major);
    CHECK(minor == properties.minor);
    CHECK(memory == properties.totalGlobalMem);
  }
}

// hip_runtime_api.h: `len` is the most that the call may store. It may refuse a short buffer.
HIP_TEST_CASE(Unit_hipDeviceGetName_StaysInsideAShortBuffer,
              "[hipDeviceGetName][hipDeviceGetPCIBusId]") {
  const std::string guard(64, '#');
  for (int length = 1; length <= 64; ++length) {
    CAPTURE(length);
    std::string name = std::string(length, '#') + guard;
    std::string busId = name;
    static_cast<void>(hipDeviceGetName(name.data(), length, 0));
    static_cast<void>(hipDeviceGetPCIBusId(busId.data(), length, 0));
    CHECK(name.substr(length) == guard);
    CHECK(busId.substr(length) == guard);
  }
}

// cudaDeviceGetPCIBusId: the text is domain:bus:device.function, in hexadecimal.
HIP_TEST_CASE(Unit_hipDeviceGetPCIBusId_LeadsBackToTheDevice,
              "[hipDeviceGetPCIBusId][hipDeviceGetByPCIBusId]") {
  for (int device = 0; device < deviceCount(); ++device) {
    const hipDeviceProp_t properties = propertiesOf(device);
    std::string busId = pciBusIdOf(device);
    for (char& letter : busId) letter = std::tolower(letter);
    const std::string slot = fmt::format("{:04x}:{:02x}:{:02x}", properties.pciDomainID,
                                         properties.pciBusID, properties.pciDeviceID);
    CHECK(busId.substr(0, slot.size() + 1) == slot + ".");

    int found = -1;
    HIP_CHECK(hipDeviceGetByPCIBusId(&found, busId.c_str()));
    CHECK(found == device);
  }
}

// cudaDeviceGetByPCIBusId: the domain or the function may be left out.
HIP_TEST_CASE(Unit_hipDeviceGetByPCIBusId_AcceptsShortForms, "[hipDeviceGetByPCIBusId]") {
  const std::string busId = pciBusIdOf(0);
  int found = -1;
  subcase("no function", [&] {
    HIP_CHECK(hipDeviceGetByPCIBusId(&found, busId.substr(0, busId.find('.')).c_str()));
    CHECK(found == 0);
  });
  subcase("no domain", [&] {
    if (propertiesOf(0).pciDomainID != 0) HIP_SKIP_TEST("the device is not in PCI domain 0");
    HIP_CHECK(hipDeviceGetByPCIBusId(&found, busId.substr(busId.find(':') + 1).c_str()));
    CHECK(found == 0);
  });
  subcase("no such device",
          [&] { HIP_CHECK_REFUSED(hipDeviceGetByPCIBusId(&found, "ffff:ff:1f.7")); });
}

HIP_TEST_CASE(Unit_hipDeviceGetUuid_IsStableAndDistinct, "[hipDeviceGetUuid]") {
  const auto uuidOf = [](int device, char before) {
    hipUUID uuid;
    std::memset(uuid.bytes, before, sizeof(uuid.bytes));
    HIP_CHECK(hipDeviceGetUuid(&uuid, device));
    return std::string(uuid.bytes, sizeof(uuid.bytes));
  };
  std::set<std::string> seen;
  for (int device = 0; device < deviceCount(); ++device) {
    CHECK(uuidOf(device, 'a') == uuidOf(device, 'b'));
    CHECK(seen.insert(uuidOf(device, 0)).second);
  }
}

// hip_runtime_api.h names the error.
HIP_TEST_CASE(Unit_hipDeviceGet_RefusesAnUnknownDevice,
              "[hipDeviceGet][hipDeviceGetName][hipDeviceComputeCapability][hipDeviceTotalMem]"
              "[hipDeviceGetUuid][hipDeviceGetPCIBusId][negative]") {
  hipDevice_t handle{};
  char text[64];
  int number = 0;
  size_t size = 0;
  hipUUID uuid{};
  for (const int device : {-1, deviceCount()}) {
    HIP_CHECK_ERROR(hipDeviceGet(&handle, device), hipErrorInvalidDevice);
    HIP_CHECK_ERROR(hipDeviceGetName(text, sizeof(text), device), hipErrorInvalidDevice);
    HIP_CHECK_ERROR(hipDeviceComputeCapability(&number, &number, device), hipErrorInvalidDevice);
    HIP_CHECK_ERROR(hipDeviceTotalMem(&size, device), hipErrorInvalidDevice);
    HIP_CHECK_ERROR(hipDeviceGetUuid(&uuid, device), hipErrorInvalidDevice);
    HIP_CHECK_ERROR(hipDeviceGetPCIBusId(text, sizeof(text), device), hipErrorInvalidDevice);
  }
}
