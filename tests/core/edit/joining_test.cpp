#include "core/edit/document.h"
#include "core/joining/join_presets.h"
#include "core/model/raycast.h"
#include "core/model/surface.h"
#include "tests/support/layered_sample.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

using namespace vx;

class JoiningTest : public QObject {
    Q_OBJECT

    /// One definition with a preset, in a document, so that edits settle.
    struct Site {
        explicit Site(std::optional<JoinPreset> preset, const Project& start = {}) : document(start) {
            document.edit("Start", [&](Project& project) {
                block = start.definitions.empty() ? test::addDefinition(project, "piece") : start.definitions[0].id;
                level = test::addLevel(project, {});
                if (preset) {
                    applyJoinPreset(project, block, *preset).value();
                }
            });
        }

        void build(const std::function<void(GridBuilder&)>& change) {
            document.edit("Build", [&](Project& project) {
                project.levels.update(level, [&](Level& edited) {
                    GridBuilder builder(edited.grid);
                    change(builder);
                    edited.grid = builder.build();
                });
            });
        }
        void setRules(const std::vector<JoinRule>& rules) {
            document.edit("Rules", [&](Project& project) {
                project.definitions.update(block, [&](Definition& each) { each.joining = Joining{rules}; });
            });
        }
        const Grid& grid() const { return document.project().levels.find(level)->grid; }
        bool filled(glm::ivec3 cell) const {
            const Block* found = grid().blockAt(cell >> 4);
            return found != nullptr && BlockResolver(document.project()).resolve(*found).shape->filled(cell & 15);
        }
        double heightAt(double x, double z) const {
            return 100 - raycast(document.project(), grid(), {{x, 100, z}, {0, -1, 0}}).value().distance;
        }

        Document document;
        AssetId block = AssetId::None;
        AssetId level = AssetId::None;
    };

private slots:
    void runsReachTheirNeighboursAndNoOtherSide() {
        QVERIFY(test::holdsForSeeds(8, [](test::Random& random) {
            const auto [preset, rail] =
                std::to_array<std::pair<JoinPreset, int>>({{JoinPreset::Fence, 5},
                                                           {JoinPreset::Wall, 5},
                                                           {JoinPreset::Pane, 5},
                                                           {JoinPreset::Pipe, 8}})[random.between(0, 3)];
            Site site(preset);
            for (int edit = 0; edit < 40; ++edit) { // Across the corner of eight chunks.
                const glm::ivec3 at(random.between(-2, 1), random.between(-1, 0), random.between(-2, 1));
                const bool adds = random.between(0, 2) > 0;
                site.build([&](GridBuilder& grid) { adds ? grid.set(at, {site.block}) : grid.erase(at); });
            }
            site.grid().forEachBlock(
                [&, height = rail, upright = preset == JoinPreset::Pipe](glm::ivec3 at, const Block&) {
                    for (const Direction side : allDirections) {
                        glm::ivec3 cell(8, height, 8);
                        cell[axisOf(side)] = isPositive(side) ? 15 : 0;
                        VX_CLAIM((axisOf(side) == 1 && !upright) ||
                                 site.filled(16 * at + cell) == (site.grid().blockAt(at + normalOf(side)) != nullptr));
                    }
                });
        }));
    }

    void aHippedRoofComesOutOfCoursesOfBlocks() {
        for (const auto& [length, width] : {std::pair(7, 5), {5, 5}, {6, 4}, {3, 8}}) {
            for (const bool hollow : {false, true}) {
                Site site(JoinPreset::Roof);
                for (int course = 0; 2 * course < std::min(length, width); ++course) {
                    const Box box{{course, course, course}, {length - course, course + 1, width - course}};
                    site.build([&](GridBuilder& grid) {
                        grid.fill(box, {site.block});
                        grid.clear(hollow ? Box{box.low + glm::ivec3(1, 0, 1), box.high - glm::ivec3(1, 0, 1)} : Box{});
                    });
                }
                Box{{0, 0, 0}, {4 * length, 1, 4 * width}}.forEach([&,
                                                                    size = glm::dvec2(length, width)](glm::ivec3 at) {
                    const glm::dvec2 point = (glm::dvec2(at.x, at.z) + 0.25) / 4.0;
                    const double inside = std::min({point.x, point.y, size.x - point.x, size.y - point.y});
                    QVERIFY2(
                        std::abs(site.heightAt(point.x, point.y) - inside) <= 0.07,
                        qPrintable(QString("%1 by %2 at %3, %4").arg(size.x).arg(size.y).arg(point.x).arg(point.y)));
                });
            }
        }
    }

