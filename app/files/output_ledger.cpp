#include "app/files/output_ledger.h"

#include "app/files/content_hash.h"
#include "app/files/earlier_versions.h"
#include "app/files/utf8_path.h"

namespace vx {

namespace fs = std::filesystem;

OutputLedger::OutputLedger(fs::path folder, fs::path recordFile)
    : folder_(std::move(folder)), recordFile_(std::move(recordFile)) {
    if (std::error_code ignored; fs::exists(recordFile_, ignored)) {
        const Result<std::string> bytes = readFile(recordFile_);
        Result<ExportRecord> record = bytes ? readExportRecord(*bytes) : std::unexpected(bytes.error());
        if (record) {
            stored_ = record_ = *std::move(record);
        } else {
            damage_ = record.error().inFile(toUtf8(recordFile_));
        }
    }
    for (const auto& [key, names] : record_.exports) {
        for (const std::string& name : names) {
            ++listings_[name];
        }
    }
}

bool OutputLedger::isOursUnchanged(const std::string& name) const {
    const auto known = record_.files.find(name);
    return known != record_.files.end() && ContentHash::ofFile(folder_ / pathFromUtf8(name)) == known->second.hash;
}

void OutputLedger::removeStale(const std::string& name, ProtectedFiles& inputs, ExportReport& report) {
    const fs::path relative = pathFromUtf8(name).lexically_normal();
    const fs::path path = folder_ / relative;
    const bool linked = realPath(path) != realPath(folder_.empty() ? "." : folder_) / relative;
    std::error_code ignored;
    if (!linked && !inputs.contains(path) && isOursUnchanged(name) && fs::remove(path, ignored)) {
        report.removed.push_back(path);
        fs::path above = relative.parent_path();
        while (!above.empty() && fs::remove(folder_ / above, ignored)) { // Only if it is empty.
            above = above.parent_path();
        }
    }
    record_.files.erase(name);
}

Result<ExportReport> OutputLedger::land(const Delivery& delivery, ProtectedFiles& inputs) {
    VX_TRY_ASSIGN(const auto hashes, delivery.output.hashes());
    for (const auto& [name, hash] : hashes) {
        VX_TRY(inputs.requireOther(folder_ / pathFromUtf8(name)));
    }
    ExportReport report;
    for (const auto& [name, hash] : hashes) {
        const fs::path path = folder_ / pathFromUtf8(name);
        if (std::error_code ignored; name != delivery.namedFile && fs::exists(path, ignored) &&
                                     !isOursUnchanged(name) && ContentHash::ofFile(path) != hash) {
            VX_TRY_ASSIGN(const fs::path copy, keepEarlierVersion(path));
            report.warnings.push_back(
                say("%1 was replaced, and was not as an export had left it; what it held is kept as %2", toUtf8(path),
                    toUtf8(copy)));
        }
    }
    std::set<std::string>& listed = record_.exports[delivery.key];
    // Stale files go first: where letter case is ignored, one may be the very file that is about to be written.
    std::erase_if(listed, [&](const std::string& name) {
        const bool stale = delivery.removesStale && !hashes.contains(name);
        if (stale && --listings_[name] == 0) {
            removeStale(name, inputs, report);
        }
        return stale;
    });
    VX_TRY_ASSIGN(report.files, delivery.output.commit());
    for (const auto& [name, hash] : hashes) {
        listings_[name] += listed.insert(name).second ? 1 : 0;
        record_.files[name] = {delivery.stemOf(name), hash};
    }
    return report;
}

Result<> OutputLedger::store() {
    std::erase_if(record_.exports, [](const auto& entry) { return entry.second.empty(); });
    std::set<std::string> inUse;
    for (const auto& [name, file] : record_.files) {
        inUse.insert(file.stem);
    }
    std::erase_if(record_.stems, [&](const auto& entry) { return !inUse.contains(entry.second); });
    if (record_ == stored_) {
        return {};
    }
    std::error_code ignored;
    if (record_.files.empty() || platform::isLink(recordFile_)) { // A stranger's link could lead anywhere.
        fs::remove(recordFile_, ignored);
    }
    return record_.files.empty() ? Result<>() : writeWholeFile(recordFile_, exportRecordText(record_));
}

} // namespace vx
