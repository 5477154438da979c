#pragma once

#include "core/base/result.h"

#include <map>
#include <set>

namespace vx {

/// What exports have written into one folder. It holds no absolute path and no time, so it can move with the folder.
struct ExportRecord {
    static constexpr std::string_view fileName = ".voxchisel-exports.json";

    /// What makes two exports the same one.
    struct Key {
        /// A stored link from the folder. Empty for a project that has no file.
        std::string input;
        /// Such as "level:meadow". Empty for every level.
        std::string only;
        /// Their ids, sorted, with commas between.
        std::string formats;

        auto operator<=>(const Key&) const = default;
    };
    struct File {
        /// That of the level that it belongs to.
        std::string stem;
        std::string hash;

        bool operator==(const File&) const = default;
    };
    /// An input, and one of its assets, as in Key.
    using Owner = std::pair<std::string, std::string>;

    std::map<Owner, std::string> stems;
    /// The files that each export made last time.
    std::map<Key, std::set<std::string>> exports;
    /// As they were last written, by their paths from the folder.
    std::map<std::string, File> files;

    bool operator==(const ExportRecord&) const = default;
};

/// It may come from a stranger, so a name that would lead out of the folder is refused.
Result<ExportRecord> readExportRecord(std::string_view bytes);
std::string exportRecordText(const ExportRecord& record);

} // namespace vx
