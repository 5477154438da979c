#include "files/read_file.h"

#include "base/text.h"
#include "files/file_content.h"
#include "files/utf8_path.h"
#include "import_limits.h"

namespace vx {

namespace fs = std::filesystem;

Result<std::string> readFile(const fs::path& path) {
    const platform::Outcome<platform::File> file = platform::File::toRead(path);
    const auto facts = file ? file->facts() : std::unexpected(file.error());
    if (facts && !facts->plain) {
        return fail(facts->folder ? "this is a folder, not a file" : "this is not a plain file");
    }
    if (facts && facts->size > limits::fileBytes) {
        return fail("the file is larger than the limit of " + std::to_string(limits::fileBytes >> 20) + " MiB");
    }
    auto bytes = facts ? readAll(*file, facts->size) : std::unexpected(facts.error());
    if (!bytes) {
        return fail("cannot read it: " + causeOf(bytes.error()));
    }
    return *std::move(bytes);
}

fs::path findInAnyCase(const fs::path& path) {
    std::error_code problem;
    if (fs::exists(path, problem) || !path.has_relative_path()) {
        return path;
    }
    const fs::path folder = findInAnyCase(path.parent_path());
    const std::string wanted = lowerCase(toUtf8(path.filename()));
    fs::path found;
    for (fs::directory_iterator entry(folder, problem); entry != fs::directory_iterator(); entry.increment(problem)) {
        if (lowerCase(toUtf8(entry->path().filename())) == wanted && (found.empty() || entry->path() < found)) {
            found = entry->path();
        }
    }
    return found.empty() ? path : found;
}

fs::path realPath(const fs::path& path) {
    std::error_code problem;
    fs::path whole = fs::absolute(path, problem);
    // weakly_canonical() leaves a link alone when its target does not exist yet.
    for (int hops = 0; hops < 40 && fs::is_symlink(whole, problem); ++hops) {
        whole = whole.parent_path() / fs::read_symlink(whole, problem);
    }
    fs::path real = fs::weakly_canonical(whole, problem);
    return problem ? whole.lexically_normal() : real;
}

} // namespace vx
