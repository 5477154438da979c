#include "core/tools/parts.h"

#include "core/edit/asset_edits.h"
#include "core/edit/bake.h"
#include "core/edit/tree_edits.h"
#include "core/model/measure.h"
#include "core/placement/object_making.h"
#include "core/tools/selection_edits.h"

#include <glm/gtc/matrix_transform.hpp>

namespace vx {
namespace {

/// How much a placed part touches this grid, which lies in the coordinates of the part's parent. Cells near its joint
/// count most, so that a leg hangs from the body and not from the leg beside it.
double contactOf(const Project& project, const Instance& part, const Grid& grid, glm::dvec3 origin) {
    const Canvas canvas(project, part.object, Unit::Cell);
    const Object* object = project.objects.find(part.object);
    const double side = canvas.resolution();
    double contact = 0;
    if (object == nullptr || !isSmall(canvas, canvas.roughFrame())) {
        return contact;
    }
    const glm::dmat4 transform = part.transform(object->pivot);
    const VoxelSet filled = canvas.filledIn(canvas.roughFrame());
    for (const Direction face : allDirections) {
        for (const Box& box : filled.shell(face).boxes()) {
            box.forEach([&](glm::ivec3 cell) {
                const glm::dvec3 next = glm::dvec3(cell + normalOf(face)) + 0.5;
                const glm::dvec3 beside = transform * glm::dvec4(next / side, 1);
                if (inkAt(project, grid, glm::floor((beside + origin) * side))) {
                    contact += std::pow(1 + glm::distance(next, object->pivot * side), -4);
                }
            });
        }
    }
    return contact;
}

void addPart(Project& project, const Object& source, PartPlace place, Object object, const std::string& name) {
    const InstanceTree tree(project, place.holder);
    const int parent = place.part != AssetId::None ? tree.find(place.part) : -1;
    const glm::dvec3 origin = parent >= 0 ? source.pivot : glm::dvec3(0);
    InstanceIds attached;
    for (const int sibling : tree.childrenOf(parent)) {
        if (contactOf(project, tree[sibling], object.grid, origin) >
            contactOf(project, tree[sibling], gridOf(project, source.id), origin)) {
            attached.insert(tree[sibling].id);
        }
    }
    Instance part{.id = project.newId(),
                  .name = name,
                  .position = object.pivot - origin,
                  .depth = parent >= 0 ? tree[parent].depth + 1 : 0};
    part.object = project.add(std::move(object));
    project.updateGridAsset(place.holder, [&](GridAsset& holder) {
        std::vector<Instance>& instances = holder.instances.toChange();
        instances.insert(instances.begin() + tree.endOf(parent), part);
        reparent(holder, attached, part.id);
    });
}

bool looksSame(const std::optional<Ink>& a, const std::optional<Ink>& b, const Project& before, const Project& after) {
    const auto paintOf = [](const Project& project, const Ink& ink) {
        const Palette* palette = project.palettes.find(ink.palette);
        const PaletteColor* paint = palette != nullptr ? palette->colorOf(ink.value) : nullptr;
        return paint != nullptr ? *paint : PaletteColor{};
    };
    return a == b || (a && b && paintOf(before, *a) == paintOf(after, *b));
}

/// The colour of a merged cell, as one of the palette in hand, or else of its own palette.
Ink inkLike(const Ink& merged, const Project& source, Ink inHand, const Project& project) {
    const Palette* from = source.palettes.find(merged.palette);
    const PaletteColor* paint = from != nullptr ? from->colorOf(merged.value) : nullptr;
    for (const AssetId id : {inHand.palette, merged.palette}) {
        const Palette* palette = paint != nullptr ? project.palettes.find(id) : nullptr;
        if (palette != nullptr && std::ranges::count(palette->colors, *paint) > 0) {
            const bool isOwn = palette->colorOf(inHand.value) != nullptr && *palette->colorOf(inHand.value) == *paint &&
                               id == inHand.palette;
            return {isOwn ? inHand.value
                          : static_cast<CellValue>(std::ranges::find(palette->colors, *paint) -
                                                   palette->colors.begin() + 1),
                    id, inHand.definition};
        }
    }
    return inHand;
}

} // namespace

std::optional<glm::dvec3> jointOfSelection(const Canvas& canvas, const Selection& selection) {
    const Canvas units = canvas.inUnit(selection.unit);
    const Box own = selection.positions->bounds();
    // A leg hangs from what lies on it, even where it touches the other leg.
    std::array<int, 2> bareAndCovered{};
    selection.positions->shell(Direction::Top).forEach([&](glm::ivec3 at) {
        ++bareAndCovered[units.filled(at + normalOf(Direction::Top)) ? 1 : 0];
    });
    const bool hangs = bareAndCovered[1] > bareAndCovered[0];
    std::optional<Box> touching;
    for (const Direction face : std::span(allDirections).subspan(hangs ? indexOf(Direction::Top) : 0, hangs ? 1 : 6)) {
        selection.positions->shell(face).forEach([&](glm::ivec3 at) {
            if (const glm::ivec3 next = at + normalOf(face); units.filled(next)) {
                const glm::ivec3 low = glm::max(at, next);
                const glm::ivec3 high = glm::min(at, next) + 1;
                touching =
                    touching ? Box{glm::min(touching->low, low), glm::max(touching->high, high)} : Box{low, high};
            }
        });
    }
    if (!touching) {
        return std::nullopt;
    }
    glm::dvec3 joint = glm::dvec3(touching->low + touching->high) / 2.0;
    // A limb that lies along the body, as a hanging arm does, swings from its upper end.
    if (const glm::ivec3 size = own.size();
        (touching->high.y - touching->low.y) * 2 > size.y && size.y > std::max(size.x, size.z)) {
        joint = glm::dvec3(own.low + own.high) / 2.0;
        joint.y = own.high.y - std::min(size.x, size.z) / 2.0;
    }
    return joint / units.unitsPerBlock();
}

Edit splitIntoPart(const Canvas& object, const Selection& selection, PartPlace place, const std::string& name) {
    const Canvas canvas = object.inUnit(selection.unit);
    const auto work = [=, id = object.asset()](const Progress& progress) {
        Project bare = canvas.project();
        putGrid(bare, id, {});
        CanvasEditor editor({bare, id, canvas.unit()}, progress);
        copyOf(canvas, selection).place(editor);
        EditOutcome outcome{{editor.build()}};
        Project& project = outcome.project;
        const Canvas piece(project, id, Unit::Cell);
        const Grid rest = gridOf(eraseSelection(canvas, selection).work(progress).project, id);
        const Object source = *project.objects.find(id);
        Object part = namedAsset<Object>(project.objects.freeName(name));
        part.grid = piece.grid();
        part.pivot = jointOfSelection(canvas, selection)
                         .value_or(pivotOf(piece.frame().scaled(2), PivotChoice::BottomCenter, 2 * piece.resolution()));
        putGrid(project, id, rest);
        // Other copies of the object must get the part too.
        const bool shared = place.holder != id && countPlacedObjects(project)[id] > 1;
        addPart(project, source, shared ? PartPlace{id} : place, std::move(part), name);
        outcome.selection = Selection{};
        return outcome;
    };
    return {work, isSmall(canvas, selection.positions->bounds())};
}

Result<Edited> joinParts(const Project& project, AssetId holder, const InstanceIds& ids, const Progress& progress) {
    Edited joined{project};
    const InstanceTree tree(project, holder);
    std::set<int> places;
    for (const int place : tree.placesOf(ids)) {
        for (int member = place, end = tree.isGroup(place) ? tree.endOf(place) : place + 1; member < end; ++member) {
            if (tree[member].object != AssetId::None && !tree.isHidden(member)) {
                places.insert(member);
            }
        }
    }
    if (places.empty()) {
        return fail("none of them has visible cells");
    }
    int target = places.size() > 1 ? places.extract(places.begin()).value() : tree.parentOf(*places.begin());
    while (target >= 0 && tree.isGroup(target)) {
        target = tree.parentOf(target);
    }
    AssetId into = holder;
    glm::dmat4 toTarget(1);
    if (target >= 0) {
        if (countPlacedObjects(project)[tree[target].object] > 1) {
            const AssetId own = duplicateAsset(joined.project, tree[target].object);
            changeInstances(joined.project, holder, {tree[target].id}, [own](Instance& each) { each.object = own; });
        }
        into = InstanceTree(joined.project, holder)[target].object;
        toTarget = glm::inverse(glm::translate(tree.frameOf(target), -joined.project.objects.find(into)->pivot));
    }
    Scene scene = sceneOf(project, holder);
    scene.grid = gridOf(joined.project, into);
    std::erase_if(scene.placements, [&](const Placement& placement) { return !places.contains(placement.instance); });
    for (Placement& placement : scene.placements) {
        placement.transform = toTarget * placement.transform;
        for (int column = 0; column < 4; ++column) {
            placement.transform[column] = glm::round(placement.transform[column] * 1e7) / 1e7;
        }
    }
    VX_TRY_ASSIGN(const Grid grid, bakeScene(joined.project, scene, progress));
    putGrid(joined.project, into, grid);
    InstanceIds merged;
    for (const int place : places) {
        merged.insert(tree[place].id);
    }
    joined.project.updateGridAsset(holder, [&](GridAsset& asset) { dissolve(asset, merged); });
    const std::map<AssetId, int> uses = countPlacedObjects(joined.project);
    for (const int place : places) {
        if (!uses.contains(tree[place].object)) {
            deleteAsset(joined.project, tree[place].object);
        }
    }
    return joined;
}

Result<MergedParts> MergedParts::of(const Project& project, const Project& shown, AssetId holder) {
    const Scene scene = sceneOf(shown, holder);
    Project merged = project;
    Object whole;
    VX_TRY_ASSIGN(whole.grid, bakeScene(merged, scene));
    const AssetId id = merged.add(std::move(whole));
    MergedParts parts(project, {merged, id, Unit::Cell});
    parts.parts_.push_back({holder});
    for (const Placement& placement : scene.placements) {
        parts.parts_.push_back({scene.models[placement.model].object, placement.transform});
    }
    return parts;
}

Edit MergedParts::spread(const Edit& edit, const Ink& ink) const {
    const auto work = [edit, ink, self = *this](const Progress& progress) {
        const Canvas& before = self.canvas_;
        const EditOutcome whole = edit.work(progress);
        const Canvas after(whole.project, before.asset(), Unit::Cell);
        Box changed;
        for (const glm::ivec3 block : after.grid().blocksDifferingFrom(before.grid())) {
            changed = changed.united(Box::around(block).scaled(before.resolution()));
        }
        EditOutcome outcome{{self.project_}};
        outcome.tooLarge = whole.tooLarge;
        const double side = before.resolution();
        for (const auto& [object, transform] : self.parts_) {
            const Canvas part(outcome.project, object, Unit::Cell);
            CanvasEditor editor(part, progress);
            part.forEachRun(transformedCells(changed, glm::inverse(transform), part.resolution()), [&](const Box& run,
                                                                                                       const Piece&) {
                run.forEach([&](glm::ivec3 cell) {
                    const glm::ivec3 at =
                        glm::floor(glm::dvec3(transform * glm::dvec4((glm::dvec3(cell) + 0.5) / side, 1)) * side);
                    if (const auto now = after.inkAt(at);
                        !looksSame(before.inkAt(at), now, before.project(), after.project())) {
                        const Ink own = now ? inkLike(*now, after.project(), ink, self.project_) : ink;
                        editor.apply(now ? Mode::Paint : Mode::Erase, Box::around(cell), own);
                    }
                });
            });
            outcome.project = editor.build();
        }
        return outcome;
    };
    return {work, edit.quick};
}

} // namespace vx
