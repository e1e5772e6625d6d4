#include "interposer.hh"

namespace faults {

FAULT(hipStreamSynchronize, "does not wait for the null stream", hipStream_t stream) {
  return stream ? real(stream) : hipSuccess;
}

FAULT(hipStreamSynchronize, "waits for every stream", hipStream_t stream) {
  return afterwards(real(stream), [] { (void)hipDeviceSynchronize(); });
}

FAULT(hipStreamQuery, "calls a busy stream idle", hipStream_t stream) {
  return swallow(hipErrorNotReady, real(stream));
}

FAULT(hipStreamWaitEvent, "does not hold the null stream", hipStream_t stream, hipEvent_t event,
      unsigned flags) {
  return !stream && event && flags == 0 ? hipSuccess : real(stream, event, flags);
}

FAULT(hipStreamCreateWithPriority, "drops the flags", hipStream_t* out, unsigned flags,
      int priority) {
  return real(out, flags & ~hipStreamNonBlocking, priority);
}

FAULT(hipStreamCreate, "makes a non-blocking stream", hipStream_t* out) {
  return hipStreamCreateWithFlags(out, hipStreamNonBlocking);
}

FAULT(hipStreamGetPriority, "has the wrong sign", hipStream_t stream, int* priority) {
  return afterwards(real(stream, priority), [&] { *priority = -*priority; });
}

FAULT(hipStreamAddCallback, "calls back at once", hipStream_t stream, hipStreamCallback_t callback,
      void* data, unsigned flags) {
  if (!callback || flags != 0) return real(stream, callback, data, flags);
  callback(stream, hipSuccess, data);
  return hipSuccess;
}

// On the software GPU, HIP 5 reports that it cannot wait for values.
#if HIP_VERSION_MAJOR >= 6
FAULT(hipStreamWaitValue32, "drops the mask", hipStream_t stream, void* word, uint32_t value,
      unsigned flags, uint32_t) {
  return real(stream, word, value, flags, ~0U);
}
#endif

FAULT(hipStreamWriteValue64, "keeps 32 bits of the value", hipStream_t stream, void* word,
      uint64_t value, unsigned flags) {
  return real(stream, word, uint32_t(value), flags);
}

FAULT(hipEventRecord, "records on the null stream", hipEvent_t event, hipStream_t stream) {
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  if (stream) (void)hipStreamIsCapturing(stream, &status);
  return real(event, status == hipStreamCaptureStatusNone ? nullptr : stream);
}

FAULT(hipEventSynchronize, "does not wait", hipEvent_t event) {
  return swallow(hipErrorNotReady, hipEventQuery(event));
}

FAULT(hipEventElapsedTime, "is in seconds", float* time, hipEvent_t start, hipEvent_t stop) {
  return afterwards(real(time, start, stop), [&] { *time /= 1000; });
}

FAULT(hipEventElapsedTime, "swallows not ready", float* time, hipEvent_t start, hipEvent_t stop) {
  return swallow(hipErrorNotReady, real(time, start, stop));
}

FAULT(hipEventCreateWithFlags, "times every event", hipEvent_t* out, unsigned flags) {
  return real(out, flags & hipEventInterprocess ? flags : flags & ~hipEventDisableTiming);
}

}  // namespace faults
