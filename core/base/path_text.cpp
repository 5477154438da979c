#include "core/base/path_text.h"

#include "core/base/distant_link.h"
#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <vector>

namespace vx {
namespace {

/// No relative path has "//" in it, so none is mistaken for this.
constexpr std::string_view escapedLinkStart = "escaped://";

bool startsWithDrive(std::string_view path) {
    return path.size() > 2 && path.substr(1, 2) == ":/";
}

/// The length of the "//server/share" that it starts with, or 0.
std::size_t shareLength(std::string_view path) {
    const std::size_t afterServer = path.find('/', 2);
    return path.starts_with("//") && afterServer != 2 && afterServer != std::string_view::npos
               ? std::min(path.find('/', afterServer + 1), path.size())
               : 0;
}

/// The first is the root: empty, a drive or a share.
std::vector<std::string_view> pathSteps(std::string_view path) {
    std::vector<std::string_view> steps;
    for (std::size_t start = 0; start <= path.size();) {
        const std::string_view step = path.substr(start, path.find('/', std::max(start, shareLength(path))) - start);
        start += step.size() + 1;
        if (steps.empty() || (!step.empty() && step != "." && step != "..")) {
            steps.push_back(step);
        } else if (step == ".." && steps.size() > 1) {
            steps.pop_back();
        }
    }
    return steps;
}

std::string joinedSteps(const std::vector<std::string_view>& steps) {
    std::string path;
    for (const std::string_view step : steps) {
        path.append(step).push_back('/');
    }
    return path.size() > 1 ? path.substr(0, path.size() - 1) : path;
}

/// In lower case; empty for a local path. The "??" of the kernel's own paths may lead to any server.
std::string serverOf(std::string_view path) {
    std::string text = lowerCase(path);
    std::ranges::replace(text, '\\', '/');
    const std::size_t start = text.find_first_not_of('/');
    return text.starts_with("/?\?/") || (text.starts_with("//") && start != std::string::npos)
               ? text.substr(start, text.find('/', start) - start)
               : "";
}

/// A bare name is of the local network, as Windows itself judges it.
bool isDistant(const std::string& server) {
    constexpr std::string_view digits = "0123456789";
    return !server.empty() &&
           (digits.contains(server.front()) ||
            server.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_$") != std::string::npos);
}

std::string joinedTo(std::string_view folder, std::string path) {
    if (!path.starts_with('/') && !startsWithDrive(path)) {
        path = std::string(folder) + (folder.ends_with('/') ? "" : "/") + path;
    }
    path = joinedSteps(pathSteps(path));
    const bool onWindows = folder.substr(0, 2).ends_with(':') || folder.starts_with("//");
    const std::string server = onWindows ? serverOf(path) : "";
    return isDistant(server) && server != serverOf(folder) ? std::string(distantLinkMark) + path : path;
}

} // namespace

std::string folderOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return std::string(path.substr(0, slash == std::string_view::npos ? 0 : slash));
}

std::string fileNameOf(std::string_view path) {
    return std::string(path.substr(path.rfind('/') + 1));
}

std::string stemOf(std::string_view path) {
    const std::string name = fileNameOf(path);
    return name.substr(0, name.rfind('.'));
}

std::string withoutExtension(std::string_view path) {
    return std::string(path.substr(0, path.rfind('/') + 1)) + stemOf(path);
}

std::string extensionOf(std::string_view path) {
    const std::string name = fileNameOf(path);
    const std::size_t dot = name.rfind('.');
    return dot == std::string::npos ? "" : lowerCase(name.substr(dot + 1));
}

std::string resolvePath(std::string_view folder, std::string_view link) {
    std::string path(link);
    std::ranges::replace(path, '\\', '/');
    return joinedTo(folder, std::move(path));
}

std::string relativePath(std::string_view folder, std::string_view path) {
    if (path.starts_with(distantLinkMark)) {
        return std::string(path.substr(distantLinkMark.size()));
    }
    const auto from = pathSteps(folder);
    const auto to = pathSteps(path);
    const bool ignoresCase = !from.front().empty(); // Only Windows has drives and shares.
    const auto [up, down] = std::ranges::mismatch(from, to, [&](std::string_view a, std::string_view b) {
        return ignoresCase ? lowerCase(a) == lowerCase(b) : a == b;
    });
    if (up == from.begin()) {
        return std::string(path);
    }
    std::vector<std::string_view> steps(from.end() - up, "..");
    steps.insert(steps.end(), down, to.end());
    const std::string link = steps.empty() ? "." : joinedSteps(steps);
    return startsWithDrive(link) ? "./" + link : link; // A folder may be named "C:".
}

std::string storedLink(std::string_view folder, std::string_view path) {
    std::string link = relativePath(folder, path);
    if (!link.contains('\\') && validUtf8(link) == link) {
        return link;
    }
    std::string escaped(escapedLinkStart);
    for (const char letter : link) {
        constexpr std::string_view digits = "0123456789ABCDEF";
        if (const auto byte = static_cast<unsigned char>(letter); byte >= 0x80 || letter == '\\' || letter == '%') {
            escaped += {'%', digits[byte >> 4], digits[byte & 15]};
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

std::string pathOfStoredLink(std::string_view folder, std::string_view link) {
    return link.starts_with(escapedLinkStart)
               ? joinedTo(folder, withoutPercentEscapes(link.substr(escapedLinkStart.size())))
               : resolvePath(folder, link);
}

std::string withoutPercentEscapes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const bool escape = text[at] == '%' && at + 2 < text.size() &&
                            std::from_chars(&text[at + 1], &text[at + 1] + 2, byte, 16).ptr == &text[at + 1] + 2;
        plain += escape ? static_cast<char>(byte) : text[at];
        at += escape ? 2 : 0;
    }
    return plain;
}

} // namespace vx
