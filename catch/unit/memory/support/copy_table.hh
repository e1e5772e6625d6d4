// One table of copies, for every form that a copy can take. A copy must move exactly its region:
// the gaps between rows and the guard bytes around it stay untouched.
#pragma once

#include "shapes.hh"

namespace hip_cts {

struct Copy {
  Region dst;
  Region src;
  Extent extent;
  hipMemcpyKind kind;

  hipMemcpy3DParms parameters3D() const;
  hip_Memcpy2D driverParameters2D() const;
  HIP_MEMCPY3D driverParameters3D() const;

  // One byte between the same allocations, for a graph node that is then set to this copy.
  Copy decoy() const;
};

// Which of the table's pairs of memory a call accepts.
enum class Routes { All, HostToDevice, DeviceToHost, DeviceToDevice, OneDevice };

struct CopyForm {
  int dimensions;
  Routes routes = Routes::All;
};

// For a call that is complete, or on the null stream, when it returns.
void checkCopies(CopyForm form, const std::function<void(const Copy&)>& copy);

// Also checks that the copy follows earlier work on the null stream.
void checkBlockingCopies(CopyForm form, const std::function<void(const Copy&)>& copy);

// Runs the table on a stream and in a captured graph, and checks that the call only queues.
void checkAsyncCopies(CopyForm form, const std::function<void(const Copy&, hipStream_t)>& enqueue);

}  // namespace hip_cts
