// Every call that copies to, from or between arrays, behind one interface.
#pragma once

#include "fixtures.hh"

namespace hip_cts::texture_api {

enum class Space { Array, Pageable, Pinned, Device };

// One end of a copy: an array, or linear memory with its layout.
struct CopyEnd {
  Space space;
  hipArray_t array;
  uint8_t* memory;
  size_t pitch;   // In bytes.
  size_t rows;    // In each slice.
  hipPos origin;  // In texels.
};

struct Copy {
  CopyEnd from;
  CopyEnd to;
  hipExtent box;  // In texels.
  size_t texelBytes;
  hipMemcpyKind kind;  // Driver-style calls turn hipMemcpyDefault into unified memory.
  hipStream_t stream;
};

// What a call can copy.
enum class Reach {
  Row,    // Part of a 1D array.
  Span,   // Consecutive texels of a 1D or 2D array.
  Plane,  // A rectangle.
  Volume,
};

// What tells a call where its ends lie.
enum class Direction { ItsName, Kind, MemoryTypes };

struct CopyCall {
  const char* name;
  hipError_t (*call)(const Copy&);
  bool isAsync = false;
};

struct Route {
  Space from;
  Space to;
  bool operator==(const Route&) const = default;
};

// A call and its Async and _spt forms. The first gives the family its name.
struct CopyFamily {
  Reach reach;
  std::vector<Route> routes;
  Direction direction;
  std::vector<CopyCall> calls;
};

const std::vector<CopyFamily>& copyFamilies();

// hipMemcpy3DAsync, which takes any two ends.
hipError_t copyAsync(const Copy& copy);

}  // namespace hip_cts::texture_api
