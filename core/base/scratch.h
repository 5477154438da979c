#pragma once

#include <array>
#include <atomic>

namespace vx {

/// Working memory on loan, mostly as this thread last left it. It stands in for a thread_local, whose destructor MinGW
/// may run on freed memory.
template <class T>
class Scratch {
public:
    Scratch() : value_(shelf().exchange(nullptr)) { value_ = value_ != nullptr ? value_ : new T; }
    Scratch(const Scratch&) = delete;
    ~Scratch() { delete shelf().exchange(value_); }

    T& operator*() const { return *value_; }
    T* operator->() const { return value_; }

private:
    static std::atomic<T*>& shelf() {
        static std::array<std::atomic<T*>, 64> shelves;
        static std::atomic<unsigned> threads;
        thread_local const unsigned own = threads++ % shelves.size();
        return shelves[own];
    }

    T* value_;
};

} // namespace vx
