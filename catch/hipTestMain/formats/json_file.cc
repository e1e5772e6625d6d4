#include "json_file.hh"

#include <fmt/core.h>

#include <cstring>
#include <fstream>
#include <set>

namespace hip_cts::inline harness {
namespace {

constexpr uintmax_t kLargestJsonFile = 256 << 20;
constexpr size_t kDeepestNesting = 32;
constexpr size_t kMostKeys = 1000;

std::string readWholeFile(const std::filesystem::path& file) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(file, error);
  if (error) throw std::runtime_error(error.message());
  if (size > kLargestJsonFile) throw std::runtime_error("larger than the limit of 256 MiB");
  std::string text(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text))) {
    throw std::runtime_error(std::strerror(errno));
  }
  return text;
}

// A first pass for what the parser would let through: it keeps only the last of two equal keys.
class Inspector final : public nlohmann::json_sax<Json> {
 public:
  bool start_object(size_t) override { return open(); }
  bool start_array(size_t) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& name) override {
    if (keys_.back().size() == kMostKeys) throw std::runtime_error("an object has over 1000 keys");
    if (keys_.back().insert(name).second) return true;
    throw std::runtime_error("the key " + toText(name) + " appears twice in one object");
  }
  bool parse_error(size_t, const std::string&, const Json::exception& error) override {
    throw std::runtime_error(error.what());
  }

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(int64_t) override { return true; }
  bool number_unsigned(uint64_t) override { return true; }
  bool number_float(double, const std::string&) override { return true; }
  bool string(std::string&) override { return true; }
  bool binary(binary_t&) override { return true; }

 private:
  bool open() {
    if (keys_.size() == kDeepestNesting) throw std::runtime_error("nested over 32 levels deep");
    keys_.emplace_back();
    return true;
  }
  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> keys_;
};

}  // namespace

Json readJsonFile(const std::filesystem::path& file) {
  constexpr bool kAllowComments = true;
  try {
    const std::string text = readWholeFile(file);
    Inspector inspector;
    Json::sax_parse(text, &inspector, Json::input_format_t::json, true, kAllowComments);
    return Json::parse(text, nullptr, true, kAllowComments);
  } catch (const std::exception& error) {
    std::string_view cause = error.what();
    if (cause.starts_with("[json.")) cause.remove_prefix(cause.find("] ") + 2);
    throw std::runtime_error(fmt::format("{}: {}", file.string(), cause));
  }
}

std::string toText(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace hip_cts::inline harness
