#include "app/files/folder_export.h"

#include "app/files/change_lock.h"
#include "app/files/export_names.h"
#include "app/files/level_files.h"
#include "app/files/utf8_path.h"
#include "core/base/parallel.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/exchange/export_scope.h"
#include "core/model/spelling.h"

namespace vx {
namespace {

namespace fs = std::filesystem;
using Owner = ExportRecord::Owner;

std::string assetKey(AssetKind kind, const std::string& name) {
    return std::string(spelling::assetKinds[static_cast<int>(kind)]) + ':' + validUtf8(name);
}

/// The file or folder that a name takes up in the export folder itself.
std::string entryOf(const std::string& name) {
    return foldedCase(name.substr(0, name.find('/')));
}

struct StagedLevel {
    Owner owner;
    std::string name;
    std::string stem;
    std::vector<std::string> files;
};

struct StagedInput {
    ExportRecord::Key key;
    std::unique_ptr<ExportRun> run;
    std::vector<StagedLevel> levels;
    /// Every asset that could have a stem.
    std::set<std::string> assets;
};

class FolderExport {
public:
    FolderExport(const fs::path& folder, std::span<const FolderInput> inputs, ProtectedFiles& protectedFiles)
        : folder_(folder), home_(realPath(folder.empty() ? "." : folder)), inputs_(inputs), protected_(protectedFiles) {
        for (const FolderInput& input : inputs) {
            links_.push_back(linkTo(input.file));
            protected_.add({}, {&input.file, 1});
        }
        readRecord();
    }

    std::vector<Result<ExportReport>> run(const Progress& progress) {
        // The folder is locked only for landing, so that exports into it run side by side.
        std::vector<Result<StagedInput>> staged = stageAll(progress.part(0, 0.98));
        const Result<ChangeLock> lock = std::ranges::any_of(staged, &Result<StagedInput>::has_value)
                                            ? ChangeLock::waitFor(recordFile(), progress)
                                            : failCancelled();
        if (lock) {
            readRecord();
            for (const auto& [name, file] : ledger_->record().files) {
                entries_[entryOf(name)] = file.stem;
            }
        }
        std::vector<Result<ExportReport>> reports;
        for (std::size_t index = 0; index < staged.size(); ++index) {
            if (!staged[index]) {
                reports.emplace_back(std::unexpected(staged[index].error()));
            } else {
                reports.push_back(lock ? land(index, staged[index], progress.part(1, 1)) : failCancelled());
            }
        }
        if (const auto landed = std::ranges::find_if(reports, &Result<ExportReport>::has_value);
            landed != reports.end()) {
            storeRecord((*landed)->warnings);
        }
        return reports;
    }

private:
    fs::path recordFile() const { return folder_ / ExportRecord::fileName; }

    std::string linkTo(const fs::path& file) const {
        if (file.empty()) {
            return {};
        }
        const fs::path real = realPlace(file);
        return real.root_path() == home_.root_path() ? storedLink(toUtf8(home_), toUtf8(real))
                                                     : validUtf8(toUtf8(real.filename()));
    }

    /// Names that were given out stay, unless another program has changed the record meanwhile.
    void readRecord() {
        const std::optional<ExportRecord> known = ledger_ ? std::optional(ledger_->record()) : std::nullopt;
        ExportRecord& record = ledger_.emplace(folder_, recordFile()).record();
        for (std::size_t index = 0; index < inputs_.size(); ++index) {
            for (const fs::path& former : inputs_[index].formerFiles) {
                handOver(record, linkTo(former), links_[index]);
            }
        }
        if (known != record) {
            names_.emplace(record, toUtf8(home_), std::set(links_.begin(), links_.end()));
        }
    }

    /// Only the names. What the old file exported stays that file's, so none of it is removed.
    static void handOver(ExportRecord& record, const std::string& from, const std::string& to) {
        for (const auto& [owner, stem] : std::map(record.stems)) {
            if (owner.first == from && record.stems.try_emplace({to, owner.second}, stem).second) {
                record.stems.erase(owner);
            }
        }
    }

