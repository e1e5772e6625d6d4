// The header that every test includes.
#pragma once

#include <catch2/catch_template_test_macros.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/internal/catch_test_failure_exception.hpp>
#include <cmath>

#include "hip_test_checks.hh"
#include "hip_test_guards.hh"
#include "hip_test_harness.hh"
#include "hip_test_process.hh"
#include "hip_test_random.hh"

// HIP_TEST_CASE(Unit_hipMalloc_Alignment, "[hipMalloc][smoke]"). The tags are optional, and the
// area's is added.
#define HIP_TEST_CASE(name, ...)                                                        \
  static void hipCtsBody_##name();                                                      \
  [[maybe_unused]] static const bool hipCtsRegistered_##name =                          \
      ::hip_cts::registerCase(#name, "" __VA_ARGS__, hipCtsBody_##name, HIP_CTS_PLACE); \
  static void hipCtsBody_##name()

#define HIP_TEMPLATE_TEST_CASE(name, ...) TEMPLATE_TEST_CASE(#name, "", __VA_ARGS__)

#define HIP_ASSERT(...) REQUIRE((__VA_ARGS__))

template <>
struct Catch::StringMaker<hipError_t> {
  static std::string convert(hipError_t error) { return hip_cts::errorName(error); }
};
