// Image and sampler handles. Each is the address of a descriptor that kernels read.

#include <hsa/hsa_ext_image.h>

#include <algorithm>

#include "address_space.hh"
#include "copy.hh"
#include "handle_table.hh"
#include "image/image.hh"
#include "samplers.hh"

using namespace softgpu::hsa;
using namespace softgpu::image;

namespace {

auto& descriptors() { return immortal<HandleTable<Slot, HSA_STATUS_ERROR_INVALID_ARGUMENT>>(); }

template <class Descriptor>
uint64_t publish(const Descriptor& descriptor) {
  static_assert(sizeof descriptor <= Slot::kSize);
  const auto slot = std::make_shared<Slot>();
  answer(pointerTo(slot->address()), descriptor);
  return descriptors().add(slot->address(), slot);
}

Image imageOf(hsa_ext_image_t handle) {
  const auto slot = descriptors().get(handle.handle);
  const auto image = imageFrom(*pointerTo<ImageDescriptor>(slot->address()));
  require(image.has_value());
  return *image;
}

uint32_t checkedSize(size_t size, uint32_t limit) {
  require(size <= limit, HSA_EXT_STATUS_ERROR_IMAGE_SIZE_UNSUPPORTED);
  return std::max<uint32_t>(size, 1);
}

// A pitch of zero packs the texels.
Image layOut(const hsa_ext_image_descriptor_t& request, size_t rowPitch, size_t slicePitch) {
  require(request.geometry <= HSA_EXT_IMAGE_GEOMETRY_2DADEPTH);
  Image image;
  image.geometry = Geometry(request.geometry);
  image.format = Format::find(request.format.channel_type, request.format.channel_order);
  require(image.format != nullptr, HSA_EXT_STATUS_ERROR_IMAGE_FORMAT_UNSUPPORTED);

  const bool isBuffer = image.geometry == Geometry::kBuffer;
  image.size[0] = checkedSize(request.width, isBuffer ? kMaxBufferWidth : kMaxWidth);
  if (image.axes() >= 2) image.size[1] = checkedSize(request.height, kMaxWidth);
  if (image.axes() == 3) image.size[2] = checkedSize(request.depth, kMaxDepth);
  if (image.isLayered()) image.size[2] = checkedSize(request.array_size, kMaxDepth);

  const size_t rowSize = image.size[0] * image.format->texelSize();
  require(rowPitch == 0 || (rowPitch >= rowSize && rowPitch <= UINT32_MAX),
          HSA_EXT_STATUS_ERROR_IMAGE_PITCH_UNSUPPORTED);
  image.rowPitch = rowPitch != 0 ? rowPitch : rowSize;
  const uint64_t sliceSize = uint64_t{image.rowPitch} * image.size[1];
  require(slicePitch == 0 || slicePitch >= sliceSize, HSA_EXT_STATUS_ERROR_IMAGE_PITCH_UNSUPPORTED);
  image.slicePitch = slicePitch != 0 ? slicePitch : sliceSize;
  return image;
}

// A region of an image, and the linear memory that it is copied to or from.
struct Exchange {
  Box image;
  Box memory;
  hsa_dim3_t extent;
};

Exchange planExchange(const Image& image, hsa_ext_image_region_t region, const void* memory,
                      size_t rowPitch, size_t slicePitch) {
  auto& [offset, range] = region;
  if (image.geometry == Geometry::k1DArray) {  // A region has the layer in y.
    offset = {offset.x, 0, offset.y};
    range = {range.x, 1, range.y};
  }
  require(memory && uint64_t{offset.x} + range.x <= image.size[0] &&
          uint64_t{offset.y} + range.y <= image.size[1] &&
          uint64_t{offset.z} + range.z <= image.size[2]);
  range.x *= image.format->texelSize();
  rowPitch = std::max<size_t>(rowPitch, range.x);
  slicePitch = std::max(slicePitch, rowPitch * range.y);
  const Position origin{int32_t(offset.x), int32_t(offset.y), int32_t(offset.z)};
  return {{addressSpace().toHost(image.addressOf(origin)), image.rowPitch, image.slicePitch},
          {addressSpace().toHost(addressOf(memory)), rowPitch, slicePitch},
          range};
}

}  // namespace

