#pragma once

#include "oracle/parallel/parallel.hh"

namespace hip_cts::math {

// inParallel() for work that may use MPFR, which is not always built for threads.
void parallelFor(size_t count, const PieceOfWork& work);

}  // namespace hip_cts::math
