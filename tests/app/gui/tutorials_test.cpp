#include "tests/app/gui/tutorial_works.h"
#include "tests/support/test_registry.h"

#include <QLineEdit>

using namespace vx;

class TutorialsTest : public QObject {
    Q_OBJECT

private slots:
    void theFigureWalksAndIsOfferedAsGlb() {
        test::LevelDriver editor;
        test::animateFigure(editor, [](const QString&, QWidget&) {});
        const Object& figure = *editor.session.view().posed.objects.find(editor.session.holder());
        QCOMPARE(std::ranges::count(*figure.instances, 1, &Instance::depth), 5);
        const Instance& leg = *std::ranges::find(*figure.instances, "right leg", &Instance::name);
        QVERIFY((leg.rotation * glm::dvec3(0, -1, 0)).z > 0.3);
        QVERIFY2(std::abs(leg.rotation.y) + std::abs(leg.rotation.z) < 1e-6, "it must swing without twisting");
        editor.menu("file.exportAs");
        QCOMPARE(editor.find<QLineEdit>("fileNameEdit").text(), "model.glb");
    }

    void theHouseHasADoorAndAHippedRoof() {
        test::LevelDriver editor;
        test::buildHouse(editor, [](const QString&, QWidget&) {});
        const Grid& grid = editor.level().grid;
        QVERIFY(grid.blockAt({0, 2, 0}) == nullptr && grid.blockAt({0, 3, 0}) != nullptr);
        const auto cellsOf = [&](glm::ivec3 at) { return editor.project().shapeOf(*grid.blockAt(at))->filledCount(); };
        QVERIFY(cellsOf({3, 4, 1}) < cellsOf({0, 4, 1}));
    }
};

VX_TEST(TutorialsTest)
#include "tutorials_test.moc"
