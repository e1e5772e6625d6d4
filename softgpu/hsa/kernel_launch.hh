#pragma once

#include <atomic>

#include "agent.hh"

namespace softgpu::hsa {

// Runs a packet that lies in the queue's ring. On a fault it says what happened, and fails with the
// status for the queue's error callback.
void launchKernel(Agent& agent, const hsa_queue_t& queue,
                  const hsa_kernel_dispatch_packet_t& packet, uint64_t packetIndex,
                  const std::atomic<bool>& cancelled);

}  // namespace softgpu::hsa
