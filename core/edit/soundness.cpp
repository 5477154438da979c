#include "core/edit/soundness.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/project_walk.h"
#include "core/edit/references.h"
#include "core/edit/tree_edits.h"
#include "core/json/json_text.h"
#include "core/model/instance_tree.h"
#include "core/model/spelling.h"

#include <cmath>

namespace vx {
namespace {

/// How many lists and objects lie around the value of a property, in a file.
constexpr int depthOfAssetProperty = 4;
constexpr int depthOfInstanceProperty = 4;

class Repairer {
public:
    explicit Repairer(const Project& project) : project_(project) {}

    template <class T>
    void mendAsset(T& asset) {
        subject_ = say("the %1 %2", wordFor(T::kind), inQuotes(asset.name));
        relinker_.relink(asset);
        mend(asset.properties, depthOfAssetProperty);
        mendBody(asset);
    }

    std::vector<std::string> faults;

private:
    static std::string wordFor(AssetKind kind) { return std::string(spelling::assetKinds[static_cast<int>(kind)]); }

    void note(const std::string& fault) {
        if (std::string line = subject_ + ' ' + say(fault); faults.empty() || faults.back() != line) {
            faults.push_back(std::move(line));
        }
    }

    AssetId living(AssetId id, AssetKind kind) {
        bool exists = false;
        withTable(project_, kind, [&](const auto& table) { exists = table.find(id) != nullptr; });
        if (!exists) {
            note(say("refers to a missing %1", wordFor(kind)));
        }
        return exists ? id : AssetId::None;
    }

    /// True if it changed any.
    bool mend(Fields& properties, int depth) {
        bool changed = false;
        UniqueNames names;
        for (Field& field : properties) {
            const std::string name = names.claim(field.name);
            const bool isJson = field.json.empty() || asJsonValue(field.json, limits::jsonDepth - depth);
            if (!isJson || name != field.name) {
                note(say("has a property %1%2", inQuotes(field.name),
                         isJson ? say(" twice") : say(" that is not JSON")));
                field = {name, isJson ? field.json : jsonString(field.json)};
                changed = true;
            }
        }
        return changed;
    }

    void mend(double& number, double low, double high, std::string_view name) {
        if (std::isnan(number) || number < low || number > high) {
            note(say("has %1 out of range", name));
            number = number > high ? high : low;
        }
    }

    void mendBody(Asset& /*asset*/) {}

    void mendBody(Palette& palette) {
        for (PaletteColor& color : palette.colors) {
            for (const FinishPart& part : finishParts) {
                mend(color.finish.*part.value, part.low, part.high, say("a colour's finish"));
            }
        }
    }

    void mendBody(GridAsset& asset) {
        int deepest = 0;
        for (std::size_t index = 0; index < asset.instances->size(); ++index) {
            if (const int depth = (*asset.instances)[index].depth; depth < 0 || depth > deepest) {
                note("has an instance with no parent");
                asset.instances.toChange()[index].depth = 0;
            }
            deepest = (*asset.instances)[index].depth + 1;
            if (Fields properties = (*asset.instances)[index].properties;
                mend(properties, depthOfInstanceProperty + 2 * deepest)) {
                asset.instances.toChange()[index].properties = std::move(properties);
            }
            if (const double length = glm::length((*asset.instances)[index].rotation);
                !std::isfinite(length) || length < 1e-6) {
                note("has an instance with no valid rotation");
                asset.instances.toChange()[index].rotation = Instance{}.rotation;
            }
        }
        if (dropLooseTracks(asset)) {
            note("has a track for no instance");
        }
    }

    const Project& project_;
    std::string subject_;
    Relinker relinker_{[this](AssetId id, AssetKind kind) { return living(id, kind); }};
};

} // namespace

std::vector<std::string> repair(Project& project) {
    const Project before = project;
    Repairer repairer(before);
    Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        for (T asset : (before.*table).all()) {
            const std::size_t known = repairer.faults.size();
            repairer.mendAsset(asset);
            if (repairer.faults.size() > known) {
                (project.*table).put(std::move(asset));
            }
        }
    });
    if (const auto trees = checkTrees(project); !trees) {
        repairer.faults.push_back(trees.error().cause);
    }
    return std::move(repairer.faults);
}

Result<> validate(const Project& project) {
    Project copy = project;
    const std::vector<std::string> faults = repair(copy);
    return faults.empty() ? Result<>() : fail(faults.front());
}

Result<> checkChangedTrees(const Project& before, const Project& after) {
    const auto same = [](const auto& was, const auto& is) {
        return was.sameAs(is) || std::ranges::equal(was.all(), is.all(), [](const GridAsset& a, const GridAsset& b) {
                   return a.instances.sameAs(b.instances) && a.animations.sameAs(b.animations);
               });
    };
    if (!same(before.objects, after.objects) || !same(before.levels, after.levels)) {
        VX_TRY(checkTrees(after));
    }
    return {};
}

} // namespace vx
