#include "core/exchange/vox_material.h"

#include "core/base/text.h"

#include <cmath>

namespace vx {
namespace {

/// Ours alone. MagicaVoxel leaves a roughness and a metal in every lamp, where they mean nothing.
constexpr std::string_view glossyLampKey = "_glossy";

using VoxKeys = std::initializer_list<std::string_view>;

std::string_view voxText(const VoxPairs& pairs, std::string_view key) {
    const auto found = std::ranges::find(pairs, key, &VoxPairs::value_type::first);
    return found != pairs.end() ? trimmed(found->second) : std::string_view();
}

/// The first of these that is given.
std::optional<double> voxNumber(const VoxPairs& pairs, VoxKeys keys) {
    for (const std::string_view key : keys) {
        if (const auto value = parseNumber(voxText(pairs, key))) {
            return value;
        }
    }
    return std::nullopt;
}

double tidied(double value, double low = 0, double high = 1) {
    return std::round(std::clamp(value, low, high) * 1e4) / 1e4;
}

void setVoxText(VoxPairs& pairs, std::string_view key, std::string_view text) {
    const auto found = std::ranges::find(pairs, key, &VoxPairs::value_type::first);
    (found != pairs.end() ? *found : pairs.emplace_back(key, "")).second = text;
}

std::string_view voxTypeFor(const Finish& finish) {
    if (finish.opacity < 1) {
        return finish.metallic > 0 || finish.emission > 0 ? "_blend" : (finish.cloud > 0 ? "_media" : "_glass");
    }
    if (finish.emission > 0) {
        return "_emit";
    }
    return finish.metallic > 0 || finish.smoothness > 0 ? "_metal" : "_diffuse";
}

} // namespace

Finish finishOfVoxMaterial(const VoxPairs& material) {
    const std::string_view type = voxText(material, "_type");
    const bool blend = type == "_blend";
    const bool glass = type == "_glass" || type == "_media";
    const bool glossyLamp = type == "_emit" && !voxText(material, glossyLampKey).empty();
    const auto number = [&](VoxKeys keys, double absent) { return voxNumber(material, keys).value_or(absent); };
    Finish finish;
    if (glass || blend) {
        // The clearest glass still shows in MagicaVoxel, by refraction; here only its colour can show it.
        finish.opacity = tidied(1 - number({"_trans", "_alpha", "_weight"}, blend ? 0 : 0.5), 0.1);
    }
    if (finish.opacity < 1) {
        finish.refraction = tidied(number({"_ri"}, 1 + number({"_ior"}, 0.3)), 1, 3);
        finish.cloud = type == "_media" ? tidied(number({"_d"}, 0.05), 0.0001) : 0;
    }
    if (type == "_metal" || blend || glossyLamp) {
        finish.metallic = tidied(number({"_metal", type == "_metal" ? "_weight" : "_metal"}, 0));
    }
    if (type == "_emit" || blend) {
        finish.emission = tidied(number({"_emit", blend ? "_emit" : "_weight"}, 0));
    }
    if (finish.emission > 0) {
        finish.emissionPower = tidied(std::exp2(std::min(number({"_flux"}, 0), 10.0)), 0, 1000);
    }
    if (type == "_metal" || glass || blend || glossyLamp) {
        finish.smoothness = tidied(1 - number({"_rough"}, 0.1));
    }
    return finish;
}

VoxPairs voxMaterialOf(const Finish& finish, const VoxPairs& read) {
    VoxPairs pairs = read;
    if (finishOfVoxMaterial(read) == finish) {
        return pairs;
    }
    if (const std::string_view type = voxTypeFor(finish); type != voxTypeFor(finishOfVoxMaterial(read))) {
        setVoxText(pairs, "_type", type);
        std::erase_if(pairs,
                      [](const auto& pair) { return pair.first == "_weight"; }); // It was the old type's strength.
    }
    const std::string_view type = voxTypeFor(finish);
    const auto differs = [&](double Finish::* part) { return finishOfVoxMaterial(pairs).*part != finish.*part; };
    const auto put = [&](VoxKeys keys, double value) {
        for (const std::string_view key : keys) {
            if (key != "_weight" || !voxText(pairs, key).empty()) {
                setVoxText(pairs, key, numberText(std::round(value * 1e6) / 1e6));
            }
        }
    };
    if (type == "_emit" && (finish.smoothness > 0 || finish.metallic > 0)) {
        put({glossyLampKey}, 1);
    }
    if (differs(&Finish::opacity)) {
        put({"_trans", "_alpha", "_weight"}, 1 - finish.opacity);
    }
    if (differs(&Finish::metallic)) {
        put({"_metal", type == "_metal" ? "_weight" : "_metal"}, finish.metallic);
    }
    if (differs(&Finish::emission)) {
        put({"_emit", type == "_emit" ? "_weight" : "_emit"}, finish.emission);
    }
    if (differs(&Finish::smoothness)) {
        put({"_rough"}, 1 - finish.smoothness);
    }
    if (finish.emission > 0 && differs(&Finish::emissionPower)) {
        put({"_flux"}, std::log2(std::max(finish.emissionPower, 1e-4)));
    }
    if (finish.opacity < 1 && differs(&Finish::refraction)) {
        put({"_ior"}, finish.refraction - 1);
        put({"_ri"}, finish.refraction);
    }
    if (type == "_media" && differs(&Finish::cloud)) {
        put({"_d"}, finish.cloud);
    }
    return pairs;
}

} // namespace vx
