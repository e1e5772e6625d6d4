// Owners of graphs, and the steps that every test of a graph takes.
#pragma once

#include "hip_test_guards.hh"

namespace hip_cts {

HIP_CTS_GUARD(GraphGuard, hipGraph_t, hipGraphDestroy);
HIP_CTS_GUARD(GraphExecGuard, hipGraphExec_t, hipGraphExecDestroy);

// An empty graph.
struct Graph : GraphGuard {
  Graph() { HIP_CHECK(hipGraphCreate(out(), 0)); }
};

struct GraphExec : GraphExecGuard {
  explicit GraphExec(hipGraph_t graph) {
    HIP_CHECK(hipGraphInstantiate(out(), graph, nullptr, nullptr, 0));
  }
};

// Launches on a stream of its own, and waits.
inline void runGraph(hipGraphExec_t exec) {
  const Stream stream;
  HIP_CHECK(hipGraphLaunch(exec, stream));
  HIP_CHECK(hipStreamSynchronize(stream));
}

inline void runGraph(hipGraph_t graph) { runGraph(GraphExec(graph).get()); }

// Captures a stream until end(). A failed check leaves no stream capturing.
class StreamCapture {
 public:
  explicit StreamCapture(hipStream_t stream, hipStreamCaptureMode mode = hipStreamCaptureModeGlobal)
      : stream_(stream) {
    HIP_CHECK(hipStreamBeginCapture(stream, mode));
  }
  StreamCapture(const StreamCapture&) = delete;
  StreamCapture& operator=(const StreamCapture&) = delete;
  ~StreamCapture() {
    GraphGuard discarded;
    if (!ended_) static_cast<void>(tryToEnd(discarded));
  }

  GraphGuard end() {
    GraphGuard graph;
    HIP_CHECK(tryToEnd(graph));
    return graph;
  }

  hipError_t tryToEnd(GraphGuard& graph) {
    ended_ = true;
    return hipStreamEndCapture(stream_, graph.out());
  }

 private:
  hipStream_t stream_;
  bool ended_ = false;
};

// The graph of what `enqueue` submits to the stream.
inline GraphGuard captureGraph(hipStream_t stream, Body enqueue) {
  StreamCapture capture(stream);
  enqueue();
  return capture.end();
}

}  // namespace hip_cts
