#include "core/edit/image_names.h"

#include "core/base/path_text.h"
#include "core/base/text.h"

#include <map>

namespace vx {
namespace {

const std::map<std::string, FaceSlot>& faceWords() {
    using enum FaceSlot;
    static const std::map<std::string, FaceSlot> words{{"side", Side},       {"sides", Side},    {"top", Top},
                                                       {"up", Top},          {"bottom", Bottom}, {"down", Bottom},
                                                       {"left", Left},       {"right", Right},   {"front", Forward},
                                                       {"forward", Forward}, {"back", Back}};
    return words;
}

const std::map<std::string, MapKind>& mapWords() {
    using enum MapKind;
    static const std::map<std::string, MapKind> words{{"color", Color},
                                                      {"colour", Color},
                                                      {"albedo", Color},
                                                      {"diffuse", Color},
                                                      {"basecolor", Color},
                                                      {"normal", Normal},
                                                      {"normals", Normal},
                                                      {"nrm", Normal},
                                                      {"n", Normal},
                                                      {"height", Displacement},
                                                      {"displacement", Displacement},
                                                      {"disp", Displacement},
                                                      {"h", Displacement},
                                                      {"metallic", Metallic},
                                                      {"metalness", Metallic},
                                                      {"smoothness", Smoothness},
                                                      {"gloss", Smoothness},
                                                      {"glossiness", Smoothness},
                                                      {"occlusion", Occlusion},
                                                      {"ao", Occlusion},
                                                      {"ambientocclusion", Occlusion},
                                                      {"emission", Emission},
                                                      {"emissive", Emission},
                                                      {"e", Emission}};
    return words;
}

bool separatesWords(char letter) {
    return std::string_view("_-. ").contains(letter);
}

/// Where the last word starts: after a separator, or at a capital that follows a small letter.
std::size_t lastWordStart(std::string_view name) {
    std::size_t start = name.size();
    while (start > 0 && !separatesWords(name[start - 1])) {
        --start;
        if (start > 0 && name[start] >= 'A' && name[start] <= 'Z' && name[start - 1] >= 'a' && name[start - 1] <= 'z') {
            break;
        }
    }
    return start;
}

/// Cuts a known word of one or two parts, such as "top" or "base_color", off the end of a name.
template <class Meaning>
bool takeLastWord(std::string_view& name, const std::map<std::string, Meaning>& words,
                  std::optional<Meaning>& meaning) {
    if (meaning) {
        return false;
    }
    std::string word;
    std::string_view rest = name;
    for (int parts = 0; parts < 2 && !rest.empty(); ++parts) {
        const std::size_t start = lastWordStart(rest);
        word.insert(0, lowerCase(rest.substr(start)));
        rest = rest.substr(0, start);
        while (!rest.empty() && separatesWords(rest.back())) {
            rest.remove_suffix(1);
        }
        if (const auto found = words.find(word); found != words.end()) {
            meaning = found->second;
            name = rest;
        }
    }
    return meaning.has_value();
}

} // namespace

ImageNameHints readImageName(std::string_view path) {
    const std::string stem = stemOf(path);
    std::string_view name = stem;
    ImageNameHints hints;
    while (takeLastWord(name, mapWords(), hints.map) || takeLastWord(name, faceWords(), hints.face)) {
    }
    hints.subject = name;
    return hints;
}

std::vector<ImageSlot> slotsForImages(std::span<const std::string> paths, ImageSlot target, bool aimed) {
    std::vector<ImageNameHints> hints;
    std::ranges::transform(paths, std::back_inserter(hints), readImageName);
    const bool single = paths.size() == 1;
    // Beside "grass_top", a plain "grass" is the side.
    const bool namesFaces =
        std::ranges::any_of(hints, [](const ImageNameHints& hint) { return hint.face.has_value(); });
    std::vector<ImageSlot> places;
    places.reserve(hints.size());
    for (const ImageNameHints& hint : hints) {
        places.push_back({single && aimed ? target.face : hint.face.value_or(namesFaces ? FaceSlot::Side : target.face),
                          hint.map.value_or(single && aimed ? target.map : MapKind::Color)});
    }
    return places;
}

} // namespace vx
