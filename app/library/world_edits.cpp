#include "app/library/code_palette.h"
#include "core/base/limits.h"
#include "core/model/measure.h"
#include "core/physics/loose_pieces.h"
#include "core/terrain/blast.h"
#include "core/tools/canvas_editor.h"
#include "core/tools/edit.h"

namespace voxchisel {
namespace {

vx::Piece pieceOf(const vx::Canvas& canvas, const vx::Ink& ink) {
    const bool isPainted = ink.value != vx::ownMaterial;
    return canvas.unit() != vx::Unit::Block
               ? vx::Piece(ink)
               : vx::Block{.definition = ink.definition,
                           .shape = isPainted ? vx::Shape::filledWith(canvas.resolution(), ink.value, {ink.palette})
                                              : nullptr};
}

/// With no mode, it replaces.
vx::Project edited(vx::Project project, vx::AssetId level, std::optional<vx::Mode> mode, const Region& region,
                   const Fill& fill) {
    CodePalette palette(project);
    const vx::Ink ink = palette.inkOf(fill.definition, fill.color);
    palette.store();
    vx::Canvas canvas(project, level, static_cast<vx::Unit>(region.unit));
    vx::Box units = vx::Box{toGlm(region.low), toGlm(region.high)}.intersected(canvas.limits());
    units = !mode || mode == vx::Mode::Add ? units : units.intersected(canvas.roughFrame());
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
    vx::CanvasEditor editor(canvas);
    if (!mode) { // Or cells would keep the definition of their block.
        editor.apply(vx::Mode::Erase, units, pieceOf(canvas, ink));
    }
    mode ? editor.apply(*mode, units, pieceOf(canvas, ink)) : editor.set(units, pieceOf(canvas, ink));
    return editor.build();
}

/// The box of a region that is to be an array.
vx::Box arrayBoxOf(const Region& region) {
    const vx::Box box{toGlm(region.low), toGlm(region.high)};
    const glm::dvec3 size = glm::max(glm::dvec3(box.high) - glm::dvec3(box.low), 0.0);
    if (size.x * size.y * size.z > vx::limits::storedCells ||
        std::max({size.x, size.y, size.z}) > vx::limits::storedCells) {
        throw Error("the region has more than the limit of " + vx::counted(vx::limits::storedCells, "place"));
    }
    return box;
}

/// Numbers the kinds of matter, from 1.
class MatterList {
public:
    explicit MatterList(const vx::BlockResolver& resolver) : resolver_(resolver) {}

    std::uint32_t numberOf(const vx::Ink& ink) {
        const vx::Project& project = resolver_.project();
        const vx::Palette* palette = project.palettes.find(ink.palette);
        const vx::PaletteColor* paint = palette != nullptr ? palette->colorOf(ink.value) : nullptr;
        const auto [known, isNew] = numbers_.try_emplace({ink.definition, paint}, kinds.size() + 1);
        if (isNew) {
            const vx::Definition* definition = project.definitions.find(ink.definition);
            const vx::Material* material = paint != nullptr ? project.materials.find(paint->material) : nullptr;
            material =
                material == nullptr && definition != nullptr ? project.materials.find(definition->material) : material;
            kinds.push_back({nameOfAsset(project, ink.definition),
                             paint != nullptr ? std::optional(swatchOf(project, *paint).color) : std::nullopt,
                             material != nullptr ? World::Material{material->name, material->density,
                                                                   material->hardness, material->friction}
                                                 : World::Material{}});
        }
        return known->second;
    }

