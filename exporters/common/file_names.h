#pragma once

#include "core/base/unique_names.h"

namespace vx {

/// A file name, without an extension, that is close to `name` and is harmless on every system.
std::string safeFileStem(std::string_view name);

/// Equal for names that would be one file where letter case is ignored.
std::string foldedCase(std::string_view name);
/// Equal too for stems that become one when a writer turns spaces and punctuation into "_".
std::string comparedStem(std::string_view stem);

/// Hands out safe stems for one folder. No two have the same comparedStem().
class FileNames {
public:
    /// Adds a number where it must.
    std::string claim(std::string_view name) { return stems_.claim(safeFileStem(name)); }
    /// Marks a stem as taken. False if it was already.
    bool reserve(const std::string& stem) { return stems_.reserve(stem); }

private:
    UniqueNames stems_{'-', comparedStem};
};

} // namespace vx
