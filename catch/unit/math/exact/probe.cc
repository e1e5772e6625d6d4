// Builds the table HIP_CTS_PROBE from the header HIP_CTS_PROBED_HEADER.
#include HIP_CTS_PROBED_HEADER

namespace hip_cts::exact {

HIP_CTS_EXPORT_TABLE(HIP_CTS_PROBE);

}  // namespace hip_cts::exact
