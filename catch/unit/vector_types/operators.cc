// amd_hip_vector_types.h: operators work on each component, and a scalar stands for all of them.
// All types come from one template, so each scalar type and each length is tried, not each pair.

#include <hip_test_checkers.hh>
#include <type_traits>

using namespace hip_cts;

#if HIP_CTS_HAS_VECTOR_OPERATORS
namespace {

// Each is evaluated on vectors a and b and a scalar s, and on their components.
#define HIP_CTS_FORMS(ROW, name, op) \
  ROW(name, a op b)                  \
  ROW(name " a scalar", a op s)      \
  ROW("scalar " name, s op b)        \
  ROW(name " and assign", a op## = b)

#define HIP_CTS_EXPRESSIONS(ROW)            \
  HIP_CTS_FORMS(ROW, "plus", +)             \
  HIP_CTS_FORMS(ROW, "minus", -)            \
  HIP_CTS_FORMS(ROW, "times", *)            \
  HIP_CTS_FORMS(ROW, "over", /)             \
  HIP_CTS_FORMS(ROW, "modulo", %)           \
  HIP_CTS_FORMS(ROW, "and", &)              \
  HIP_CTS_FORMS(ROW, "or", |)               \
  HIP_CTS_FORMS(ROW, "xor", ^)              \
  HIP_CTS_FORMS(ROW, "shift left", <<)      \
  HIP_CTS_FORMS(ROW, "shift right", >>)     \
  ROW("complement", ~a)                     \
  ROW("pre-increment", ++a)                 \
  ROW("pre-decrement", --a)                 \
  ROW("result of post-increment", a++)      \
  ROW("effect of post-increment", (a++, a)) \
  ROW("result of post-decrement", a--)      \
  ROW("effect of post-decrement", (a--, a))

#define HIP_CTS_NAME(name, expression) name,
constexpr const char* kExpressions[] = {HIP_CTS_EXPRESSIONS(HIP_CTS_NAME) "negate"};
constexpr size_t kExpressionCount = std::size(kExpressions);

// Leaves alone the result of an expression that the components lack, or that does not compile.
template <typename Value, typename Scalar>
__host__ __device__ void evaluateAll(Value left, Value b, Scalar s, Value* results) {
  Value a;
#define HIP_CTS_EVALUATE(name, expression)                                        \
  if constexpr (                                                                  \
      requires(Scalar a, Scalar b) { expression; } && requires { expression; }) { \
    a = left;                                                                     \
    *results = (expression);                                                      \
  }                                                                               \
  ++results;
  // NOLINTNEXTLINE(bugprone-assignment-in-if-condition): `requires` evaluates nothing.
  HIP_CTS_EXPRESSIONS(HIP_CTS_EVALUATE)
  if constexpr (std::is_signed_v<Scalar>) *results = -left;
}

template <typename Vector, typename Scalar>
__global__ void evaluateOnDevice(Vector a, Vector b, Scalar s, Vector* results) {
  evaluateAll(a, b, s, results);
}

// Nothing overflows a char, and no shift reaches its width.
constexpr int kLeft[] = {13, 14, 9, 15}, kRight[] = {3, 1, 2, 2};
constexpr int kScalarOperand = 3;

template <typename Vector>
Vector vectorOf(const int (&values)[4]) {
  using Scalar = decltype(Vector::x);
  const Scalar components[] = {Scalar(values[0]), Scalar(values[1]), Scalar(values[2]),
                               Scalar(values[3])};
  Vector vector;
  std::memcpy(static_cast<void*>(&vector), components, sizeof vector);
  return vector;
}

// The components of the first result, then those of the second, and so on.
struct Results {
  std::vector<long double> actual;
  std::vector<long double> expected;
  long double unwritten;
};

void checkResults(const Results& results) {
  const size_t length = results.actual.size() / kExpressionCount;
  for (size_t i = 0; i < kExpressionCount; ++i) {
    const std::span actual(&results.actual[i * length], length);
    const std::span expected(&results.expected[i * length], length);
    if (expected[0] == results.unwritten) continue;
    subcase(kExpressions[i], [&] {
      if (actual[0] == results.unwritten) failNow("there is no result: it does not compile");
      checkEqual(actual, expected);
    });
  }
}

template <typename Scalar>
Results withExpected(const void* vectors, size_t length) {
  Results results{{}, {}, static_cast<long double>(poisoned<Scalar>())};
  Scalar expected[4][kExpressionCount];
  std::memset(expected, kPoison, sizeof expected);
  for (size_t c = 0; c < length; ++c) {
    evaluateAll<Scalar, Scalar>(kLeft[c], kRight[c], kScalarOperand, expected[c]);
  }
  for (size_t i = 0; i < kExpressionCount * length; ++i) {
    results.actual.push_back(static_cast<const Scalar*>(vectors)[i]);
    const size_t expression = i / length;
    results.expected.push_back(expected[i % length][expression]);
  }
  return results;
}

template <typename Vector>
void checkOperators(const char* name) {
  using Scalar = decltype(Vector::x);
  constexpr size_t kLength = sizeof(Vector) / sizeof(Scalar);
  const Vector a = vectorOf<Vector>(kLeft), b = vectorOf<Vector>(kRight);
  subcase(name + std::string(" on the host"), [&] {
    Vector results[kExpressionCount];
    std::memset(static_cast<void*>(results), kPoison, sizeof results);
    evaluateAll(a, b, Scalar{kScalarOperand}, results);
    checkResults(withExpected<Scalar>(results, kLength));
  });
  subcase(name + std::string(" on the device"), [&] {
    const DeviceBuffer<char> results(kExpressionCount * sizeof(Vector));
    evaluateOnDevice<<<1, 1>>>(a, b, Scalar{kScalarOperand},
                               reinterpret_cast<Vector*>(results.data()));
    finishLaunch();
    checkResults(withExpected<Scalar>(results.download().data(), kLength));
  });
}

template <typename Vector>
void checkEquality(const char* name) {
  subcase(name, [] {
    const Vector a = vectorOf<Vector>(kLeft);
    const auto areEqual = [](Vector left, Vector right) {
      return std::vector{left == right, !(left != right)};
    };
    CHECK(areEqual(a, a) == std::vector{true, true});
    for (size_t differing = 0; differing < sizeof a / sizeof a.x; ++differing) {
      int values[] = {kLeft[0], kLeft[1], kLeft[2], kLeft[3]};
      ++values[differing];
      CAPTURE(differing);
      CHECK(areEqual(a, vectorOf<Vector>(values)) == std::vector{false, false});
    }
  });
}

}  // namespace
#endif

HIP_TEST_CASE(Unit_vector_OperatorsWorkByComponent) {
#if HIP_CTS_HAS_VECTOR_OPERATORS
  checkOperators<char3>("char3");
  checkOperators<uchar4>("uchar4");
  checkOperators<short2>("short2");
  checkOperators<ushort1>("ushort1");
  checkOperators<int4>("int4");
  checkOperators<uint3>("uint3");
  checkOperators<long1>("long1");
  checkOperators<ulong1>("ulong1");
  checkOperators<longlong2>("longlong2");
  checkOperators<ulonglong1>("ulonglong1");
  checkOperators<float4>("float4");
  checkOperators<double3>("double3");
#else
  HIP_SKIP_TEST("operators on vector types are absent from this platform");
#endif
}

HIP_TEST_CASE(Unit_vector_EqualityNeedsEveryComponent) {
#if HIP_CTS_HAS_VECTOR_OPERATORS
  checkEquality<ushort1>("ushort1");
  checkEquality<short2>("short2");
  checkEquality<double3>("double3");
  checkEquality<float4>("float4");
#else
  HIP_SKIP_TEST("operators on vector types are absent from this platform");
#endif
}
