// Each of these measures, and prints Markdown.
#pragma once

#include <fmt/core.h>

#include <map>
#include <string>
#include <vector>

namespace hip_cts::bench {

using Binaries = std::vector<std::string>;

Binaries allBinaries();

void printTargets(bool withCtest);
void printScaling(uint64_t samples);
void printAreas(const Binaries& binaries, int level, bool withCtest);

void printCompileTimes();
void printWorkflow(const Binaries& binaries);

using Ranking = std::multimap<double, std::string, std::greater<>>;

inline void printSlowest(const char* what, const Ranking& ranking) {
  fmt::print("\n| {} | Time |\n|---|---|\n", what);
  int shown = 0;
  for (auto item = ranking.begin(); item != ranking.end() && shown++ < 10; ++item) {
    fmt::print("| {} | {:.1f} s |\n", item->second, item->first);
  }
}

}  // namespace hip_cts::bench
