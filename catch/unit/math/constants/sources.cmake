list(APPEND MATH_SOURCES constants/readers.cc)
list(APPEND MATH_HOST_SOURCES constants/numeric_constants.cc constants/rtc.cc)
list(APPEND MATH_LIBRARIES hip_cts::rtc)
