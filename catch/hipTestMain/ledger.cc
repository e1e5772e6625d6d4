#include "ledger.hh"

#include <algorithm>

namespace hip_cts::inline harness {

Ledger::Ledger(std::string caseName, const std::vector<Expectation>& entries, Release release,
               bool strict)
    : caseName_(std::move(caseName)), release_(release), strict_(strict) {
  for (const Expectation& entry : entries) {
    if (entry.concernsCase(caseName_)) entries_.push_back(&entry);
  }
  open();
}

void Ledger::open() {
  const auto [found, isNew] = sections_.try_emplace(path_);
  open_.push_back(&found->second);
  if (!isNew || entries_.empty()) return;
  const std::string name = fullName(caseName_, path_);
  for (const Expectation* entry : entries_) {
    if (entry->names(name)) open_.back()->entries.push_back(entry);
  }
}

void Ledger::enter(const std::string& section) {
  open_.back()->isLeaf = false;
  path_.push_back(section);
  open();
}

void Ledger::leave() {
  path_.pop_back();
  open_.pop_back();
}

void Ledger::passed(uint64_t count) {
  for (Section* section : open_) section->checks += count;
}

void Ledger::failedWithoutExcuse() {
  for (Section* section : open_) ++section->failures;
}

void Ledger::skipped() {
  for (Section* section : open_) ++section->skips;
}

Ledger::Ruling Ledger::failed(const std::string& message,
                              const std::optional<Inaccuracy>& inaccuracy, bool endsSection) {
  Ruling ruling;
  for (const Expectation* entry : entriesInScope()) {
    if (strict_ || !entry->explains(message, inaccuracy)) continue;
    (excuses(*entry) ? ruling.excuse : ruling.outdated) = entry;
    for (Section* section : open_) section->explained.insert(entry);
  }
  if (ruling.excuse == nullptr) {
    failedWithoutExcuse();
  } else if (ruling.excuse->kind == Expectation::Kind::Unsupported) {
    skipped();
  } else {
    for (Section* section : open_) {
      ++section->knownFailures;
      section->cutShort |= endsSection;
    }
  }
  return ruling;
}

bool Ledger::wouldExcuse(const Failure& failure) const {
  return std::ranges::any_of(entriesInScope(), [&](const Expectation* entry) {
    return excuses(*entry) && entry->explains(failure.message, failure.inaccuracy);
  });
}

std::vector<const Expectation*> Ledger::entriesInScope() const {
  std::vector<const Expectation*> entries;
  for (const Section* section : open_) {
    entries.insert(entries.end(), section->entries.begin(), section->entries.end());
  }
  return entries;
}

bool Ledger::hasEntered(const std::string& name) const {
  return std::ranges::any_of(sections_, [&](const auto& section) {
    return !section.first.empty() && section.first.back() == name;
  });
}

bool Ledger::sectionIsBlank() const {
  const Section& section = *open_.back();
  return section.checks + section.failures + section.knownFailures + section.skips == 0;
}

std::vector<Ledger::UnexpectedPass> Ledger::unexpectedPasses(size_t minimumDepth) const {
  std::vector<UnexpectedPass> passes;
  for (const auto& [path, section] : sections_) {
    const bool ranToItsEnd = section.failures == 0 && section.skips == 0 && !section.cutShort;
    const bool notSeen = std::ranges::any_of(section.entries, [&](const Expectation* entry) {
      return entry->kind == Expectation::Kind::NotSeen && excuses(*entry);
    });
    if (path.size() < minimumDepth || !ranToItsEnd || notSeen) continue;
    for (const Expectation* entry : section.entries) {
      if (excuses(*entry) && !section.explained.contains(entry)) passes.push_back({path, entry});
    }
  }
  return passes;
}

Verdict Ledger::verdict() const {
  const Section& whole = *open_.front();
  if (whole.failures != 0) return Verdict::Fail;
  if (whole.knownFailures != 0) return Verdict::KnownFailure;
  if (whole.skips == 0) return Verdict::Pass;
  // Checks that only led up to a skip prove nothing.
  const bool somethingPassed = std::ranges::any_of(sections_, [](const auto& item) {
    return item.second.isLeaf && item.second.skips == 0 && item.second.checks != 0;
  });
  return somethingPassed ? Verdict::Pass : Verdict::Unsupported;
}

}  // namespace hip_cts::inline harness
