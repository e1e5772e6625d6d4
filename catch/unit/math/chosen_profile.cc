#include "chosen_profile.hh"

#include <hip_test_common.hh>

namespace hip_cts::math {
namespace {

Option profileOption({"--profile"}, "ocml|cuda|opencl",
                     "whose accuracy bounds judge the device (default: the platform's own)",
                     [](const std::string& name) { return profileNamed(name).has_value(); });

}  // namespace

Profile chosenProfile() {
  if (profileOption.value) return *profileNamed(*profileOption.value);
  return HT_AMD ? Profile::Ocml : Profile::Cuda;
}

}  // namespace hip_cts::math
