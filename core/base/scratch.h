#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace vx {

/// Working memory on loan, as its last user left it. It stands in for a thread_local, whose destructor MinGW may run
/// on freed memory.
template <class T>
class Scratch {
public:
    Scratch() {
        const std::scoped_lock lock(mutex);
        if (spare.empty()) {
            value_ = std::make_unique<T>();
        } else {
            value_ = std::move(spare.back());
            spare.pop_back();
        }
    }
    ~Scratch() {
        const std::scoped_lock lock(mutex);
        spare.push_back(std::move(value_));
    }

    T& operator*() const { return *value_; }
    T* operator->() const { return value_.get(); }

private:
    static inline std::mutex mutex;
    static inline std::vector<std::unique_ptr<T>> spare;
    std::unique_ptr<T> value_;
};

} // namespace vx
