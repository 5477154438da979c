#pragma once

#include "core/model/choices.h"
#include "importers/project/asset_names.h"

namespace vx {

// `folder` is the project file's, which its paths are relative to.

ObjectSource readObjectSource(const JsonValue& value, const std::string& folder);
ExportChoices readExportChoices(const JsonValue& value, const std::string& folder, const AssetNames& names);

/// Takes "palette", "nearest" and "colors" from the fields.
ColorMapping readColorMapping(JsonObject& fields);

} // namespace vx
