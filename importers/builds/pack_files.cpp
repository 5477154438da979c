#include "importers/builds/pack_files.h"

#include "core/base/path_text.h"
#include "importers/common/byte_reader.h"
#include "importers/common/import_limits.h"
#include "importers/common/inflate.h"

namespace vx {

PackFiles::PackFiles(const ImportSource& source, std::span<const std::string> paths) : source_(source) {
    for (const std::string& given : paths) {
        const std::string path =
            fileNameOf(given) == "pack.mcmeta" ? given.substr(0, given.rfind("pack.mcmeta")) + '.' : given;
        Pack& pack = packs_.emplace_back();
        const Result<> opened = unlessRefused([&]() -> Result<> {
            if (source.isFolder && source.isFolder(path)) {
                pack.folder = path + '/';
                return source.isFolder(pack.folder + "assets") ? Result<>() : fail("it has no folder \"assets\"");
            }
            VX_TRY_ASSIGN(pack.bytes, source.readFile(path));
            listEntries(pack);
            return pack.entries.empty() ? fail("it has no folder \"assets\"") : Result<>();
        });
        if (!opened) {
            refuse(say("the resource pack %1 cannot be used: %2", given, opened.error().cause));
        }
    }
}

void PackFiles::listEntries(Pack& pack) {
    const std::size_t end = pack.bytes.rfind("PK\5\6");
    if (end == std::string::npos) {
        refuse("it is neither a folder nor a whole zip file");
    }
    ByteReader ending(Bytes(pack.bytes).substr(end), "it is cut short");
    ending.take(16);
    ByteReader list(pack.bytes, "its list of files is damaged");
    list.take(ending.uint32());
    while (list.rest().starts_with("PK\1\2")) {
        ZipEntry entry;
        list.take(10);
        entry.method = list.read<std::uint16_t>();
        list.take(8);
        entry.packedSize = list.uint32();
        list.take(4);
        const auto lengths = list.read<std::array<std::uint16_t, 3>>();
        list.take(8);
        entry.start = list.uint32();
        const Bytes name = list.take(lengths[0]);
        list.take(lengths[1] + lengths[2]);
        // One at the top wins over one in a folder, such as an overlay for another version of the game.
        if (name.starts_with("assets/")) {
            pack.entries[name] = entry;
        } else if (const std::size_t slash = name.find('/');
                   slash != Bytes::npos && name.substr(slash).starts_with("/assets/")) {
            pack.entries.try_emplace(name.substr(slash + 1), entry);
        }
    }
}

std::string PackFiles::unpack(const Pack& pack, const ZipEntry& entry) {
    constexpr int stored = 0;
    constexpr int deflate = 8;
    ByteReader bytes(pack.bytes, "it lies past the end of the zip file");
    bytes.take(std::uint64_t{entry.start} + 26);
    const auto lengths = bytes.read<std::array<std::uint16_t, 2>>();
    bytes.take(lengths[0] + lengths[1]);
    const Bytes packed = bytes.take(entry.packedSize);
    if (entry.method != stored && entry.method != deflate) {
        refuse("it is compressed in a way that cannot be read");
    }
    return entry.method == stored ? std::string(packed) : inflated(packed, Deflation::Raw, limits::packFileBytes);
}

std::optional<std::string> PackFiles::read(std::string_view folder, std::string_view id,
                                           std::string_view extension) const {
    const std::size_t colon = id.find(':');
    const std::string_view space = colon != std::string_view::npos ? id.substr(0, colon) : "minecraft";
    const std::string name = std::string("assets/")
                                 .append(space)
                                 .append("/")
                                 .append(folder)
                                 .append("/")
                                 .append(id.substr(colon + 1))
                                 .append(extension);
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./") != std::string::npos ||
        name.contains("..")) {
        return std::nullopt;
    }
    for (const Pack& pack : packs_) {
        if (const auto entry = pack.entries.find(name); entry != pack.entries.end()) {
            return unpack(pack, entry->second);
        }
        if (Result<std::string> bytes = pack.folder.empty() ? fail("") : source_.readFile(pack.folder + name)) {
            return *std::move(bytes);
        }
    }
    return std::nullopt;
}

} // namespace vx
