#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/edit/settling.h"
#include "core/model/picking.h"
#include "core/model/spelling.h"
#include "core/model/surface.h"
#include "core/physics/collision.h"
#include "voxchisel/voxchisel.h"

namespace voxchisel {

struct World::State {
    /// What is worked out from the project on first use, and dropped when it changes.
    struct Derived {
        std::shared_ptr<const vx::Scene> scene;
        /// By whether each definition stops a box, and last, whether instances do.
        std::map<std::vector<bool>, std::shared_ptr<const vx::SolidCells>> solids;
        std::shared_ptr<const vx::BlockResolver> resolver;
    };

    vx::Project project;
    vx::AssetId level = vx::AssetId::None;
    std::vector<std::string> warnings;
    /// The project as it was at the last takeChangedChunks().
    vx::Project meshed;
    vx::Grid meshedGrid;
    Derived derived;
    vx::Picker picker;
    /// The project only ever gains images, so the keys stay valid.
    std::map<vx::Texture, std::shared_ptr<const Image>> textures;

    const vx::Grid& grid() const { return project.levels.find(level)->grid; }
    /// The level, for an empty name.
    vx::AssetId holderNamed(const std::string& object) const;
    const vx::Scene& scene() {
        derived.scene = derived.scene ? derived.scene : std::make_shared<const vx::Scene>(vx::sceneOf(project, level));
        return *derived.scene;
    }
    const vx::BlockResolver& resolver() {
        derived.resolver = derived.resolver ? derived.resolver : std::make_shared<const vx::BlockResolver>(project);
        return *derived.resolver;
    }
    std::optional<Hit> cast(const vx::Ray& ray, const vx::RayOptions& options, bool withInstances);
    std::vector<MappedSurface> surfacesOf(glm::ivec3 chunk, bool withMaps);
    void commitGrid(vx::Project changed, const vx::Grid& blocks) {
        changed.levels.update(level, [&](vx::Level& own) { own.grid = blocks; });
        commit(std::move(changed));
    }
    void commit(vx::Project changed, const std::vector<std::string>& heard = {}) {
        vx::settleBlocks(project, changed);
        project = std::move(changed);
        derived = {};
        warnings.insert(warnings.end(), heard.begin(), heard.end());
    }
};

template <class T>
T valueOrThrow(vx::Result<T> result) {
    if (!result) {
        throw Error(result.error().message());
    }
    return *std::move(result);
}

template <class T>
T newAsset(const vx::Project& project, const std::string& name) {
    if (name.empty() || project.table<T>().findByName(name) != nullptr) {
        throw Error(name.empty() ? "a name cannot be empty" : "the name " + vx::inQuotes(name) + " is taken");
    }
    return vx::namedAsset<T>(name);
}

/// None for an empty name.
template <class T>
vx::AssetId idOfName(const vx::AssetTable<T>& table, const std::string& name) {
    const T* found = name.empty() ? nullptr : table.findByName(name);
    if (found == nullptr && !name.empty()) {
        throw Error("there is no " + std::string(vx::spelling::assetKinds[static_cast<int>(T::kind)]) + " named " +
                    vx::inQuotes(name));
    }
    return found != nullptr ? found->id : vx::AssetId::None;
}

inline vx::AssetId World::State::holderNamed(const std::string& object) const {
    return object.empty() ? level : idOfName(project.objects, object);
}

/// Empty for None.
inline std::string nameOfAsset(const vx::Project& project, vx::AssetId id) {
    const vx::Asset* asset = project.findAsset(id);
    return asset != nullptr ? asset->name : std::string();
}

inline World::Properties propertiesOf(const vx::Fields& fields) {
    World::Properties properties;
    for (const vx::Field& field : fields) {
        properties[field.name] = field.json;
    }
    return properties;
}

/// The reverse. It throws for a value that is not JSON.
vx::Fields fieldsOf(const World::Properties& properties);

inline glm::ivec3 toGlm(Int3 value) {
    return {value.x, value.y, value.z};
}
/// Throws for a value that is not finite, or lies far beyond any level.
inline glm::dvec3 toGlm(Vec3 value) {
    const glm::dvec3 vector(value.x, value.y, value.z);
    if (!(glm::length(vector) < 1e7)) {
        throw Error("a coordinate is too large, or is not a number");
    }
    return vector;
}
inline Int3 fromGlm(glm::ivec3 value) {
    return {value.x, value.y, value.z};
}
inline Vec3 fromGlm(glm::dvec3 value) {
    return {value.x, value.y, value.z};
}

} // namespace voxchisel
