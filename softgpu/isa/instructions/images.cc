// Image and formatted-buffer instructions. These unpack the operands; the Device does the rest.

#include <cstring>

#include "isa/float_bits.hh"
#include "isa/instruction_set.hh"

namespace softgpu::isa {
namespace {

using Texels = std::array<Row, 4>;

// Where a value of 32 or 16 bits is.
struct Slot {
  unsigned index = 0;
  std::optional<unsigned> half;
};

// Lays values out in consecutive registers, two to a register if they have 16 bits.
class Layout {
 public:
  std::vector<Slot> append(unsigned count, bool has16Bits) {
    std::vector<Slot> slots;
    for (unsigned i = 0; i < count; ++i) {
      slots.push_back(has16Bits ? Slot{registers_ + i / 2, i % 2} : Slot{registers_ + i, {}});
    }
    registers_ += has16Bits ? (count + 1) / 2 : count;
    return slots;
  }

  unsigned registers() const { return registers_; }

 private:
  unsigned registers_ = 0;
};

Row readSlot(const Wave& wave, const Slot& slot, bool isFloat) {
  Row values = wave.vectors[slot.index];
  if (!slot.half) return values;
  for (U32& value : values) {
    const U16 bits = value >> 16 * *slot.half;
    value = isFloat ? bitsOf(static_cast<float>(fromBits<Half>(bits))) : bits;
  }
  return values;
}

void writeSlot(Wave& wave, const Slot& slot, bool isFloat, const Row& values) {
  Row& row = wave.vectors[slot.index];
  if (!slot.half) return copyLanes(row, values, wave.activeLanes());
  forEachLane(wave.activeLanes(), [&](unsigned lane) {
    const U16 bits = isFloat ? bitsOf(Half(fromBits<float>(values[lane]))) : values[lane];
    row[lane] = *slot.half == 0 ? joinHalves(bits, row[lane] >> 16) : joinHalves(row[lane], bits);
  });
}

template <size_t kWords>
std::array<U32, kWords> readDescriptor(const Wave& wave, unsigned first) {
  std::array<U32, kWords> words;
  std::memcpy(words.data(), &wave.scalars[first], sizeof words);
  return words;
}

// The data operand: one value for each channel in the mask.
class TexelRegisters {
 public:
  TexelRegisters(Syntax& syntax, U32 channels, bool has16Bits)
      : channels_(channels), has16Bits_(has16Bits) {
    Layout layout;
    slots_ = layout.append(std::popcount(channels), has16Bits);
    const unsigned first = syntax.takeVector(layout.registers());
    for (Slot& slot : slots_) slot.index += first;
  }

  Texels read(const Wave& wave, unsigned descriptor) const {
    const bool isFloat = convertsFloats(wave, descriptor);
    Texels texels{};
    auto slot = slots_.begin();
    forEachLane(channels_, [&](unsigned i) { texels[i] = readSlot(wave, *slot++, isFloat); });
    return texels;
  }

  void write(Wave& wave, unsigned descriptor, const Texels& texels) const {
    const bool isFloat = convertsFloats(wave, descriptor);
    auto slot = slots_.begin();
    forEachLane(channels_, [&](unsigned i) { writeSlot(wave, *slot++, isFloat, texels[i]); });
  }

 private:
  bool convertsFloats(const Wave& wave, unsigned descriptor) const {
    return has16Bits_ &&
           !wave.environment.device->hasIntegerTexels(readDescriptor<4>(wave, descriptor));
  }

