#include "assembler.hh"

#if __has_include(<amd_comgr/amd_comgr.h>)
#include <amd_comgr/amd_comgr.h>
#else
#include <amd_comgr.h>
#endif

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace softgpu::isa::test {
namespace {

// Marks both ends of the code, which saves parsing the object file.
constexpr std::string_view kMarker = "<<code>>";

std::string assembleObject(const std::string& source) {
  const auto check = [&](amd_comgr_status_t status) {
    if (status != AMD_COMGR_STATUS_SUCCESS) throw std::runtime_error("cannot assemble:\n" + source);
  };
  amd_comgr_data_t input, output;
  amd_comgr_data_set_t inputs, outputs;
  amd_comgr_action_info_t action;
  check(amd_comgr_create_data(AMD_COMGR_DATA_KIND_SOURCE, &input));
  check(amd_comgr_set_data(input, source.size(), source.data()));
  check(amd_comgr_set_data_name(input, "kernel.s"));
  check(amd_comgr_create_data_set(&inputs));
  check(amd_comgr_create_data_set(&outputs));
  check(amd_comgr_data_set_add(inputs, input));
  check(amd_comgr_create_action_info(&action));
  check(amd_comgr_action_info_set_isa_name(action, "amdgcn-amd-amdhsa--gfx1030"));
  check(amd_comgr_do_action(AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE, action, inputs,
                            outputs));
  check(amd_comgr_action_data_get_data(outputs, AMD_COMGR_DATA_KIND_RELOCATABLE, 0, &output));
  size_t size = 0;
  check(amd_comgr_get_data(output, &size, nullptr));
  std::string object(size, '\0');
  check(amd_comgr_get_data(output, &size, object.data()));

  amd_comgr_release_data(input);
  amd_comgr_release_data(output);
  amd_comgr_destroy_data_set(inputs);
  amd_comgr_destroy_data_set(outputs);
  amd_comgr_destroy_action_info(action);
  return object;
}

}  // namespace

std::vector<uint32_t> assemble(std::string source) {
  std::ranges::replace(source, ';', '\n');
  const std::string marker = "\n.ascii \"" + std::string(kMarker) + "\"\n";
  const std::string object = assembleObject(".text" + marker + source + marker);
  const size_t begin = object.find(kMarker) + kMarker.size();
  std::vector<uint32_t> words((object.rfind(kMarker) - begin) / 4);
  std::memcpy(words.data(), object.data() + begin, 4 * words.size());
  return words;
}

}  // namespace softgpu::isa::test
