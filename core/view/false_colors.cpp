#include "core/view/false_colors.h"

#include <cmath>

namespace vx {
namespace {

constexpr Color primaryColor{92, 150, 236};
constexpr Color secondaryColor{244, 160, 66};
constexpr Color unassignedColor{176, 178, 184};

/// Steps of the golden angle keep neighbours in a list far apart in hue.
Color distinctColor(std::size_t index) {
    const auto channel = [&](double phase) {
        return static_cast<std::uint8_t>(150 + 90 * std::cos(2.39996 * static_cast<double>(index) + phase));
    };
    return {channel(2.1), channel(0), channel(4.2)};
}

Profile solidProfile(Project& project, const Profile& profile, Color color) {
    const std::string path = hexColor(color);
    project.images.put(path, {std::make_shared<const Image>(1, 1, color)});
    Profile solid = namedAsset<Profile>(profile.name);
    solid.id = profile.id;
    solid.face(FaceSlot::Side).emplace().map(MapKind::Color).path = path;
    return solid;
}

template <class T, class Change>
void changeEach(AssetTable<T>& table, const Change& change) {
    std::vector<T> changed(table.all().begin(), table.all().end());
    std::ranges::for_each(changed, change);
    table = {};
    table.addAll(std::move(changed));
}

void colorByProfile(FalseColors& shown) {
    Project& project = shown.project;
    changeEach(project.profiles, [&](Profile& profile) {
        shown.legend.push_back({.name = profile.name, .color = distinctColor(shown.legend.size())});
        profile = solidProfile(project, profile, shown.legend.back().color);
    });
    const AssetId primary = project.add(solidProfile(project, {}, primaryColor));
    const AssetId secondary = project.add(solidProfile(project, {}, secondaryColor));
    if (project.shapes.find(shown.asset) != nullptr) {
        Definition holder;
        holder.sharedShape = shown.asset;
        shown.asset = project.add(holder);
        shown.legend.clear();
    }
    shown.legend.insert(shown.legend.begin(), {{LegendEntry::Kind::Primary, {}, primaryColor},
                                               {LegendEntry::Kind::Secondary, {}, secondaryColor},
                                               {LegendEntry::Kind::Flat, {}, unassignedColor}});
    changeEach(project.definitions, [&](Definition& definition) {
        definition.tint = {};
        if (definition.profile == AssetId::None) {
            definition.profile = primary;
            definition.secondaryProfile =
                definition.secondaryProfile == AssetId::None ? secondary : definition.secondaryProfile;
        }
    });
    changeEach(project.palettes, [](Palette& palette) {
        for (PaletteColor& paint : palette.colors) {
            paint = {paint.route == Route::Flat ? unassignedColor : Color{}, paint.route};
        }
    });
}

void colorByMaterial(FalseColors& shown) {
    Project& project = shown.project;
    std::map<AssetId, Color> colors;
    shown.legend.push_back({LegendEntry::Kind::Nothing, {}, {}});
    for (const Material& material : project.materials.all()) {
        const Color color = distinctColor(colors.size());
        colors[material.id] = color;
        shown.legend.push_back({.name = material.name, .color = color});
    }
    changeEach(project.definitions, [&](Definition& definition) {
        definition.profile = definition.secondaryProfile = AssetId::None;
        definition.tint = colors[definition.material];
    });
    changeEach(project.palettes, [&](Palette& palette) {
        for (PaletteColor& paint : palette.colors) {
            const Route kept = paint.route == Route::Flat ? Route::Inherit : paint.route;
            paint = {colors[paint.material], paint.material != AssetId::None ? Route::Flat : kept};
        }
    });
}

} // namespace

FalseColors falseColors(const Project& project, AssetId asset, ViewMode mode) {
    FalseColors shown{project, asset};
    if (mode == ViewMode::Profiles) {
        colorByProfile(shown);
    } else if (mode == ViewMode::Materials) {
        colorByMaterial(shown);
    }
    return shown;
}

} // namespace vx
