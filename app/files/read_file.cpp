#include "app/files/read_file.h"

#include "app/files/file_content.h"
#include "app/files/utf8_path.h"
#include "core/base/distant_link.h"
#include "core/base/text.h"
#include "importers/common/import_limits.h"

namespace vx {

namespace fs = std::filesystem;

Result<std::string> readFile(const fs::path& path) {
    if (toUtf8(path).starts_with(distantLinkMark)) {
        return fail("links to servers outside the local network are not followed; give that share a drive letter");
    }
    const platform::Outcome<platform::File> file = platform::File::toRead(path);
    const auto facts = file ? file->facts() : std::unexpected(file.error());
    if (facts && !facts->plain) {
        return fail(facts->folder ? "this is a folder, not a file" : "this is not a plain file");
    }
    if (facts && facts->size > limits::fileBytes) {
        return fail(say("the file is larger than the limit of %1 MiB", limits::fileBytes >> 20));
    }
    auto bytes = facts ? readAll(*file, facts->size) : std::unexpected(facts.error());
    if (!bytes) {
        return fail(say("cannot read it: %1", causeOf(bytes.error())));
    }
    return *std::move(bytes);
}

fs::path CaseFinder::find(const fs::path& path) {
    std::error_code problem;
    if (fs::exists(path, problem) || !path.has_relative_path()) {
        return path;
    }
    const fs::path folder = find(path.parent_path());
    const std::scoped_lock lock(mutex_);
    const auto [listing, isNew] = listings_.try_emplace(folder);
    for (auto entry = isNew ? fs::directory_iterator(folder, problem) : fs::directory_iterator();
         entry != fs::directory_iterator(); entry.increment(problem)) {
        fs::path& first = listing->second[lowerCase(toUtf8(entry->path().filename()))];
        first = first.empty() ? entry->path() : std::min(first, entry->path());
    }
    const auto found = listing->second.find(lowerCase(toUtf8(path.filename())));
    return found != listing->second.end() ? found->second : path;
}

bool liesWithin(const fs::path& folder, const fs::path& path) {
    const fs::path link = path.lexically_relative(folder);
    return !link.empty() && *link.begin() != "..";
}

fs::path realPlace(const fs::path& path) {
    return realPath(path.has_parent_path() ? path.parent_path() : ".") / path.filename();
}

} // namespace vx
