#pragma once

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
            name.refuse("another " + wordFor(kind) + " is already named " + inQuotes(name.text()));
        }
    }

    /// None when the field is absent.
    AssetId find(AssetKind kind, const std::optional<JsonValue>& name) const {
        if (!name) {
            return AssetId::None;
        }
        const auto found = ids_.find({kind, name->text()});
        if (found == ids_.end()) {
            name->refuse("there is no " + wordFor(kind) + " named " + inQuotes(name->text()));
        }
        return found->second;
    }

private:
    static std::string wordFor(AssetKind kind) { return std::string(spelling::assetKinds[static_cast<int>(kind)]); }

    std::map<std::pair<AssetKind, std::string>, AssetId> ids_;
};

} // namespace vx
