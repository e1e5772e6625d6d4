#include "shapes.hh"

namespace hip_cts {
namespace {

constexpr size_t kGuardBytes = 512;

// More than the 1 MiB in which AMD's runtime stages pageable memory.
size_t largeSize() { return byLevel(1'100'000, 1'100'000, 1'100'000, 2'200'000, 2'200'000); }

int dimensionsOf(const Shape& shape) {
  return shape.extent.depth > 1 ? 3 : shape.extent.height > 1 ? 2 : 1;
}

// Widths, pitches and offsets count elements here. Layouts are {offset, pitch, rows, x, y, z}.
std::vector<Shape> allShapes(size_t elementSize) {
  const size_t large = largeSize() / elementSize + 3;
  return {
      {"one element", {1}, {0, 1}, {0, 1}},
      {"aligned line", {1024}, {0, 1024}, {0, 1024}},
      {"line at the end", {77}, {0, 77}, {0, 77}, true},
      {"large line", {large}, {0, large}, {0, large}},
      {"odd line", {1021}, {1, 1030, 1, 5}, {3, 1027, 1, 2}},
      {"packed rows", {64, 5}, {0, 64, 5}, {0, 64, 5}},
      {"padded rows", {100, 7}, {0, 512, 7}, {0, 256, 7}},
      {"rows padded alike", {40, 5}, {0, 64, 5}, {0, 64, 5}},
      {"one column", {1, 9}, {0, 5, 9}, {0, 3, 9}},
      {"rows at the end", {32, 3}, {0, 48, 3}, {0, 64, 3}, true},
      {"odd rows", {13, 4}, {5, 29, 9, 3, 2}, {7, 23, 8, 6, 1}},
      {"packed box", {16, 3, 4}, {0, 16, 3}, {0, 16, 3}},
      {"padded box", {40, 3, 4}, {0, 128, 6}, {0, 64, 5}},
      {"box padded alike", {24, 3, 2}, {0, 32, 4}, {0, 32, 4}},
      {"box of whole rows", {32, 2, 3}, {0, 32, 4}, {0, 32, 5}},
      {"odd box", {11, 3, 2}, {3, 19, 7, 2, 3, 1}, {9, 17, 6, 5, 1, 2}},
  };
}

}  // namespace

std::vector<Shape> shapesUpTo(int dimensions, size_t elementSize) {
  std::vector<Shape> shapes = allShapes(elementSize);
  std::erase_if(shapes, [&](const Shape& shape) { return dimensionsOf(shape) > dimensions; });
  for (Shape& shape : shapes) {
    shape.extent.width *= elementSize;
    for (Layout* layout : {&shape.src, &shape.dst}) {
      layout->offset *= elementSize;
      layout->pitch *= elementSize;
      layout->x *= elementSize;
    }
  }
  return shapes;
}

Shape sampleShape(int dimensions, size_t elementSize) {
  const std::string name = dimensions == 1   ? "odd line"
                           : dimensions == 2 ? "padded rows"
                                             : "padded box";
  for (const Shape& shape : shapesUpTo(dimensions, elementSize)) {
    if (shape.name == name) return shape;
  }
  failNow("there is no shape named " + name);
}

size_t arenaSize() {
  constexpr size_t kPage = 4096;
  return 2 * (largeSize() / kPage + 2) * kPage;
}

Region::Region(const Allocation& arena, const Shape& shape, const Layout& layout)
    : Layout(layout), memory(arena.kind()), width(shape.extent.width) {
  const size_t span = rowInWindow(shape.extent.height - 1, shape.extent.depth - 1) + width;
  if (shape.endsWithAllocation) offset = kGuardBytes;
  windowSize = span + kGuardBytes;
  windowStart = shape.endsWithAllocation ? arena.size() - windowSize : 0;
  base = arena.data() + windowStart + offset;
}

Region Region::elsewhere() const {
  Region moved = *this;
  moved.base = windowStart == 0 ? base + arenaSize() / 2 : base - arenaSize() / 2;
  return moved;
}

}  // namespace hip_cts
