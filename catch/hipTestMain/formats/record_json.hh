// The parts of a record that other formats embed.
#pragma once

#include "json_file.hh"
#include "record.hh"

namespace hip_cts::inline harness {

void to_json(Json& json, const Figure& figure);
void from_json(const Json& json, Figure& figure);
void to_json(Json& json, const Record& record);

}  // namespace hip_cts::inline harness
