#pragma once

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/json/json_value.h"
#include "core/model/asset.h"
#include "core/model/spelling.h"

#include <map>

namespace vx {

/// The ids of the assets that a project file has named so far.
class AssetNames {
public:
    void add(AssetKind kind, const JsonValue& name, AssetId id) {
        if (name.text().empty()) {
            name.refuse("a name cannot be empty");
        }
        if (!ids_.try_emplace({kind, name.text()}, id).second) {
            name.refuse(say("another %1 is already named %2", wordFor(kind), inQuotes(name.text())));
        }
    }

    /// None when the field is absent.
    AssetId find(AssetKind kind, const std::optional<JsonValue>& name) const {
        if (!name) {
            return AssetId::None;
        }
        const auto found = ids_.find({kind, name->text()});
        if (found == ids_.end()) {
            name->refuse(say("there is no %1 named %2", wordFor(kind), inQuotes(name->text())));
        }
        return found->second;
    }

private:
    static std::string wordFor(AssetKind kind) { return std::string(spelling::assetKinds[static_cast<int>(kind)]); }

    std::map<std::pair<AssetKind, std::string>, AssetId> ids_;
};

} // namespace vx
