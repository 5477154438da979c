#include "app/files/image_files.h"
#include "app/files/open_file.h"
#include "app/files/utf8_path.h"
#include "core/edit/problems.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

#include <set>

using namespace vx;

class StarterProjectTest : public QObject {
    Q_OBJECT

private slots:
    void opensCleanlyAndUsesAllItsArt() {
        const std::filesystem::path folder = test::sourceFolder() / "resources" / "starter";
        const Result<OpenedFile> file = openFile(folder / "starter.vxp");
        QVERIFY(file);
        QVERIFY(file->warnings.empty());
        QVERIFY(findProblems(file->project).empty());
        QVERIFY(file->project.definitions.size() >= 25 && file->project.objects.size() >= 8);

        std::set<std::filesystem::path> used{"tiles.png"}; // The tutorial uses it.
        for (const std::string& path : imagePathsOf(file->project)) {
            used.insert(pathFromUtf8(path).filename());
        }
        for (const auto& image : std::filesystem::directory_iterator(folder / "art")) {
            QVERIFY2(used.contains(image.path().filename()), image.path().string().c_str());
        }
    }
};

VX_TEST(StarterProjectTest)
#include "starter_project_test.moc"
