#include "app/files/staged_output.h"

#include "app/files/content_hash.h"
#include "app/files/file_content.h"
#include "app/files/new_folders.h"
#include "app/files/read_file.h"
#include "app/files/utf8_path.h"

#include <algorithm>
#include <atomic>

namespace vx {
namespace {

namespace fs = std::filesystem;

std::unexpected<Error> cannotWrite(const fs::path& path, const std::string& cause) {
    return fail(say("cannot write %1: %2", toUtf8(path), cause));
}

} // namespace

class StagedOutput::File : public OutputFile {
public:
    File(StagedOutput& owner, platform::File file, fs::path path, std::string& hash)
        : owner_(owner), file_(std::move(file)), path_(std::move(path)), finalHash_(hash) {}

    ~File() override {
        finalHash_ = hash_.text();
        const platform::Outcome<> flushed = owner_.care_ == Care::Durable ? file_.flush() : platform::Outcome<>();
        std::ignore = remember(flushed ? file_.close() : flushed);
    }

    Result<> write(std::string_view bytes) override {
        hash_.add(bytes);
        return remember(writeAll(file_, bytes));
    }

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
    ContentHash hash_;
    std::string& finalHash_;
};

StagedOutput::StagedOutput(fs::path folder, Care care) : folder_(std::move(folder)), care_(care) {}

StagedOutput::~StagedOutput() {
    std::error_code ignored;
    for (const auto& [name, staged] : files_) {
        fs::remove(staged.temporary, ignored);
    }
    removeEmptyFolders(newFolders_);
}

Result<fs::path> StagedOutput::targetOf(const fs::path& relative) const {
    if (relative.has_root_path() || std::find(relative.begin(), relative.end(), "..") != relative.end()) {
        return cannotWrite(folder_ / relative, say("it would lie outside the output folder"));
    }
    fs::path path = folder_;
    bool linked = false;
    for (const fs::path& step : relative) {
        linked = platform::isLink(path /= step) || linked;
    }
    if (!linked) {
        return path;
    }
    fs::path target = realPath(path);
    if (!linkFolder_.empty() && !liesWithin(linkFolder_, target) &&
        !liesWithin(realPath(folder_.empty() ? "." : folder_), target)) {
        return cannotWrite(path, say("a symbolic link leads outside the output folder, to %1", toUtf8(target)));
    }
    return target;
}

Result<std::unique_ptr<OutputFile>> StagedOutput::create(const std::string& name) {
    const fs::path path = folder_ / pathFromUtf8(name);
    VX_TRY_ASSIGN(const fs::path target, targetOf(pathFromUtf8(name)));
    const std::scoped_lock lock(mutex_);
    if (files_.contains(name)) {
        return cannotWrite(path, say("two of the outputs have this name"));
    }
    const auto old = platform::factsOf(target);
    if (old && !old->plain) {
        return cannotWrite(path, old->folder ? say("a folder has that name") : say("it is not a plain file"));
    }
    if (old && !platform::mayWrite(target)) {
        return cannotWrite(path, say("the file is read-only"));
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
            Staged& staged = files_[name] = {temporary, target};
            return std::make_unique<File>(*this, *std::move(file), path, staged.hash);
        }
        if (file.error() == std::errc::no_such_file_or_directory && ++misses <= 3) {
            folderProblem = makeFolders(target.parent_path(), newFolders_);
        } else if (folderProblem) {
            return cannotWrite(path, say("its folder cannot be made: %1", causeOf(folderProblem)));
        } else if (file.error() == std::errc::permission_denied) {
            return cannotWrite(path, say("its folder is read-only: %1", causeOf(file.error())));
        } else if (file.error() != std::errc::file_exists) {
            return cannotWrite(path, causeOf(file.error()));
        }
    }
}

Result<std::map<std::string, std::string>> StagedOutput::hashes() const {
    VX_TRY(closed_);
    std::map<std::string, std::string> all;
    for (const auto& [name, staged] : files_) {
        all.emplace_hint(all.end(), name, staged.hash);
    }
    return all;
}

Result<std::vector<fs::path>> StagedOutput::commit() {
    VX_TRY(closed_);
    for (const auto& [name, staged] : files_) { // Before any is replaced, so that a set is not left half new.
        if (platform::isHeldOpen(staged.target)) {
            return cannotWrite(folder_ / pathFromUtf8(name), say("another program has it open; close it there"));
        }
    }
    std::vector<fs::path> written;
    for (const auto& [name, staged] : files_) {
        const fs::path path = folder_ / pathFromUtf8(name);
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

Result<> writeWholeFile(const fs::path& path, std::string_view bytes, StagedOutput::Care care) {
    StagedOutput output(path.parent_path(), care);
    VX_TRY(output.writeFile(toUtf8(path.filename()), bytes));
    VX_TRY(output.commit());
    return {};
}

} // namespace vx
