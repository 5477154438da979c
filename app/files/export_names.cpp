#include "app/files/export_names.h"

#include "app/files/utf8_path.h"
#include "core/base/path_text.h"

namespace vx {

ExportNames::ExportNames(const ExportRecord& record, std::string folder, const std::set<std::string>& inputs)
    : folder_(std::move(folder)), inputs_(inputs) {
    for (const auto& [name, file] : record.files) {
        files_.emplace(file.stem, name);
    }
    for (const auto& [owner, stem] : record.stems) {
        if (holders_.try_emplace(comparedStem(stem), owner).second) {
            stems_[owner] = stem;
            established_.insert(owner);
        }
    }
}

bool ExportNames::hasLapsed(const Owner& owner, const std::string& stem) const {
    const auto exists = [](const std::string& path) {
        std::error_code problem;
        return std::filesystem::exists(pathFromUtf8(path), problem) || problem;
    };
    const auto [first, last] = files_.equal_range(stem);
    return !inputs_.contains(owner.first) &&
           (owner.first.empty() || !exists(pathOfStoredLink(folder_, owner.first)) ||
            std::none_of(first, last, [&](const auto& file) { return exists(folder_ + '/' + file.second); }));
}

std::string ExportNames::stemFor(const Owner& owner, const std::string& name) {
    const std::scoped_lock lock(mutex_);
    while (!stems_.contains(owner)) {
        const std::string stem = proposals_.claim(name);
        const auto [holder, isFree] = holders_.try_emplace(comparedStem(stem), owner);
        if (isFree || hasLapsed(holder->second, stems_.at(holder->second))) {
            stems_.erase(std::exchange(holder->second, owner));
            stems_[owner] = stem;
        }
    }
    return stems_.at(owner);
}

void ExportNames::keepOnly(const std::string& input, const std::set<std::string>& assets) {
    const std::scoped_lock lock(mutex_);
    for (auto entry = stems_.lower_bound({input, ""}); entry != stems_.end() && entry->first.first == input;) {
        const bool gone = !assets.contains(entry->first.second);
        if (gone) {
            holders_.erase(comparedStem(entry->second));
        }
        entry = gone ? stems_.erase(entry) : std::next(entry);
    }
}

void ExportNames::moveOn(const Owner& owner) {
    const std::scoped_lock lock(mutex_);
    if (const auto entry = stems_.find(owner); entry != stems_.end()) {
        proposals_.reserve(entry->second);
        holders_.erase(comparedStem(entry->second));
        established_.erase(owner);
        stems_.erase(entry);
    }
}

bool ExportNames::isEstablished(const Owner& owner) const {
    const std::scoped_lock lock(mutex_);
    return established_.contains(owner);
}

std::optional<ExportNames::Owner> ExportNames::holderOf(const std::string& stem) const {
    const std::scoped_lock lock(mutex_);
    const auto holder = holders_.find(comparedStem(stem));
    return holder != holders_.end() ? std::optional(holder->second) : std::nullopt;
}

} // namespace vx
