#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace vx {

/// Gives each distinct value a number, in order of first use. Several times as fast as std::unordered_map, which
/// allocates for each entry.
template <class T, class Hash>
class Numbering {
public:
    explicit Numbering(std::size_t expected = 0) : slots_(std::bit_ceil(std::max<std::size_t>(16, 2 * expected))) {
        values_.reserve(expected);
    }

    std::uint32_t numberOf(const T& value) {
        std::uint32_t& slot = slotFor(value);
        if (slot != 0) {
            return slot - 1;
        }
        values_.push_back(value);
        slot = static_cast<std::uint32_t>(values_.size());
        if (2 * values_.size() > slots_.size()) {
            slots_.assign(4 * slots_.size(), 0);
            for (std::uint32_t number = 0; number < values_.size(); ++number) {
                slotFor(values_[number]) = number + 1;
            }
        }
        return static_cast<std::uint32_t>(values_.size() - 1);
    }

    /// The same for many values in turn. Once the table outgrows the caches, asking ahead for its memory hides the
    /// wait.
    void numberAll(std::span<const T> wanted, std::span<std::uint32_t> numbers) {
        constexpr std::size_t lead = 16;
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            if (index + 2 * lead < wanted.size()) {
                prefetch(&slots_[firstPlaceFor(wanted[index + 2 * lead])]);
                const std::uint32_t slot = slots_[firstPlaceFor(wanted[index + lead])];
                prefetch(values_.data() + std::max(slot, 1U) - 1);
            }
            numbers[index] = numberOf(wanted[index]);
        }
    }

    const std::vector<T>& values() const& { return values_; }
    std::vector<T> values() && { return std::move(values_); }

private:
    static void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
        __builtin_prefetch(address);
#endif
    }

    std::size_t firstPlaceFor(const T& value) const { return Hash{}(value) & (slots_.size() - 1); }

    std::uint32_t& slotFor(const T& value) {
        const std::size_t mask = slots_.size() - 1;
        std::size_t place = firstPlaceFor(value);
        while (slots_[place] != 0 && !(values_[slots_[place] - 1] == value)) {
            place = (place + 1) & mask;
        }
        return slots_[place];
    }

    /// A value's number plus one, or 0.
    std::vector<std::uint32_t> slots_;
    std::vector<T> values_;
};

} // namespace vx
