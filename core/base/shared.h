#pragma once

#include <memory>

namespace vx {

/// An immutable value that is cheap to copy. To change it, assign a new one.
template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const {
        static const T none{};
        return value_ ? *value_ : none;
    }
    const T* operator->() const { return &**this; }

    /// True when neither was assigned since one was copied from the other. Takes no time, whatever the size.
    bool sameAs(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return sameAs(other) || **this == *other; }

private:
    std::shared_ptr<const T> value_;
};

} // namespace vx
