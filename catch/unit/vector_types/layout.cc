// HIP's "C++ language extensions" and the CUDA C++ Programming Guide, "Built-in Vector Types":
// N components named x, y, z and w, made by make_<type>.

#include <algorithm>
#include <hip_test_checkers.hh>
#include <type_traits>

using namespace hip_cts;

namespace {

#define HIP_CTS_VECTOR_FAMILIES(ROW) \
  ROW(char, char)                    \
  ROW(uchar, unsigned char)          \
  ROW(short, short)                  \
  ROW(ushort, unsigned short)        \
  ROW(int, int)                      \
  ROW(uint, unsigned)                \
  ROW(long, long)                    \
  ROW(ulong, unsigned long)          \
  ROW(longlong, long long)           \
  ROW(ulonglong, unsigned long long) \
  ROW(float, float)                  \
  ROW(double, double)

// What one compilation, the host's or the device's, makes of a type.
struct Layout {
  size_t size;
  size_t alignment;
  bool isSigned;
  bool isReal;
  double byName[4];
  double inMemory[4];
};

template <typename Scalar, typename Vector>
__host__ __device__ Layout layoutOf(const Vector& vector) {
  using Component = decltype(vector.x);
  Layout layout{sizeof(Vector),
                alignof(Vector),
                Component(-1) < Component(1),
                std::is_floating_point_v<Component>,
                {static_cast<double>(vector.x)},
                {}};
  if constexpr (requires { vector.y; }) layout.byName[1] = vector.y;
  if constexpr (requires { vector.z; }) layout.byName[2] = vector.z;
  if constexpr (requires { vector.w; }) layout.byName[3] = vector.w;
  Scalar stored[8] = {};
  memcpy(stored, static_cast<const void*>(&vector), sizeof(Vector));
  for (int i = 0; i < 4; ++i) layout.inMemory[i] = stored[i];
  return layout;
}

// Four for each family. `n` is 1, but the compiler cannot know that.
__host__ __device__ void describeAll(Layout* layouts, int n) {
#define HIP_CTS_DESCRIBE(name, Scalar)                            \
  *layouts++ = layoutOf<Scalar>(make_##name##1(n));               \
  *layouts++ = layoutOf<Scalar>(make_##name##2(n, n + 1));        \
  *layouts++ = layoutOf<Scalar>(make_##name##3(n, n + 1, n + 2)); \
  *layouts++ = layoutOf<Scalar>(make_##name##4(n, n + 1, n + 2, n + 3));
  HIP_CTS_VECTOR_FAMILIES(HIP_CTS_DESCRIBE)
}

__global__ void describeOnDevice(Layout* layouts, int n) { describeAll(layouts, n); }

struct Family {
  const char* name;
  size_t scalarSize;
  bool isSigned;
  bool isReal;
};

#define HIP_CTS_FAMILY(name, Scalar) \
  {#name, sizeof(Scalar), !std::is_unsigned_v<Scalar>, std::is_floating_point_v<Scalar>},
constexpr Family kFamilies[] = {HIP_CTS_VECTOR_FAMILIES(HIP_CTS_FAMILY)};

// A subcase for each type, in which `check` sees the host's layout and the device's.
void forEachVector(void (*check)(const Family&, size_t components, const Layout&)) {
  std::vector<Layout> onHost(4 * std::size(kFamilies));
  describeAll(onHost.data(), 1);
  const DeviceBuffer<Layout> buffer(onHost.size());
  describeOnDevice<<<1, 1>>>(buffer.data(), 1);
  finishLaunch();
  const std::vector<Layout> onDevice = buffer.download();

  for (size_t i = 0; i < onHost.size(); ++i) {
    const Family& family = kFamilies[i / 4];
    subcase(family.name + std::to_string(i % 4 + 1), [&] {
      subcase("host", [&] { check(family, i % 4 + 1, onHost[i]); });
      subcase("device", [&] { check(family, i % 4 + 1, onDevice[i]); });
    });
  }
}

}  // namespace

HIP_TEST_CASE(Unit_make_vector_FillsComponentsInOrder, "[smoke]") {
  forEachVector([](const Family& family, size_t components, const Layout& layout) {
    std::vector<double> expected{1, 2, 3, 4};
    std::fill(expected.begin() + components, expected.end(), 0);
    checkEqual(layout.byName, expected);
    checkEqual(layout.inMemory, expected);
    CHECK(layout.isSigned == family.isSigned);
    CHECK(layout.isReal == family.isReal);
  });
}

// Three components are aligned as one. Others are aligned to their size, or to at least 16 bytes.
HIP_TEST_CASE(Unit_vector_SizeAndAlignment) {
  forEachVector([](const Family& family, size_t components, const Layout& layout) {
    const size_t size = components * family.scalarSize;
    CHECK(layout.size == size);
    if (size == 32) {
      CHECK((layout.alignment == 16 || layout.alignment == 32));
    } else {
      CHECK(layout.alignment == (components == 3 ? family.scalarSize : size));
    }
  });
}

HIP_TEST_CASE(Unit_dim3_OmittedExtentsAreOne) {
  const auto extents = [](dim3 value) { return std::vector<unsigned>{value.x, value.y, value.z}; };
  checkEqual(extents(dim3()), extents({1, 1, 1}));
  checkEqual(extents(dim3(7)), std::vector<unsigned>{7, 1, 1});
  checkEqual(extents(dim3(7, 8)), std::vector<unsigned>{7, 8, 1});
  checkEqual(extents(dim3(7, 8, 9)), std::vector<unsigned>{7, 8, 9});
}
