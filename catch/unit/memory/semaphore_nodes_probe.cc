// A probe, because some versions declare these functions and do not export them.
#include <hip/hip_runtime_api.h>

#include <vector>

extern "C" void run(std::vector<hipError_t>& results) {
  results = {
      hipGraphAddExternalSemaphoresSignalNode(nullptr, nullptr, nullptr, 0, nullptr),
      hipGraphExternalSemaphoresSignalNodeGetParams(nullptr, nullptr),
      hipGraphExternalSemaphoresSignalNodeSetParams(nullptr, nullptr),
      hipGraphExecExternalSemaphoresSignalNodeSetParams(nullptr, nullptr, nullptr),
      hipGraphAddExternalSemaphoresWaitNode(nullptr, nullptr, nullptr, 0, nullptr),
      hipGraphExternalSemaphoresWaitNodeGetParams(nullptr, nullptr),
      hipGraphExternalSemaphoresWaitNodeSetParams(nullptr, nullptr),
      hipGraphExecExternalSemaphoresWaitNodeSetParams(nullptr, nullptr, nullptr),
  };
}