  U32 channels_;
  bool has16Bits_;
  std::vector<Slot> slots_;
};

struct Shape {
  std::string_view name;
  ImageDimension dimension;
  unsigned coordinates, gradients;
};

Shape takeShape(Syntax& syntax) {
  static constexpr Shape kShapes[] = {
      {"SQ_RSRC_IMG_1D", ImageDimension::k1D, 1, 1},
      {"SQ_RSRC_IMG_2D", ImageDimension::k2D, 2, 2},
      {"SQ_RSRC_IMG_3D", ImageDimension::k3D, 3, 3},
      {"SQ_RSRC_IMG_CUBE", ImageDimension::kCube, 3, 2},
      {"SQ_RSRC_IMG_1D_ARRAY", ImageDimension::k1DArray, 2, 1},
      {"SQ_RSRC_IMG_2D_ARRAY", ImageDimension::k2DArray, 3, 2},
  };
  const std::string_view name = syntax.takeText("dim").value_or("");
  for (const Shape& shape : kShapes) {
    if (shape.name == name) return shape;
  }
  syntax.refuse("dimension", name);
}

class ImageInstruction : public Instruction {
 public:
  ImageInstruction(Syntax& syntax, ImageOperation operation, LevelOfDetail levelOfDetail)
      : Instruction(syntax, Scope::kLanes),
        operation_(operation),
        levelOfDetail_(levelOfDetail),
        shape_(takeShape(syntax)),
        channels_(syntax.takeInteger("dmask").value_or(0)),
        forceUnnormalized_(syntax.takeFlag("unorm")),
        data_(syntax, operation == ImageOperation::kGather ? 0xf : channels_,
              syntax.takeFlag("d16")) {
    takeAddress(syntax);
    image_ = syntax.takeScalar(8);
    if (usesSampler()) sampler_ = syntax.takeScalar(4);
    syntax.takeCacheControls();
  }

  void execute(Wave& wave) const override {
    if (wave.activeLanes() == 0) return;
    ImageAccess access;
    access.operation = operation_;
    access.dimension = shape_.dimension;
    access.levelOfDetail = levelOfDetail_;
    access.forceUnnormalized = forceUnnormalized_;
    access.gatherChannel = std::countr_zero(channels_);
    access.activeLanes = wave.activeLanes();
    access.image = readDescriptor<8>(wave, image_);
    access.sampler = usesSampler() ? readDescriptor<4>(wave, sampler_) : std::array<U32, 4>{};
    readAddress(wave, access);
    if (operation_ == ImageOperation::kStore) access.texels = data_.read(wave, image_);
    wave.environment.device->accessImage(access);
    if (operation_ != ImageOperation::kStore) data_.write(wave, image_, access.texels);
  }

 private:
  bool usesSampler() const {
    return operation_ == ImageOperation::kSample || operation_ == ImageOperation::kGather;
  }

  // The address holds the gradients along x, those along y, the coordinates and then the level.
  void takeAddress(Syntax& syntax) {
    const unsigned gradients = levelOfDetail_ == LevelOfDetail::kGradients ? shape_.gradients : 0;
    const unsigned coordinates = operation_ == ImageOperation::kQuerySize ? 0 : shape_.coordinates;
    const bool hasLevel = levelOfDetail_ == LevelOfDetail::kExplicit;
    Layout layout;
    gradientX_ = layout.append(gradients, syntax.mnemonic().ends_with("_g16"));
    gradientY_ = layout.append(gradients, syntax.mnemonic().ends_with("_g16"));
    coordinates_ = layout.append(coordinates + hasLevel, syntax.takeFlag("a16"));

    const std::vector<unsigned> registers = syntax.takeVectorList(layout.registers());
    for (auto* slots : {&gradientX_, &gradientY_, &coordinates_}) {
      for (Slot& slot : *slots) slot.index = registers[slot.index];
    }
    if (hasLevel) {
      level_ = coordinates_.back();
      coordinates_.pop_back();
    }
  }

  void readAddress(const Wave& wave, ImageAccess& access) const {
    const auto read = [&](const std::vector<Slot>& slots, unsigned axis) {
      return axis < slots.size() ? readSlot(wave, slots[axis], usesSampler()) : Row{};
    };
    for (unsigned axis = 0; axis < 3; ++axis) {
      access.coordinates[axis] = read(coordinates_, axis);
      access.gradientX[axis] = std::bit_cast<Lanes<float>>(read(gradientX_, axis));
      access.gradientY[axis] = std::bit_cast<Lanes<float>>(read(gradientY_, axis));
    }
    access.level = level_ ? readSlot(wave, *level_, usesSampler()) : Row{};
  }

