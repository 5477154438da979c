#include "app/files/export_files.h"
#include "app/files/image_files.h"
#include "app/files/open_file.h"
#include "app/files/read_file.h"
#include "app/files/save_project.h"
#include "app/files/utf8_path.h"
#include "app/library/world_state.h"
#include "core/base/limits.h"
#include "core/edit/bake.h"
#include "core/edit/merge_projects.h"
#include "core/edit/planting.h"
#include "core/model/color_reduction.h"
#include "core/placement/instances.h"
#include "core/tools/canvas_editor.h"
#include "core/tools/edit.h"
#include "exporters/common/job_subject.h"

namespace voxchisel {
namespace {

template <class T>
T newAsset(const vx::Project& project, const std::string& name) {
    if (name.empty() || project.table<T>().findByName(name) != nullptr) {
        throw Error(name.empty() ? "a name cannot be empty" : "the name " + vx::inQuotes(name) + " is taken");
    }
    return vx::namedAsset<T>(name);
}

/// Colours that come from code share one palette.
class CodePalette {
public:
    explicit CodePalette(vx::Project& project) : project_(project) {
        const vx::Palette* known = project.palettes.findByName("colors");
        palette_ =
            known != nullptr ? *known : *project.palettes.find(project.add(vx::namedAsset<vx::Palette>("colors")));
    }
    ~CodePalette() { project_.palettes.put(palette_); }

