#pragma once

#include "core/model/profile.h"

#include <glm/vec2.hpp>

#include <map>

namespace vx {

/// What reading one image file gave.
struct ImageFile {
    /// Null when it could not be read.
    ImagePtr pixels;
    /// Why not.
    std::string problem;

    bool operator==(const ImageFile&) const = default;
};

/// The pixels that one map shows. It does not own them.
struct Texture {
    const Image* image = nullptr;
    PixelRect rect;

    explicit operator bool() const { return image != nullptr; }
    Color texel(int x, int y) const { return image->at(rect.x + x, rect.y + y); }
    /// The nearest texel. The texture covers 0 to 1 from its top left, and repeats.
    Color sample(glm::dvec2 point) const;
    Image copy() const;
    auto operator<=>(const Texture&) const = default;
};

/// The decoded images of a project, by path. Its files mirror the disk, so they are neither saved nor undone. Paint
/// that has not been saved lies over them, and is part of the project like any edit. Cheap to copy.
class ImageLibrary {
public:
    /// Null when nobody has tried to read that path.
    const ImageFile* find(const std::string& path) const;
    void put(const std::string& path, ImageFile file);
    /// Takes the files of `other` that this one has not heard of.
    void addUnknown(const ImageLibrary& other);

    /// Shows these pixels in place of the file's, or with null, the file's again.
    void paint(const std::string& path, ImagePtr pixels);
    const std::map<std::string, ImageFile>& painted() const { return *paint_; }
    /// Leaves this one with its paint alone.
    ImageLibrary takeFiles();
    void showFilesOf(const ImageLibrary& other) { files_ = other.files_; }

    /// No texture for an empty reference, and a checkerboard for one with a problem.
    Texture texture(const ImageRef& reference) const;
    /// Why the reference cannot be shown: an unread file, or a rectangle outside it. Empty when all is well.
    std::string problemWith(const ImageRef& reference) const;

    bool sameAs(const ImageLibrary& other) const { return files_.sameAs(other.files_) && paint_.sameAs(other.paint_); }
    bool operator==(const ImageLibrary&) const = default;

private:
    Shared<std::map<std::string, ImageFile>> files_;
    Shared<std::map<std::string, ImageFile>> paint_;
};

} // namespace vx