  ImageOperation operation_;
  LevelOfDetail levelOfDetail_;
  Shape shape_;
  U32 channels_;
  bool forceUnnormalized_;
  TexelRegisters data_;
  std::vector<Slot> gradientX_, gradientY_, coordinates_;
  std::optional<Slot> level_;
  unsigned image_ = 0, sampler_ = 0;
};

class FormatBufferInstruction : public Instruction {
 public:
  FormatBufferInstruction(Syntax& syntax, bool isStore, unsigned channels, bool has16Bits)
      : Instruction(syntax, Scope::kLanes),
        isStore_(isStore),
        data_(syntax, lowBits(channels), has16Bits),
        hasLaneOffsets_(syntax.takeFlag("offen")),
        index_(syntax.takeVector(hasLaneOffsets_ ? 2 : 1)),
        buffer_(syntax.takeScalar(4)),
        byteOffset_(syntax.takeScalarSource()) {
    if (!syntax.takeFlag("idxen")) syntax.refuse("addressing", "without idxen");
    syntax.takeCacheControls();
  }

  void execute(Wave& wave) const override {
    if (wave.activeLanes() == 0) return;
    if (hasByteOffset(wave)) {
      throw Fault(FaultKind::kUnsupported, "unsupported byte offset into a formatted buffer");
    }
    FormatBufferAccess access{isStore_, wave.activeLanes(), readDescriptor<4>(wave, buffer_),
                              wave.vectors[index_],
                              isStore_ ? data_.read(wave, buffer_) : Texels{}};
    wave.environment.device->accessFormatBuffer(access);
    if (!isStore_) data_.write(wave, buffer_, access.texels);
  }

 private:
  // Device libraries that are not inlined pass offsets in registers, but only ever zero.
  bool hasByteOffset(const Wave& wave) const {
    const auto isOffset = [&](unsigned lane) { return wave.vectors[index_ + 1][lane] != 0; };
    return byteOffset_.read32(wave) != 0 ||
           (hasLaneOffsets_ && (lanesWhere(isOffset) & wave.activeLanes()) != 0);
  }

  bool isStore_;
  TexelRegisters data_;
  bool hasLaneOffsets_;
  unsigned index_, buffer_;
  ScalarSource byteOffset_;
};

}  // namespace

void defineImages(InstructionSet& set) {
  using enum ImageOperation;
  using enum LevelOfDetail;
  set.define<ImageInstruction>("image_load", kLoad, kBase);
  set.define<ImageInstruction>("image_load_mip", kLoad, kExplicit);
  set.define<ImageInstruction>("image_store", kStore, kBase);
  set.define<ImageInstruction>("image_store_mip", kStore, kExplicit);
  set.define<ImageInstruction>("image_get_resinfo", kQuerySize, kExplicit);
  // A compute kernel has no neighbouring pixels to derive a level from.
  set.define<ImageInstruction>("image_sample", kSample, kBase);
  set.define<ImageInstruction>("image_sample_lz", kSample, kBase);
  set.define<ImageInstruction>("image_sample_l", kSample, kExplicit);
  set.define<ImageInstruction>("image_sample_d", kSample, kGradients);
  set.define<ImageInstruction>("image_sample_d_g16", kSample, kGradients);
  set.define<ImageInstruction>("image_gather4", kGather, kBase);
  set.define<ImageInstruction>("image_gather4_lz", kGather, kBase);
  set.define<ImageInstruction>("image_gather4_l", kGather, kExplicit);

  for (const bool has16Bits : {false, true}) {
    for (unsigned channels = 1; channels <= 4; ++channels) {
      const std::string suffix = (has16Bits ? "d16_" : "") + std::string("xyzw", channels);
      set.define<FormatBufferInstruction>("buffer_load_format_" + suffix, false, channels,
                                          has16Bits);
      set.define<FormatBufferInstruction>("buffer_store_format_" + suffix, true, channels,
                                          has16Bits);
    }
  }
}

}  // namespace softgpu::isa
