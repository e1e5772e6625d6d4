#pragma once

#include <regex.h>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace hip_cts::inline harness {

// A hip-tests exclusion file: "DisabledTests" lists regular expressions for whole case names, in
// which * stands for any text.
class Exclusions {
 public:
  Exclusions() = default;
  explicit Exclusions(const std::filesystem::path& file);

  bool contains(const std::string& caseName) const;

 private:
  std::vector<std::string> names_;
  std::vector<std::shared_ptr<regex_t>> patterns_;
};

}  // namespace hip_cts::inline harness
