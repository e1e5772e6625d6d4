#pragma once

#include <cstddef>
#include <functional>

namespace hip_cts::math {

// Calls `work(begin, end)` on all cores for pieces that together cover [0, count).
void parallelFor(size_t count, const std::function<void(size_t begin, size_t end)>& work);

}  // namespace hip_cts::math
