// The verdict rules: what happened in each section of one case, and what that amounts to.
#pragma once

#include <map>
#include <set>

#include "formats/expectation.hh"

namespace hip_cts::inline harness {

class Ledger {
 public:
  struct Ruling {
    const Expectation* excuse = nullptr;
    const Expectation* outdated = nullptr;  // Would excuse it, but ends at an earlier release.
  };

  struct UnexpectedPass {
    SectionPath section;
    const Expectation* entry;
  };

  // `entries` are those that concern the device. Under `strict` they excuse nothing.
  Ledger(std::string caseName, const std::vector<Expectation>& entries, Release release,
         bool strict);

  const SectionPath& path() const { return path_; }
  void enter(const std::string& section);
  void leave();

  void passed(uint64_t count);
  Ruling failed(const std::string& message, const std::optional<Inaccuracy>& inaccuracy,
                bool endsSection);
  bool wouldExcuse(const Failure& failure) const;
  void failedWithoutExcuse();
  void skipped();

  // The entries that name the current section, and those that name it or one around it.
  const std::vector<const Expectation*>& entriesHere() const { return open_.back()->entries; }
  std::vector<const Expectation*> entriesInScope() const;

  bool hasEntered(const std::string& section) const;
  bool sectionIsBlank() const;
  bool sectionWasSkipped() const { return open_.back()->isLeaf && open_.back()->skips != 0; }
  uint64_t checks() const { return open_.front()->checks; }

  // Sections above `minimumDepth` ran only in part, and are left out.
  std::vector<UnexpectedPass> unexpectedPasses(size_t minimumDepth) const;
  Verdict verdict() const;

 private:
  // The counts include the section's subsections.
  struct Section {
    std::vector<const Expectation*> entries;
    std::set<const Expectation*> explained;
    uint64_t checks = 0;
    uint64_t failures = 0;
    uint64_t knownFailures = 0;
    uint64_t skips = 0;
    bool cutShort = false;
    bool isLeaf = true;
  };

  void open();
  bool excuses(const Expectation& entry) const { return !strict_ && release_ <= entry.to; }

  std::string caseName_;
  std::vector<const Expectation*> entries_;
  Release release_;
  bool strict_;
  std::map<SectionPath, Section> sections_;
  SectionPath path_;
  std::vector<Section*> open_;
};

}  // namespace hip_cts::inline harness
