#include "core/base/hash.h"
#include "core/base/numbering.h"
#include "tests/support/test_registry.h"

using namespace vx;

class NumberingTest : public QObject {
    Q_OBJECT

private slots:
    void numbersFollowTheFirstUseWhileTheTableGrows() {
        std::vector<glm::ivec3> wanted;
        std::vector<std::uint32_t> expected;
        std::map<int, std::uint32_t> known;
        for (int step = 0; step < 3000; ++step) {
            const int value = step * step % 1009;
            wanted.emplace_back(value, -value, 0);
            expected.push_back(known.try_emplace(value, known.size()).first->second);
        }
        Numbering<glm::ivec3, PositionHash> numbering;
        std::vector<std::uint32_t> numbers(wanted.size());
        numbering.numberAll(wanted, numbers);
        QCOMPARE(numbers, expected);
        QCOMPARE(numbering.values().size(), known.size());
        QCOMPARE(numbering.numberOf(wanted[700]), expected[700]);
    }
};

VX_TEST(NumberingTest)
#include "numbering_test.moc"
