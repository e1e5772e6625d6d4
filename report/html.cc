#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "commands.hh"
#include "page_assets.hh"
#include "plot.hh"

namespace hip_cts::report {
namespace {

// What keeps the page of a disastrous run small enough to open.
constexpr size_t kFailureCards = 1000;
constexpr size_t kFindingsPerCase = 5;
constexpr size_t kExamplesPerReason = 20;
constexpr uintmax_t kImageBytes = 32 << 20;

std::string escaped(const std::string& text) {
  std::string html;
  for (const char c : text) {
    switch (c) {
      case '&':
        html += "&amp;";
        break;
      case '<':
        html += "&lt;";
        break;
      case '>':
        html += "&gt;";
        break;
      case '"':
        html += "&quot;";
        break;
      default:
        html += c;
    }
  }
  return html;
}

std::string base64(const std::string& bytes) {
  constexpr const char* kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (size_t i = 0; i < bytes.size(); i += 3) {
    const size_t count = std::min<size_t>(3, bytes.size() - i);
    uint32_t group = 0;
    for (size_t j = 0; j < count; ++j) group |= static_cast<uint8_t>(bytes[i + j]) << (16 - 8 * j);
    for (size_t j = 0; j < 4; ++j) text += j <= count ? kDigits[group >> (18 - 6 * j) & 63] : '=';
  }
  return text;
}

std::string chip(Verdict verdict) {
  const char* style = isFailure(verdict)                 ? "failed"
                      : verdict == Verdict::KnownFailure ? "known"
                      : verdict == Verdict::Pass         ? "passed"
                                                         : "unsupported";
  return fmt::format(R"(<span class="chip {}">{}</span>)", style, describe(verdict));
}

std::string command(const std::string& text) {
  if (text.empty()) return "";
  return fmt::format(R"(<div class="command"><button>Copy</button><code>{}</code></div>)",
                     escaped(text));
}

std::string tallyCells(const Tally& n) {
  const auto cell = [](const char* style, size_t count) {
    return count == 0 ? "<td>" : fmt::format(R"(<td class="{}">{})", style, count);
  };
  return cell("passed", n.passed) + cell("failed", n.failed) + cell("known", n.known) +
         cell("unsupported", n.unsupported);
}

constexpr const char* kTallyHeadings = "<th>Passed<th>Failed<th>Known<th>Unsupported";

class Page {
 public:
  explicit Page(const Run& run) : run_(run) {}

  std::string write() {
    html_ = fmt::format(
        R"(<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>hip-cts report</title>)"
        R"(<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">)"
        "<style>{}</style>\n",
        kPageStyle);
    addOverview();
    addFailures();
    addExcuses("known", "Known failures", &Record::knownFailures);
    addPlots();
    addApis();
    addExcuses("unsupported", "Unsupported", &Record::unsupported);
    return html_ + fmt::format("<script>{}</script></html>\n", kPageScript);
  }

 private:
  void addOverview() {
    const char* style = hasNewFailures(run_) ? "failed" : isConformant(run_) ? "passed" : "known";
    html_ += fmt::format(R"(<h1>hip-cts report</h1><p class="conclusion {}">{}</p>)", style,
                         escaped(conclusion(run_)));
    for (const std::string& setup : setupsOf(run_)) html_ += "<p>" + escaped(setup) + "</p>";
    html_ += fmt::format(R"(<table class="areas"><tr><th>Area{})", kTallyHeadings);
    for (const auto& [area, n] : tallyByArea(run_)) {
      html_ += "<tr><td>" + escaped(area) + tallyCells(n);
    }
    html_ += R"(</table><nav><input type="search" aria-label="Search" )"
             R"(placeholder="Search APIs, cases, verdicts and reasons"><a href="#failures">New )"
             R"(failures</a><a href="#known">Known failures</a><a href="#accuracy">Accuracy</a>)"
             R"(<a href="#apis">APIs</a><a href="#unsupported">Unsupported</a></nav>)";
  }

  void openSection(const char* id, const std::string& title) {
    html_ += fmt::format("\n<section id=\"{}\"><h2>{}</h2>", id, title);
  }

  void addFailures() {
    openSection("failures", "New failures");
    if (!hasNewFailures(run_)) html_ += "<p>None.</p>";
    for (const std::string& problem : run_.problems) {
      html_ += R"(<p class="item failed">)" + escaped(problem) + "</p>";
    }
    if (!run_.missingCases.empty()) {
      html_ += fmt::format(R"(<details class="item"><summary><span class="chip failed">missing)"
                           "</span> {} cases have no record</summary><pre>{}</pre></details>",
                           run_.missingCases.size(),
                           escaped(fmt::format("{}", fmt::join(run_.missingCases, "\n"))));
    }
    size_t count = 0;
    for (const Result& result : run_.results) {
      if (isFailure(result.record.verdict) && ++count <= kFailureCards)
        addFailure(result, count <= 10);
    }
    addRemainder(count, kFailureCards);
    html_ += "</section>";
  }

