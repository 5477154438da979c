#include "tests/app/gui/editor_driver.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"
#include "views/viewport/frames/frame.h"

using namespace vx;

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void theOverlayShowsWhatTheFrameDrew() {
        test::EditorDriver editor;
        editor.open(test::projectOfShape({}, Shape::filledWith(16, ownMaterial)));
        editor.menu("view.shadows");
        editor.waitForPicture();
        const QRect corner(10, 10, 60, 80);
        const auto brightPixels = [&] {
            const QImage image = editor.viewport.grab(corner).toImage();
            int bright = 0;
            for (int at = 0; at < image.width() * image.height(); ++at) {
                bright += qGray(image.pixel(at % image.width(), at / image.width())) > 180 ? 1 : 0;
            }
            return bright;
        };
        QCOMPARE(brightPixels(), 0);

        editor.menu("view.statistics");
        editor.waitForPicture();
        QVERIFY(brightPixels() > 50);
        const FrameStatistics& drawn = editor.viewport.frame().statistics;
        QCOMPARE(drawn.triangles, 12);
        QCOMPARE(drawn.drawCalls, 1);
        QCOMPARE(drawn.chunks, 1);
        const QImage first = editor.viewport.picture();
        std::ignore = QTest::qWaitFor([&] { return editor.viewport.picture() != first; }, 2000);
        QVERIFY2(drawn.milliseconds > 0, "smoothing the picture must not forget its time");
    }
};

VX_TEST(StatisticsTest)
#include "statistics_test.moc"