    std::vector<Result<StagedInput>> stageAll(const Progress& progress) {
        std::vector<std::size_t> together;
        std::vector<std::size_t> inTurn;
        for (std::size_t index = 0; index < inputs_.size(); ++index) {
            const std::string& level = inputs_[index].soleLevel;
            (level.empty() || inputs_.size() == 1 ? inTurn : together).push_back(index);
            if (!level.empty()) { // In order, so that no name depends on which thread comes first.
                names_->stemFor({links_[index], assetKey(AssetKind::Level, level)}, level);
            }
        }
        const auto share = [&](std::size_t first, std::size_t count) {
            const auto all = static_cast<double>(inputs_.size());
            return progress.part(static_cast<double>(first) / all, static_cast<double>(first + count) / all);
        };
        std::vector<Result<StagedInput>> staged;
        std::generate_n(std::back_inserter(staged), inputs_.size(), failCancelled);
        parallelFor(
            together.size(), [&](std::size_t turn) { staged[together[turn]] = stage(together[turn], share(0, 0)); },
            share(0, together.size()));
        for (std::size_t turn = 0; turn < inTurn.size() && !progress.cancelled(); ++turn) {
            staged[inTurn[turn]] = stage(inTurn[turn], share(together.size() + turn, 1));
        }
        return staged;
    }

    Result<StagedInput> stage(std::size_t index, const Progress& progress) {
        VX_TRY_ASSIGN(const OpenedInput input, inputs_[index].open(progress.part(0, 0.1)));
        protected_.add(input.project, input.request.origin.inputs);
        std::set<std::string> avoidedParts;
        while (true) {
            VX_TRY_ASSIGN(std::optional<StagedInput> staged,
                          tryToStage(links_[index], input, avoidedParts, progress.part(0.1, 1)));
            if (staged) {
                staged->run->project = {}; // Many inputs may be waiting to land.
                return *std::move(staged);
            }
        }
    }

    StagedInput startStaging(const std::string& link, const OpenedInput& input) {
        const auto& [project, request] = input;
        StagedInput staged{{.input = link}, std::make_unique<ExportRun>(project, folder_, home_, request)};
        if (const Asset* only = project.findAsset(request.asset)) {
            staged.key.only = assetKey(*project.kindOf(only->id), only->name);
        }
        for (const std::string& format : std::set(request.formats.begin(), request.formats.end())) {
            staged.key.formats += (staged.key.formats.empty() ? "" : ",") + format;
        }
        Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
            for (const Asset& asset : (project.*table).all()) {
                staged.assets.insert(assetKey(T::kind, asset.name));
            }
        });
        names_->keepOnly(link, staged.assets);
        return staged;
    }

    /// Nullopt when two outputs clashed, and one of them has been given another name for the next try.
    Result<std::optional<StagedInput>> tryToStage(const std::string& link, const OpenedInput& input,
                                                  std::set<std::string>& avoidedParts, const Progress& progress) {
        const auto& [project, request] = input;
        StagedInput staged = startStaging(link, input);
        std::vector<const Asset*> levels;
        if (const Asset* only = project.findAsset(request.asset)) {
            levels.push_back(only);
        } else {
            std::ranges::transform(project.levels.all(), std::back_inserter(levels),
                                   [](const Level& level) { return &level; });
        }
        if (levels.empty()) {
            staged.run->warnings.emplace_back(say("there is no level to export"));
        }
        std::map<std::string, Owner> makers;
        const auto count = static_cast<double>(levels.size());
        for (int index = 0; index < count && !progress.cancelled(); ++index) {
            const Asset& level = *levels[index];
            const Owner owner{link, assetKey(*project.kindOf(level.id), level.name)};
            const std::string stem = names_->stemFor(owner, level.name);
            if (!hasVoxels(project, level.id)) {
                staged.run->warnings.push_back(say("%1 is empty, so it was skipped", inQuotes(level.name)));
                continue;
            }
            LevelFiles files = stageLevel(*staged.run, level.id, stem, request, avoidedParts,
                                          progress.part(index / count, (index + 1) / count));
            for (const std::string& name : files.names) {
                if (const Owner& first = makers.try_emplace(entryOf(name), owner).first->second; first != owner) {
                    names_->moveOn(names_->isEstablished(owner) && !names_->isEstablished(first) ? first : owner);
                    return std::nullopt;
                }
            }
            if (files.clashingPart && avoidedParts.insert(*files.clashingPart).second) {
                return std::nullopt;
            }
            VX_TRY(files.outcome);
            staged.levels.push_back({owner, level.name, stem, std::move(files.names)});
        }
        if (progress.cancelled()) {
            return failCancelled();
        }
        return staged;
    }

