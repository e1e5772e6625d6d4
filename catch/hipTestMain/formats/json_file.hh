#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

namespace hip_cts::inline harness {

using Json = nlohmann::json;

// Accepts a byte-order mark and comments. Throws std::runtime_error, naming the file and the
// place, if the file is missing, too large, too deeply nested, malformed or repeats a key.
Json readJsonFile(const std::filesystem::path& file);

// Bytes that are not UTF-8 become U+FFFD.
std::string toText(const Json& json, int indent = -1);

}  // namespace hip_cts::inline harness
