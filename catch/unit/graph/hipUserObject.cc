// CUDA programming guide, "CUDA User Objects": the destructor runs when the last reference goes.
#include <semaphore>

#include "marking_graph.hh"

using namespace hip_cts;

#if HIP_CTS_HAS_USER_OBJECTS
namespace {

class WatchedObject {
 public:
  explicit WatchedObject(unsigned references) {
    // The destructor may run on another thread, and after a failed test has ended.
    const auto destroy = [](void* share) {
      (**std::unique_ptr<Shared>(static_cast<Shared*>(share))).release();
    };
    HIP_CHECK(hipUserObjectCreate(&object_, new Shared(destroyed_), destroy, references,
                                  hipUserObjectNoDestructorSync));
  }
  operator hipUserObject_t() const { return object_; }

  void checkAlive(Place place = Place::here()) const {
    // A destructor that is already due gets to run while this later one is awaited.
    const WatchedObject later(1);
    HIP_CHECK(hipUserObjectRelease(later, 1));
    later.checkDestroyed(place);
    if (destroyed_->try_acquire()) failNow("the object was destroyed too early", place);
    pass(place);
  }
  void checkDestroyed(Place place = Place::here()) const {
    const std::string never = "the object was never destroyed";
    // Where that is known, every subcase would wait in vain.
    const auto patience = isKnownFailure({never}) ? std::chrono::seconds(1) : kPatience;
    if (!destroyed_->try_acquire_for(patience)) failNow(never, place);
    pass(place);
  }

 private:
  using Shared = std::shared_ptr<std::binary_semaphore>;
  Shared destroyed_ = std::make_shared<std::binary_semaphore>(0);
  hipUserObject_t object_ = nullptr;
};

}  // namespace
#endif

HIP_TEST_CASE(Unit_hipUserObjectRelease_CountsReferences,
              "[hipUserObjectCreate][hipUserObjectRetain][hipUserObjectRelease]") {
#if HIP_CTS_HAS_USER_OBJECTS
  subcase("initial references", [] {
    const WatchedObject object(3);
    HIP_CHECK(hipUserObjectRelease(object, 2));
    HIP_CHECK_ERROR(hipUserObjectRelease(object, 0), hipErrorInvalidValue);
    object.checkAlive();
    HIP_CHECK(hipUserObjectRelease(object, 1));
    object.checkDestroyed();
  });
  subcase("retained references", [] {
    const WatchedObject object(4);
    HIP_CHECK(hipUserObjectRetain(object, 2));
    for (const unsigned count : {2, 3}) {
      HIP_CHECK(hipUserObjectRelease(object, count));
      object.checkAlive();
    }
    HIP_CHECK(hipUserObjectRelease(object, 1));
    object.checkDestroyed();
  });
#else
  HIP_CTS_SKIP_ABSENT("hipUserObjectCreate");
#endif
}

HIP_TEST_CASE(Unit_hipGraphRetainUserObject_KeepsItAlive,
              "[hipGraphRetainUserObject][hipGraphReleaseUserObject]") {
#if HIP_CTS_HAS_USER_OBJECTS
  const Journal journal;
  const auto whenOwnedByAGraph =
      [&](const char* name, const std::function<void(GraphGuard&, const WatchedObject&)>& body) {
        subcase(name, [&] {
          const WatchedObject object(2);
          MarkingGraph graph(journal);
          graph.add(1);
          HIP_CHECK(hipGraphRetainUserObject(graph, object, 1, 0));
          HIP_CHECK(hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove));
          HIP_CHECK(hipUserObjectRelease(object, 1));
          object.checkAlive();
          body(graph, object);
          object.checkDestroyed();
        });
      };
  whenOwnedByAGraph("until the graph goes", [](GraphGuard& graph, auto&) { graph.reset(); });
  whenOwnedByAGraph("until the graph releases it", [](GraphGuard& graph, auto& object) {
    HIP_CHECK(hipGraphReleaseUserObject(graph, object, 1));
    object.checkAlive();
    HIP_CHECK(hipGraphReleaseUserObject(graph, object, 1));
  });
  whenOwnedByAGraph("until a clone goes", [](GraphGuard& graph, auto& object) {
    GraphGuard clone;
    HIP_CHECK(hipGraphClone(clone.out(), graph));
    graph.reset();
    object.checkAlive();
  });
  whenOwnedByAGraph("until an executable goes", [](GraphGuard& graph, auto& object) {
    const GraphExec exec(graph);
    graph.reset();
    object.checkAlive();
  });
#else
  HIP_CTS_SKIP_ABSENT("hipGraphRetainUserObject");
#endif
}
