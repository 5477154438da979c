#pragma once

#include <memory>

namespace vx {

/// An immutable value that is cheap to copy. No change to one copy shows in another.
template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const {
        static const T none{};
        return value_ ? *value_ : none;
    }
    const T* operator->() const { return &**this; }

    /// The value, to change at once. It is copied only while it is shared, so many changes in a row cost one copy.
    T& toChange() {
        // Counting through a copy orders this thread after any that has just let go of the value.
        if (const std::shared_ptr<T> counted = value_; counted.use_count() != 2) {
            value_ = std::make_shared<T>(**this);
        }
        return *value_;
    }

    /// True when neither was changed since one was copied from the other. Takes no time, whatever the size.
    bool sameAs(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return sameAs(other) || **this == *other; }

private:
    std::shared_ptr<T> value_;
};

} // namespace vx
