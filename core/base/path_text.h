#pragma once

#include <string>
#include <string_view>

// Paths as text: UTF-8 with "/". Nothing here looks at the disk.

namespace vx {

/// Without the last "/". Empty for a bare name.
std::string folderOf(std::string_view path);
std::string fileNameOf(std::string_view path);
/// The file's name without its extension.
std::string stemOf(std::string_view path);
std::string withoutExtension(std::string_view path);
/// In lower case, without the dot.
std::string extensionOf(std::string_view path);

/// Where a link leads from an absolute folder. The link may have backslashes, as files from Windows do.
std::string resolvePath(std::string_view folder, std::string_view link);
/// The link from an absolute folder to a path. The path itself where there is no way, as to another drive.
std::string relativePath(std::string_view folder, std::string_view path);

/// What a file of ours stores for a path: the relative path, or, where that would not lead back, as for a name with a
/// backslash or with bytes that are not UTF-8, "escaped://" and the same with %XX for such bytes.
std::string storedLink(std::string_view folder, std::string_view path);
std::string pathOfStoredLink(std::string_view folder, std::string_view link);
/// Undoes the "%20" of a link.
std::string withoutPercentEscapes(std::string_view text);

} // namespace vx
