#pragma once

#include "app/files/export_record.h"
#include "app/files/protected_files.h"
#include "app/files/staged_output.h"

namespace vx {

struct ExportReport {
    /// Every file written.
    std::vector<std::filesystem::path> files;
    /// What the same export made before and no longer makes.
    std::vector<std::filesystem::path> removed;
    /// These also say where each file that was in the way has been kept.
    std::vector<std::string> warnings;
};

/// Puts exports into a folder, by a record of what we wrote there. It alone decides what may be replaced or removed:
/// - An input is never touched.
/// - A file that we wrote, and that is unchanged, is replaced, or removed once its export no longer makes it.
/// - Any other is replaced only once a copy is kept, unless the user named it.
class OutputLedger {
public:
    /// A record that is absent or damaged counts as empty, which is safe: nothing is then taken for ours.
    OutputLedger(std::filesystem::path folder, std::filesystem::path recordFile);

    ExportRecord& record() { return record_; }
    /// Why the record could not be read.
    const std::optional<Error>& damage() const { return damage_; }

    struct Delivery {
        ExportRecord::Key key;
        StagedOutput& output;
        /// For each file, the stem of what it belongs to.
        std::function<std::string(const std::string& name)> stemOf;
        /// The one that the user asked for by name, if any.
        std::string namedFile;
        /// False where the key may stand for other work too.
        bool removesStale = true;
    };
    /// Changes nothing in the folder if it fails before the first file has moved.
    Result<ExportReport> land(const Delivery& delivery, ProtectedFiles& inputs);

    /// Writes the record if it has changed, or removes it once it is empty.
    Result<> store();

private:
    bool isOursUnchanged(const std::string& name) const;
    void removeStale(const std::string& name, ProtectedFiles& inputs, ExportReport& report);

    std::filesystem::path folder_;
    std::filesystem::path recordFile_;
    ExportRecord record_;
    ExportRecord stored_;
    std::optional<Error> damage_;
    /// How many exports list each file.
    std::map<std::string, int> listings_;
};

} // namespace vx
