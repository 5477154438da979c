#include "core/brushes/brushes.h"
#include "core/operations/operation.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

#include <set>

using namespace vx;

class OperationsTest : public QObject {
    Q_OBJECT

    /// Arguments are kept by id, so two parameters of one id would share a value.
    static void verifySound(const Parameters& parameters) {
        std::set<std::string_view> ids;
        for (const Parameter* parameter : parameters) {
            const std::string id(parameter->id);
            QVERIFY2(ids.insert(parameter->id).second, id.c_str());
            QVERIFY2(parameter->type == Parameter::Type::Given || !parameter->help.empty(), id.c_str());
            const double standard = parameter->standard[0];
            if (parameter->type == Parameter::Type::Choice) {
                QVERIFY2(standard < std::ssize(parameter->choices), id.c_str());
            } else if (parameter->none.empty()) {
                QVERIFY2(standard >= parameter->low && standard <= parameter->high, id.c_str());
            }
        }
    }

private slots:
    void everyRecordIsSound() {
        for (const Operation& operation : operations()) {
            QCOMPARE(&operationNamed(operation.id), &operation);
            verifySound(operation.parameters);
        }
        for (const Brush& brush : brushes()) {
            QCOMPARE(&brushNamed(brush.id), &brush);
        }
        verifySound(optionsOfAll(brushes()));
    }

    void anOperationRunsOnItsStandardsAndOnWhatItSuggests() {
        Project project;
        const AssetId grass = test::addDefinition(project, "Short Grass");
        const Operation& terrain = operationNamed("terrain");
        Arguments arguments = terrain.suggest(project, AssetId::None);
        const Edited first = terrain.run(project, arguments, {}).value();
        const Grid& grid = first.project.levels.find(first.shown)->grid;
        QCOMPARE(grid.bounds().size().x, 32);
        QVERIFY(grid.blockAt({0, 0, 0})->definition == grass);
        QVERIFY(first.preview.caution.empty());

        arguments.setTriple(terrain.parameter("size"), {40, 4, 2});
        const Edited second = terrain.run(first.project, withCurrentLevel(terrain, arguments, first.shown), {}).value();
        QCOMPARE(second.project.levels.size(), 1);
        QCOMPARE(second.project.levels[0].grid.bounds().size().x, 40);
        QVERIFY(!second.preview.caution.empty());
    }
};

VX_TEST(OperationsTest)
#include "operations_test.moc"
