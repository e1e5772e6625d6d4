// Faults of the GPU. Each row swaps an expression of the software GPU for another. Where the
// expression needs context to be unique, it stands between « and ».
#include "fault.hh"

namespace faults {
namespace {

constexpr const char* kSampler = "image/texture_unit.cc";
constexpr const char* kFormats = "image/format.cc";
constexpr const char* kAtomics = "isa/instructions/atomics.cc";
constexpr const char* kLanes = "isa/instructions/data_movement.cc";
constexpr const char* kControl = "isa/instructions/control_flow.cc";
constexpr const char* kIntegers = "isa/instructions/vector_integer.cc";
constexpr const char* kFloats = "isa/instructions/vector_float.cc";
constexpr const char* kConversions = "isa/instructions/vector_conversion.cc";

}  // namespace

// clang-format off
const std::vector<Alteration> kDeviceFaults{
  {{"tex1D", "mirrors without repeating the edge texel"}, kSampler,
   "2 * size - 1 - modulo(2 * size)", "std::max<int64_t>(2 * size - 2 - modulo(2 * size), 0)"},
  {{"tex1D", "wraps only once below zero"}, kSampler,
   "modulo(size)", "index < -size ? 0 : modulo(size)"},
  {{"tex1D", "has weights of 6 bits"}, kSampler,
   "fixed & (kOneTexel - 1)", "fixed & (kOneTexel - 4)"},
  {{"tex2D", "scales normalized coordinates by the size less a quarter texel"}, kSampler,
   "double(point[axis]) * size", "double(point[axis]) * (size - 0.25)"},
  {{"tex2D", "filters to the precision of a half"}, kSampler,
   "float(sums[c])", "std::bit_cast<float>(std::bit_cast<uint32_t>(float(sums[c])) & ~0x1fffU)"},
  {{"tex3D", "does not filter between slices"}, kSampler,
   "texel = memory_.load(footprint.position(«corner»))", "corner & 3"},
  {{"tex3D", "clamps the depth in every mode"}, kSampler,
   "sampler_.addressModes[axis]", "axis == 2 ? AddressMode::kClampToEdge : sampler_.addressModes[axis]"},
  {{"tex2Dgather", "returns its second texel twice"}, kSampler,
   "return {at(«0b10»)", "0b11"},
  {{"tex1Dfetch", "clamps an index beyond the end"}, kSampler,
   "int32_t(access.indices[lane])", "int32_t(std::min(access.indices[lane], image.size[0] - 1))"},
  {{"surf2Dwrite", "writes one texel beyond the row"}, kSampler,
   "if («image_.contains(at)») image_", "image_.contains({at[0] - (at[0] > 0), at[1], at[2]})"},
  {{"tex2D", "lets the lowest signed value fall below -1"}, kFormats,
   "-1.0f", "-2.0f"},
  {{"tex2D", "divides unsigned shorts by 65536"}, kFormats,
   "float(lowBits(bits))", "float(lowBits(bits)) + (bits == 16)"},
  {{"tex2D", "decodes the alpha of sRGB too"}, kFormats,
   "encoding_ == kSrgb && channel == kAlpha", "false"},
  {{"tex2D", "takes sRGB as a plain power of 2.2"}, kFormats,
   "srgbToLinear(stored)", "std::pow(stored / 255.0f, 2.2f)"},
  {{"tex2D", "flushes subnormal halves"}, kFormats,
   "uint16_t(stored)", "uint16_t((stored & 0x7c00) == 0 ? stored & 0x8000 : stored)"},

  {{"atomicInc", "wraps only at the limit itself"}, kAtomics,
   "old >= limit", "old == limit"},
  {{"atomicDec", "ignores a value above the limit"}, kAtomics,
   "old == 0 || old > limit", "old == 0"},
  {{"atomicMax", "compares signed integers as unsigned"}, kAtomics,
   "Signed(a) > Signed(old)", "a > old"},
  {{"atomicAdd", "loses the carry into the high word"}, kAtomics,
   "old + a", "T((old + a) & 0xffffffff) | T(((U64{old} >> 32) + (U64{a} >> 32)) << 32)"},
  {{"atomicCAS", "compares 32 of 64 bits in shared memory"}, kAtomics,
   "T expected, T a) { return «old == expected»", "U32(old) == U32(expected)"},
  {{"__shfl", "stays within 16 lanes"}, kLanes,
   "(addresses[lane] + offset) / 4 & lastLane", "((addresses[lane] + offset) / 4 & 15) | (lane & 16)"},
  {{"__syncthreads", "does not wait"}, kControl,
   "Wave::State::kAtBarrier", "wave.state"},

  {{"__mul24", "uses all 32 bits of its first operand"}, kIntegers,
   "I64{bitField(a, 0, 24)}", "I64{a}"},
  {{"__mulhi", "is unsigned"}, kIntegers,
   "static_cast<U64>(a) * b >> 32", "U64{U32(a)} * U32(b) >> 32"},
  {{"__popc", "misses the top bit"}, kIntegers,
   "std::popcount(a)", "std::popcount(a << 1)"},
  {{"__funnelshift_r", "keeps 4 bits of the count"}, kIntegers,
   "joinWords(b, a) >> n % 32", "joinWords(b, a) >> n % 16"},
  {{"rintf", "rounds ties away from zero"}, kFloats,
   "roundToEven(Wide(a))", "std::round(Wide(a))"},
  {{"fmaxf", "returns a NaN second operand"}, kFloats,
   "isNan(b) || prefersA", "prefersA && !isNan(b)"},
  {{"frexp", "does not normalize subnormals"}, kFloats,
   "biasedExponent<Wide>(value) == 0", "false"},
  {{"__half2int_rz", "turns NaN into the lowest integer"}, kConversions,
   "isNan(value) ? «0»", "Limits::min()"},
  {{"__float2half", "flushes results that are subnormal"}, kConversions,
   "To(«static_cast<double>(value)»)",
   "double(value) * (sizeof(To) > 2 || !(std::abs(double(value)) < 0x1p-14))"},
};
// clang-format on

}  // namespace faults
