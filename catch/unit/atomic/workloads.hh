#pragma once

#include <vector>

#include "functions.hh"
#include "oracle/atomic/history.hh"

namespace hip_cts::atomic {

// As many cells as requests, in whole blocks.
struct Workload {
  std::vector<uint64_t> cells;
  std::vector<Request> requests;
};

// Every pair of the type's edge values, each call on a cell of its own.
Workload edgeValues(Type type);

// Many calls on each cell: from neighbouring lanes, from several warps and, unless the cells are
// in shared memory, from several blocks.
Workload contention(Operation operation, Type type, bool inSharedMemory);

// Checks that each cell went through its calls one at a time.
void checkHistories(Operation operation, Type type, const Workload& workload,
                    const std::vector<uint64_t>& returned, const std::vector<uint64_t>& finalCells);

}  // namespace hip_cts::atomic
