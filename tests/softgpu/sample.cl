// A code object with a kernel, variables of each kind and both usual relocations.

extern global int external;
global int counter = 7;
global int zeroed[5000];
constant int table[2] = {11, 13};
static global int hidden = 17;

global int* global pointers[3] = {&counter, &hidden, &external};

kernel void increment(global int* cell) { *cell += 1; }
