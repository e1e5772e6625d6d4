// Every way to launch a kernel.
#pragma once

#include "inspected_launch.hh"

namespace hip_cts {

struct LaunchForm {
  const char* name;
  const char* tags;
  // Null where these HIP headers lack the call. The function is the kernel's twin in a module.
  hipError_t (*launch)(const Launch&, InspectArguments&, hipFunction_t);
  bool takesEvents = false;
  bool countsWorkItems = false;  // Its grid is a 32-bit number of threads along each axis.

  // Ends the section as unsupported if the call is absent.
  Launcher launcher(const InspectModule& module) const;
};

const std::vector<LaunchForm>& launchForms();

}  // namespace hip_cts
