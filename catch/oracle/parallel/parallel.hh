// Shares a judge's loop among the host's cores.
#pragma once

#include <cstddef>
#include <functional>

namespace hip_cts {

using PieceOfWork = std::function<void(size_t begin, size_t end)>;

// Calls `work` for pieces that together cover [0, count), and rethrows the first exception. It
// enlists a thread for every `itemsPerThread` items, up to the number of cores.
void inParallel(size_t count, size_t itemsPerThread, const PieceOfWork& work);

}  // namespace hip_cts
