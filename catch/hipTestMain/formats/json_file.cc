#include "json_file.hh"

#include <fmt/core.h>

#include <cstring>
#include <fstream>
#include <set>
#include <sstream>

namespace hip_cts {
namespace {

constexpr uintmax_t kLargestJsonFile = 256 << 20;
constexpr int kDeepestNesting = 32;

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

}  // namespace

Json readJsonFile(const std::filesystem::path& file) {
  // The parser would keep the last of two equal keys and silently drop the other.
  std::vector<std::set<std::string>> keys;
  const auto vet = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > kDeepestNesting) throw std::runtime_error("nested more than 32 levels deep");
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event == Json::parse_event_t::key &&
        !keys.back().insert(parsed.get<std::string>()).second) {
      throw std::runtime_error("the key " + toText(parsed) + " appears twice in one object");
    }
    return true;
  };
  try {
    return Json::parse(readWholeFile(file), vet, true, /*ignore_comments=*/true);
  } catch (const std::exception& error) {
    std::string_view cause = error.what();
    if (cause.starts_with("[json.")) cause.remove_prefix(cause.find("] ") + 2);
    throw std::runtime_error(fmt::format("{}: {}", file.string(), cause));
  }
}

std::string toText(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace hip_cts
