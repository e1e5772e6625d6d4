#pragma once

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>

namespace softgpu::isa {

inline std::string hex(uint64_t value) {
  char digits[16];
  return std::string("0x").append(digits, std::to_chars(digits, digits + 16, value, 16).ptr);
}

template <class... Parts>
std::string join(const Parts&... parts) {
  std::string text;
  (text.append(parts), ...);
  return text;
}

}  // namespace softgpu::isa
