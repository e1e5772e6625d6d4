#include "pool.hh"

namespace hip_cts {

// Before main, because the runtime reads its environment when it starts.
[[maybe_unused]] const bool kPoolsAreOptedInto = optIntoMemoryPools();

}  // namespace hip_cts
