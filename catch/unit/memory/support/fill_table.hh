// One table of fills, for every form that a fill can take. A fill must set exactly its region.
#pragma once

#include "shapes.hh"

namespace hip_cts {

struct Fill {
  Region dst;
  Extent extent;
  size_t elementSize;
  uint32_t value;  // Fits the element, and its bytes all differ.

  size_t elementsPerRow() const { return extent.width / elementSize; }

  // hipMemset3D has no origin, so its base is the first byte of the region.
  hipPitchedPtr pitched() const { return {dst.first(), dst.pitch, extent.width, dst.rows}; }
  hipExtent pitchedExtent() const { return {extent.width, extent.height, extent.depth}; }

  // Another value at another address, for a graph node that is then set to this fill.
  Fill decoy() const { return {dst.elsewhere(), extent, elementSize, value ^ 1}; }
};

struct FillForm {
  int dimensions;
  size_t elementSize = 1;
};

// For a call that is complete, or on the null stream, when it returns.
void checkFills(FillForm form, const std::function<void(const Fill&)>& fill);

// Also checks that the fill follows earlier work on the null stream.
void checkBlockingFills(FillForm form, const std::function<void(const Fill&)>& fill);

// Runs the table on a stream and in a captured graph, and checks that the call only queues.
void checkAsyncFills(FillForm form, const std::function<void(const Fill&, hipStream_t)>& enqueue);

}  // namespace hip_cts
