#include "exporters/engines/godot_text.h"

#include "core/base/text.h"

namespace vx {
namespace {

bool isPlainForGodot(char letter) {
    return (letter >= '0' && letter <= '9') || ((letter | 32) >= 'a' && (letter | 32) <= 'z') ||
           std::string_view("_- ").contains(letter);
}

std::string godotString(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    }
    return quoted + '"';
}

} // namespace

std::string asGodot3Has(std::string_view name) {
    std::string kept;
    std::ranges::copy_if(name, std::back_inserter(kept), isPlainForGodot);
    return kept;
}

std::string GodotNames::claim(std::string_view wanted) {
    constexpr std::array hints{"noimp",   "col", "convcol", "colonly", "convcolonly", "rigid",
                               "navmesh", "occ", "occonly", "vehicle", "wheel"};
    std::string name = validUtf8(wanted);
    std::ranges::replace_if(
        name, [](char letter) { return !isPlainForGodot(letter) && static_cast<unsigned char>(letter) < 128; }, '_');
    // Godot 3 looks for them once it has dropped all other letters, and both skip any number at the end.
    std::string plain = lowerCase(asGodot3Has(name));
    plain.erase(plain.find_last_not_of("0123456789_ ") + 1);
    const std::size_t separator = plain.find_last_of("_-");
    if (separator != std::string::npos &&
        std::ranges::count(hints, std::string_view(plain).substr(separator + 1)) > 0) {
        std::ranges::replace_if(name, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    }
    return names_.claim(name);
}

std::string godotScene(std::string_view name, std::string_view model, std::string_view script,
                       std::string_view description) {
    return "[gd_scene load_steps=3 format=2]\n\n[ext_resource path=" + godotString(model) +
           " type=\"PackedScene\" id=1]\n[ext_resource path=" + godotString(script) +
           " type=\"Script\" id=2]\n\n[node name=" + godotString(GodotNames().claim(name)) +
           " instance=ExtResource( 1 )]\nscript = ExtResource( 2 )\ndescription = " + godotString(description) + '\n';
}

} // namespace vx
