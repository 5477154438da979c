#pragma once

#include "core/model/project.h"
#include "exporters/common/json_writer.h"

namespace vx {

// `folder` is the project file's, which its paths are relative to.

void writeObjectSource(JsonWriter& json, const ObjectSource& source, const std::string& folder);
void writeExportChoices(JsonWriter& json, const Project& project, const std::string& folder);

/// The content of a .vxmap file.
std::string mappingFileText(const ColorMapping& mapping);

/// Writes an enum by its word in model/spelling.h, unless it has the neutral value.
template <class Enum, class Words>
void writeChoice(JsonWriter& json, std::string_view name, Enum value, const Words& words, Enum neutral = {}) {
    json.fieldUnless(name, words[static_cast<int>(value)], words[static_cast<int>(neutral)]);
}

} // namespace vx
