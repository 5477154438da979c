#include "core/edit/shape_settings.h"
#include "core/tools/operations.h"
#include "core/tools/selection_edits.h"
#include "exporters/project/project_writer.h"
#include "tests/support/memory_output.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"
#include "views/tools/brush_input.h"

using namespace vx;

class EditHistoryTest : public QObject {
    Q_OBJECT

    static std::string bytesOf(const Project& project) {
        test::MemoryOutput output;
        writeProject(project, "/", *output.create("file").value()).value();
        return output.files["file"];
    }

    static void dragAtRandom(ToolController& tools, BrushInput& input, test::Random& random) {
        tools.changeSettings([&](ToolSettings& settings) {
            settings.brush = &brushes()[random.between(0, static_cast<int>(brushes().size()) - 1)];
            settings.mode = static_cast<Mode>(random.between(0, 2));
            settings.options.setNumber(*brushNamed("select").options[0], random.between(0, 2));
            settings.options.setNumber(tipSize, random.between(1, 3));
            settings.mirror[random.between(0, 2)] = random.chance(0.3);
        });
        const auto ray = [&] {
            const glm::dvec3 aim{random.real(0, 1), random.real(0, 1), random.real(0, 1)};
            const glm::dvec3 direction = glm::normalize(glm::dvec3{random.real(-1, 1), -1, random.real(-1, 1)});
            return Ray{aim - 9.0 * direction, direction};
        };
        const bool onLayer = random.chance(0.3);
        input.press(ray(), random.chance(0.2) ? Qt::ShiftModifier : Qt::NoModifier, onLayer);
        input.move(ray(), random.chance(0.2) ? Qt::ControlModifier : Qt::NoModifier, onLayer);
        random.chance(0.1) ? input.cancel() : input.release();
    }

    static Edit randomOperation(const ToolController& tools, test::Random& random) {
        const Canvas canvas = tools.canvas();
        const Selection& selection = tools.selection();
        const int axis = random.between(0, 2);
        const Motion motion =
            std::array{Motion::flip(axis), Motion::turn(axis), Motion::move({1, 0, -1})}[random.between(0, 2)];
        switch (random.between(0, 5)) {
        case 0: return invertUnits(canvas, selection, tools.piece());
        case 1: return hollowUnits(canvas, selection);
        case 2: return keepHeights(canvas, selection, tools.piece(), 0, 2);
        case 3: return pasteLayer(canvas, std::make_shared<LayerClip>(copyLayer(canvas, {axis, 0})), {axis, 1}, 2);
        case 4:
            return selection.empty() ? selectAll(canvas)
                                     : pasteClip(canvas, std::make_shared<Clip>(copyOf(canvas, selection)));
        default: return selection.empty() ? moveEverything(canvas, motion) : moveSelection(canvas, selection, motion);
        }
    }

private slots:
    void undoAndRedoGiveTheSameBytesAndSharedShapesStay() {
        QVERIFY(test::holdsForSeeds(12, [](test::Random& random) {
            Project project = test::randomProject(random, 4);
            auto shape = namedAsset<NamedShape>("shared");
            shape.shape = test::randomShape(random, 4, 2, {project.palettes[0].id});
            auto definition = namedAsset<Definition>("unique copy");
            const AssetId shared = definition.sharedShape = project.add(shape);
            const AssetId copy = project.add(definition);
            auto object = namedAsset<Object>("user");
            GridBuilder grid;
            grid.fill({{0, 0, 0}, {2, 1, 2}}, {.sharedShape = shared, .turn = 1});
            object.grid = grid.build();
            const std::array assets{copy, project.add(object), project.levels[0].id};

            EditorSession session;
            QWidget window;
            ToolController tools(session, &window);
            BrushInput input(tools, nullptr);
            session.open(project, "Open");
            const std::string first = bytesOf(session.project());
            session.edit("Make unique", [&](Project& changed) { makeShapeUnique(changed, copy); });
            for (int step = 0; step < 25; ++step) {
                if (random.chance(0.3)) {
                    session.setEditedAsset(assets[random.between(0, 2)]);
                    tools.setUnit(static_cast<Unit>(random.between(0, 2)));
                }
                session.setColor(project.palettes[0].id, random.between(0, 2));
                random.chance(0.7) ? dragAtRandom(tools, input, random)
                                   : tools.perform("Operation", randomOperation(tools, random));
                VX_CLAIM(QTest::qWaitFor([&] { return !tools.busy(); }, 120'000));
                VX_CLAIM(session.project().shapes.find(shared)->shape == shape.shape);
            }
            const std::string last = bytesOf(session.project());
            Document& document = session.document();
            VX_CLAIM(document.steps().size() > 3U);
            while (document.canUndo()) {
                document.undo();
            }
            VX_CLAIM(bytesOf(session.project()) == first);
            while (document.canRedo()) {
                document.redo();
            }
            VX_CLAIM(bytesOf(session.project()) == last);
        }));
    }
};

VX_TEST(EditHistoryTest)
#include "edit_history_test.moc"
