#pragma once

#include <map>
#include <string>

namespace vx {

/// A file name, without an extension, that is close to `name` and is harmless on every system.
std::string safeFileStem(std::string_view name);

/// Hands out safe stems for one folder. No two clash, even where letter case is ignored or where a writer turns
/// spaces and punctuation into "_".
class FileNames {
public:
    /// Adds a number where it must.
    std::string claim(std::string_view name);

private:
    /// By the form that stems are compared in: the last number that was tried after it.
    std::map<std::string, int> taken_;
};

} // namespace vx
