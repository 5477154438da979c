#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/bake.h"
#include "core/edit/planting.h"
#include "core/operations/operation.h"
#include "core/terrain/blast.h"

namespace vx {
namespace {
namespace reworking {

constexpr Parameter level{.id = "level",
                          .type = Parameter::Type::Asset,
                          .help = "The level to change.",
                          .kind = AssetKind::Level,
                          .currentLevel = true};
constexpr Parameter at{.id = "at",
                       .type = Parameter::Type::Triple,
                       .help = "The block in whose middle it goes off.",
                       .low = -limits::blockCoordinate,
                       .high = limits::blockCoordinate};
constexpr Parameter radius{.id = "radius",
                           .type = Parameter::Type::Number,
                           .help = "In blocks: its reach into a material of hardness 0.",
                           .standard = {3},
                           .low = 0.05,
                           .high = 64};

Result<Edited> blastIn(const Project& project, const Arguments& arguments, const Progress& progress) {
    const Level* target = project.levels.find(arguments.get<AssetId>(level));
    if (target == nullptr) {
        return fail("there is no level");
    }
    Edited edited{.project = blastLevel(project, target->id, glm::dvec3(arguments.triple(at)) + 0.5,
                                        arguments.number(radius), progress),
                  .shown = target->id};
    edited.summary =
        say(edited.project != project ? "Blasted %1" : "Nothing was in reach in %1", inQuotes(target->name));
    return progress.cancelled() ? Result<Edited>(failCancelled()) : edited;
}

Result<Edited> bakeIn(const Project& project, const Arguments& arguments, const Progress& progress) {
    const Level* target = project.levels.find(arguments.get<AssetId>(level));
    if (target == nullptr) {
        return fail("there is no level");
    }
    VX_TRY_ASSIGN(Edited edited, bakeInstances(project, target->id, progress, [&](const InstanceTree& tree, int place) {
                      return !isLoosePlant(project, target->grid, tree, place);
                  }));
    edited.summary = say("Baked the objects of %1", inQuotes(target->name));
    edited.shown = target->id;
    return edited;
}

} // namespace reworking
} // namespace

Operation blastOperation() {
    using namespace reworking;
    return {.id = "blast",
            .title = "Blast",
            .help = "Carve a crater into a level and the objects in it. It reaches less far into harder materials.",
            .examples = "  voxchisel-cli blast world.vxp --at 4,2,-3 --radius 2.5",
            .menu = Operation::Menu::None,
            .parameters = {&level, &at, &radius},
            .run = blastIn};
}

Operation bakeOperation() {
    using namespace reworking;
    return {.id = "bake",
            .title = "Bake",
            .help = "Merge the objects that a level places into its own blocks.",
            .examples = "  voxchisel-cli bake world.vxp --level village --out baked.vxp",
            .menu = Operation::Menu::None,
            .parameters = {&level},
            .run = bakeIn};
}

} // namespace vx
