#pragma once

#include "app/files/read_file.h"
#include "core/model/project.h"

namespace vx {

/// Reads and decodes one image file, for ImageLibrary::put. The path is absolute, in UTF-8 with "/".
/// Where no file has that name, one that differs only in letter case serves.
ImageFile loadImageFile(const std::string& path, CaseFinder& finder);
ImageFile loadImageFile(const std::string& path);

/// The path of every image that a profile, a sky or a reference image refers to: each once, sorted.
std::vector<std::string> imagePathsOf(const Project& project);

/// Reads, on every core, the images that the project refers to and has not tried yet.
/// Returns a warning for each reference that cannot be shown.
std::vector<std::string> loadImages(Project& project);

} // namespace vx
