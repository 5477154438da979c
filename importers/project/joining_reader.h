#pragma once

#include "core/model/joining.h"
#include "importers/project/asset_names.h"

namespace vx {

/// A definition's "joining".
Joining readJoining(const JsonValue& value, const AssetNames& names);

} // namespace vx
