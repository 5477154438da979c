#pragma once

#include <rapidcheck.h>

#include <iostream>
#include <random>

namespace vx::test {

/// Random numbers for a property, from a seed that RapidCheck chooses and reports on failure.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    /// From `low` to `high`, both included.
    int between(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<std::uint32_t>(high - low + 1));
    }
    double real(double low, double high) { return low + (high - low) * static_cast<double>(engine_()) / 4294967296.0; }
    bool chance(double probability) { return real(0, 1) < probability; }

private:
    std::mt19937 engine_;
};

/// Runs `property(Random&)` for many seeds. Assert inside it with RC_ASSERT: `QVERIFY(holdsForSeeds(...))`.
template <class Property>
bool holdsForSeeds(int count, const Property& property) {
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    parameters.maxSuccess = count;
    parameters.disableShrinking = true;
    const auto result = rc::detail::checkTestable(
        [&] {
            Random random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
            property(random);
        },
        rc::detail::TestMetadata{}, parameters);
    const bool holds = result.template is<rc::detail::SuccessResult>();
    if (!holds) {
        rc::detail::printResultMessage(result, std::cerr);
    }
    return holds;
}

} // namespace vx::test
