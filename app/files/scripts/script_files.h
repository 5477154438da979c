#pragma once

// A folder of its own keeps this out of the unit that the library links, since static Lua cannot be part of one.

#include "core/script/script.h"

#include <filesystem>

namespace vx {

/// Where the user's own scripts lie. It may not exist yet.
std::filesystem::path scriptFolder();
/// The .lua files in it, in order.
std::vector<std::filesystem::path> ownScriptFiles();

Result<std::shared_ptr<const Script>> openScript(const std::filesystem::path& path, const Progress& progress = {});
/// A file; or else, by its name with no extension, one of the user's own or a bundled one.
Result<std::shared_ptr<const Script>> findScript(const std::string& name, const Progress& progress = {});

/// Makes that folder, with the type stubs and copies of the bundled scripts in reference/.
Result<> prepareScriptFolder();

} // namespace vx
