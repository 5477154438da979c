#include "files/read_file.h"

#include "base/text.h"
#include "files/descriptor.h"
#include "files/utf8_path.h"
#include "import_limits.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace vx {

namespace fs = std::filesystem;

std::string systemProblem() {
    return lowerCase(std::generic_category().message(errno));
}

Result<std::string> readFile(const fs::path& path) {
    // Without O_NONBLOCK, a named pipe would wait for a writer for ever.
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file || ::fstat(file.number(), &status) != 0) {
        return fail("cannot read it: " + systemProblem());
    }
    if (!S_ISREG(status.st_mode)) {
        return fail(S_ISDIR(status.st_mode) ? "this is a folder, not a file" : "this is not a plain file");
    }
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size > limits::fileBytes) {
        return fail("the file is larger than the limit of " + std::to_string(limits::fileBytes >> 20) + " MiB");
    }
    std::string bytes;
    ssize_t count = 1;
    bytes.resize_and_overwrite(size, [&](char* data, std::size_t /*room*/) {
        std::size_t done = 0;
        while (done < size && (count > 0 || (count < 0 && errno == EINTR))) {
            count = ::read(file.number(), data + done, size - done);
            done += std::max<ssize_t>(count, 0);
        }
        return done;
    });
    if (count < 0) {
        return fail("cannot read it: " + systemProblem());
    }
    return bytes;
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
