// The regions that every copy and fill is tried on.
#pragma once

#include "allocation.hh"

namespace hip_cts {

// Where a region lies in pitched memory. `offset` leads from the allocation to the pitched base.
struct Layout {
  size_t offset = 0;
  size_t pitch = 0;
  size_t rows = 1;
  size_t x = 0;
  size_t y = 0;
  size_t z = 0;

  // From the pitched base to the start of a row of the region.
  size_t rowStart(size_t row, size_t slice) const {
    return ((z + slice) * rows + y + row) * pitch + x;
  }
};

struct Extent {
  size_t width;  // In bytes.
  size_t height = 1;
  size_t depth = 1;
};

struct Shape {
  const char* name;
  Extent extent;
  Layout src;
  Layout dst;
  bool endsWithAllocation = false;
};

// The shapes that a call of this many dimensions can express, laid out in whole elements.
std::vector<Shape> shapesUpTo(int dimensions, size_t elementSize = 1);

// The shape that checks of stream order use: the most general one for the call.
Shape sampleShape(int dimensions, size_t elementSize = 1);

// The size of an allocation that holds any of the shapes twice.
size_t arenaSize();

// One side of a copy, or the target of a fill.
struct Region : Layout {
  Region(const Allocation& arena, const Shape& shape, const Layout& layout);

  uint8_t* first() const { return base + rowStart(0, 0); }
  hipPitchedPtr pitched() const { return {base, pitch, x + width, rows}; }

  // The same layout in a part of the allocation that no check reads.
  Region elsewhere() const;

  Memory memory;
  size_t width;
  size_t windowStart;  // The window is the region with its gaps and guard bytes.
  size_t windowSize;
  uint8_t* base;

  size_t rowInWindow(size_t row, size_t slice) const { return offset + rowStart(row, slice); }
};

}  // namespace hip_cts
