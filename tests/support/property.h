#pragma once

#include <cstdlib>
#include <iostream>
#include <random>
#include <string>

namespace vx::test {

/// The same numbers for the same seed, with any standard library.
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

struct BrokenProperty {
    const char* claim;
    const char* file;
    int line;
};

/// Runs `property(Random&)` for many seeds, which VOXCHISEL_TEST_SEED changes. Assert inside it with VX_CLAIM:
/// `QVERIFY(holdsForSeeds(...))`.
template <class Property>
bool holdsForSeeds(int count, const Property& property) {
    const char* chosen = std::getenv("VOXCHISEL_TEST_SEED");
    std::mt19937 seeds(chosen != nullptr ? std::stoul(chosen) : 1);
    for (int round = 1; round <= count; ++round) {
        try {
            Random random(seeds());
            property(random);
        } catch (const BrokenProperty& broken) {
            std::cerr << broken.file << ':' << broken.line << ": in round " << round << ", not " << broken.claim
                      << '\n';
            return false;
        }
    }
    return true;
}

} // namespace vx::test

#define VX_CLAIM(...) ((__VA_ARGS__) ? void() : throw vx::test::BrokenProperty{#__VA_ARGS__, __FILE__, __LINE__})
