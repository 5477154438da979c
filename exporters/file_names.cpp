#include "file_names.h"

#include "base/text.h"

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

/// Letter case is folded for ASCII, Latin-1, Greek and Cyrillic.
std::string comparedForm(std::string_view stem) {
    std::string form;
    const std::string lower = lowerCase(stem);
    for (std::string_view rest = lower; !rest.empty();) {
        const int length = std::max(1, utf8Length(rest));
        const char first = rest[0];
        if (length == 2) {
            const int code = (first & 0x1F) << 6 | (rest[1] & 0x3F);
            const bool upper =
                (code >= 0xC0 && code <= 0xDE) || (code >= 0x391 && code <= 0x3A9) || (code >= 0x410 && code <= 0x42F);
            appendUtf8(form, code + (upper ? 0x20 : 0));
        } else if (length > 2 || (first >= 'a' && first <= 'z') || (first >= '0' && first <= '9')) {
            form += rest.substr(0, length);
        } else {
            form += '_';
        }
        rest.remove_prefix(length);
    }
    return form;
}

} // namespace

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

std::string FileNames::claim(std::string_view name) {
    const std::string wanted = safeFileStem(name);
    const auto [known, isNew] = taken_.try_emplace(comparedForm(wanted), 1);
    std::string stem = wanted;
    for (bool free = isNew; !free; free = taken_.try_emplace(comparedForm(stem), 1).second) {
        stem = wanted + '-' + std::to_string(++known->second);
    }
    return stem;
}

} // namespace vx
