include(CheckCXXCompilerFlag)

find_package(Threads REQUIRED)
# Only the header: at run time the library uses the comgr that the HIP runtime has loaded.
find_path(SOFTGPU_COMGR_INCLUDE_DIR NAMES amd_comgr/amd_comgr.h amd_comgr.h
  HINTS ${ROCM_PATH}/include REQUIRED)

add_library(softgpu_isa STATIC
  code.cc
  disassembler.cc
  dispatch.cc
  instruction_set.cc
  memory.cc
  operand.cc
  syntax.cc
  thread_pool.cc
  workgroup.cc
  instructions/addressing.cc
  instructions/atomics.cc
  instructions/control_flow.cc
  instructions/data_movement.cc
  instructions/hardware_registers.cc
  instructions/images.cc
  instructions/loads_and_stores.cc
  instructions/scalar_arithmetic.cc
  instructions/vector_alu.cc
  instructions/vector_approximate.cc
  instructions/vector_comparison.cc
  instructions/vector_conversion.cc
  instructions/vector_division.cc
  instructions/vector_float.cc
  instructions/vector_integer.cc
  instructions/vector_operands.cc)
set_target_properties(softgpu_isa PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden
  UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 9)
target_compile_features(softgpu_isa PUBLIC cxx_std_20)
target_include_directories(softgpu_isa PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_include_directories(softgpu_isa SYSTEM PRIVATE ${SOFTGPU_COMGR_INCLUDE_DIR})
target_link_libraries(softgpu_isa PRIVATE Threads::Threads ${CMAKE_DL_LIBS})

# Optimised in every build type. The lane loops are marked `omp simd`, which needs no OpenMP
# runtime; one that a host cannot vectorise is merely slower. Other vectorising and unrolling only hurts.
target_compile_options(softgpu_isa PRIVATE
  -O2 -ffp-contract=off -fno-math-errno -fopenmp-simd -fno-unroll-loops -fno-tree-slp-vectorize
  $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)

set(SOFTGPU_HOST_ARCH native CACHE STRING
  "The -march of the software GPU's instructions; empty for a build that runs on any host")
if(SOFTGPU_HOST_ARCH)
  string(MAKE_C_IDENTIFIER "SOFTGPU_ACCEPTS_${SOFTGPU_HOST_ARCH}" accepted)
  check_cxx_compiler_flag(-march=${SOFTGPU_HOST_ARCH} ${accepted})
  if(${accepted})
    target_compile_options(softgpu_isa PRIVATE -march=${SOFTGPU_HOST_ARCH})
  else()
    message(WARNING "The compiler rejects -march=${SOFTGPU_HOST_ARCH}: the software GPU will be slower")
  endif()
endif()
