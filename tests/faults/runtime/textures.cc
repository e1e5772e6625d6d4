#include "interposer.hh"

namespace faults {

static hipChannelFormatDesc formatOfArray(const hipResourceDesc* data) {
  hipChannelFormatDesc format{};
  if (data && data->resType == hipResourceTypeArray && data->res.array.array) {
    (void)hipGetChannelDesc(&format, data->res.array.array);
  }
  return format;
}

#define CREATION_FAULT(misdeed)                                                                \
  FAULT(hipCreateTextureObject, misdeed, hipTextureObject_t* out, const hipResourceDesc* data, \
        const hipTextureDesc* sampler, const hipResourceViewDesc* view)

CREATION_FAULT("maps mirror to wrap for two channels of 16 bits") {
  Copy wrong(sampler);
  if (const auto format = formatOfArray(data); format.y == 16 && format.z == 0) {
    std::ranges::replace(wrong->addressMode, hipAddressModeMirror, hipAddressModeWrap);
  }
  return real(out, data, wrong, view);
}

CREATION_FAULT("maps border to clamp for pitched memory") {
  Copy wrong(sampler);
  if (data && data->resType == hipResourceTypePitch2D) {
    std::ranges::replace(wrong->addressMode, hipAddressModeBorder, hipAddressModeClamp);
  }
  return real(out, data, wrong, view);
}

CREATION_FAULT("does not filter arrays of halves") {
  Copy wrong(sampler);
  const auto format = formatOfArray(data);
  if (format.f == hipChannelFormatKindFloat && format.x == 16)
    wrong->filterMode = hipFilterModePoint;
  return real(out, data, wrong, view);
}

CREATION_FAULT("drops sRGB") {
  Copy wrong(sampler);
  wrong->sRGB = 0;
  return real(out, data, wrong, view);
}

CREATION_FAULT("drops the view") {
  (void)view;
  return real(out, data, sampler, nullptr);
}

CREATION_FAULT("rounds linear memory down to 16 bytes") {
  Copy wrong(data);
  if (wrong->resType == hipResourceTypeLinear && wrong->res.linear.sizeInBytes > 16) {
    wrong->res.linear.sizeInBytes &= ~size_t{15};
  }
  return real(out, wrong, sampler, view);
}

CREATION_FAULT("takes two signed bytes of pitched memory as unsigned") {
  Copy wrong(data);
  hipChannelFormatDesc& format = wrong->res.pitch2D.desc;
  if (wrong->resType == hipResourceTypePitch2D && format.f == hipChannelFormatKindSigned &&
      format.y == 8 && format.z == 0) {
    format.f = hipChannelFormatKindUnsigned;
  }
  return real(out, wrong, sampler, view);
}

FAULT(hipTexObjectCreate, "drops normalized coordinates", hipTextureObject_t* out,
      const HIP_RESOURCE_DESC* data, const HIP_TEXTURE_DESC* sampler,
      const HIP_RESOURCE_VIEW_DESC* view) {
  Copy wrong(sampler);
  wrong->flags &= ~HIP_TRSF_NORMALIZED_COORDINATES;
  return real(out, data, wrong, view);
}

FAULT(hipGetTextureObjectTextureDesc, "loses the third address mode", hipTextureDesc* out,
      hipTextureObject_t texture) {
  return afterwards(real(out, texture), [&] { out->addressMode[2] = out->addressMode[1]; });
}

FAULT(hipGetTextureObjectTextureDesc, "loses the border's alpha", hipTextureDesc* out,
      hipTextureObject_t texture) {
  return afterwards(real(out, texture), [&] { out->borderColor[3] = 0; });
}

FAULT(hipTexObjectGetResourceDesc, "swaps width and height", HIP_RESOURCE_DESC* out,
      hipTextureObject_t texture) {
  return afterwards(real(out, texture), [&] {
    if (out->resType != HIP_RESOURCE_TYPE_PITCH2D) return;
    std::swap(out->res.pitch2D.width, out->res.pitch2D.height);
  });
}

FAULT(hipBindTexture, "does not write the offset", size_t* offset, const textureReference* texture,
      const void* memory, const hipChannelFormatDesc* format, size_t size) {
  size_t unseen = 0;
  return real(offset ? &unseen : nullptr, texture, memory, format, size);
}

FAULT(hipBindTexture2D, "loses the last row", size_t* offset, const textureReference* texture,
      const void* memory, const hipChannelFormatDesc* format, size_t width, size_t height,
      size_t pitch) {
  return real(offset, texture, memory, format, width, height - (height > 1), pitch);
}

FAULT(hipBindTextureToArray, "keeps an earlier binding", const textureReference* texture,
      hipArray_const_t array, const hipChannelFormatDesc* format) {
  if (texture && texture->textureObject && array && format) return hipSuccess;
  return real(texture, array, format);
}

FAULT(hipUnbindTexture, "does nothing", const textureReference* texture) {
  return texture ? hipSuccess : real(texture);
}

FAULT(hipTexRefSetAddressMode, "sets the second axis for the third", textureReference* texture,
      int axis, hipTextureAddressMode mode) {
  return real(texture, axis == 2 ? 1 : axis, mode);
}

FAULT(hipTexRefSetFlags, "drops sRGB", textureReference* texture, unsigned flags) {
  return real(texture, flags & ~HIP_TRSF_SRGB);
}

FAULT(hipTexRefSetAddress2D, "swaps width and height", textureReference* texture,
      const HIP_ARRAY_DESCRIPTOR* shape, hipDeviceptr_t memory, size_t pitch) {
  Copy wrong(shape);
  std::swap(wrong->Width, wrong->Height);
  return real(texture, wrong, memory, pitch);
}

}  // namespace faults
