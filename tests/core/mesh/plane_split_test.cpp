#include "core/mesh/outline.h"
#include "core/mesh/rectangles.h"
#include "tests/support/property.h"
#include "tests/support/test_registry.h"

using namespace vx;

class PlaneSplitTest : public QObject {
    Q_OBJECT

    using Rows = std::vector<std::uint32_t>;

    static Rows randomRows(test::Random& random, int side) {
        const double density = random.real(0.5, 0.95);
        Rows rows(side);
        for (std::uint32_t& row : rows) {
            for (int u = 0; u < side; ++u) {
                row |= random.chance(density) ? 1U << u : 0;
            }
        }
        return rows;
    }

    static Region regionOf(const Rows& rows) {
        Region region;
        for (int v = 0; v < std::ssize(rows); ++v) {
            region.startLine(v);
            for (int u = 0; u < 31; ++u) {
                if ((rows[v] >> u & 1) != 0) {
                    region.addRun(u, u + 1);
                }
            }
        }
        region.startLine(static_cast<int>(rows.size()));
        return region;
    }

    /// Tries every rectangle at the first filled cell.
    static int fewestByBruteForce(const Rows& rows, std::map<Rows, int>& known) {
        const auto first = std::ranges::find_if(rows, [](std::uint32_t row) { return row != 0; });
        if (first == rows.end() || known.contains(rows)) {
            return first == rows.end() ? 0 : known[rows];
        }
        int best = 1000;
        std::uint32_t span = 0;
        for (std::uint32_t bit = *first & -*first; (*first & bit) != 0; bit <<= 1) {
            span |= bit;
            Rows rest = rows;
            for (auto v = first - rows.begin(); v < std::ssize(rows) && (rows[v] & span) == span; ++v) {
                rest[v] &= ~span;
                best = std::min(best, 1 + fewestByBruteForce(rest, known));
            }
        }
        return known[rows] = best;
    }

private slots:
    void rectanglesTileExactlyAndAreTheFewest() {
        RectangleSplitter splitter;
        QVERIFY(test::holdsForSeeds(150, [&](test::Random& random) {
            const Rows rows = randomRows(random, random.between(1, 5));
            Rows covered(rows.size());
            const std::span<const PlaneRect> rectangles = splitter.split(regionOf(rows));
            for (const PlaneRect& rectangle : rectangles) {
                const std::uint32_t span = (1U << rectangle.high.x) - (1U << rectangle.low.x);
                for (int v = rectangle.low.y; v < rectangle.high.y; ++v) {
                    VX_CLAIM((covered[v] & span) == 0U);
                    covered[v] |= span;
                }
            }
            VX_CLAIM(covered == rows);
            std::map<Rows, int> known;
            VX_CLAIM(std::ssize(rectangles) == fewestByBruteForce(rows, known));
        }));
    }

    void trianglesCoverTheAreaAndNoneIsFlat() {
        QVERIFY(test::holdsForSeeds(150, [](test::Random& random) {
            const Rows rows = randomRows(random, random.between(1, 14));
            const Region region = regionOf(rows);
            std::vector<glm::ivec2> points;
            collectCorners(region, points);
            for (int extra = 0; extra < 20; ++extra) {
                points.push_back({random.between(0, 14), random.between(0, 14)});
            }
            std::ranges::sort(points, SweepOrder{});
            points.erase(std::ranges::unique(points).begin(), points.end());
            int twiceArea = 0;
            for (const auto& [a, b, c] : triangulate(region, points)) {
                const int twice = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
                VX_CLAIM(twice > 0);
                const glm::ivec2 centre = (a + b + c) / 3;
                VX_CLAIM((rows[centre.y] >> centre.x & 1U) == 1U);
                twiceArea += twice;
            }
            for (const std::uint32_t row : rows) {
                twiceArea -= 2 * std::popcount(row);
            }
            VX_CLAIM(twiceArea == 0);
        }));
    }

    void aRingTakesEightTriangles() {
        const Region ring = regionOf({0b111, 0b101, 0b111});
        std::vector<glm::ivec2> points;
        collectCorners(ring, points);
        std::ranges::sort(points, SweepOrder{});
        QCOMPARE(points.size(), 8U);
        QCOMPARE(triangulate(ring, points).size(), 8U);
    }
};

VX_TEST(PlaneSplitTest)
#include "plane_split_test.moc"
