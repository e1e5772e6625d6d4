#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

#include "runtime.hh"

namespace softgpu::hsa {

// Owns the objects that handles stand for. An unknown handle fails with `kInvalid`.
template <class T, hsa_status_t kInvalid>
class HandleTable {
 public:
  uint64_t add(uint64_t handle, std::shared_ptr<T> object) {
    const std::lock_guard lock(mutex_);
    objects_[handle] = std::move(object);
    return handle;
  }

  // The handle is the object's address.
  uint64_t add(const std::shared_ptr<T>& object) { return add(addressOf(object.get()), object); }

  std::shared_ptr<T> find(uint64_t handle) const {
    const std::lock_guard lock(mutex_);
    const auto found = objects_.find(handle);
    return found == objects_.end() ? nullptr : found->second;
  }

  std::shared_ptr<T> get(uint64_t handle) const {
    auto object = find(handle);
    require(object != nullptr, kInvalid);
    return object;
  }

  // Returns the object, so that it is not destroyed under the table's lock.
  std::shared_ptr<T> remove(uint64_t handle) {
    const std::lock_guard lock(mutex_);
    auto node = objects_.extract(handle);
    require(!node.empty(), kInvalid);
    return std::move(node.mapped());
  }

 private:
  mutable std::mutex mutex_;
  std::unordered_map<uint64_t, std::shared_ptr<T>> objects_;
};

}  // namespace softgpu::hsa
