// Stands for a libamdhip64 that imports an HSA function which the software GPU lacks.

extern "C" void hsa_amd_not_yet_invented();

extern "C" void neverCalled() { hsa_amd_not_yet_invented(); }
