#include "core/view/light_sources.h"

#include <numbers>

namespace vx {
namespace {

/// The view's exposure is fixed for daylight, so glowing cells light more than they would by measure.
constexpr float glowGain = 6;

glm::vec3 linearLightOf(Color color) {
    return {linearFromSrgb(color.r), linearFromSrgb(color.g), linearFromSrgb(color.b)};
}

glm::vec3 meanEmission(const Project& project, const Profile& profile) {
    constexpr int taps = 8;
    glm::vec3 sum(0);
    for (const Direction direction : allDirections) {
        const ProfileFace* face = profile.faceToward(direction);
        const Texture texture = face != nullptr ? project.images.texture(face->map(MapKind::Emission)) : Texture{};
        for (int tap = 0; texture && tap < taps * taps; ++tap) {
            sum += linearLightOf(texture.sample((glm::dvec2(glm::ivec2(tap % taps, tap / taps)) + 0.5) / double{taps}));
        }
    }
    return sum / static_cast<float>(taps * taps * allDirections.size());
}

} // namespace

LightSource LightFinder::glowOf(const ResolvedBlock& block) {
    const Shape& shape = *block.shape;
    const auto areaOf = [&](double cells) { return static_cast<float>(std::pow(cells / shape.cellCount(), 2.0 / 3)); };
    LightSource glow{glm::dvec3(shape.bounds().low + shape.bounds().high) / (2.0 * shape.resolution())};
    if (block.primaryProfile != nullptr) {
        const auto [known, isNew] = profiles_.try_emplace(block.primaryProfile);
        known->second = isNew ? meanEmission(looks_, *block.primaryProfile) : known->second;
        glow.color = known->second * areaOf(shape.filledCount());
    }
    const auto glowOfCell = [&](CellValue value) {
        const PaletteColor* paint = block.paintOf(value);
        return paint != nullptr && paint->finish.emission > 0
                   ? linearLightOf(paint->color) *
                         static_cast<float>(paint->finish.emission * paint->finish.emissionPower)
                   : glm::vec3(0);
    };
    if (std::ranges::any_of(shape.values(), [&](CellValue value) { return glowOfCell(value) != glm::vec3(0); })) {
        glm::vec3 sum(0);
        int count = 0;
        for (const auto& [cells, value] : shape.runs()) {
            sum += glowOfCell(value) * static_cast<float>(cells);
            count += glowOfCell(value) != glm::vec3(0) ? cells : 0;
        }
        glow.color += sum / static_cast<float>(count) * areaOf(count);
    }
    glow.color *= glowGain;
    return glow;
}

const std::vector<LightSource>& LightFinder::glowOf(const BlockResolver& resolver, const ChunkPtr& chunk) {
    const auto [known, isNew] = chunks_.try_emplace(chunk);
    std::vector<LightSource> byEntry(1);
    for (const Block& block : isNew ? chunk->key() : std::span<const Block>()) {
        byEntry.push_back(glowOf(resolver.resolve(block)));
    }
    if (std::ranges::any_of(byEntry, [](const LightSource& each) { return each.color != glm::vec3(0); })) {
        chunk->bounds().forEach([&](glm::ivec3 at) {
            if (const LightSource& glow = byEntry[chunk->entry(Chunk::indexOf(at))]; glow.color != glm::vec3(0)) {
                known->second.push_back({glm::dvec3(at) + glow.position, glow.color});
            }
        });
    }
    return known->second;
}

std::vector<LightSource> LightFinder::sourcesIn(const Project& project, const Scene& scene, const Box& blocks) {
    if (!looks_.palettes.sameAs(project.palettes) || !looks_.profiles.sameAs(project.profiles) ||
        !looks_.definitions.sameAs(project.definitions) || !looks_.shapes.sameAs(project.shapes) ||
        !looks_.images.sameAs(project.images) || looks_.settings != project.settings) {
        chunks_.clear();
        profiles_.clear();
    }
    looks_ = project;
    std::erase_if(chunks_, [](const auto& entry) { return entry.first.use_count() == 1; });
    const BlockResolver resolver(project);
    std::vector<LightSource> sources;
    const auto add = [&](const LightSource& source) {
        if (glm::clamp(source.position, glm::dvec3(blocks.low), glm::dvec3(blocks.high) - 1e-6) == source.position) {
            sources.push_back(source);
        }
    };
    const auto glowsIn = [&](const Grid& grid, const Box& chunks) {
        std::vector<LightSource> glows;
        for (const PlacedChunk& placed : grid.chunks()) {
            for (const LightSource& glow :
                 chunks.contains(placed.position) ? glowOf(resolver, placed.chunk) : std::vector<LightSource>()) {
                glows.push_back({glow.position + glm::dvec3(placed.position * chunkSide), glow.color});
            }
        }
        return glows;
    };
    std::ranges::for_each(glowsIn(scene.grid, blocks.coarsened(chunkShift)), add);
    std::vector<std::vector<LightSource>> ofModels;
    ofModels.reserve(scene.models.size());
    for (const SceneModel& model : scene.models) {
        ofModels.push_back(glowsIn(model.grid, model.grid.bounds().coarsened(chunkShift)));
    }
    for (const Placement& placement : scene.placements) {
        for (const LightSource& glow : ofModels[placement.model]) {
            const double area = std::pow(std::abs(glm::determinant(placement.transform)), 2.0 / 3);
            add({placement.transform * glm::dvec4(glow.position, 1), glow.color * static_cast<float>(area)});
        }
    }
    forEachPlaced(project, scene.asset, [&](const PlacedNode& node) {
        if (const auto& lamp = node.instance().marking->light; lamp && !node.hidden) {
            add({node.frame[3], linearLightOf(lamp->color) * static_cast<float>(lamp->strength / std::numbers::pi),
                 -glm::dvec3(node.frame[2]) / std::max(glm::length(glm::dvec3(node.frame[2])), 1e-9),
                 lamp->kind == Lamp::Kind::Spot ? static_cast<float>(std::cos(glm::radians(lamp->angle / 2))) : -1});
        }
    });
    return sources;
}

} // namespace vx
