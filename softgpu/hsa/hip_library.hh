#pragma once

namespace softgpu::hsa {

// Looks at the libamdhip64 that is calling. Ends the process, naming the functions, if it imports
// any that are not implemented; otherwise loads the cache for its blit kernels, where that fits.
void prepareForHipLibrary();

}  // namespace softgpu::hsa
