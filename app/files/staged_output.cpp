#include "files/staged_output.h"

#include "files/descriptor.h"
#include "files/read_file.h"
#include "files/utf8_path.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <atomic>
#include <ranges>

namespace vx {
namespace {

namespace fs = std::filesystem;

std::unexpected<Error> cannotWrite(const fs::path& path, const std::string& cause = systemProblem()) {
    return fail("cannot write " + toUtf8(path) + ": " + cause);
}

} // namespace

class StagedOutput::File : public OutputFile {
public:
    File(StagedOutput& owner, Descriptor descriptor, fs::path path)
        : owner_(owner), descriptor_(std::move(descriptor)), path_(std::move(path)) {}

    ~File() override {
        if ((owner_.care_ == Care::Durable && ::fsync(descriptor_.number()) != 0) || !descriptor_.close()) {
            std::ignore = remember(cannotWrite(path_));
        }
    }

    Result<> write(std::string_view bytes) override {
        while (!bytes.empty()) {
            const ssize_t count = ::write(descriptor_.number(), bytes.data(), bytes.size());
            if (count < 0 && errno != EINTR) {
                return remember(cannotWrite(path_));
            }
            bytes.remove_prefix(std::max<ssize_t>(count, 0));
        }
        return {};
    }

private:
    Result<> remember(Result<> failure) {
        const std::scoped_lock lock(owner_.mutex_);
        owner_.closed_ = owner_.closed_ ? failure : owner_.closed_;
        return failure;
    }

    StagedOutput& owner_;
    Descriptor descriptor_;
    fs::path path_;
};

StagedOutput::StagedOutput(fs::path folder, std::vector<fs::path> inputs, Care care)
    : folder_(std::move(folder)), inputs_(std::move(inputs)), care_(care) {}

StagedOutput::~StagedOutput() {
    for (const auto& [path, staged] : files_) {
        ::unlink(staged.temporary.c_str());
    }
    for (const fs::path& folder : std::views::reverse(newFolders_)) {
        ::rmdir(folder.c_str());
    }
}

void StagedOutput::makeFolders(const fs::path& folder) {
    if (folder.has_relative_path() && ::access(folder.c_str(), F_OK) != 0) {
        makeFolders(folder.parent_path());
        if (::mkdir(folder.c_str(), 0777) == 0) {
            newFolders_.push_back(folder);
        }
    }
}

bool StagedOutput::isInput(std::pair<std::uint64_t, std::uint64_t> identity) {
    for (const fs::path& input : std::exchange(inputs_, {})) {
        if (struct stat status{}; ::stat(findInAnyCase(input).c_str(), &status) == 0) {
            inputIdentities_.emplace(status.st_dev, status.st_ino);
        }
    }
    return inputIdentities_.contains(identity);
}

Result<std::unique_ptr<OutputFile>> StagedOutput::create(const std::string& name) {
    const fs::path relative = pathFromUtf8(name);
    const fs::path path = folder_ / relative;
    if (relative.has_root_path() || std::find(relative.begin(), relative.end(), "..") != relative.end()) {
        return cannotWrite(path, "it would lie outside the output folder");
    }
    const std::scoped_lock lock(mutex_);
    if (files_.contains(path)) {
        return cannotWrite(path, "two of the outputs have this name");
    }
    std::error_code ignored;
    const fs::path target = fs::is_symlink(path, ignored) ? realPath(path) : path;
    struct stat old{};
    const bool replaces = ::stat(target.c_str(), &old) == 0;
    if (replaces && !S_ISREG(old.st_mode)) {
        return cannotWrite(path, S_ISDIR(old.st_mode) ? "a folder has that name" : "it is not a plain file");
    }
    if (replaces && isInput({old.st_dev, old.st_ino})) {
        return cannotWrite(path, "it is one of the inputs");
    }
    if (replaces && ::access(target.c_str(), W_OK) != 0) {
        return cannotWrite(path, "the file is read-only");
    }
    // Another export into the same new folder may fail and remove it at any moment, so a miss is tried again.
    for (int attempt = 0;; ++attempt) {
        static std::atomic<int> serial = 0;
        const fs::path temporary = target.parent_path() / (".voxchisel-" + std::to_string(::getpid()) + '-' +
                                                           std::to_string(++serial) + ".tmp");
        Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (file) {
            files_[path] = {temporary, target};
            if (replaces) {
                std::ignore = ::fchown(file.number(), old.st_uid, old.st_gid); // Not every user may.
                ::fchmod(file.number(), old.st_mode & 0777);
            }
            return std::make_unique<File>(*this, std::move(file), path);
        }
        if (errno == ENOENT && attempt < 3) {
            makeFolders(target.parent_path());
        } else if (errno == ENOENT) {
            return cannotWrite(path, "its folder cannot be made");
        } else if (errno != EEXIST) {
            return cannotWrite(path);
        }
    }
}

Result<std::vector<fs::path>> StagedOutput::commit() {
    VX_TRY(closed_);
    std::vector<fs::path> written;
    for (const auto& [path, staged] : files_) {
        if (::rename(staged.temporary.c_str(), staged.target.c_str()) != 0) {
            return cannotWrite(path);
        }
        if (care_ == Care::Durable) {
            const Descriptor folder(::open(realPath(staged.target).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
            ::fsync(folder.number()); // Some file systems cannot flush a folder, and the file is in place either way.
        }
        written.push_back(path);
    }
    files_.clear();
    newFolders_.clear();
    return written;
}

} // namespace vx
