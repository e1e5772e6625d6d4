#include <hip_test_journal_kernels.hh>
