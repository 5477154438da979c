#pragma once

#include "importers/common/import.h"

#include <deque>

namespace vx {

/// The files of some resource packs or game archives, each a folder or a zip file. The first that has one gives it.
class PackFiles {
public:
    /// Refuses a pack that cannot be read, with its name. The path of its pack.mcmeta stands for a folder.
    PackFiles(const ImportSource& source, std::span<const std::string> paths);

    /// Of "NAMESPACE:NAME" in a folder such as "models". Nullopt too for a name that could lead out of it.
    std::optional<std::string> read(std::string_view folder, std::string_view id, std::string_view extension) const;

private:
    struct ZipEntry {
        std::uint32_t start = 0;
        std::uint32_t packedSize = 0;
        std::uint16_t method = 0;
    };
    struct Pack {
        /// Empty for a zip file.
        std::string folder;
        std::string bytes;
        /// From "assets/" on, since people zip a pack's folder as often as its content.
        std::unordered_map<std::string_view, ZipEntry> entries;
    };

    static void listEntries(Pack& pack);
    static std::string unpack(const Pack& pack, const ZipEntry& entry);

    const ImportSource& source_;
    std::deque<Pack> packs_;
};

} // namespace vx