    vx::AssetId id() const { return palette_.id; }
    vx::CellValue valueOf(Color color) {
        const vx::PaletteColor swatch = vx::paletteColorOf(std::bit_cast<vx::Color>(color));
        auto found = std::ranges::find(palette_.colors, swatch);
        found = found != palette_.colors.end() ? found : palette_.colors.insert(found, swatch);
        return static_cast<vx::CellValue>(found - palette_.colors.begin()) + 1;
    }

private:
    vx::Project& project_;
    vx::Palette palette_;
};

vx::Project edited(vx::Project project, vx::AssetId level, vx::Mode mode, const Region& region, const Fill& fill) {
    vx::Ink ink{.definition = idOfName(project.definitions, fill.definition)};
    if (fill.color) {
        CodePalette palette(project);
        ink.value = palette.valueOf(*fill.color);
        ink.palette = palette.id();
    }
    vx::Canvas canvas(project, level, static_cast<vx::Unit>(region.unit));
    vx::Box units = vx::Box{toGlm(region.low), toGlm(region.high)}.intersected(canvas.limits());
    units = mode == vx::Mode::Add ? units : units.intersected(canvas.roughFrame());
    if (units.empty()) {
        return project;
    }
    if (region.unit != Unit::Cell && mode == vx::Mode::Paint) {
        units = canvas.cellsOf(units);
        canvas = canvas.inUnit(vx::Unit::Cell);
    }
    if (!vx::isWithinReach(canvas, units)) {
        throw Error("the region is too large for one edit");
    }
    vx::Piece piece = ink;
    if (canvas.unit() == vx::Unit::Block) {
        const int side = project.settings.resolution;
        piece = vx::Block{.definition = ink.definition,
                          .shape = fill.color ? vx::Shape::filledWith(side, ink.value, {ink.palette}) : nullptr};
    }
    vx::CanvasEditor editor(canvas);
    editor.apply(mode, units, piece);
    return editor.build();
}

} // namespace

World::World(const std::string& name, int resolution) : state_(std::make_unique<State>()) {
    if (std::ranges::count(vx::validResolutions, resolution) == 0) {
        throw Error("the resolution must be 4, 8, 16 or 32");
    }
    state_->project.settings.resolution = resolution;
    state_->level = state_->project.add(newAsset<vx::Level>(state_->project, name));
}

World World::open(const std::string& path, const std::string& level) {
    const vx::OpenedFile opened = valueOrThrow(vx::openFile(vx::pathFromUtf8(path)));
    if (opened.project.levels.empty()) {
        throw Error(path + ": the file has no level");
    }
    World world;
    world.state_->level = level.empty() ? opened.project.levels[0].id : idOfName(opened.project.levels, level);
    world.state_->commit(opened.project, opened.warnings);
    return world;
}

World::World(const World& other) : state_(std::make_unique<State>(*other.state_)) {}

World& World::operator=(const World& other) {
    if (this != &other) {
        // The caller's meshes are still those of this world, so going back to a copy shows as changed chunks.
        const vx::Grid meshed = state_->meshed;
        *state_ = *other.state_;
        state_->meshed = meshed;
    }
    return *this;
}

World::~World() = default;

void World::save(const std::string& path) const {
    const vx::ExportFormat* format = vx::findExportFormat(path);
    if (format != nullptr && format->id == "vxp") {
        if (const auto saved = vx::saveProject(state_->project, vx::pathFromUtf8(path)); !saved) {
            throw Error(saved.error().message());
        }
        return;
    }
    const bool ofLevel = format != nullptr && format->subject == vx::ExportSubject::Scene;
    const vx::ExportRequest request{ofLevel ? state_->level : vx::AssetId::None};
    const vx::ExportReport report = valueOrThrow(vx::exportFile(state_->project, vx::pathFromUtf8(path), request));
    state_->warnings.insert(state_->warnings.end(), report.warnings.begin(), report.warnings.end());
}

std::vector<std::string> World::takeWarnings() {
    return std::exchange(state_->warnings, {});
}

void World::addProfile(const std::string& name, const std::vector<ProfileImage>& images) {
    vx::Project project = state_->project;
    auto profile = newAsset<vx::Profile>(project, name);
    for (const ProfileImage& image : images) {
        const std::string path = vx::toUtf8(vx::realPath(vx::pathFromUtf8(image.path)));
        const vx::ImageFile* known = project.images.find(path);
        const vx::ImageFile file = known != nullptr && known->pixels ? *known : vx::loadImageFile(path);
        if (!file.pixels) {
            throw Error(image.path + ": " + file.problem);
        }
        project.images.put(path, file);
        auto& face = profile.face(static_cast<vx::FaceSlot>(image.face));
        (face ? *face : face.emplace()).map(static_cast<vx::MapKind>(image.map)) = {path};
    }
    project.add(std::move(profile));
    state_->commit(std::move(project));
}

void World::addShape(const std::string& name, const std::function<std::optional<Color>(Int3)>& cellAt) {
    vx::Project project = state_->project;
    auto named = newAsset<vx::NamedShape>(project, name);
    std::vector<vx::CellValue> cells;
    std::optional<CodePalette> palette;
    vx::Box{{}, glm::ivec3(resolution())}.forEach([&](glm::ivec3 cell) {
        const std::optional<Color> color = cellAt(fromGlm(cell));
        if (!color || std::bit_cast<vx::Color>(*color) == vx::Color{}) {
            cells.push_back(color ? vx::ownMaterial : vx::emptyCell);
        } else {
            cells.push_back((palette ? *palette : palette.emplace(project)).valueOf(*color));
        }
    });
    named.shape = vx::Shape::fromCells(resolution(), cells, {palette ? palette->id() : vx::AssetId::None});
    palette.reset();
    project.add(std::move(named));
    state_->commit(std::move(project));
}

void World::addDefinition(const std::string& name, const Definition& definition) {
    vx::Project project = state_->project;
    auto added = newAsset<vx::Definition>(project, name);
    added.profile = idOfName(project.profiles, definition.profile);
    added.sharedShape = idOfName(project.shapes, definition.shape);
    added.tint = {definition.tint.r, definition.tint.g, definition.tint.b};
    added.render = static_cast<vx::RenderMode>(definition.render);
    added.solid = definition.solid;
    project.add(std::move(added));
    state_->commit(std::move(project));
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

void World::addInstance(const std::string& object, Vec3 position, double yaw, double scale) {
    vx::Project project = state_->project;
    const glm::dvec3 checked = toGlm(Vec3{yaw, scale});
    const vx::Instance instance{.object = idOfName(project.objects, object),
                                .position = toGlm(position),
                                .rotation = glm::angleAxis(glm::radians(checked.x), glm::dvec3(0, 1, 0)),
                                .scale = glm::dvec3(checked.y)};
    vx::addInstance(project, state_->level, instance);
    state_->commit(std::move(project));
}

void World::bake() {
    const vx::Grid grid = vx::gridOf(state_->project, state_->level);
    const auto staysPassable = [&](const vx::InstanceTree& tree, int place) {
        return !vx::isLoosePlant(state_->project, grid, tree, place);
    };
    const vx::Edited baked = valueOrThrow(vx::bakeInstances(state_->project, state_->level, {}, staysPassable));
    state_->commit(baked.project, baked.warnings);
}

void World::place(const Region& region, const Fill& fill) {
    state_->commit(edited(state_->project, state_->level, vx::Mode::Add, region, fill));
}

void World::paint(const Region& region, Color color) {
    state_->commit(edited(state_->project, state_->level, vx::Mode::Paint, region, {"", color}));
}

void World::destroy(const Region& region) {
    state_->commit(edited(state_->project, state_->level, vx::Mode::Erase, region, {}));
}

} // namespace voxchisel
