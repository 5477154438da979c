#pragma once

#include "core/exchange/model_import.h"

namespace vx {

/// The files that objects came from: each once, sorted.
std::vector<std::string> sourcePaths(const Project& project);
/// For each of those files, the digests that it had when its objects were imported.
std::map<std::string, std::vector<std::string>> sourceDigests(const Project& project);
/// Whether some object came from the file when it had another digest.
inline bool isStale(std::span<const std::string> imported, const std::string& digest) {
    return std::ranges::any_of(imported, [&](const std::string& each) { return each != digest; });
}

/// What becomes of an object that was edited here, and whose model has changed too.
enum class HandEdits : std::uint8_t {
    /// It stays as it is until its model changes again.
    Keep,
    Replace,
};

struct Reimport : ModelImport {
    /// The objects with such edits. Those imported before edits were tracked count if the file differs from them.
    std::vector<AssetId> edited;
};

/// Replaces the cells of each object whose model has changed in one of these files, with the choices that it remembers.
/// Instances stay as they are. An object whose model is gone from the file is kept, with a warning.
Result<Reimport> reimportModels(const Project& project, std::span<const ModelFile> files, HandEdits edits,
                                const Progress& progress = {});

} // namespace vx
