#pragma once

#include <unistd.h>

#include <utility>

namespace vx {

/// Owns an open file of the system.
class Descriptor {
public:
    /// Negative for none.
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    ~Descriptor() { close(); }

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }
    /// False, with errno set, when the system reports a write that failed late.
    bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

} // namespace vx
