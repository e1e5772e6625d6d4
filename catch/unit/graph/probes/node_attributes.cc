#include <hip/hip_runtime_api.h>

extern "C" hipError_t setAttribute(hipGraphNode_t node, hipKernelNodeAttrID attribute,
                                   const hipKernelNodeAttrValue* value) {
  return hipGraphKernelNodeSetAttribute(node, attribute, value);
}

extern "C" hipError_t getAttribute(hipGraphNode_t node, hipKernelNodeAttrID attribute,
                                   hipKernelNodeAttrValue* value) {
  return hipGraphKernelNodeGetAttribute(node, attribute, value);
}