uint64_t softgpu::hsa::createSampler(hsa_agent_t agent, const SamplerRequest& request) {
  gpuOf(agent);
  require(request.coordinateMode <= HSA_EXT_SAMPLER_COORDINATE_MODE_NORMALIZED &&
              request.filterMode <= HSA_EXT_SAMPLER_FILTER_MODE_LINEAR &&
              std::ranges::max(request.addressModes) <= uint32_t(AddressMode::kMirror),
          HSA_EXT_STATUS_ERROR_SAMPLER_DESCRIPTOR_UNSUPPORTED);
  const auto [x, y, z] = request.addressModes;
  return publish(describe(
      Sampler{.normalized = request.coordinateMode == HSA_EXT_SAMPLER_COORDINATE_MODE_NORMALIZED,
              .linear = request.filterMode == HSA_EXT_SAMPLER_FILTER_MODE_LINEAR,
              .addressModes = {AddressMode(x), AddressMode(y), AddressMode(z)}}));
}

hsa_status_t hsa_ext_sampler_create(hsa_agent_t agent, const hsa_ext_sampler_descriptor_t* request,
                                    hsa_ext_sampler_t* sampler) {
  return apiCall([&] {
    require(request && sampler);
    const uint32_t mode = request->address_mode;
    sampler->handle =
        createSampler(agent, {request->coordinate_mode, request->filter_mode, {mode, mode, mode}});
  });
}

hsa_status_t hsa_ext_sampler_destroy(hsa_agent_t, hsa_ext_sampler_t sampler) {
  return apiCall([&] { descriptors().remove(sampler.handle); });
}

hsa_status_t hsa_ext_image_data_get_info(hsa_agent_t, const hsa_ext_image_descriptor_t* request,
                                         hsa_access_permission_t, hsa_ext_image_data_info_t* info) {
  return apiCall([&] {
    const Image image = layOut(deref(request), 0, 0);
    deref(info) = {image.slicePitch * image.size[2], kImagePitchAlignment};
  });
}

hsa_status_t hsa_ext_image_create_with_layout(hsa_agent_t agent,
                                              const hsa_ext_image_descriptor_t* request,
                                              const void* data, hsa_access_permission_t,
                                              hsa_ext_image_data_layout_t, size_t rowPitch,
                                              size_t slicePitch, hsa_ext_image_t* handle) {
  return apiCall([&] {
    gpuOf(agent);
    require(data && handle);
    Image image = layOut(deref(request), rowPitch, slicePitch);
    image.base = addressOf(data);
    handle->handle = publish(describe(image));
  });
}

hsa_status_t hsa_ext_image_create(hsa_agent_t agent, const hsa_ext_image_descriptor_t* request,
                                  const void* data, hsa_access_permission_t permission,
                                  hsa_ext_image_t* handle) {
  return hsa_ext_image_create_with_layout(agent, request, data, permission,
                                          HSA_EXT_IMAGE_DATA_LAYOUT_LINEAR, 0, 0, handle);
}

hsa_status_t hsa_ext_image_destroy(hsa_agent_t, hsa_ext_image_t image) {
  return apiCall([&] { descriptors().remove(image.handle); });
}

hsa_status_t hsa_ext_image_import(hsa_agent_t, const void* source, size_t rowPitch,
                                  size_t slicePitch, hsa_ext_image_t image,
                                  const hsa_ext_image_region_t* region) {
  return apiCall([&] {
    const auto plan = planExchange(imageOf(image), deref(region), source, rowPitch, slicePitch);
    copyBox(plan.image, plan.memory, plan.extent);
  });
}

hsa_status_t hsa_ext_image_export(hsa_agent_t, hsa_ext_image_t image, void* destination,
                                  size_t rowPitch, size_t slicePitch,
                                  const hsa_ext_image_region_t* region) {
  return apiCall([&] {
    const auto plan =
        planExchange(imageOf(image), deref(region), destination, rowPitch, slicePitch);
    copyBox(plan.memory, plan.image, plan.extent);
  });
}
