#pragma once

#include "app/files/export_record.h"
#include "exporters/common/file_names.h"

#include <filesystem>
#include <mutex>

namespace vx {

/// Gives each level in an export folder a stem for its files, and the same one in every run. Any thread may use it.
///
/// A stem is free again once its files are gone, or the input that had it is: that has most likely been moved.
class ExportNames {
public:
    using Owner = ExportRecord::Owner;

    /// `folder` is a real path. `inputs` are those of this run, as in ExportRecord::Key; their stems never lapse.
    ExportNames(const ExportRecord& record, std::string folder, const std::set<std::string>& inputs);

    std::string stemFor(const Owner& owner, const std::string& name);
    /// Frees the stems of assets that an input no longer has.
    void keepOnly(const std::string& input, const std::set<std::string>& assets);
    /// Its stem made a file that another has: from now on it gets the next.
    void moveOn(const Owner& owner);

    /// Whether it had its stem before this run.
    bool isEstablished(const Owner& owner) const;
    /// Who has a stem now, or one that compares equal to it.
    std::optional<Owner> holderOf(const std::string& stem) const;

private:
    bool hasLapsed(const Owner& owner, const std::string& stem) const;

    std::string folder_;
    std::set<std::string> inputs_;
    /// Of the files that the record lists, by stem.
    std::multimap<std::string, std::string> files_;
    mutable std::mutex mutex_;
    std::map<Owner, std::string> stems_;
    /// By comparedStem().
    std::map<std::string, Owner> holders_;
    std::set<Owner> established_;
    /// Proposes each stem once, so that thousands of equal names take no longer than as many others.
    FileNames proposals_;
};

} // namespace vx
