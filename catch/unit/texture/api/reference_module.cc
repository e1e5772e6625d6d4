// The code object for hipModuleGetTexRef.
#include "reference_kernel.hh"

// Neither is a texture reference, though the second is as large as one.
__device__ int smallVariable;
__device__ char referenceSizedVariable[sizeof(textureReference)];
