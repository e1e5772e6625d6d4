#include "oracle/math/parallel.hh"

#include "oracle/math/real.hh"

namespace hip_cts::math {

void parallelFor(size_t count, const PieceOfWork& work) {
  constexpr size_t kItemsPerThread = 64;
  if (mpfr_buildopt_tls_p() == 0) return work(0, count);
  inParallel(count, kItemsPerThread, work);
}

}  // namespace hip_cts::math
