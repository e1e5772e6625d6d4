#include <hip_test_threads.hh>
#include <numeric>

#include "marking_graph.hh"

using namespace hip_cts;

namespace {

// For each node, the earlier nodes that it depends on. Node i appends the mark i + 1.
using Shape = std::vector<std::vector<int>>;

Shape randomShape(uint64_t index) {
  Shape shape(8);
  for (size_t to = 0; to < shape.size(); ++to) {
    for (size_t from = 0; from < to; ++from) {
      if (randomUnit(seed() + index, to * shape.size() + from) < 0.3) shape[to].push_back(from);
    }
  }
  return shape;
}

// Every node runs once, after its dependencies and before the next work on the stream.
void checkOrderOf(const Shape& shape, const Marks& marks) {
  CAPTURE(shape, marks);
  Marks all(shape.size() + 1);
  std::iota(all.begin(), all.end(), 1);
  if (!std::ranges::is_permutation(marks, all)) failNow("not every node ran exactly once");
  if (marks.back() != all.back()) failNow("later work on the stream overtook a node");
  for (size_t to = 0; to < shape.size(); ++to) {
    for (const int from : shape[to]) {
      if (std::ranges::find(marks, from + 1) > std::ranges::find(marks, to + 1)) {
        failNow("a node ran before its dependency");
      }
    }
  }
  pass();
}

// Holds one node, so that whatever does not wait for it shows.
void checkShapeHolding(const Shape& shape, int mark, HeadStart headStart) {
  const Journal journal;
  const MarkingGraph graph(journal);
  Nodes nodes;
  for (const std::vector<int>& dependencies : shape) {
    Nodes after;
    for (const int from : dependencies) after.push_back(nodes[from]);
    nodes.push_back(graph.add(nodes.size() + 1, after));
  }
  const GraphExec exec(graph);
  const Stream stream;
  const HeldMark held(journal, mark, headStart);
  HIP_CHECK(hipGraphLaunch(exec, stream));
  journal.append(stream, shape.size() + 1);
  HIP_CHECK(hipDeviceSynchronize());
  checkOrderOf(shape, journal.marks());
}

void checkShape(const Shape& shape) {
  for (size_t mark = 1; mark <= shape.size(); ++mark) {
    checkShapeHolding(shape, mark, HeadStart::kShort);
    keepAlive();
  }
}

}  // namespace

HIP_TEST_CASE(Unit_hipGraphLaunch_HonoursEveryEdge, "[hipGraphLaunch]") {
  subcase("diamond", [] { checkShape({{}, {0}, {0}, {1, 2}}); });
  subcase("no edges", [] { checkShape({{}, {}, {}}); });
  subcase("fan out", [] { checkShape({{}, {0}, {0}, {0}, {0}, {0}}); });
  subcase("fan in", [] { checkShape({{}, {}, {}, {}, {}, {0, 1, 2, 3, 4}}); });
  subcase("crossing chains", [] { checkShape({{}, {}, {0, 1}, {1, 0}, {2}, {3, 2}}); });
  // In a fresh process, the same branches share a hardware queue on every run.
  childSubcase("tangled", [] {
    checkShape({{}});  // The first launch of a process is slow.
    checkShapeHolding({{}, {0}, {}, {1}, {1}, {4}, {}, {2, 3, 4}}, 5, HeadStart::kLong);
    for (uint64_t i = 0; i < byLevel(2, 4, 8, 50, 500); ++i) checkShape(randomShape(i));
  });
}

HIP_TEST_CASE(Unit_hipGraphLaunch_EveryRootWaitsForTheStream, "[hipGraphLaunch]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  for (int root = 0; root < 3; ++root) graph.add(2);
  const GraphExec exec(graph);
  const auto checkAfter = [&](hipStream_t earlier, hipStream_t stream) {
    journal.clear();
    const HeldMark held(journal, 1, HeadStart::kLong);
    journal.append(earlier, 1);
    HIP_CHECK(hipGraphLaunch(exec, stream));
    HIP_CHECK(hipDeviceSynchronize());
    journal.check({1, 2, 2, 2});
  };
  const Stream stream;
  subcase("created stream", [&] { checkAfter(stream, stream); });
  subcase("non-blocking stream", [&] {
    const Stream nonBlocking(hipStreamNonBlocking);
    checkAfter(nonBlocking, nonBlocking);
  });
  subcase("null stream", [&] { checkAfter(nullptr, nullptr); });
  subcase("per-thread stream", [&] { checkAfter(hipStreamPerThread, hipStreamPerThread); });
  subcase("null stream after a blocking one", [&] { checkAfter(stream, nullptr); });
  subcase("blocking stream after the null one", [&] { checkAfter(nullptr, stream); });
}

