#include <hip_test_scratch_file.hh>

#include "marking_graph.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipGraphDebugDotPrint_DrawsEveryEdge, "[hipGraphDebugDotPrint]") {
#if HIP_CTS_HAS_GRAPH_DOT
  const Journal journal;
  const MarkingGraph graph(journal);
  graph.addEmpty(graph.addChain({1, 2, 3}));
  const auto checkDrawing = [&](unsigned flags) {
    const ScratchFile file;
    HIP_CHECK(hipGraphDebugDotPrint(graph, file.path(), flags));
    const std::string dot = readWholeFile(file.path());
    CAPTURE(dot);
    CHECK(dot.starts_with("digraph"));
    CHECK(dot.find("appendToJournal") != dot.npos);
    CHECK(std::ranges::count(dot, '{') == std::ranges::count(dot, '}'));
    size_t arrows = 0;
    for (size_t at = dot.find("->"); at != dot.npos; at = dot.find("->", at + 1)) ++arrows;
    CHECK(arrows == 5);
  };
  subcase("plain", [&] { checkDrawing(0); });
  subcase("verbose", [&] { checkDrawing(hipGraphDebugDotFlagsVerbose); });
  subcase("unwritable path", [&] {
    const ScratchFile notAFolder;
    const std::string path = std::string(notAFolder.path()) + "/graph.dot";
    HIP_CHECK_ERROR(hipGraphDebugDotPrint(graph, path.c_str(), 0), hipErrorOperatingSystem);
  });
#else
  HIP_CTS_SKIP_ABSENT("hipGraphDebugDotPrint");
#endif
}
