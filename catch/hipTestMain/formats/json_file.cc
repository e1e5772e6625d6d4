#include "json_file.hh"

#include <fmt/core.h>

#include "hip_test_files.hh"

namespace hip_cts::inline harness {
namespace {

constexpr uintmax_t kLargestJsonFile = 256 << 20;
constexpr size_t kDeepestNesting = 32;

// Builds the document as the library would, but refuses deep nesting and a repeated key, of which
// the library silently keeps the last.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(Json& document) : slot_(&document) {}

  bool start_object(size_t) override { return open(Json::object()); }
  bool start_array(size_t) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& name) override {
    const auto [item, isNew] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
    if (!isNew)
      throw std::runtime_error("the key " + toText(name) + " appears twice in one object");
    slot_ = &item->second;
    return true;
  }
  bool parse_error(size_t, const std::string&, const Json::exception& error) override {
    throw std::runtime_error(error.what());
  }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(int64_t value) override { return add(value); }
  bool number_unsigned(uint64_t value) override { return add(value); }
  bool number_float(double value, const std::string&) override { return add(value); }
  bool string(std::string& value) override { return add(value); }
  bool binary(binary_t& value) override { return add(value); }

 private:
  bool add(Json value) {
    if (!open_.empty() && open_.back()->is_array()) slot_ = &open_.back()->emplace_back();
    slot_->swap(value);
    return true;
  }
  bool open(Json container) {
    if (open_.size() == kDeepestNesting) throw std::runtime_error("nested over 32 levels deep");
    add(std::move(container));
    open_.push_back(slot_);
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  Json* slot_;
  std::vector<Json*> open_;
};

}  // namespace

Json readJsonFile(const std::filesystem::path& file) {
  constexpr bool kAllowComments = true;
  try {
    if (file_size(file) > kLargestJsonFile)
      throw std::runtime_error("larger than the limit of 256 MiB");
    const std::string text = readWholeFile(file);
    Json document;
    Builder builder(document);
    Json::sax_parse(text, &builder, Json::input_format_t::json, true, kAllowComments);
    return document;
  } catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), error.code().message()));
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
