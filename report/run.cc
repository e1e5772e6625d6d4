#include "run.hh"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <set>
#include <thread>

#include "formats/json_file.hh"

namespace hip_cts::report {
namespace {

struct Listing {
  std::vector<fs::path> records;
  std::set<std::string> suite;
};

// Searches subfolders too, so that one folder may hold all the shards.
void list(const fs::path& shard, Listing& listing, Run& run) {
  const size_t before = listing.records.size();
  std::error_code error;
  for (fs::recursive_directory_iterator item(shard, error); item != end(item); ++item) {
    const fs::path& path = item->path();
    if (path.filename() == kPartialFolder || path.filename() == "artifacts") {
      item.disable_recursion_pending();
    } else if (path.filename() == kSuiteListFile) {
      std::ifstream names(path);
      for (std::string name; std::getline(names, name);) listing.suite.insert(name);
    } else if (path.extension() == ".json" && item.depth() > 0) {
      listing.records.push_back(path);
    }
  }
  if (listing.records.size() == before) {
    run.problems.push_back(fmt::format("missing shard {}: {}", shard.string(),
                                       error ? error.message() : "it holds no records"));
  }
}

void readAll(const std::vector<fs::path>& files, Run& run) {
  std::vector<Result> results(files.size());
  std::vector<std::string> errors(files.size());
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    for (size_t i = next++; i < files.size(); i = next++) {
      try {
        results[i] = {readRecord(files[i]), files[i].parent_path()};
      } catch (const std::exception& error) {
        errors[i] = error.what();
      }
    }
  };
  std::vector<std::thread> threads(16);  // Even on few cores, since they mostly wait for the disk.
  for (std::thread& thread : threads) thread = std::thread(work);
  for (std::thread& thread : threads) thread.join();

  for (size_t i = 0; i < files.size(); ++i) {
    if (errors[i].empty()) {
      run.results.push_back(std::move(results[i]));
    } else {
      run.problems.push_back("unreadable record " + errors[i]);
    }
  }
}

std::set<std::string> readPlan(const fs::path& file) {
  const Json plan = readJsonFile(file);
  if (!plan.is_object() || plan.value("kind", Json()) != "ctestInfo") {
    throw std::runtime_error(file.string() + " is not the output of ctest --show-only=json-v1");
  }
  std::set<std::string> names;
  for (const Json& test : plan.at("tests")) names.insert(test.at("name").get<std::string>());
  return names;
}

size_t countIf(const Run& run, auto predicate) {
  return std::ranges::count_if(run.results, predicate, &Result::record);
}

// A skip that came from an expectation has a command to see it fail.
bool isExcused(const Record& record) {
  return !record.knownFailures.empty() ||
         std::ranges::any_of(record.unsupported, [](const Finding& skip) {
           return !skip.reproduce.empty() || skip.reason.starts_with(kExcludedBy);
         });
}

}  // namespace

Run loadRun(const std::vector<fs::path>& shards, const Scope& scope) {
  Run run;
  Listing listing;
  for (const fs::path& shard : shards) list(shard, listing, run);
  std::ranges::sort(listing.records);
  listing.records.erase(std::unique(listing.records.begin(), listing.records.end()),
                        listing.records.end());
  readAll(listing.records, run);
  std::ranges::stable_sort(run.results, [](const Result& a, const Result& b) {
    return std::tie(a.record.area, a.record.name) < std::tie(b.record.area, b.record.name);
  });

  if (scope.partial) return run;
  std::set<std::string> wanted = scope.plan.empty() ? listing.suite : readPlan(scope.plan);
  for (const Result& result : run.results) wanted.erase(result.record.name);
  run.missingCases.assign(wanted.begin(), wanted.end());
  return run;
}

void Tally::add(Verdict verdict) {
  ++(verdict == Verdict::Pass           ? passed
     : verdict == Verdict::KnownFailure ? known
     : verdict == Verdict::Unsupported  ? unsupported
                                        : failed);
}

std::map<std::string, Tally> tallyByArea(const Run& run) {
  std::map<std::string, Tally> areas;
  for (const Result& result : run.results) areas[result.record.area].add(result.record.verdict);
  return areas;
}

bool isFailure(Verdict verdict) {
  return verdict != Verdict::Pass && verdict != Verdict::KnownFailure &&
         verdict != Verdict::Unsupported;
}

bool hasNewFailures(const Run& run) {
  return !run.problems.empty() || !run.missingCases.empty() ||
         countIf(run, [](const Record& record) { return isFailure(record.verdict); }) != 0;
}

bool isConformant(const Run& run) { return !hasNewFailures(run) && countIf(run, isExcused) == 0; }

std::string describeSetup(const Record& record) {
  const Device& device = record.device;
  return fmt::format("{} ({}), HIP {}, level {}, seed {}{}", device.name, device.architecture,
                     device.hipVersion, record.level, record.seed, record.strict ? ", strict" : "");
}

std::vector<std::string> setupsOf(const Run& run) {
  std::set<std::string> setups;
  for (const Result& result : run.results) setups.insert(describeSetup(result.record));
  return {setups.begin(), setups.end()};
}

const char* describe(Verdict verdict) {
  switch (verdict) {
    case Verdict::Pass:
      return "passed";
    case Verdict::Fail:
      return "failed";
    case Verdict::Unsupported:
      return "unsupported";
    case Verdict::KnownFailure:
      return "known failure";
    case Verdict::Crashed:
      return "crashed";
    case Verdict::TimedOut:
      return "timed out";
    case Verdict::Running:
      break;
  }
  return "did not finish";
}

std::string counted(size_t count, const char* noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string conclusion(const Run& run) {
  const size_t failed = countIf(run, [](const Record& r) { return isFailure(r.verdict); });
  if (hasNewFailures(run)) {
    std::string text = "FAILED: " + counted(failed, "new failure");
    if (!run.missingCases.empty()) text += ", " + counted(run.missingCases.size(), "missing case");
    if (!run.problems.empty())
      text += ", " + counted(run.problems.size(), "missing or unreadable file");
    return text + ".";
  }
  if (countIf(run, [](const Record& r) { return r.verdict != Verdict::Unsupported; }) == 0) {
    return "No new failures, but every case is unsupported: nothing was shown to conform.";
  }
  if (isConformant(run)) return "No new failures, and conformant in every case that ran.";
  return fmt::format("No new failures. Not conformant: known failures or exclusions excuse {}.",
                     counted(countIf(run, isExcused), "case"));
}

std::vector<std::string> apisOf(const Record& record) {
  std::vector<std::string> apis = record.tags;
  std::erase_if(apis, [&](const std::string& tag) {
    return tag == record.area || tag == "smoke" || tag == "negative" || tag == "multigpu";
  });
  if (apis.empty()) apis.push_back(record.name);
  return apis;
}

std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return std::iscntrl(c) != 0 && c != '\n' && c != '\t'; }, '?');
  return text;
}

}  // namespace hip_cts::report
