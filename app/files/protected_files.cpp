#include "app/files/protected_files.h"

#include "app/files/image_files.h"
#include "app/files/utf8_path.h"
#include "core/base/text.h"

namespace vx {

namespace fs = std::filesystem;

void ProtectedFiles::add(const Project& project, std::span<const fs::path> others) {
    const std::vector<std::string> images = imagePathsOf(project);
    std::set<std::string> links(images.begin(), images.end());
    for (const Object& object : project.objects.all()) {
        if (object.source) {
            links.insert(object.source->path);
            links.insert(object.source->companions.begin(), object.source->companions.end());
        }
    }
    const std::scoped_lock lock(mutex_);
    waiting_.insert(waiting_.end(), others.begin(), others.end());
    for (const std::string& link : links) {
        const fs::path& path = waiting_.emplace_back(pathFromUtf8(link));
        linked_.emplace(lowerCase(toUtf8(path.filename())), path);
    }
}

bool ProtectedFiles::contains(const fs::path& path) {
    const std::scoped_lock lock(mutex_);
    const platform::Outcome<platform::FileFacts> facts = platform::factsOf(path);
    if (!facts) {
        const auto [first, last] = linked_.equal_range(lowerCase(toUtf8(path.filename())));
        return std::any_of(first, last, [&](const auto& link) {
            return realPath(link.second).parent_path() == realPath(path).parent_path();
        });
    }
    for (const fs::path& input : std::exchange(waiting_, {})) {
        if (const auto known = platform::factsOf(finder_.find(input))) {
            identities_.insert(known->identity);
        }
    }
    return identities_.contains(facts->identity);
}

Result<> ProtectedFiles::requireOther(const fs::path& path) {
    return contains(path)
               ? fail(say("cannot write %1: it is one of the inputs, such as an image or the source of an object",
                          toUtf8(path)))
               : Result<>();
}

} // namespace vx