    /// Adds the cells of `old` that `now`, which may be null, has not.
    void countLost(const vx::Block& old, const vx::Block* now, std::vector<std::int64_t>& counts) {
        const vx::Shape& before = *resolver_.resolve(old).shape;
        const vx::Shape* after = now != nullptr ? resolver_.resolve(*now).shape : nullptr;
        std::vector<int> lost(2 * before.values().size());
        for (int word = 0; word < std::ssize(before.bits()); ++word) {
            std::uint64_t bits = before.bits()[word] & ~(after != nullptr ? after->bits()[word] : 0);
            for (; bits != 0 && lost.size() > 2; bits &= bits - 1) {
                const int index = 64 * word + std::countr_zero(bits);
                ++lost[2 * before.slot(index) + 2 * index / before.cellCount()];
            }
            if (bits != 0) { // In two steps, since the smallest shape is one word.
                lost[128 * word / before.cellCount()] += std::popcount(bits & 0xFFFFFFFF);
                lost[(128 * word + 64) / before.cellCount()] += std::popcount(bits >> 32);
            }
        }
        for (std::size_t slot = 0; slot < lost.size(); ++slot) {
            if (lost[slot] > 0) {
                const std::uint32_t number =
                    numberOf(vx::inkOf(old, before.style(), before.values()[slot / 2], slot % 2 != 0));
                counts.resize(kinds.size());
                counts[number - 1] += lost[slot];
            }
        }
    }