    void aFlightOfStairsRisesTheWayItIsLaid() {
        Site site(JoinPreset::Stair);
        site.build([&](GridBuilder& grid) {
            for (int step = 0; step < 3; ++step) {
                grid.fill({{step, step, 0}, {step + 1, step + 1, 3}}, {site.block});
            }
            grid.set({9, 0, 9}, {.definition = site.block, .turn = 2});
        });
        for (int half = 0; half < 18; ++half) {
            QCOMPARE(site.heightAt(half % 6 / 2.0 + 0.25, 0.25 + static_cast<int>(half / 6)), half % 6 / 2.0 + 0.5);
        }
        QCOMPARE(site.grid().blockAt({9, 0, 9})->turn, 2);
    }

    void aCarvedPieceStaysAsItIs() {
        Site site(JoinPreset::Fence);
        const Block carved{.definition = site.block, .shape = test::slabShape(16, 3)};
        site.build([&](GridBuilder& grid) { grid.set({0, 0, 0}, carved); });
        site.build([&](GridBuilder& grid) { grid.set({1, 0, 0}, {site.block}); });
        QVERIFY(*site.grid().blockAt({0, 0, 0}) == carved);
        QVERIFY(site.filled({16, 5, 8}) && !site.filled({31, 5, 8}));
    }

    void blocksFollowTheirRulesWhenThoseChange() {
        Site site(std::nullopt);
        site.build([&](GridBuilder& grid) { grid.fill({{0, 0, 0}, {40, 1, 40}}, {site.block}); });
        const Grid plain = site.grid();
        site.setRules({{.turns = false, .pieces = {{.turn = 1, .weight = 3}, {.turn = 2}}}});
        std::array<int, 4> counts{};
        site.grid().forEachBlock([&](glm::ivec3, const Block& block) { ++counts[block.turn]; });
        QVERIFY(counts[1] > 1130 && counts[1] < 1270 && counts[1] + counts[2] == 1600);
        site.document.undo();
        QVERIFY(site.grid() == plain);

        for (const JoinPreset preset : {JoinPreset::Pipe, JoinPreset::Fence}) {
            site.document.edit("Preset",
                               [&](Project& project) { applyJoinPreset(project, site.block, preset).value(); });
        }
        QCOMPARE(site.document.project().shapes.size(), 5U);
    }

    void aMirroredRuleMirrorsItsPiece() {
        Site site(std::nullopt);
        auto half = namedAsset<NamedShape>("left half");
        std::vector<CellValue> cells(4096);
        std::ranges::generate(cells, [index = 0]() mutable { return index++ % 16 < 8 ? ownMaterial : emptyCell; });
        half.shape = Shape::fromCells(16, cells);
        JoinRule rule{.turns = false, .mirrors = true};
        rule.pattern[placeInPattern({1, 0, 0})] = Neighbour::Apart;
        site.document.edit("Shape", [&](Project& project) { rule.pieces[0].shape = project.add(half); });
        site.setRules({rule});
        site.build([&](GridBuilder& grid) { grid.fill({{0, 0, 0}, {3, 1, 1}}, {site.block}); });
        QVERIFY(!site.filled({7, 0, 0}) && site.filled({8, 0, 0}) && site.filled({39, 0, 0}) &&
                !site.filled({40, 0, 0}));
        site.build([&](GridBuilder& grid) { grid.set({-1, 0, 0}, {site.block}); });
        QVERIFY(site.filled({7, 0, 0}));
    }

    void aConnectedTextureHasOneFrame() {
        Image framed(16, 16, {0, 0, 0});
        Box{{1, 0, 1}, {15, 1, 15}}.forEach([&](glm::ivec3 at) { framed.at(at.x, at.z) = {}; });
        Project project;
        const AssetId bare = test::addBlock(project, test::addProfile(project, {{MapKind::Color, framed}})).definition;
        Site site(JoinPreset::ConnectedTexture, project);
        site.build([&](GridBuilder& grid) { grid.fill({{0, 0, 0}, {2, 2, 1}}, {site.block}); });
        const BlockResolver resolver(site.document.project());
        Box{{0, 0, 15}, {32, 32, 16}}.forEach([&](glm::ivec3 cell) {
            const ResolvedBlock block = resolver.resolve(*site.grid().blockAt(cell >> 4));
            const FaceLook look = faceLook(block, block.shape->value(cell & 15), cell.y & 15, Direction::Forward);
            const Color shown = surfaceColor(look, colorTexture(resolver.project(), look),
                                             imagePoint(look, Direction::Forward, (glm::dvec3(cell) + 0.5) / 16.0));
            QCOMPARE(shown.r == 0, cell.x % 31 == 0 || cell.y % 31 == 0);
        });

        project.definitions.update(bare, [](Definition& each) { each.profile = AssetId::None; });
        QVERIFY(!applyJoinPreset(project, bare, JoinPreset::ConnectedTexture));
    }
};

VX_TEST(JoiningTest)
#include "joining_test.moc"
