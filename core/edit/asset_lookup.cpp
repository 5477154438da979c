#include "core/edit/asset_lookup.h"

#include "core/base/text.h"
#include "core/edit/project_walk.h"
#include "core/model/spelling.h"

namespace vx {

Result<AssetId> assetNamed(const Project& project, AssetKind kind, const std::string& name) {
    AssetId found = AssetId::None;
    std::string known;
    withTable(project, kind, [&](const auto& table) {
        for (const Asset& asset : table.all()) {
            found = found == AssetId::None && (name.empty() || asset.name == name) ? asset.id : found;
            known += known.size() < 300 ? (known.empty() ? say("; there are ") : ", ") + inQuotes(asset.name) : "";
        }
    });
    if (found == AssetId::None) {
        const std::string noun(spelling::assetKinds[static_cast<int>(kind)]);
        return fail(name.empty() ? say("there is no %1", noun)
                                 : say("no %1 is named %2%3", noun, inQuotes(name), known));
    }
    return found;
}

} // namespace vx
