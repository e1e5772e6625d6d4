#include "executable.hh"

#include <cxxabi.h>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "code_object.hh"
#include "handle_table.hh"

namespace softgpu::hsa {
namespace {

using Reader = std::vector<std::byte>;

auto& readers() {
  return immortal<HandleTable<Reader, HSA_STATUS_ERROR_INVALID_CODE_OBJECT_READER>>();
}

auto& symbols() {
  return immortal<HandleTable<Symbol, HSA_STATUS_ERROR_INVALID_EXECUTABLE_SYMBOL>>();
}

// By descriptor address.
auto& kernels() { return immortal<HandleTable<Symbol, HSA_STATUS_ERROR_INVALID_CODE_OBJECT>>(); }

std::string displayName(std::string name) {
  if (name.ends_with(".kd")) name.erase(name.rfind('.'));
  if (!name.starts_with("_Z")) return name;
  const std::unique_ptr<char, void (*)(void*)> demangled(
      abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free);
  return demangled ? demangled.get() : name;
}

// The application must not use one from two threads until it is frozen.
class Executable {
 public:
  using SymbolsByName = std::multimap<std::string, std::shared_ptr<Symbol>>;

  ~Executable() {
    for (const auto& [name, symbol] : symbols_) {
      hsa::symbols().remove(addressOf(symbol.get()));
      if (symbol->isKernel && findKernel(symbol->address)) kernels().remove(symbol->address);
    }
  }

  const SymbolsByName& symbols() const { return symbols_; }

  void define(const std::string& name, uint64_t address) {
    require(!isFrozen_, HSA_STATUS_ERROR_FROZEN_EXECUTABLE);
    require(externals_.emplace(name, address).second, HSA_STATUS_ERROR_VARIABLE_ALREADY_DEFINED);
  }

  void load(const Agent& agent, const CodeObject& object) {
    require(!isFrozen_, HSA_STATUS_ERROR_FROZEN_EXECUTABLE);
    const auto image = std::make_shared<LoadedImage>(object.imageSize());
    const uint64_t base = image->memory.begin();
    object.load(pointerTo<std::byte>(base), externals_);
    image->code.emplace(pointerTo(base + object.machineCode().offset), object.machineCode().size);

    for (const auto& [name, found] : object.symbols()) {
      const auto symbol = std::make_shared<Symbol>(
          Symbol{name, displayName(name), base + found.extent.offset, found.extent.size,
                 found.isKernel, found.isConstant, &agent, image});
      hsa::symbols().add(symbol);
      if (symbol->isKernel) kernels().add(symbol->address, symbol);
      symbols_.emplace(name, symbol);
    }
  }

  void freeze() { require(!std::exchange(isFrozen_, true), HSA_STATUS_ERROR_FROZEN_EXECUTABLE); }

 private:
  CodeObject::Addresses externals_;
  SymbolsByName symbols_;
  bool isFrozen_ = false;
};

auto& executables() {
  return immortal<HandleTable<Executable, HSA_STATUS_ERROR_INVALID_EXECUTABLE>>();
}

[[noreturn]] void refuse(const BadElf& error, hsa_status_t status) {
  report(fmt::format("cannot load a code object: {}", error.what()));
  fail(status);
}

void answerKernelInfo(const Symbol& kernel, int attribute, void* value) {
  constexpr size_t kPropertiesWord = 14;
  constexpr uint32_t kUsesDynamicStack = 1 << 11;
  const auto* descriptor = pointerTo<const uint32_t>(kernel.address);
  switch (attribute) {
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT:
      return answer(value, kernel.address);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE:
      return answer(value, descriptor[0]);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE:
      return answer(value, descriptor[1]);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE:
      return answer(value, descriptor[2]);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_ALIGNMENT:
      return answer<uint32_t>(value, 16);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK:
      return answer<bool>(value, descriptor[kPropertiesWord] & kUsesDynamicStack);
    default:
      failUnknownAttribute("symbol", attribute);
  }
}

void answerSymbolInfo(const Symbol& symbol, int attribute, void* value) {
  switch (attribute) {
    case HSA_EXECUTABLE_SYMBOL_INFO_TYPE:
      return answer(value, symbol.isKernel ? HSA_SYMBOL_KIND_KERNEL : HSA_SYMBOL_KIND_VARIABLE);
    case HSA_EXECUTABLE_SYMBOL_INFO_NAME_LENGTH:
      return answer<uint32_t>(value, symbol.name.size());
    case HSA_EXECUTABLE_SYMBOL_INFO_NAME:
      return answerText(value, symbol.name, symbol.name.size());
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS:
      return answer(value, symbol.address);
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE:
      return answer<uint32_t>(value, symbol.size);
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST:
      require(!symbol.isKernel);  // Or HIP would count descriptors as constant memory.
      return answer(value, symbol.isConstant);
    default:
      require(symbol.isKernel);
      answerKernelInfo(symbol, attribute, value);
  }
}

}  // namespace

std::shared_ptr<Symbol> findKernel(uint64_t descriptorAddress) {
  return kernels().find(descriptorAddress);
}

}  // namespace softgpu::hsa

