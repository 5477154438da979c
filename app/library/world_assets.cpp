#include "app/files/image_files.h"
#include "app/files/read_file.h"
#include "app/files/utf8_path.h"
#include "app/library/code_palette.h"
#include "core/edit/bake.h"
#include "core/edit/merge_projects.h"
#include "core/json/json_text.h"
#include "exporters/common/job_subject.h"

namespace voxchisel {
namespace {

/// `change` gets the asset of that name, which is added if there is none.
template <class T, class Change>
void addOrChange(vx::Project& project, const std::string& name, const Change& change) {
    const T* known = project.table<T>().findByName(name);
    T asset = known != nullptr ? *known : newAsset<T>(project, name);
    change(asset);
    known != nullptr ? project.table<T>().put(std::move(asset)) : static_cast<void>(project.add(std::move(asset)));
}

} // namespace

vx::Fields fieldsOf(const World::Properties& properties) {
    constexpr int deepestProperty = 32;
    vx::Fields fields;
    for (const auto& [name, json] : properties) {
        const std::optional<std::string> value = vx::asJsonValue(json, deepestProperty);
        fields.push_back({name, value ? *value : throw Error("the property " + vx::inQuotes(name) + " is not JSON")});
    }
    return fields;
}

void World::addProfile(const std::string& name, const std::vector<ProfileImage>& images) {
    std::vector<Tile> tiles;
    std::ranges::transform(images, std::back_inserter(tiles), [](const ProfileImage& image) { return Tile{image}; });
    addTiledProfile(name, tiles);
}

void World::addTiledProfile(const std::string& name, const std::vector<Tile>& tiles) {
    vx::Project project = state_->project;
    auto profile = newAsset<vx::Profile>(project, name);
    for (const Tile& tile : tiles) {
        vx::ImageRef image{vx::toUtf8(vx::realPath(vx::pathFromUtf8(tile.path)))};
        const vx::ImageFile* known = project.images.find(image.path);
        const vx::ImageFile file = known != nullptr && known->pixels ? *known : vx::loadImageFile(image.path);
        if (!file.pixels) {
            throw Error(tile.path + ": " + file.problem);
        }
        if (tile.width != 0 || tile.height != 0) {
            if (std::min({tile.x, tile.y, tile.width - 1, tile.height - 1}) < 0 ||
                tile.width > file.pixels->width - tile.x || tile.height > file.pixels->height - tile.y) {
                throw Error(tile.path + ": the tile does not lie within the image");
            }
            image.rect = vx::PixelRect{tile.x, tile.y, tile.width, tile.height};
        }
        project.images.put(image.path, file);
        auto& face = profile.face(static_cast<vx::FaceSlot>(tile.face));
        (face ? *face : face.emplace()).map(static_cast<vx::MapKind>(tile.map)) = image;
    }
    project.add(std::move(profile));
    state_->commit(std::move(project));
}

void World::addShape(const std::string& name, const std::function<std::optional<Color>(Int3)>& cellAt) {
    newAsset<vx::NamedShape>(state_->project, name);
    Shape shape;
    vx::Box{{}, glm::ivec3(resolution())}.forEach([&](glm::ivec3 cell) {
        const std::optional<Color> color = cellAt(fromGlm(cell));
        const bool isPainted = color && std::bit_cast<vx::Color>(*color) != vx::Color{};
        if (isPainted) {
            shape.palette.push_back({*color});
        }
        shape.cells.push_back(isPainted ? static_cast<int>(shape.palette.size()) : (color ? 0 : -1));
    });
    setShape(name, shape);
}

void World::setShape(const std::string& name, const Shape& shape) {
    vx::Project project = state_->project;
    CodePalette palette(project);
    const vx::ShapePtr cells = palette.shapeOf(shape);
    palette.store();
    addOrChange<vx::NamedShape>(project, name, [&](vx::NamedShape& named) { named.shape = cells; });
    state_->commit(std::move(project));
}

void World::addDefinition(const std::string& name, const Definition& definition) {
    newAsset<vx::Definition>(state_->project, name);
    setDefinition({definition, name});
}

void World::setDefinition(const BlockKind& kind) {
    vx::Project project = state_->project;
    addOrChange<vx::Definition>(project, kind.name, [&](vx::Definition& definition) {
        definition.profile = idOfName(project.profiles, kind.profile);
        definition.secondaryProfile = idOfName(project.profiles, kind.secondaryProfile);
        definition.material = idOfName(project.materials, kind.material);
        definition.sharedShape = idOfName(project.shapes, kind.shape);
        definition.shape = kind.shape.empty() ? definition.shape : nullptr;
        definition.tint = {kind.tint.r, kind.tint.g, kind.tint.b};
        definition.render = static_cast<vx::RenderMode>(kind.render);
        definition.solid = kind.solid;
        if (kind.properties != propertiesOf(definition.properties)) { // Or their order would be lost.
            definition.properties = fieldsOf(kind.properties);
        }
    });
    state_->commit(std::move(project));
}

void World::setMaterial(const Material& material) {
    if (!(std::min({material.density, material.hardness, material.friction}) >= 0 &&
          material.density + material.hardness + material.friction < 1e9)) {
        throw Error("a material's numbers must be from 0 to a billion");
    }
    vx::Project project = state_->project;
    addOrChange<vx::Material>(project, material.name, [&](vx::Material& own) {
        own.density = material.density;
        own.hardness = material.hardness;
        own.friction = material.friction;
    });
    state_->commit(std::move(project));
}

std::vector<World::BlockKind> World::definitions() const {
    const vx::Project& project = state_->project;
    std::vector<BlockKind> kinds;
    for (const vx::Definition& each : project.definitions.all()) {
        kinds.push_back({{nameOfAsset(project, each.profile), nameOfAsset(project, each.sharedShape),
                          std::bit_cast<Color>(each.tint), static_cast<Render>(each.render), each.solid},
                         each.name,
                         nameOfAsset(project, each.secondaryProfile),
                         nameOfAsset(project, each.material),
                         propertiesOf(each.properties)});
    }
    return kinds;
}

std::vector<World::Material> World::materials() const {
    std::vector<Material> all;
    for (const vx::Material& each : state_->project.materials.all()) {
        all.push_back({each.name, each.density, each.hardness, each.friction});
    }
    return all;
}

void World::addObject(const std::string& name, const World& model, Vec3 pivot) {
    auto object = newAsset<vx::Object>(state_->project, name);
    vx::Edited baked = valueOrThrow(vx::bakeInstances(model.state_->project, model.state_->level));
    object.grid = baked.project.levels.find(model.state_->level)->grid;
    object.pivot = toGlm(pivot);
    const vx::AssetId id = baked.project.add(std::move(object));
    const vx::Edited merged = valueOrThrow(vx::mergeProjects(state_->project, vx::cutDownTo(baked.project, id)));
    baked.warnings.insert(baked.warnings.end(), merged.warnings.begin(), merged.warnings.end());
    state_->commit(merged.project, baked.warnings);
}

} // namespace voxchisel
