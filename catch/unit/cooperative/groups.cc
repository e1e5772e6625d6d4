// CUDA C++ Programming Guide, "Cooperative Groups": what this_thread_block() and this_grid() say.

#include "relay.hh"

using namespace hip_cts;
using namespace hip_cts::cooperative;

namespace {

const dim3 kViewGrid(2, 1, 3), kViewBlock(5, 3, 7);
constexpr unsigned kViewBlockSize = 5 * 3 * 7, kViewThreads = 6 * kViewBlockSize;

std::vector<ThreadView> viewsOfEveryThread(bool isCooperative) {
  const DeviceBuffer<ThreadView> views(kViewThreads);
  ThreadView* pointer = views.data();
  void* arguments[] = {&pointer};
  if (isCooperative) {
    REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeCooperativeLaunch);
    HIP_CHECK(
        hipLaunchCooperativeKernel(describeGroups(), kViewGrid, kViewBlock, arguments, 0, nullptr));
  } else {
    HIP_CHECK(hipLaunchKernel(describeGroups(), kViewGrid, kViewBlock, arguments, 0, nullptr));
  }
  finishLaunch();
  return views.download();
}

// `pair` gives what a thread was told, and what it should have been.
template <typename Pair>
void checkViews(const char* name, const std::vector<ThreadView>& views, Pair pair) {
  subcase(name, [&] {
    std::vector<unsigned> actual, expected;
    for (unsigned thread = 0; thread < views.size(); ++thread) {
      const auto [told, right] = pair(views[thread], thread);
      actual.push_back(told);
      expected.push_back(right);
    }
    checkEqual(actual, expected);
  });
}

void checkGroup(const std::vector<ThreadView>& views, GroupView ThreadView::*group, unsigned size) {
  const auto check = [&](const char* name, unsigned GroupView::*field, bool isRank) {
    checkViews(name, views, [&](const ThreadView& view, unsigned thread) {
      return std::pair(view.*group.*field, isRank ? thread % size : size);
    });
  };
  check("thread_rank", &GroupView::rank, true);
  check("size", &GroupView::size, false);
  if (group == &ThreadView::grid && !HIP_CTS_HAS_GRID_AS_THREAD_GROUP) return;
  check("thread_rank of the thread_group", &GroupView::rankAsThreadGroup, true);
  check("size of the thread_group", &GroupView::sizeAsThreadGroup, false);
}

unsigned linear(const unsigned (&index)[3], dim3 extent) {
  return (index[2] * extent.y + index[1]) * extent.x + index[0];
}

}  // namespace

HIP_TEST_CASE(Unit_this_thread_block_DescribesTheBlock, "[this_thread_block]") {
  const auto views = viewsOfEveryThread(false);
  checkGroup(views, &ThreadView::block, kViewBlockSize);
  checkViews("group_index", views, [](const ThreadView& view, unsigned thread) {
    return std::pair(linear(view.groupIndex, kViewGrid), thread / kViewBlockSize);
  });
  checkViews("thread_index", views, [](const ThreadView& view, unsigned thread) {
    return std::pair(linear(view.threadIndex, kViewBlock), thread % kViewBlockSize);
  });
}

HIP_TEST_CASE(Unit_this_grid_DescribesTheGrid, "[this_grid]") {
  const auto views = viewsOfEveryThread(true);
  checkGroup(views, &ThreadView::grid, kViewThreads);
  checkViews("is_valid", views,
             [](const ThreadView& view, unsigned) { return std::pair(view.isGridValid, 1U); });
}

HIP_TEST_CASE(Unit_thread_block_SyncOrdersItsThreads, "[this_thread_block]") {
  DeviceRelay relay(3 * 333);
  HIP_CHECK(hipLaunchKernel(relayInBlocks(), 3, 333, relay.arguments(), 0, nullptr));
  relay.check(333);
}

HIP_TEST_CASE(Unit_thread_block_tile_SyncOrdersItsThreads, "[thread_block_tile]") {
  DeviceRelay relay(3 * 136);
  HIP_CHECK(hipLaunchKernel(relayInTiles(), 3, 136, relay.arguments(), 0, nullptr));
  relay.check(8);
}
