#pragma once

#include <hip_test_compat.hh>

namespace hip_cts::cooperative {

// A group's threads pass values round a ring, with a sync() after every write and every read.
struct Relay {
  static constexpr unsigned kRounds = 3;

  // Each round goes a little over half-way round, so to another block if there is one.
  static constexpr unsigned stride(unsigned size) { return size / 2 + 1; }

  unsigned* ring;      // A cell for each thread of the launch.
  unsigned* received;  // By rank: the rank at which the value that a thread ends with started.
};

// What a thread is told about its groups.
struct GroupView {
  unsigned rank;
  unsigned size;
  unsigned rankAsThreadGroup;  // After conversion to the base class.
  unsigned sizeAsThreadGroup;
};

struct ThreadView {
  GroupView block;
  GroupView grid;
  unsigned groupIndex[3];
  unsigned threadIndex[3];
  unsigned isGridValid;
};

// Each takes a Relay. The last two are also in the code object "relay", with "Kernel" appended.
const void* relayInTiles();  // Of 8 threads.
const void* relayInBlocks();
const void* relayInGrid();
const void* relayInMultiGrid();

// Takes a ThreadView*, and fills one for each thread in order of block and thread index.
const void* describeGroups();

// Takes an unsigned*, and writes grid_rank() and num_grids() at twice the former.
const void* describeMultiGrid();

}  // namespace hip_cts::cooperative
