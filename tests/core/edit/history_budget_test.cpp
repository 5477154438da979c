#include "core/edit/history_budget.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/test_registry.h"

using namespace vx;

class HistoryBudgetTest : public QObject {
    Q_OBJECT

    /// Gives `count` blocks in a row a new two-colour shape each, of about 4.7 kB.
    static Project repainted(Project project, int count, CellValue color) {
        GridBuilder blocks(project.levels[0].grid);
        for (int x = 0; x < count; ++x) {
            blocks.set({x, 0, 0},
                       {.shape = Shape::fromRuns(16, std::array{CellRun{1 + x, color}, CellRun{4095 - x, 0}})});
        }
        project.levels.update(project.levels[0].id, [&](Level& level) { level.grid = blocks.build(); });
        return project;
    }
    static Project painted(int count) {
        Project project;
        project.add(namedAsset<Level>("level"));
        return repainted(project, count, 1);
    }

private slots:
    void aStepCostsWhatItChanges() {
        const Project before = painted(200);
        QVERIFY(bytesOnlyIn(before, repainted(before, 1, 2)) < 20'000);
        const std::size_t whole = bytesOnlyIn(before, Project{});
        QVERIFY(whole > 200 * 4608 && whole < 200 * 6000);
    }

    void theOldestStepsGoButNeverTheLast() {
        constexpr std::size_t budget = 2'000'000;
        std::vector<Document::Step> steps{{"0", painted(100), 1}};
        for (int color = 2; color < 12; ++color) {
            steps.push_back(
                {std::to_string(color), repainted(steps.back().project, 100, color), steps.back().revision + 1});
            trimHistory(steps, budget);
        }
        QCOMPARE(steps.size(), 4); // Three undo steps of 0.55 MB each.
        QVERIFY(steps.back().name == "11");
        QCOMPARE(trimHistory(steps, 1), 2);
        QVERIFY(steps.front().name == "10");
    }

    void manySmallStepsAreAddedUpToo() {
        constexpr std::size_t budget = 8'000'000;
        std::vector<Document::Step> steps{{"", painted(1), 1}};
        for (int color = 2; color < 1000; ++color) {
            steps.push_back({"", repainted(steps.back().project, 1, color), steps.back().revision + 1});
            trimHistory(steps, budget);
        }
        const std::size_t each = bytesOnlyIn(steps[0].project, steps[1].project);
        QVERIFY(each < budget / 512);
        QVERIFY(steps.size() * each >= budget && steps.size() * each <= budget + budget / 8);
    }
};

VX_TEST(HistoryBudgetTest)
#include "history_budget_test.moc"
