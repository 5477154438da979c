#include "core/model/picking.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"

using namespace vx;

class PickingTest : public QObject {
    Q_OBJECT

    static std::optional<PickHit> tryingEach(const Project& project, const Level& level, const Ray& ray) {
        std::optional<PickHit> nearest;
        const auto consider = [&](const Grid& grid, const glm::dmat4& transform, int instance) {
            const auto hit = raycast(project, grid, ray.transformed(glm::inverse(transform)));
            if (hit && (!nearest || hit->distance < nearest->distance)) {
                nearest = PickHit{*hit, instance};
            }
        };
        consider(level.grid, glm::dmat4(1), -1);
        for (int place = 0; place < std::ssize(*level.instances); ++place) {
            const Instance& instance = (*level.instances)[place];
            if (const Object* object = project.objects.find(instance.object);
                object != nullptr && !instance.hidden && !instance.locked) {
                consider(object->grid, instance.transform(object->pivot), place);
            }
        }
        return nearest;
    }

private slots:
    void agreesWithTryingEveryInstanceAsTheLevelChanges() {
        int hits = 0;
        QVERIFY(test::holdsForSeeds(6, [&](test::Random& random) {
            Project project = test::randomProject(random, 4);
            const AssetId level = project.levels[0].id;
            auto lump = namedAsset<Object>("lump");
            lump.grid = project.levels[0].grid;
            const AssetId object = project.add(lump);
            const auto anywhere = [&] {
                return glm::dvec3{random.real(-9, 9), random.real(-9, 9), random.real(-9, 9)};
            };
            std::vector<Instance> instances;
            for (int change = 0; change < 20; ++change) {
                if (change % 4 == 3) {
                    project.objects.update(object, [&](Object& changed) { changed.pivot = anywhere() / 3.0; });
                } else {
                    instances.push_back({.object = object,
                                         .position = anywhere(),
                                         .rotation = glm::angleAxis(random.real(0, 6), glm::normalize(anywhere())),
                                         .hidden = random.chance(0.2),
                                         .locked = random.chance(0.2)});
                    project.levels.update(level, [&](Level& changed) { changed.instances = instances; });
                }

                for (int tries = 0; tries < 10; ++tries) {
                    const glm::dvec3 from = 3.0 * anywhere();
                    const Ray ray{from, glm::normalize(anywhere() - from)};
                    const auto expected = tryingEach(project, project.levels[0], ray);
                    const auto found = pick(project, level, ray, {},
                                            [](const InstanceTree& tree, int place) { return !tree.isLocked(place); });
                    VX_CLAIM(found.has_value() == expected.has_value());
                    if (found) {
                        VX_CLAIM(found->distance == expected->distance);
                        VX_CLAIM(found->instance == expected->instance);
                        ++hits;
                    }
                }
            }
        }));
        QVERIFY(hits > 30);
    }
};

VX_TEST(PickingTest)
#include "picking_test.moc"