// CUDA runtime API: a launch is ordered behind any previous launch of the same executable graph.
HIP_TEST_CASE(Unit_hipGraphLaunch_LaunchesDoNotOverlap, "[hipGraphLaunch]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  graph.addChain({1, 2});
  const GraphExec exec(graph);
  const auto checkOn = [&](hipStream_t first, hipStream_t second, HeadStart headStart) {
    runGraph(exec);
    journal.clear();
    const HeldMark held(journal, 2, headStart);
    HIP_CHECK(hipGraphLaunch(exec, first));
    HIP_CHECK(hipGraphLaunch(exec, second));
    HIP_CHECK(hipDeviceSynchronize());
    journal.check({1, 2, 1, 2});
  };
  const Stream stream;
  subcase("one stream", [&] { checkOn(stream, stream, HeadStart::kShort); });
  // In a fresh process, the two share no hardware queue.
  childSubcase("two streams", [&] { checkOn(stream, Stream(), HeadStart::kLong); });
}

HIP_TEST_CASE(Unit_hipGraphLaunch_LongChainManyTimes, "[hipGraphLaunch]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  Marks chain(300);
  std::iota(chain.begin(), chain.end(), 1);
  graph.addChain(chain);
  const GraphExec exec(graph);
  const Stream stream;
  Marks expected;
  for (int launch = 0; launch < 5; ++launch) {
    HIP_CHECK(hipGraphLaunch(exec, stream));
    expected.insert(expected.end(), chain.begin(), chain.end());
  }
  HIP_CHECK(hipStreamSynchronize(stream));
  journal.check(expected);
}

// CUDA runtime API: an executable graph in flight is freed when it completes.
HIP_TEST_CASE(Unit_hipGraphExecDestroy_PendingLaunchCompletes, "[hipGraphExecDestroy]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  graph.addChain({1, 2, 3});
  const Stream stream;
  GraphExec exec(graph);
  const HeldMark held(journal, 1);
  HIP_CHECK(hipGraphLaunch(exec, stream));
  HIP_CHECK(hipGraphExecDestroy(exec.release()));
  HIP_CHECK(hipStreamSynchronize(stream));
  journal.check({1, 2, 3});
}

// A graph object is not thread-safe, but separate graphs are independent.
HIP_TEST_CASE(Unit_hipGraphLaunch_AGraphForEachThread,
              "[hipStreamBeginCapture][hipGraphInstantiate][hipGraphLaunch]") {
  const std::vector<Journal> journals(4);
  const std::vector<Stream> streams(journals.size());
  onThreads(journals.size(), [&](int thread) {
    hipStream_t stream = streams[thread];
    GraphGuard graph;
    HIP_CHECK_THREAD(hipStreamBeginCapture(stream, hipStreamCaptureModeThreadLocal));
    HIP_CHECK_THREAD(journals[thread].tryToAppend(stream, 1));
    HIP_CHECK_THREAD(journals[thread].tryToAppend(stream, 10 + thread));
    HIP_CHECK_THREAD(hipStreamEndCapture(stream, graph.out()));
    GraphExecGuard exec;
    HIP_CHECK_THREAD(hipGraphInstantiate(exec.out(), graph, nullptr, nullptr, 0));
    HIP_CHECK_THREAD(hipGraphLaunch(exec, stream));
    HIP_CHECK_THREAD(hipGraphLaunch(exec, stream));
    HIP_CHECK_THREAD(hipStreamSynchronize(stream));
  });
  int mark = 10;
  for (const Journal& journal : journals) {
    journal.check({1, mark, 1, mark});
    ++mark;
  }
}
