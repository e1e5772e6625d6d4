#include "surface.hh"

namespace hip_cts::surfaces {

bool registerForEachFunction(const std::string& scenario,
                             void (*test)(const Family&, Function function), Place place) {
  for (const Family& family : kFamilies) {
    for (const bool writes : {false, true}) {
      const std::string name = family.stem + std::string(writes ? "write" : "read");
      const auto body = [&family, writes, test] {
        CHECK_IMAGE_SUPPORT
        test(family, {family.geometry, writes});
      };
      registerCase(fmt::format("Unit_{}_{}", name, scenario), "[" + name + "]", body, place);
    }
  }
  return true;
}

const ValueType& valueType(std::string_view name) {
  for (const ValueType& type : valueTypes()) {
    if (type.name == name) return type;
  }
  failNow(fmt::format("no surface kernel takes {}", name));
}

Format formatOf(const ValueType& type) {
  for (const ChannelType& channel : kChannelTypes) {
    if (channel.kind == type.kind && channel.bits == type.bits) return {channel, type.channels};
  }
  failNow(fmt::format("no array format holds {}", type.name));
}

bool isDeclared(const ValueType& type, Function function) {
  const DeviceBuffer<uint8_t> answer(1);
  HIP_CHECK(type.launch(
      {function, {}, nullptr, nullptr, 0, nullptr, reinterpret_cast<bool*>(answer.data())}));
  const uint8_t declared = answer.download()[0];
  REQUIRE(declared != kPoison);
  return declared != 0;
}

size_t texelIndex(const Shape& shape, int3 place) {
  return (place.z * shape.box().height + place.y) * shape.box().width + place.x;
}

std::vector<Access> accessesWithin(const Shape& shape, const std::function<bool(int3)>& wanted) {
  std::vector<Access> accesses;
  for (size_t texel = 0; texel < shape.texels(); ++texel) {
    const hipPos at = positionOf(texel, shape.box());
    const int3 place = make_int3(at.x, at.y, at.z);
    if (wanted(place)) accesses.push_back({place, texel});
  }
  return accesses;
}

Surface::Surface(const Format& format, const Shape& shape)
    : format_(format),
      shape_(shape),
      owned_(allocateArray(format, shape.with(kSurfaceArrayFlag))),
      array_(owned_) {
  fillAndBind();
}

Surface::Surface(const Format& format, const Shape& shape, hipArray_t array)
    : format_(format), shape_(shape), array_(array) {
  fillAndBind();
}

void Surface::fillAndBind() {
  texels_ = randomBytes(shape_.texels() * format_.bytes());
  upload(array_, format_, shape_, texels_.data());
  const hipResourceDesc resource = arrayResource(array_);
  HIP_CHECK(hipCreateSurfaceObject(object_.out(), &resource));
}

hipError_t Surface::run(const ValueType& type, Function function,
                        const std::vector<Access>& accesses,
                        const DeviceBuffer<uint8_t>& values) const {
  std::vector<int3> places;
  places.reserve(accesses.size());
  for (const Access& access : accesses) {
    places.push_back(access.place);
    places.back().x *= static_cast<int>(format_.bytes());
  }
  const DeviceBuffer<int3> devicePlaces(places);
  const unsigned count = places.size();
  HIP_CHECK(type.launch({function, object_, devicePlaces.data(), values.data(), count}));
  return hipDeviceSynchronize();
}

Bytes Surface::texelsAt(const std::vector<Access>& accesses, const Bytes& array,
                        Bytes otherwise) const {
  const size_t size = format_.bytes();
  for (size_t i = 0; i < accesses.size(); ++i) {
    if (accesses[i].texel)
      std::copy_n(&array[*accesses[i].texel * size], size, &otherwise[i * size]);
  }
  return otherwise;
}

const char* Surface::diagnose(Function function, std::vector<Access> accesses,
                              const Bytes& got) const {
  if (function.writes) {
    return got == texelsAt(accesses, texels_, got) ? "no write reaches its texel." : "none.";
  }
  for (Access& access : accesses) {
    if (access.texel) *access.texel %= shape_.box().width * shape_.box().height;
  }
  const Bytes zeros(got.size(), 0);
  if (got == zeros) return "every read gives zero.";
  return got == texelsAt(accesses, texels_, zeros) ? "every read is of the first layer." : "none.";
}

void Surface::check(const ValueType& type, Function function, const std::vector<Access>& accesses) {
  const size_t size = format_.bytes();
  const Bytes given = randomBytes(accesses.size() * size, ++launches_);
  const DeviceBuffer<uint8_t> values(given);
  HIP_CHECK(run(type, function, accesses, values));

  // Both are laid out as one texel for each access. The rest of the array must be as it was.
  const Bytes after = download(array_, format_, shape_);
  const Bytes got = function.writes ? texelsAt(accesses, after, given) : values.download();
  const Bytes wanted = function.writes ? given : texelsAt(accesses, texels_, Bytes(got.size(), 0));
  INFO("  Diagnosis: " << (got == wanted ? "none." : diagnose(function, accesses, got)));
  for (size_t i = 0; function.writes && i < accesses.size(); ++i) {
    if (accesses[i].texel) std::copy_n(&got[i * size], size, &texels_[*accesses[i].texel * size]);
  }
  const auto where = [&](size_t i) {
    const int3 place = accesses[i].place;
    return fmt::format("({}, {}, {})", place.x, place.y, place.z);
  };
  checkTexels(function.writes ? "what was written" : "what was read", got, wanted, accesses.size(),
              where);
  checkTexels("the rest of the array", after, std::exchange(texels_, after), shape_.box());
}

}  // namespace hip_cts::surfaces
