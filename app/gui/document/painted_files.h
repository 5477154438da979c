#pragma once

#include "app/gui/bundled/bundled_art.h"
#include "core/edit/document.h"

namespace vx {

struct PaintedFile {
    /// Where it was written.
    std::string path;
    ImagePtr pixels;
};
/// By the path that each had before.
using PaintedFiles = std::map<std::string, PaintedFile>;

/// Writes the project's unsaved paint, and leaves the project referring to those files. A PNG within the project's
/// folder is replaced, once an earlier version of it is kept. Any other image stays as it is, and gets a copy in
/// NAME_images. Any thread may call it.
Result<PaintedFiles> savePaint(Project& project, const QString& projectFile);

/// Makes every step refer to the files that a save wrote, and look as it did.
void followSavedImages(Document& document, ImageCopies copies, const PaintedFiles& painted);

} // namespace vx
