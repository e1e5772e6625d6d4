#pragma once

#include <hsa/hsa.h>

#include <cstdint>
#include <cstring>
#include <new>
#include <string_view>

#include "settings.hh"

// What every HSA entry point shares.
namespace softgpu::hsa {

// HIP calls in from its own exit handlers, so no global is ever destroyed.
template <class T>
T& immortal() {
  static T& instance = *new T;
  return instance;
}

// Ends the process if the environment holds a bad value.
const Settings& settings();

// Nanoseconds: the unit of every timestamp and timeout.
uint64_t now();

// Prints one line on stderr.
void report(std::string_view message);

[[noreturn]] void exitUnsupported(std::string_view message);

// Thrown inside an entry point to make it return `status`.
struct Error {
  hsa_status_t status;
};

// AMD's extra statuses are in enums of their own.
[[noreturn]] inline void fail(int status) { throw Error{hsa_status_t(status)}; }

inline void require(bool condition, int status = HSA_STATUS_ERROR_INVALID_ARGUMENT) {
  if (!condition) fail(status);
}

// HIP passes the attributes of extensions, and of newer headers, as values outside the parameter's
// enum. Reading one as that enum is undefined in C++.
template <class Enum>
int numberOf(const Enum& attribute) {
  int number;
  static_assert(sizeof number == sizeof attribute);
  std::memcpy(&number, &attribute, sizeof number);
  return number;
}

// Names the attribute, since it is the first sign of a newer HIP, and fails.
[[noreturn]] void failUnknownAttribute(std::string_view owner, int attribute);

void traceCall(const char* function, hsa_status_t status);

// Runs the body of an entry point and turns its outcome into a status.
template <class Body>
hsa_status_t apiCall(Body body, const char* function = __builtin_FUNCTION()) {
  hsa_status_t status = HSA_STATUS_SUCCESS;
  try {
    body();
  } catch (const Error& error) {
    status = error.status;
  } catch (const std::exception&) {
    status = HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  }
  traceCall(function, status);
  return status;
}

// Stops an iteration if the application's callback asks for it.
inline void propagate(hsa_status_t status) { require(status == HSA_STATUS_SUCCESS, status); }

template <class T>
T& deref(T* pointer) {
  require(pointer != nullptr);
  return *pointer;
}

// Answers a get_info call, whose type depends on the attribute.
template <class T>
void answer(void* destination, const T& value) {
  require(destination != nullptr);
  std::memcpy(destination, &value, sizeof value);
}

// Fills a field of `capacity` characters, padded with zeros.
void answerText(void* destination, std::string_view text, size_t capacity);

inline uint64_t addressOf(const void* pointer) { return reinterpret_cast<uint64_t>(pointer); }

template <class T = void>
T* pointerTo(uint64_t address) {
  return reinterpret_cast<T*>(address);
}

}  // namespace softgpu::hsa
