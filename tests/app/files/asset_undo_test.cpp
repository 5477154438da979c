#include "core/edit/document.h"
#include "core/edit/palette_edits.h"
#include "core/edit/project_walk.h"
#include "core/edit/tile_sheet.h"
#include "exporters/project/project_writer.h"
#include "tests/core/edit/asset_sample.h"
#include "tests/support/memory_output.h"
#include "tests/support/test_registry.h"

using namespace vx;

class AssetUndoTest : public QObject {
    Q_OBJECT

    static std::string bytesOf(const Project& project) {
        test::MemoryOutput output;
        VX_CLAIM(writeProject(project, "/art", **output.create("project")).has_value());
        return output.files["project"];
    }

    static void editAtRandom(Project& project, test::Random& random) {
        const auto kind = static_cast<AssetKind>(random.between(0, static_cast<int>(AssetKind::Level)));
        const auto anyOf = [&](const auto& table) {
            return table.empty() ? AssetId::None : table[random.between(0, static_cast<int>(table.size()) - 1)].id;
        };
        AssetId asset = AssetId::None;
        withTable(project, kind, [&](const auto& table) { asset = anyOf(table); });
        const AssetId palette = anyOf(project.palettes);
        const CellValue first = random.between(0, 14);
        const CellValue second = random.between(0, 14);
        const ImageSlot slot{static_cast<FaceSlot>(first % faceSlotCount), static_cast<MapKind>(second % mapKindCount)};
        const std::string word = "name " + std::to_string(first);
        switch (random.between(0, 14)) {
        case 0: createAsset(project, kind, word, palette); break;
        case 1: duplicateAsset(project, asset); break;
        case 2: std::ignore = renameAsset(project, asset, word); break;
        case 3: deleteAsset(project, asset); break;
        case 4: addColor(project, palette, {}); break;
        case 5: removeColors(project, palette, std::array{first, second}); break;
        case 6: moveColor(project, palette, first, second); break;
        case 7: sortColors(project, palette, static_cast<ColorOrder>(first % 3)); break;
        case 8: insertGradient(project, palette, first, second, 2); break;
        case 9: mergeDuplicateColors(project, palette); break;
        case 10: dropUnusedColors(project, palette); break;
        case 11: replaceColor(project, palette, first, second); break;
        case 12: relinkImages(project, {{"/art/dirt.png", "/art/" + word}}); break;
        case 13: addTileBlocks(project, "/art/tiles.png", {}, std::array{TileBlock{word, {{first, second}}}}); break;
        default:
            project.profiles.update(anyOf(project.profiles), [&](Profile& profile) {
                setProfileImage(profile, slot, {random.chance(0.7) ? "/art/dirt.png" : ""});
            });
        }
    }

private slots:
    void undoAndRedoGiveTheBytesOfEveryStep() {
        QVERIFY(test::holdsForSeeds(25, [](test::Random& random) {
            Document document(test::AssetSample(random).project);
            std::vector bytes{bytesOf(document.project())};
            for (int edit = 0; edit < 40; ++edit) {
                document.edit("edit", [&](Project& project) { editAtRandom(project, random); });
                bytes.resize(document.steps().size());
                bytes[document.currentStep()] = bytesOf(document.project());
                if (random.chance(0.1)) {
                    document.undo();
                }
            }
            VX_CLAIM(std::ssize(bytes) > 10);
            while (document.canUndo()) {
                document.undo();
                VX_CLAIM(bytesOf(document.project()) == bytes[document.currentStep()]);
            }
            while (document.canRedo()) {
                document.redo();
                VX_CLAIM(bytesOf(document.project()) == bytes[document.currentStep()]);
            }
        }));
    }
};

VX_TEST(AssetUndoTest)
#include "asset_undo_test.moc"