  void addFailure(const Result& result, bool open) {
    const Record& record = result.record;
    html_ += fmt::format(R"(<details class="item"{}><summary>{} {}</summary>)", open ? " open" : "",
                         chip(record.verdict), escaped(record.name));
    if (record.failures.empty()) html_ += command(record.reproduce);
    for (size_t i = 0; i < std::min(record.failures.size(), kFindingsPerCase); ++i) {
      const Finding& failure = record.failures[i];
      if (!failure.reason.empty()) html_ += "<p>" + escaped(failure.reason) + "</p>";
      addFinding(result, failure);
    }
    addRemainder(record.failures.size(), kFindingsPerCase);
    html_ += "</details>\n";
  }

  void addRemainder(size_t count, size_t shown) {
    if (count > shown) html_ += fmt::format("<p>{} more are in the records.</p>", count - shown);
  }

  void addFinding(const Result& result, const Finding& finding) {
    html_ += fmt::format(
        "<h3>{} <small>{}{}</small></h3>", escaped(fullName(result.record.name, finding.section)),
        escaped(finding.place), finding.count > 1 ? fmt::format(", {} times", finding.count) : "");
    if (!finding.message.empty()) html_ += "<pre>" + escaped(finding.message) + "</pre>";
    for (const Artifact& artifact : result.record.artifacts) {
      if (artifact.section == finding.section) addImage(result.folder, artifact.path);
    }
    html_ += command(finding.reproduce);
  }

  // A record may come from anywhere, so it can embed only PNGs in its own folder.
  void addImage(const fs::path& folder, const fs::path& relative) {
    std::error_code error;
    const fs::path file = fs::canonical(folder / relative, error);
    if (error || file.extension() != ".png") return;
    if (*file.lexically_relative(fs::canonical(folder)).begin() == "..") return;
    const uintmax_t size = fs::file_size(file, error);
    if (error || size > imageBudget_) return;
    imageBudget_ -= size;
    std::string bytes(size, '\0');
    std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    html_ += fmt::format(R"(<figure><img alt="{0}" src="data:image/png;base64,{1}">)"
                         "<figcaption>{0}</figcaption></figure>",
                         escaped(relative.stem()), base64(bytes));
  }

  void addExcuses(const char* id, const char* title, std::vector<Finding> Record::*findings) {
    std::map<std::string, std::vector<std::pair<const Result*, const Finding*>>> byReason;
    for (const Result& result : run_.results) {
      for (const Finding& finding : result.record.*findings) {
        byReason[finding.reason].emplace_back(&result, &finding);
      }
    }
    openSection(id, fmt::format("{} <small>{} reasons</small>", title, byReason.size()));
    for (const auto& [reason, examples] : byReason) {
      const size_t others = examples.size() - 1;
      html_ += fmt::format(R"(<details class="item"><summary>{} <small>{}{}</small></summary>)",
                           escaped(reason), escaped(examples.front().first->record.name),
                           others == 0 ? "" : " and " + counted(others, "other case"));
      for (size_t i = 0; i < std::min(examples.size(), kExamplesPerReason); ++i) {
        addFinding(*examples[i].first, *examples[i].second);
      }
      addRemainder(examples.size(), kExamplesPerReason);
      html_ += "</details>\n";
    }
    html_ += "</section>";
  }

  void addPlots() {
    openSection("accuracy",
                "Accuracy <small>worst error by magnitude; the bound is dashed</small>");
    html_ += R"(<div class="plots">)";
    for (const Measurement& m : measurementsOf(run_)) {
      if (m.errorByBinade.empty()) continue;
      html_ += fmt::format(R"(<div class="item plot"><b>{}</b> {}{}<small>{}</small></div>)"
                           "\n",
                           escaped(m.name), chip(m.record->verdict), errorPlot(m),
                           escaped(fmt::format("{} {} at {}. Bound {} ({}), {} inputs.", m.maxError,
                                               m.unit, m.worstInput, m.bound, m.source, m.inputs)));
    }
    html_ += "</div></section>";
  }

  void addApis() {
    std::map<std::string, std::vector<const Record*>> byApi;
    for (const Result& result : run_.results) {
      for (const std::string& api : apisOf(result.record)) byApi[api].push_back(&result.record);
    }
    openSection("apis", "APIs");
    html_ += fmt::format("<table><tr><th>API and its cases<th>Area{}", kTallyHeadings);
    for (const auto& [api, records] : byApi) {
      Tally tally;
      std::set<std::string> areas;
      html_ += R"(<tr class="item"><td><details><summary>)" + escaped(api) + "</summary>";
      for (const Record* record : records) {
        tally.add(record->verdict);
        areas.insert(escaped(record->area));
        html_ += fmt::format(" {} {}<br>", chip(record->verdict), escaped(record->name));
      }
      html_ += fmt::format("</details><td>{} {}\n", fmt::join(areas, ", "), tallyCells(tally));
    }
    html_ += "</table></section>";
  }

  const Run& run_;
  std::string html_;
  uintmax_t imageBudget_ = kImageBytes;
};

}  // namespace

std::string htmlPage(const Run& run) { return Page(run).write(); }

}  // namespace hip_cts::report
