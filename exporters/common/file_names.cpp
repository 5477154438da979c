#include "exporters/common/file_names.h"

#include "core/base/text.h"

#include <utf8cpp/utf8.h>

#include <algorithm>

namespace vx {
namespace {

/// Windows keeps these for devices, with any extension.
bool isDeviceName(std::string_view stem) {
    const std::string name = lowerCase(trimmed(stem.substr(0, stem.find('.'))));
    const bool numbered = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt"));
    return (numbered && name[3] >= '0' && name[3] <= '9') || name == "con" || name == "prn" || name == "aux" ||
           name == "nul";
}

} // namespace

std::string foldedCase(std::string_view name) {
    std::u32string form = utf8::utf8to32(validUtf8(lowerCase(name)));
    for (char32_t& code : form) { // Latin-1, Greek and Cyrillic.
        const bool upper =
            (code >= 0xC0 && code <= 0xDE) || (code >= 0x391 && code <= 0x3A9) || (code >= 0x410 && code <= 0x42F);
        code += upper ? 0x20 : 0;
    }
    return utf8::utf32to8(form);
}

std::string comparedStem(std::string_view stem) {
    std::string form = foldedCase(stem);
    std::ranges::replace_if(
        form,
        [](unsigned char byte) { return byte < 0x80 && (byte < 'a' || byte > 'z') && (byte < '0' || byte > '9'); },
        '_');
    return form;
}

std::string safeFileStem(std::string_view name) {
    std::string stem(utf8Prefix(validUtf8(name), 100));
    std::ranges::replace_if(
        stem,
        [](char letter) {
            return static_cast<unsigned char>(letter) < ' ' || std::string_view("\x7F/\\:*?\"<>|").contains(letter);
        },
        '_');
    // A leading dot would hide the file and a leading dash look like a flag. Windows drops dots and spaces at the end.
    stem.erase(0, stem.find_first_not_of(" .-"));
    stem.erase(stem.find_last_not_of(" .") + 1);
    if (stem.empty()) {
        return "unnamed";
    }
    return isDeviceName(stem) ? '_' + stem : stem;
}

} // namespace vx