using namespace softgpu::hsa;

hsa_status_t hsa_code_object_reader_create_from_memory(const void* file, size_t size,
                                                       hsa_code_object_reader_t* reader) {
  return apiCall([&] {
    require(file && size > 0 && reader);
    const auto* bytes = static_cast<const std::byte*>(file);
    reader->handle = readers().add(std::make_shared<Reader>(bytes, bytes + size));
  });
}

hsa_status_t hsa_code_object_reader_destroy(hsa_code_object_reader_t reader) {
  return apiCall([&] { readers().remove(reader.handle); });
}

hsa_status_t hsa_executable_create_alt(hsa_profile_t, hsa_default_float_rounding_mode_t,
                                       const char*, hsa_executable_t* executable) {
  return apiCall([&] {
    require(executable != nullptr);
    executable->handle = executables().add(std::make_shared<Executable>());
  });
}

hsa_status_t hsa_executable_destroy(hsa_executable_t executable) {
  return apiCall([&] { executables().remove(executable.handle); });
}

hsa_status_t hsa_executable_agent_global_variable_define(hsa_executable_t executable, hsa_agent_t,
                                                         const char* name, void* address) {
  return apiCall(
      [&] { executables().get(executable.handle)->define(&deref(name), addressOf(address)); });
}

hsa_status_t hsa_executable_load_agent_code_object(hsa_executable_t executable, hsa_agent_t agent,
                                                   hsa_code_object_reader_t reader, const char*,
                                                   hsa_loaded_code_object_t* loaded) {
  return apiCall([&] {
    try {
      const CodeObject object(*readers().get(reader.handle));
      executables().get(executable.handle)->load(gpuOf(agent), object);
    } catch (const WrongArchitecture& error) {
      refuse(error, HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS);
    } catch (const UndefinedVariable& error) {
      refuse(error, HSA_STATUS_ERROR_VARIABLE_UNDEFINED);
    } catch (const BadElf& error) {
      refuse(error, HSA_STATUS_ERROR_INVALID_CODE_OBJECT);
    }
    if (loaded) loaded->handle = executable.handle;
  });
}

hsa_status_t hsa_executable_freeze(hsa_executable_t executable, const char*) {
  return apiCall([&] { executables().get(executable.handle)->freeze(); });
}

hsa_status_t hsa_executable_get_symbol_by_name(hsa_executable_t handle, const char* name,
                                               const hsa_agent_t* agent,
                                               hsa_executable_symbol_t* result) {
  return apiCall([&] {
    const auto executable = executables().get(handle.handle);
    const auto [first, last] = executable->symbols().equal_range(&deref(name));
    const auto found = std::find_if(first, last, [&](const auto& entry) {
      return !agent || entry.second->agent == &agentOf(*agent);
    });
    require(found != last, HSA_STATUS_ERROR_INVALID_SYMBOL_NAME);
    deref(result).handle = addressOf(found->second.get());
  });
}

hsa_status_t hsa_executable_iterate_symbols(
    hsa_executable_t handle,
    hsa_status_t (*callback)(hsa_executable_t, hsa_executable_symbol_t, void*), void* data) {
  return apiCall([&] {
    const auto executable = executables().get(handle.handle);
    for (const auto& [name, symbol] : executable->symbols()) {
      propagate(deref(callback)(handle, {addressOf(symbol.get())}, data));
    }
  });
}

hsa_status_t hsa_executable_symbol_get_info(hsa_executable_symbol_t symbol,
                                            hsa_executable_symbol_info_t attribute, void* value) {
  return apiCall([&] { answerSymbolInfo(*symbols().get(symbol.handle), attribute, value); });
}
