// Memory, events and pools that two processes share. The child is the second process.
#include <hip_test_handoff.hh>

#include "support/descriptor.hh"
#include "support/pool.hh"

using namespace hip_cts;

namespace {

constexpr size_t kSharedSize = 1000;

// Checks in the parent that the child incremented the memory.
ChildSpec incrementingChild(const void* memory, std::vector<std::string> environment) {
  return {std::move(environment), [memory](const ChildResult& child) {
            REQUIRE(child.finished);
            checkBytes(readBytes(memory, kSharedSize), incremented(patternBytes(kSharedSize)));
          }};
}

}  // namespace

HIP_TEST_CASE(Unit_hipIpcOpenMemHandle_SharesMemory,
              "[hipIpcGetMemHandle][hipIpcOpenMemHandle][hipIpcCloseMemHandle]") {
  const Allocation neighbour(Memory::Device, kSharedSize);  // Small blocks may share a page.
  const Allocation memory(Memory::Device, patternBytes(kSharedSize));
  hipIpcMemHandle_t handle{};
  HIP_CHECK(hipIpcGetMemHandle(&handle, memory.data()));

  const auto increment = [] {
    void* shared = nullptr;
    HIP_CHECK(hipIpcOpenMemHandle(&shared, handedOver<hipIpcMemHandle_t>("MEMORY"),
                                  hipIpcMemLazyEnablePeerAccess));
    incrementBytes(shared, kSharedSize);
    finishLaunch();
    HIP_CHECK(hipIpcCloseMemHandle(shared));
    CHECK(becomesUnknownToHip(shared));
  };
  childSubcase("importer", increment,
               incrementingChild(memory.data(), {handOver("MEMORY", handle)}));
  checkBytes(neighbour.read(), Bytes(kSharedSize, kUntouched));
}

HIP_TEST_CASE(Unit_hipIpcOpenEventHandle_SeesTheOtherProcess,
              "[hipIpcGetEventHandle][hipIpcOpenEventHandle]") {
  const Stream stream(hipStreamNonBlocking);
  const Event event(hipEventInterprocess | hipEventDisableTiming);
  hipIpcEventHandle_t handle{};
  HIP_CHECK(hipIpcGetEventHandle(&handle, event));
  const ChildSpec importer{{handOver("EVENT", handle)}};
  const auto queryThere = [] {
    hipEvent_t shared = nullptr;  // Destroying it may wait for the child's own held stream.
    HIP_CHECK(hipIpcOpenEventHandle(&shared, handedOver<hipIpcEventHandle_t>("EVENT")));
    return hipEventQuery(shared);
  };
  subcase("pending", [&] {
    const Gate gate(stream);
    HIP_CHECK(hipEventRecord(event, stream));
    childSubcase(
        "importer", [&] { HIP_CHECK_ERROR(queryThere(), hipErrorNotReady); }, importer);
  });
  subcase("complete", [&] {
    HIP_CHECK(hipEventRecord(event, stream));
    HIP_CHECK(hipStreamSynchronize(stream));
    childSubcase(
        "importer", [&] { HIP_CHECK(queryThere()); }, importer);
  });
}

HIP_TEST_CASE(Unit_hipMemPoolImportPointer_SharesPoolMemory,
              "[hipMemPoolExportToShareableHandle][hipMemPoolImportFromShareableHandle]"
              "[hipMemPoolExportPointer][hipMemPoolImportPointer]") {
  const Pool pool(hipMemHandleTypePosixFileDescriptor);
  const PoolMemory memory = pool.allocate(kSharedSize);
  writeBytes(memory, patternBytes(kSharedSize));
  int exported = -1;
  hipMemPoolPtrExportData pointer{};
  HIP_CHECK(
      hipMemPoolExportToShareableHandle(&exported, pool, hipMemHandleTypePosixFileDescriptor, 0));
  HIP_CHECK(hipMemPoolExportPointer(&pointer, memory));
  const SharedDescriptor descriptor(exported);

  const auto increment = [] {
    PoolGuard imported;
    HIP_CHECK(hipMemPoolImportFromShareableHandle(imported.out(), asOsHandle(handedOver<int>("FD")),
                                                  hipMemHandleTypePosixFileDescriptor, 0));
    auto data = handedOver<hipMemPoolPtrExportData>("POINTER");
    DeviceMemory shared;
    HIP_CHECK(hipMemPoolImportPointer(shared.out(), imported, &data));
    incrementBytes(shared, kSharedSize);
    finishLaunch();
  };
  childSubcase("importer", increment,
               incrementingChild(
                   memory, {handOver("FD", descriptor.number()), handOver("POINTER", pointer)}));
}

HIP_TEST_CASE(Unit_hipMemPoolImportPointer_RefusesWhatWasNotExported,
              "[hipMemPoolImportFromShareableHandle][hipMemPoolImportPointer][negative]") {
  const Pool pool;
  subcase("pool", [] {
    hipMemPool_t imported = nullptr;
    HIP_CHECK_REFUSED(hipMemPoolImportFromShareableHandle(&imported, asOsHandle(-1),
                                                          hipMemHandleTypePosixFileDescriptor, 0));
  });
  subcase("pointer", [&] {
    hipMemPoolPtrExportData blank{};
    void* imported = nullptr;
    HIP_CHECK_REFUSED(hipMemPoolImportPointer(&imported, pool, &blank));
  });
}

// hip_runtime_api.h states each of these rules.
HIP_TEST_CASE(Unit_hipIpc_RefusesInvalidRequests,
              "[hipIpcGetMemHandle][hipIpcGetEventHandle][hipIpcOpenEventHandle]"
              "[hipMemPoolExportToShareableHandle][negative]") {
  subcase("pageable memory", [] {
    hipIpcMemHandle_t handle{};
    HIP_CHECK_REFUSED(hipIpcGetMemHandle(&handle, Allocation(Memory::Pageable, 64).data()));
  });
  hipIpcEventHandle_t handle{};
  subcase("an ordinary event", [&] { HIP_CHECK_REFUSED(hipIpcGetEventHandle(&handle, Event())); });
  subcase("an event of this process", [&] {
    const Event event(hipEventInterprocess | hipEventDisableTiming);
    HIP_CHECK(hipIpcGetEventHandle(&handle, event));
    hipEvent_t opened = nullptr;
    HIP_CHECK_ERROR(hipIpcOpenEventHandle(&opened, handle), hipErrorInvalidContext);
  });
  subcase("a pool with no handle type", [] {
    int exported = -1;
    HIP_CHECK_REFUSED(hipMemPoolExportToShareableHandle(&exported, Pool(),
                                                        hipMemHandleTypePosixFileDescriptor, 0));
  });
}
