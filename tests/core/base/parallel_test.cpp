#include "core/base/parallel.h"
#include "tests/support/test_registry.h"

#include <thread>

using namespace vx;

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsFromManyThreadsVisitEachIndexOnce() {
        constexpr std::size_t side = 150;
        std::vector<std::vector<int>> visits(3, std::vector<int>(side * side));
        {
            std::vector<std::jthread> callers;
            callers.reserve(visits.size());
            for (std::vector<int>& own : visits) {
                callers.emplace_back([&own] {
                    parallelFor(side, [&](std::size_t row) {
                        parallelFor(side, [&](std::size_t column) { ++own[row * side + column]; });
                    });
                });
            }
        }
        for (const std::vector<int>& own : visits) {
            QVERIFY(own == std::vector<int>(side * side, 1));
        }
    }

    void cancellingSkipsTheRest() {
        const Progress progress{Progress::Listener{}};
        std::atomic<int> visited = 0;
        parallelFor(
            100000,
            [&](std::size_t) {
                ++visited;
                progress.cancel();
            },
            progress);
        QVERIFY(visited >= 1 && visited <= threadCount());
    }

    void anExceptionReachesTheCaller() {
        const auto work = [](std::size_t index) {
            if (index == 700) {
                throw std::bad_alloc();
            }
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, parallelFor(1000, work));
    }

    void oneThreadMeansTheCallerAlone() {
        limitThreads(1);
        std::atomic<int> elsewhere = 0;
        parallelFor(20000, [&, caller = std::this_thread::get_id()](std::size_t) {
            elsewhere += std::this_thread::get_id() != caller ? 1 : 0;
        });
        limitThreads(0);
        QCOMPARE(elsewhere.load(), 0);
    }
};

VX_TEST(ParallelTest)
#include "parallel_test.moc"
