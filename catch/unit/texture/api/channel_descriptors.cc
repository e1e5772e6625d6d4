// hipCreateChannelDesc gives the bits and the kind of each channel of a type.
#include <climits>

#include "fixtures.hh"

namespace hip_cts::texture_api {
namespace {

void checkDescriptor(const char* name, const hipChannelFormatDesc& descriptor,
                     const hipChannelFormatDesc& expected) {
  subcase(name, [&] {
    if (describe(descriptor) == describe(expected)) return pass();
    fail({fmt::format("the descriptor is {}, expected {}", describe(descriptor),
                      describe(expected))});
  });
}

#define CHECK_TYPE(Type, ...) \
  checkDescriptor(#Type, hipCreateChannelDesc<Type>(), Format{__VA_ARGS__}.descriptor())
#define CHECK_VECTORS(stem, channelType) \
  CHECK_TYPE(stem##1, channelType, 1);   \
  CHECK_TYPE(stem##2, channelType, 2);   \
  CHECK_TYPE(stem##4, channelType, 4)

HIP_TEST_CASE(Unit_hipCreateChannelDesc_TexelTypes, "[hipCreateChannelDesc][smoke]") {
  CHECK_TYPE(char, CHAR_MIN < 0 ? kInt8 : kUint8);
  CHECK_TYPE(signed char, kInt8);
  CHECK_TYPE(unsigned char, kUint8);
  CHECK_TYPE(short, kInt16);
  CHECK_TYPE(unsigned short, kUint16);
  CHECK_TYPE(int, kInt32);
  CHECK_TYPE(unsigned int, kUint32);
  CHECK_TYPE(float, kFloat);
  CHECK_VECTORS(char, kInt8);
  CHECK_VECTORS(uchar, kUint8);
  CHECK_VECTORS(short, kInt16);
  CHECK_VECTORS(ushort, kUint16);
  CHECK_VECTORS(int, kInt32);
  CHECK_VECTORS(uint, kUint32);
  CHECK_VECTORS(float, kFloat);
}

#undef CHECK_VECTORS
#undef CHECK_TYPE

HIP_TEST_CASE(Unit_hipCreateChannelDesc_TypesThatAreNoTexel, "[hipCreateChannelDesc]") {
  const hipChannelFormatDesc none{0, 0, 0, 0, hipChannelFormatKindNone};
  checkDescriptor("double", hipCreateChannelDesc<double>(), none);
  checkDescriptor("long long", hipCreateChannelDesc<long long>(), none);
  checkDescriptor("float3", hipCreateChannelDesc<float3>(), none);
  checkDescriptor("a structure", hipCreateChannelDesc<hipExtent>(), none);
}

HIP_TEST_CASE(Unit_hipCreateChannelDesc_ExplicitTexelBits, "[hipCreateChannelDesc]") {
  for (const hipChannelFormatKind kind : {hipChannelFormatKindSigned, hipChannelFormatKindUnsigned,
                                          hipChannelFormatKindFloat, hipChannelFormatKindNone}) {
    const hipChannelFormatDesc expected{1, 2, 3, 4, kind};
    checkDescriptor(describe(expected).c_str(), hipCreateChannelDesc(1, 2, 3, 4, kind), expected);
  }
}

HIP_TEST_CASE(Unit_hipCreateChannelDescHalf_Texels,
              "[hipCreateChannelDescHalf][hipCreateChannelDescHalf1][hipCreateChannelDescHalf2]"
              "[hipCreateChannelDescHalf4]") {
  checkDescriptor("half", hipCreateChannelDescHalf(), Format{kHalf, 1}.descriptor());
  checkDescriptor("half1", hipCreateChannelDescHalf1(), Format{kHalf, 1}.descriptor());
  checkDescriptor("half2", hipCreateChannelDescHalf2(), Format{kHalf, 2}.descriptor());
#if HIP_CTS_HAS_HALF4_CHANNEL_DESC
  checkDescriptor("half4", hipCreateChannelDescHalf4(), Format{kHalf, 4}.descriptor());
#else
  subcase("half4", [] { HIP_SKIP_TEST("hipCreateChannelDescHalf4 is absent from this HIP"); });
#endif
}

}  // namespace
}  // namespace hip_cts::texture_api
