#include "core/edit/resample.h"
#include "tests/support/random_level.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"

using namespace vx;

class ResampleTest : public QObject {
    Q_OBJECT

private slots:
    void goingFinerAndBackLosesNothing() {
        QVERIFY(test::holdsForSeeds(5, [](test::Random& random) {
            const Project project = test::randomProject(random, 4);
            const Resampled fine = resampleProject(project, 16).value();
            const Resampled back = resampleProject(fine.project, 4).value();
            VX_CLAIM(fine.simplifiedShapes + back.simplifiedShapes == 0);
            VX_CLAIM(back.project.levels[0].grid == project.levels[0].grid);
        }));
    }

    void aThinShapeIsReportedAndDoesNotVanish() {
        const Resampled coarse = resampleProject(test::projectOfShape({}, test::slabShape(16, 1)), 4).value();
        QCOMPARE(coarse.simplifiedShapes, 1);
        QVERIFY(*coarse.project.levels[0].grid.blockAt({0, 0, 0})->shape == *test::slabShape(4, 1));
    }
};

VX_TEST(ResampleTest)
#include "resample_test.moc"
