#include "core/sculpt/rescaling.h"

#include "core/edit/asset_links.h"
#include "core/tools/resampling.h"
#include "core/tools/unit_field.h"

#include <glm/ext/matrix_transform.hpp>

namespace vx {

Edit rescaleObject(const Canvas& canvas, double factor) {
    const auto work = [=](const Progress& progress) {
        EditOutcome outcome{{canvas.project()}, Selection{}};
        Project& project = outcome.project;
        std::vector<AssetId> objects = dependenciesOf(project, canvas.asset());
        std::erase_if(objects, [&](AssetId id) { return id == canvas.asset() || project.objects.find(id) == nullptr; });
        objects.push_back(canvas.asset());
        for (const AssetId id : objects) {
            const Canvas cells(project, id, Unit::Cell);
            const glm::dvec3 centre =
                glm::floor(project.objects.find(id)->pivot * static_cast<double>(cells.resolution()));
            const glm::dmat4 transform = aboutPoint(glm::scale(glm::dmat4(1), glm::dvec3(factor)), centre);
            outcome.tooLarge =
                !UnitField::canHold(cells.frame()) || !UnitField::canHold(transformedBox(cells.frame(), transform));
            if (outcome.tooLarge || progress.cancelled()) {
                break;
            }
            const Clip clip = Clip(cells, std::array{cells.roughFrame()}).transformed(transform);
            putGrid(project, id, {});
            CanvasEditor editor({project, id, Unit::Cell}, progress);
            clip.place(editor);
            project = editor.build();
            project.objects.update(id, [&](Object& object) {
                const glm::dvec3 fixed = centre / static_cast<double>(cells.resolution());
                const auto rescale = [&](glm::dvec3 point, bool isOutermost) {
                    return isOutermost ? fixed + (point - fixed) * factor : point * factor;
                };
                object.pivot = rescale(object.pivot, true);
                std::map<std::string, bool> outermost;
                for (Instance& part : object.instances.toChange()) {
                    part.position = rescale(part.position, outermost[part.key] = part.depth == 0);
                }
                for (Animation& animation : object.animations.toChange()) {
                    for (Track& track : animation.tracks) {
                        for (Keyframe& key :
                             track.channel == Channel::Position ? std::span(track.keys) : std::span<Keyframe>()) {
                            key.value = glm::dvec4(rescale(key.value, outermost[track.node]), 0);
                        }
                    }
                }
            });
        }
        return outcome;
    };
    return {work, false};
}

} // namespace vx
