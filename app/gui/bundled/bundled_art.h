#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

#include <QString>

#include <map>

// The starter project and its art belong to the installation. Projects may use them, but nothing writes there.

namespace vx {

/// True for the starter project's folder and whatever lies below it, through any symbolic link.
bool isBundled(const QString& path);

/// NAME_images beside a project, with a "/" at its end.
std::string imageFolderOf(const QString& projectFile);

/// The path of each copy, by that of its original.
using ImageCopies = std::map<std::string, std::string>;

/// Where the project's bundled images go when it is saved as `projectFile`: into NAME_images beside it. A file that is
/// there already serves if it has the same bytes, and is otherwise left alone. Any thread may call these two.
ImageCopies planImageCopies(const Project& project, const QString& projectFile);
/// Makes all of the copies that do not exist yet, or none.
Result<> makeImageCopies(const ImageCopies& copies);

} // namespace vx