    /// False if one of its levels has lost its stem to another program, or makes a file that another level has.
    bool fitsIn(const StagedInput& staged) {
        names_->keepOnly(staged.key.input, staged.assets);
        return std::ranges::all_of(staged.levels, [&](const StagedLevel& level) {
            const bool clashes = std::ranges::any_of(level.files, [&](const std::string& name) {
                const auto entry = entries_.find(entryOf(name));
                return entry != entries_.end() && names_->holderOf(entry->second).value_or(level.owner) != level.owner;
            });
            if (names_->stemFor(level.owner, level.name) != level.stem) {
                return false;
            }
            if (clashes) {
                names_->moveOn(level.owner);
            }
            return !clashes;
        });
    }

    Result<ExportReport> land(std::size_t index, Result<StagedInput>& staged, const Progress& progress) {
        while (staged && !fitsIn(*staged)) {
            staged->run.reset();
            staged = stage(index, progress);
        }
        if (!staged) {
            return std::unexpected(staged.error());
        }
        std::map<std::string, std::string> stems;
        std::ranges::for_each(staged->run->scripts, [&](const std::string& name) { stems[name]; });
        for (const StagedLevel& level : staged->levels) {
            for (const std::string& name : level.files) {
                stems[name] = level.stem;
            }
        }
        // One project that has no file cannot be told from another.
        const OutputLedger::Delivery delivery{.key = staged->key,
                                              .output = staged->run->output,
                                              .stemOf = [&](const std::string& name) { return stems.at(name); },
                                              .removesStale = !staged->key.input.empty()};
        VX_TRY_ASSIGN(ExportReport report, ledger_->land(delivery, protected_));
        for (const auto& [name, stem] : stems) {
            entries_[entryOf(name)] = stem;
        }
        for (const StagedLevel& level : staged->levels) {
            ledger_->record().stems[level.owner] = level.stem;
            noteLostName(level, report.warnings);
        }
        report.warnings.insert(report.warnings.begin(), staged->run->warnings.begin(), staged->run->warnings.end());
        return report;
    }

    /// The user can see why two inputs of one run differ in name, but not that an earlier run has taken one.
    void noteLostName(const StagedLevel& level, std::vector<std::string>& warnings) const {
        const std::optional<Owner> holder = names_->holderOf(safeFileStem(level.name));
        if (holder && holder->first != level.owner.first && names_->isEstablished(*holder) &&
            !names_->isEstablished(level.owner)) {
            warnings.push_back(say("%1 is written as %2, because %3 has that name in this folder", inQuotes(level.name),
                                   inQuotes(level.stem), fileNameOf(holder->first)));
        }
    }

    void storeRecord(std::vector<std::string>& warnings) {
        std::erase_if(ledger_->record().stems,
                      [&](const auto& entry) { return names_->holderOf(entry.second) != entry.first; });
        if (ledger_->damage()) {
            warnings.push_back(
                say("the record of earlier exports was started afresh: %1", ledger_->damage()->message()));
        }
        if (const Result<> stored = ledger_->store(); !stored) {
            warnings.push_back(say("the record of this export was not kept: %1", stored.error().message()));
        }
    }

    fs::path folder_;
    fs::path home_;
    std::span<const FolderInput> inputs_;
    ProtectedFiles& protected_;
    /// ExportRecord::Key::input for each input.
    std::vector<std::string> links_;
    std::optional<OutputLedger> ledger_;
    std::optional<ExportNames> names_;
    /// The stem that each entry of the folder belongs to.
    std::map<std::string, std::string> entries_;
};

} // namespace

std::vector<Result<ExportReport>> exportToFolder(const fs::path& folder, std::span<const FolderInput> inputs,
                                                 const Progress& progress, ProtectedFiles&& others) {
    return FolderExport(folder, inputs, others).run(progress);
}

} // namespace vx
