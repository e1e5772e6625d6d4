#pragma once

#include "formats/record.hh"

namespace hip_cts::inline harness {

// Lets streams share a hardware queue, where that shortens the start. Call it before any HIP call.
void askForOneQueue();

// The device under test. Throws std::runtime_error, with advice, if there is none.
Device identifyDevice();

// Gives a case a context on the first device, and no error left over from another.
void prepareDevice();

// Fails the case if work that it left behind ends in an error.
void drainDevice();

void clearLastError();

}  // namespace hip_cts::inline harness
