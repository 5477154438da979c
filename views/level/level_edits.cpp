#include "views/level/level_edits.h"

#include "core/edit/bake.h"
#include "core/edit/planting.h"
#include "core/terrain/blast.h"
#include "views/session/background_edit.h"

namespace vx {

void LevelEdits::blast(EditorSession& session, glm::dvec3 center, double radius) {
    editInBackground(session, tr("Blast"),
                     [=, level = session.level()](Project project, const Progress& progress) -> Result<Edited> {
                         if (project.levels.find(level) != nullptr) {
                             project = blastLevel(project, level, center, radius, progress);
                         }
                         if (progress.cancelled()) {
                             return failCancelled();
                         }
                         return Edited{std::move(project)};
                     });
}

void LevelEdits::bake(EditorSession& session, const InstanceIds& ids) {
    editInBackground(
        session, tr("Bake"),
        [ids, level = session.holder()](const Project& project, const Progress& progress) -> Result<Edited> {
            const auto wanted = [&](const InstanceTree& tree, int place) {
                int above = place;
                while (above >= 0 && !ids.contains(tree[above].id)) {
                    above = tree.parentOf(above);
                }
                return ids.empty() ? !isLoosePlant(project, gridOf(project, level), tree, place) : above >= 0;
            };
            VX_TRY_ASSIGN(Edited baked, bakeInstances(project, level, progress, wanted));
            const std::size_t left = sceneOf(baked.project, level).placements.size();
            QString status =
                tr("Objects baked into the grid: %1").arg(sceneOf(project, level).placements.size() - left);
            if (ids.empty() && left > 0) {
                status += ". " + tr("Plants that stand between blocks stay as they are, since they would become solid");
            }
            baked.summary = status.toStdString();
            return baked;
        });
}

void LevelEdits::stamp(EditorSession& session, const Instance& instance) {
    editInBackground(session, tr("Stamp"),
                     [instance, level = session.level()](Project project, const Progress& progress) -> Result<Edited> {
                         const AssetId id = addInstance(project, level, instance);
                         return bakeInstances(project, level, progress, [id](const InstanceTree& tree, int place) {
                             return tree[place].id == id;
                         });
                     });
}

} // namespace vx
