#pragma once

#include <hsa/hsa_ext_amd.h>

#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <iterator>
#include <span>
#include <vector>

#define HSA_REQUIRE(...) REQUIRE((__VA_ARGS__) == HSA_STATUS_SUCCESS)

namespace support {

inline std::vector<char> sampleCodeObject() {
  std::ifstream file(SAMPLE_CODE_OBJECT, std::ios::binary);
  return {std::istreambuf_iterator(file), {}};
}

template <class Handle>
hsa_status_t keep(Handle handle, void* handles) {
  static_cast<std::vector<Handle>*>(handles)->push_back(handle);
  return HSA_STATUS_SUCCESS;
}

inline hsa_agent_t gpu() {
  std::vector<hsa_agent_t> agents;
  HSA_REQUIRE(hsa_iterate_agents(keep, &agents));
  return agents.at(1);
}

inline hsa_amd_memory_pool_t gpuPool() {
  std::vector<hsa_amd_memory_pool_t> pools;
  HSA_REQUIRE(hsa_amd_agent_iterate_memory_pools(gpu(), keep, &pools));
  return pools.at(0);
}

template <class T>
T* allocate(size_t count = 1) {
  void* memory = nullptr;
  HSA_REQUIRE(hsa_amd_memory_pool_allocate(gpuPool(), count * sizeof(T), 0, &memory));
  return static_cast<T*>(memory);
}

inline hsa_signal_t signalAt(hsa_signal_value_t value) {
  hsa_signal_t signal;
  HSA_REQUIRE(hsa_signal_create(value, 0, nullptr, &signal));
  return signal;
}

// Nanoseconds.
inline constexpr uint64_t kPatience = 20'000'000'000;
inline constexpr uint64_t kBriefly = 20'000'000;

inline bool reachesZero(hsa_signal_t signal, uint64_t timeout = kPatience) {
  return hsa_signal_wait_scacquire(signal, HSA_SIGNAL_CONDITION_EQ, 0, timeout,
                                   HSA_WAIT_STATE_ACTIVE) == 0;
}

class Executable {
 public:
  Executable() {
    HSA_REQUIRE(hsa_executable_create_alt(HSA_PROFILE_FULL, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT,
                                          nullptr, &handle_));
  }
  Executable(const Executable&) = delete;
  ~Executable() { hsa_executable_destroy(handle_); }

  void defineExternal(void* address) {
    HSA_REQUIRE(hsa_executable_agent_global_variable_define(handle_, gpu(), "external", address));
  }

  hsa_status_t load(std::span<const char> file) {
    hsa_code_object_reader_t reader;
    HSA_REQUIRE(hsa_code_object_reader_create_from_memory(file.data(), file.size(), &reader));
    const auto status = hsa_executable_load_agent_code_object(handle_, gpu(), reader, "", nullptr);
    HSA_REQUIRE(hsa_code_object_reader_destroy(reader));
    return status;
  }

  // Null if there is no such symbol.
  template <class T>
  T* find(const char* name) const {
    hsa_executable_symbol_t symbol;
    if (hsa_executable_get_symbol_by_name(handle_, name, nullptr, &symbol)) return nullptr;
    T* address = nullptr;
    HSA_REQUIRE(hsa_executable_symbol_get_info(symbol, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS,
                                               &address));
    return address;
  }

 private:
  hsa_executable_t handle_;
};

}  // namespace support
