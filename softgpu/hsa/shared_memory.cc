// Shared virtual memory: host pages that HIP maps itself and opens to the GPUs, which is what
// managed memory is. Nothing migrates here, so advice is only remembered.

#include "shared_memory.hh"

#include <hsa/hsa_ext_amd.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <span>

#include "address_space.hh"
#include "copy.hh"

namespace softgpu::hsa {
namespace {

using Attribute = hsa_amd_svm_attribute_pair_t;

struct Advice {
  // By attribute number. Every default is zero: fine-grained, false, or no agent.
  std::array<uint64_t, HSA_AMD_SVM_ATTRIB_READ_MOSTLY + 1> values{};
  AgentSet accessible = 0;
  AgentSet inPlace = 0;

  void set(const Attribute& attribute) {
    if (attribute.attribute < values.size()) {
      values[attribute.attribute] = attribute.value;
      return;
    }
    require(attribute.attribute >= HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE &&
            attribute.attribute <= HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS);
    const AgentSet bit = agentOf({attribute.value}).bit();
    accessible &= ~bit;
    inPlace &= ~bit;
    if (attribute.attribute != HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS) accessible |= bit;
    if (attribute.attribute == HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE) inPlace |= bit;
  }

  // An access query is answered in the attribute, and any other in the value.
  Attribute get(const Attribute& query) const {
    if (query.attribute < values.size()) return {query.attribute, values[query.attribute]};
    require(query.attribute == HSA_AMD_SVM_ATTRIB_ACCESS_QUERY);
    const AgentSet bit = agentOf({query.value}).bit();
    if (inPlace & bit) return {HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE, query.value};
    if (accessible & bit) return {HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE, query.value};
    return {HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS, query.value};
  }

  // What holds for two ranges together: whatever they disagree on reverts to the default.
  void intersect(const Advice& other) {
    for (size_t i = 0; i < values.size(); ++i) {
      const bool isModel = i == HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG;
      if (values[i] != other.values[i]) {
        values[i] = isModel ? HSA_AMD_SVM_GLOBAL_FLAG_INDETERMINATE : 0;
      }
    }
    accessible &= other.accessible;
    inPlace &= other.inPlace;
  }

  bool operator==(const Advice&) const = default;
};

struct Pages {
  Pages(const void* pointer, size_t size)
      : begin(addressOf(pointer) / kPageSize * kPageSize),
        end(roundUp(addressOf(pointer) + size, kPageSize)) {}

  uint64_t begin, end;
};

// Lets munmap skip the lock in the many processes that have no shared memory.
std::atomic<bool> anyAdvice = false;

class AdviceMap {
 public:
  void set(Pages pages, std::span<const Attribute> attributes) {
    for (const Attribute& attribute : attributes)
      Advice().set(attribute);  // Fails before any change.
    const std::lock_guard lock(mutex_);
    anyAdvice = true;
    const auto end = split(pages.end);
    for (auto run = split(pages.begin); run != end; ++run) {
      for (const Attribute& attribute : attributes) run->second.set(attribute);
    }
  }

  Advice get(Pages pages) {
    const std::lock_guard lock(mutex_);
    auto run = runAt(pages.begin);
    Advice common = run->second;
    while (++run != runs_.end() && run->first < pages.end) common.intersect(run->second);
    return common;
  }

  void forget(Pages pages) {
    const std::lock_guard lock(mutex_);
    const auto first = runAt(pages.begin);
    if (first->second == Advice() && std::next(first) == runs_.lower_bound(pages.end)) return;
    const auto end = split(pages.end);
    const auto begin = split(pages.begin);
    begin->second = {};
    runs_.erase(std::next(begin), end);
  }

  isa::Region regionFor(const Agent& agent, uint64_t address) {
    const std::lock_guard lock(mutex_);
    const auto isOpen = [&](const auto& run) { return run.second.accessible & agent.bit(); };
    const auto run = runAt(address);
    if (!isOpen(*run)) return {};
    return {run->first, std::find_if_not(run, runs_.end(), isOpen)->first, true};
  }

 private:
  using Runs = std::map<uint64_t, Advice>;

  Runs::iterator runAt(uint64_t address) { return std::prev(runs_.upper_bound(address)); }

  Runs::iterator split(uint64_t address) {
    return runs_.try_emplace(address, runAt(address)->second).first;
  }

  std::mutex mutex_;
  Runs runs_{{0, {}}};  // Each run lasts until the next. The last one has no advice.
};

Pages mappedPages(const void* pointer, size_t size) {
  require(size > 0 && isMappedOnHost(addressOf(pointer), size));
  // The driver refuses pages that map a device's memory.
  const auto block = addressSpace().find(addressOf(pointer));
  require(!block || !block->pool || !block->pool->owner->isGpu());
  return {pointer, size};
}

}  // namespace

isa::Region sharedRegionFor(const Agent& agent, uint64_t address) {
  return immortal<AdviceMap>().regionFor(agent, address);
}

}  // namespace softgpu::hsa

using namespace softgpu::hsa;

hsa_status_t hsa_amd_svm_attributes_set(void* pointer, size_t size, Attribute* attributes,
                                        size_t count) {
  return apiCall([&] {
    immortal<AdviceMap>().set(mappedPages(pointer, size), {&deref(attributes), count});
  });
}

hsa_status_t hsa_amd_svm_attributes_get(void* pointer, size_t size, Attribute* attributes,
                                        size_t count) {
  return apiCall([&] {
    const Advice advice = immortal<AdviceMap>().get(mappedPages(pointer, size));
    for (Attribute& attribute : std::span(attributes, count)) attribute = advice.get(attribute);
  });
}

hsa_status_t hsa_amd_svm_prefetch_async(void* pointer, size_t size, hsa_agent_t agent,
                                        uint32_t count, const hsa_signal_t* dependencies,
                                        hsa_signal_t completion) {
  return apiCall([&] {
    const Attribute location{HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION, agentOf(agent).handle().handle};
    immortal<AdviceMap>().set(mappedPages(pointer, size), {&location, 1});
    submitTransfer({dependencies, count}, completion, [] {});
  });
}

// HIP frees managed memory with munmap and tells HSA nothing; the real driver hears of it from the
// kernel. Without this, a freed range would stay open and pass its advice to the next allocation.
int munmap(void* pointer, size_t size) noexcept {
  // First, because another thread may be given these pages as soon as they are unmapped.
  const Pages pages(pointer, size);
  if (anyAdvice && pages.begin < pages.end) immortal<AdviceMap>().forget(pages);
  return int(syscall(SYS_munmap, pointer, size));
}