    std::vector<World::Matter> kinds;

private:
    const vx::BlockResolver& resolver_;
    std::map<std::pair<vx::AssetId, const vx::PaletteColor*>, std::uint32_t> numbers_;
};

} // namespace

void World::bake() {
    run("bake");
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

void World::replace(const Region& region, const Fill& fill) {
    state_->commit(edited(state_->project, state_->level, std::nullopt, region, fill));
}

void World::write(const Region& region, const Contents& contents) {
    const vx::Box box = arrayBoxOf(region);
    if (std::ssize(contents.values) != box.volume() ||
        std::ranges::any_of(contents.values, [&](std::uint32_t value) { return value > contents.kinds.size(); })) {
        throw Error("the contents need a value for each of " + vx::counted(box.volume(), "place") +
                    ", and a kind for each value");
    }
    vx::Project project = state_->project;
    CodePalette palette(project);
    std::vector<vx::Ink> inks(1);
    for (const Matter& kind : contents.kinds) {
        inks.push_back(palette.inkOf(kind.definition, kind.color));
    }
    palette.store();
    vx::CanvasEditor editor({project, state_->level, static_cast<vx::Unit>(region.unit)});
    std::vector<vx::Piece> pieces;
    std::ranges::transform(inks, std::back_inserter(pieces), std::bind_front(pieceOf, std::cref(editor.canvas())));
    editor.apply(vx::Mode::Erase, box, pieces[0]);
    auto next = contents.values.begin();
    vx::Box{box.low, {box.empty() ? box.low.x : box.low.x + 1, box.high.y, box.high.z}}.forEach([&](glm::ivec3 at) {
        for (const auto rowEnd = next + box.size().x; next != rowEnd;) {
            const auto end = std::find_if(next, rowEnd, std::bind_front(std::not_equal_to(), *next));
            const vx::Box run{at, at + glm::ivec3(end - next, 1, 1)};
            if (*next != 0) {
                editor.set(run, pieces[*next]);
            }
            at.x = run.high.x;
            next = end;
        }
    });
    state_->commit(editor.build());
}

void World::placeBlocks(const std::vector<Block>& blocks) {
    vx::Project project = state_->project;
    CodePalette palette(project);
    vx::GridBuilder grid(state_->grid());
    vx::ShapePool shapes;
    for (const Block& block : blocks) {
        if (!vx::blockLimits().contains(toGlm(block.position))) {
            throw Error("a block lies beyond the limit of " + std::to_string(vx::limits::blockCoordinate));
        }
        const vx::ShapePtr shape = block.shape ? shapes.intern(palette.shapeOf(*block.shape)) : nullptr;
        shape && shape->empty()
            ? grid.erase(toGlm(block.position))
            : grid.set(toGlm(block.position), {.definition = idOfName(project.definitions, block.definition),
                                               .turn = static_cast<std::uint8_t>(block.turn & 3),
                                               .shape = shape});
    }
    palette.store();
    state_->commitGrid(std::move(project), grid.build());
}

World::Blast World::blast(Vec3 center, double radius) {
    if (!(radius >= 0 && radius <= 256)) {
        throw Error("the radius must be from 0 to 256");
    }
    const vx::Grid before = state_->grid();
    const vx::Grid after = vx::blast(state_->project, before, toGlm(center), radius);
    const std::vector<glm::ivec3> changed = after.blocksDifferingFrom(before);
    MatterList list(state_->resolver());
    std::vector<std::int64_t> counts;
    for (const glm::ivec3 at : changed) {
        list.countLost(*before.blockAt(at), after.blockAt(at), counts);
    }
    Blast result;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        result.removed.emplace_back(list.kinds[kind], counts[kind]);
    }
    const vx::LoosePieces loose = vx::findLoosePieces(state_->resolver(), after, changed, before.bounds().low.y);
    for (const vx::Grid& grid : loose.pieces) {
        State& piece = *result.pieces.emplace_back().state_;
        piece.project = state_->project;
        piece.level = state_->level;
        piece.textures = state_->textures;
        vx::Level level = *piece.project.levels.find(piece.level);
        level.grid = grid;
        level.instances = {};
        level.animations = {};
        piece.project.levels.put(std::move(level));
    }
    state_->commitGrid(state_->project, loose.rest);
    return result;
}

std::optional<World::Matter> World::at(Unit unit, Int3 position) const {
    const vx::Canvas canvas(state_->project, state_->level, static_cast<vx::Unit>(unit));
    const std::optional<vx::Ink> ink =
        canvas.limits().contains(toGlm(position)) ? canvas.inkAt(toGlm(position)) : std::nullopt;
    if (!ink) {
        return std::nullopt;
    }
    MatterList list(state_->resolver());
    list.numberOf(*ink);
    return list.kinds[0];
}

World::Contents World::read(const Region& region) const {
    const vx::Box box = arrayBoxOf(region);
    const vx::Canvas canvas(state_->project, state_->level, static_cast<vx::Unit>(region.unit));
    MatterList list(state_->resolver());
    std::vector<std::uint32_t> values(box.volume());
    canvas.forEachRun(box.intersected(canvas.limits()), [&](const vx::Box& run, const vx::Piece& piece) {
        const vx::Ink* own = std::get_if<vx::Ink>(&piece);
        const std::optional<vx::Ink> ink = own != nullptr ? *own : canvas.inkAt(run.low);
        const std::uint32_t number = ink ? list.numberOf(*ink) : 0;
        run.moved(-box.low).forEach(
            [&](glm::ivec3 at) { values[at.x + box.size().x * (at.z + box.size().z * at.y)] = number; });
    });
    return {std::move(list.kinds), std::move(values)};
}

std::optional<World::Block> World::blockAt(Int3 position) const {
    const vx::Project& project = state_->project;
    const vx::Block* found = state_->grid().blockAt(toGlm(position));
    if (found == nullptr) {
        return std::nullopt;
    }
    Block block{position, nameOfAsset(project, found->definition), found->turn};
    if (const vx::ShapePtr& own = project.shapeOf(*found);
        own && own != project.shapeOf({.definition = found->definition})) {
        Shape& shape = block.shape.emplace(
            Shape{own->cells(), {}, static_cast<Layout>(own->style().layout), own->style().secondaryHeight});
        const auto painted = std::ranges::upper_bound(own->values(), vx::ownMaterial);
        std::transform(painted, own->values().end(), std::back_inserter(shape.palette), [&](vx::CellValue value) {
            return swatchOf(project, *project.palettes.find(own->style().palette)->colorOf(value));
        });
        for (int& cell : shape.cells) {
            cell = cell > 0 ? static_cast<int>(std::upper_bound(painted, own->values().end(), cell) - painted) : cell;
        }
    }
    return block;
}

Region World::bounds() const {
    const vx::Box cells = vx::cellBounds(state_->project, state_->grid());
    return {Unit::Cell, fromGlm(cells.low), fromGlm(cells.high)};
}

} // namespace voxchisel
