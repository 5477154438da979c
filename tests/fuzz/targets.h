#pragma once

#include "core/base/bytes.h"
#include "core/base/progress.h"

#include <span>

namespace vx::test {

/// Hands any bytes to related readers, and aborts when what they give breaks a promise.
struct FuzzTarget {
    std::string_view name;
    void (*run)(Bytes bytes, const Progress& progress);
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace vx::test
