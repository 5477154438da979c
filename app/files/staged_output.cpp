#include "files/staged_output.h"

#include "files/file_content.h"
#include "files/read_file.h"
#include "files/utf8_path.h"

#include <algorithm>
#include <atomic>
#include <ranges>

namespace vx {
namespace {

namespace fs = std::filesystem;

std::unexpected<Error> cannotWrite(const fs::path& path, const std::string& cause) {
    return fail("cannot write " + toUtf8(path) + ": " + cause);
}

bool liesWithin(const fs::path& folder, const fs::path& path) {
    const fs::path link = path.lexically_relative(folder);
    return !link.empty() && *link.begin() != "..";
}

} // namespace

class StagedOutput::File : public OutputFile {
public:
    File(StagedOutput& owner, platform::File file, fs::path path)
        : owner_(owner), file_(std::move(file)), path_(std::move(path)) {}

    ~File() override {
        const platform::Outcome<> flushed = owner_.care_ == Care::Durable ? file_.flush() : platform::Outcome<>();
        std::ignore = remember(flushed ? file_.close() : flushed);
    }

    Result<> write(std::string_view bytes) override { return remember(writeAll(file_, bytes)); }

private:
    Result<> remember(const platform::Outcome<>& outcome) {
        if (outcome) {
            return {};
        }
        Result<> failure = cannotWrite(path_, causeOf(outcome.error()));
        const std::scoped_lock lock(owner_.mutex_);
        owner_.closed_ = owner_.closed_ ? failure : owner_.closed_;
        return failure;
    }

    StagedOutput& owner_;
    platform::File file_;
    fs::path path_;
};

StagedOutput::StagedOutput(fs::path folder, std::vector<fs::path> inputs, Care care)
    : folder_(std::move(folder)), inputs_(std::move(inputs)), care_(care) {}

StagedOutput::~StagedOutput() {
    std::error_code ignored;
    for (const auto& [path, staged] : files_) {
        fs::remove(staged.temporary, ignored);
    }
    for (const fs::path& folder : std::views::reverse(newFolders_)) {
        fs::remove(folder, ignored); // Only if it is empty.
    }
}

std::error_code StagedOutput::makeFolders(const fs::path& folder) {
    std::error_code problem;
    if (folder.has_relative_path() && !fs::exists(folder, problem)) {
        problem = makeFolders(folder.parent_path());
        if (!problem && fs::create_directory(folder, problem)) {
            newFolders_.push_back(folder);
        }
    }
    return problem;
}

bool StagedOutput::isInput(platform::FileIdentity identity) {
    for (const fs::path& input : std::exchange(inputs_, {})) {
        if (const auto facts = platform::factsOf(findInAnyCase(input))) {
            inputIdentities_.insert(facts->identity);
        }
    }
    return inputIdentities_.contains(identity);
}

Result<fs::path> StagedOutput::targetOf(const fs::path& relative) const {
    if (relative.has_root_path() || std::find(relative.begin(), relative.end(), "..") != relative.end()) {
        return cannotWrite(folder_ / relative, "it would lie outside the output folder");
    }
    fs::path path = folder_;
    bool linked = false;
    for (const fs::path& step : relative) {
        std::error_code ignored;
        linked = fs::is_symlink(path /= step, ignored) || linked;
    }
    if (!linked) {
        return path;
    }
    fs::path target = realPath(path);
    if (!linkFolder_.empty() && !liesWithin(linkFolder_, target) &&
        !liesWithin(realPath(folder_.empty() ? "." : folder_), target)) {
        return cannotWrite(path, "a symbolic link leads outside the output folder, to " + toUtf8(target));
    }
    return target;
}

Result<std::unique_ptr<OutputFile>> StagedOutput::create(const std::string& name) {
    const fs::path path = folder_ / pathFromUtf8(name);
    VX_TRY_ASSIGN(const fs::path target, targetOf(pathFromUtf8(name)));
    const std::scoped_lock lock(mutex_);
    if (files_.contains(path)) {
        return cannotWrite(path, "two of the outputs have this name");
    }
    const auto old = platform::factsOf(target);
    if (old && !old->plain) {
        return cannotWrite(path, old->folder ? "a folder has that name" : "it is not a plain file");
    }
    if (old && isInput(old->identity)) {
        return cannotWrite(path, "it is one of the inputs");
    }
    if (old && !platform::mayWrite(target)) {
        return cannotWrite(path, "the file is read-only");
    }
    // Another export into the same new folder may fail and remove it at any moment, so a miss is tried again.
    std::error_code folderProblem;
    for (int misses = 0;;) {
        static std::atomic<int> serial = 0;
        const fs::path temporary =
            target.parent_path() /
            (".voxchisel-" + std::to_string(platform::ownProcessNumber()) + '-' + std::to_string(++serial) + ".tmp");
        auto file = platform::File::create(temporary, old ? target : fs::path());
        if (file) {
            files_[path] = {temporary, target};
            return std::make_unique<File>(*this, *std::move(file), path);
        }
        if (file.error() == std::errc::no_such_file_or_directory && ++misses <= 3) {
            folderProblem = makeFolders(target.parent_path());
        } else if (folderProblem) {
            return cannotWrite(path, "its folder cannot be made: " + causeOf(folderProblem));
        } else if (file.error() == std::errc::permission_denied) {
            return cannotWrite(path, "its folder is read-only: " + causeOf(file.error()));
        } else if (file.error() != std::errc::file_exists) {
            return cannotWrite(path, causeOf(file.error()));
        }
    }
}

Result<std::vector<fs::path>> StagedOutput::commit() {
    VX_TRY(closed_);
    std::vector<fs::path> written;
    for (const auto& [path, staged] : files_) {
        if (const auto moved = platform::moveIntoPlace(staged.temporary, staged.target, care_ == Care::Durable);
            !moved) {
            return cannotWrite(path, causeOf(moved.error()));
        }
        written.push_back(path);
    }
    files_.clear();
    newFolders_.clear();
    return written;
}

} // namespace vx
