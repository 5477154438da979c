#include "app/files/earlier_versions.h"

#include "app/files/content_hash.h"
#include "app/files/data_folder.h"
#include "app/files/file_content.h"
#include "app/files/read_file.h"
#include "app/files/staged_output.h"
#include "app/files/utf8_path.h"

#include <algorithm>

namespace vx {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t keptVersions = 10;
constexpr std::size_t versionDigits = 9;

std::vector<fs::path> versionFoldersOf(const fs::path& path) {
    std::vector<fs::path> folders;
    if (const fs::path data = dataFolder("versions"); !data.empty()) {
        folders.push_back(data / keyOfPath(path));
    }
    const fs::path real = realPath(path);
    const fs::path beside = real.parent_path() / ".voxchisel-earlier" / real.filename();
    if (realPath(beside) == beside) { // A link that came with a stranger's folder could lead anywhere.
        folders.push_back(beside);
    }
    return folders;
}

/// 0 for a file that is no version.
std::int64_t versionNumberOf(const fs::path& copy) {
    const std::string stem = toUtf8(copy.stem());
    const bool numbered = stem.size() == versionDigits && stem.find_first_not_of("0123456789") == std::string::npos;
    return numbered ? std::stoll(stem) : 0;
}

Result<> copyVersion(const fs::path& path, const fs::path& copy) {
    StagedOutput output(copy.parent_path(), StagedOutput::Care::Durable);
    {
        VX_TRY_ASSIGN(const auto file, output.create(toUtf8(copy.filename())));
        std::error_code ignored;
        fs::permissions(copy.parent_path(), fs::perms::owner_all, ignored); // The original may be private.
        VX_TRY(readInPieces(path, [&](std::string_view piece) { return file->write(piece); }));
    }
    VX_TRY(output.commit());
    std::error_code ignored;
    fs::last_write_time(copy, fs::last_write_time(path, ignored), ignored);
    return {};
}

bool haveEqualBytes(const fs::path& first, const fs::path& second) {
    std::error_code ignored;
    const auto hash =
        fs::file_size(first, ignored) == fs::file_size(second, ignored) ? ContentHash::ofFile(first) : std::nullopt;
    return hash && hash == ContentHash::ofFile(second);
}

} // namespace

std::vector<fs::path> earlierVersionsOf(const fs::path& path) {
    std::vector<fs::path> copies;
    for (const fs::path& folder : versionFoldersOf(path)) {
        std::error_code problem;
        for (fs::directory_iterator entry(folder, problem); entry != fs::directory_iterator();
             entry.increment(problem)) {
            if (versionNumberOf(entry->path()) > 0) {
                copies.push_back(entry->path());
            }
        }
    }
    std::ranges::sort(copies, std::greater(), versionNumberOf);
    return copies;
}

Result<fs::path> keepEarlierVersion(const fs::path& path) {
    const std::vector<fs::path> before = earlierVersionsOf(path);
    if (!before.empty() && haveEqualBytes(before.front(), path)) {
        return before.front(); // Saves that fail or change nothing must not push the real versions out.
    }
    // Counted, not dated: a file that another program puts there may carry any time.
    std::string name = std::to_string(before.empty() ? 1 : versionNumberOf(before.front()) + 1);
    name.insert(0, versionDigits - std::min(versionDigits, name.size()), '0');
    Result<> copied = fail("there is no folder for it");
    for (const fs::path& folder : versionFoldersOf(path)) {
        fs::path copy = (folder / name).replace_extension(path.extension());
        if (copied = copyVersion(path, copy); copied) {
            for (std::size_t index = keptVersions - 1; index < before.size(); ++index) {
                std::error_code ignored;
                fs::remove(before[index], ignored);
            }
            return copy;
        }
    }
    return fail(say("no copy of %1 could be kept: %2", toUtf8(path), copied.error().cause));
}

} // namespace vx
