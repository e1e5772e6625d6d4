#include "thread_pool.hh"

#include <sched.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace softgpu::isa {

class ThreadPool {
 public:
  // Never destroyed: its threads may still be running kernels while the process exits.
  static ThreadPool& instance() {
    static auto* const pool = new ThreadPool;
    return *pool;
  }

  void offer(Helpers& helpers, unsigned count) {
    const std::lock_guard lock(mutex_);
    for (; threads_ < count; ++threads_) std::thread([this] { serve(); }).detach();
    offers_.insert(offers_.end(), count, &helpers);
    offered_.notify_all();
  }

  void withdraw(Helpers& helpers) {
    std::unique_lock lock(mutex_);
    std::erase(offers_, &helpers);
    finished_.wait(lock, [&] { return helpers.running_ == 0; });
  }

 private:
  [[noreturn]] void serve() {
    std::unique_lock lock(mutex_);
    while (true) {
      offered_.wait(lock, [&] { return !offers_.empty(); });
      Helpers& helpers = *offers_.front();
      offers_.pop_front();
      ++helpers.running_;
      lock.unlock();
      helpers.job_();
      lock.lock();
      --helpers.running_;
      finished_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable offered_, finished_;
  std::deque<Helpers*> offers_;
  unsigned threads_ = 0;
};

unsigned usableCores() {
  static const unsigned cores = []() -> unsigned {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return std::max(1U, std::thread::hardware_concurrency());
  }();
  return cores;
}

Helpers::Helpers(unsigned count, std::function<void()> job) : job_(std::move(job)) {
  ThreadPool::instance().offer(*this, count);
}

Helpers::~Helpers() { ThreadPool::instance().withdraw(*this); }

}  // namespace softgpu::isa
