#include "core/joining/join_presets.h"

#include "core/base/text.h"
#include "core/edit/asset_links.h"
#include "core/edit/project_walk.h"
#include "core/joining/piece_cutting.h"
#include "core/material/painted_images.h"

#include <set>

namespace vx {
namespace {

/// In sixteenths of a block. Runs lie along x, and slopes rise toward -z.
bool inPlainPiece(JoinPreset preset, glm::dvec3 at) {
    const glm::dvec3 aside = glm::abs(at - 8.0);
    const bool rail = aside.z < 1 && (std::abs(at.y - 5.5) < 1.5 || std::abs(at.y - 11.5) < 1.5);
    switch (preset) {
    case JoinPreset::Fence: return rail || (aside.x < 2 && aside.z < 2);
    case JoinPreset::Gate:
        return rail || (aside.z < 1 && at.y > 2 && at.y < 15 && (aside.x > 6 || std::abs(aside.x - 2) < 1));
    case JoinPreset::Wall: return (aside.z < 3 && at.y < 13) || (aside.x < 4 && aside.z < 4);
    case JoinPreset::Pane: return aside.z < 1;
    case JoinPreset::Pipe: return std::hypot(aside.y, aside.z) < (aside.x > 7 ? 4 : 3.2);
    case JoinPreset::Stair: return at.y < 8 || at.z < 8;
    default: return std::floor(at.y / 2) + std::floor(at.z / 2) < 8;
    }
}

/// The image with its frame replaced by the texels within, mirrored.
Image withoutFrame(const Texture& texture, double share) {
    Image image = texture.copy();
    const auto inward = [share](int at, int size) {
        const int frame = std::min(static_cast<int>(std::ceil(size * share)), size / 4);
        return at < frame ? 2 * frame - 1 - at : (at >= size - frame ? 2 * (size - frame) - 1 - at : at);
    };
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.at(x, y) = texture.texel(inward(x, image.width), inward(y, image.height));
        }
    }
    return image;
}

class SetMaker {
public:
    SetMaker(Project& project, AssetId id, JoinPreset preset)
        : definition(*project.definitions.find(id)), project_(project), preset_(preset),
          resolution_(project.settings.resolution), straight_(project.shapeOf({.definition = id})) {}

    void makeRun() {
        const ShapePtr run = runningAlongX(straightPiece());
        joining.group = preset_ == JoinPreset::Pipe ? "pipe" : (preset_ == JoinPreset::Pane ? "pane" : "fence");
        joining.joinsSolid = preset_ != JoinPreset::Pipe;
        if (preset_ == JoinPreset::Gate) {
            const AssetId gate = addPiece("straight", run);
            addRule(gate, {{{1, 0, 0}, Neighbour::Joined}, {{-1, 0, 0}, Neighbour::Joined}});
            addRule(gate, {{{1, 0, 0}, Neighbour::Joined}});
            return;
        }
        addJunctions(preset_ == JoinPreset::Pipe, [&](Sides sides) { return junctionOf(*run, sides); });
    }

    void makeSlope() {
        using enum Neighbour;
        const ShapePtr slope = risingTowardBack(straightPiece());
        const AssetId straight = addPiece("straight", slope);
        const AssetId outer = addPiece("outer corner", commonToTurns(slope, {0, 1}));
        const AssetId inner = addPiece("inner corner", unitedTurns(slope, {0, 1}));
        const AssetId whole = addPiece("whole", Shape::filledWith(resolution_, slope->values().back(), slope->style()));
        constexpr glm::ivec3 up(0, 1, 0);
        constexpr glm::ivec3 back(0, 0, -1);
        constexpr glm::ivec3 left(-1, 0, 0);
        // It rises toward the course above; failing that, away from the one below; and else away from the open.
        addRule(whole, {{up, Joined}});
        addRule(inner, {{up + back, Joined}, {up + left, Joined}});
        addRule(straight, {{up + back, Joined}});
        addRule(outer, {{up + back + left, Joined}});
        addRule(outer, {{back, Joined}, {left, Joined}, {-back, Apart}, {-left, Apart}, {-back - left - up, Joined}});
        addRule(inner, {{-back, Joined}, {-left, Joined}, {-back - left, Apart}, {-back - left - up, Joined}});
        if (preset_ == JoinPreset::Roof) {
            addRule(addPiece("peak", commonToTurns(slope, {0, 1, 2, 3})), {{back, Apart},
                                                                           {left, Apart},
                                                                           {-back, Apart},
                                                                           {-left, Apart},
                                                                           {back - up, Joined},
                                                                           {left - up, Joined}});
            addRule(addPiece("ridge end", commonToTurns(slope, {0, 1, 2})),
                    {{back, Apart}, {-back, Apart}, {-left, Apart}, {-left - up, Joined}, {back - up, Joined}});
            addRule(addPiece("ridge", commonToTurns(slope, {0, 2})),
                    {{back, Apart}, {-back, Apart}, {back - up, Joined}, {-back - up, Joined}});
            addRule(straight, {{-back - up, Joined}, {back - up, Apart}, {-back, Apart}});
        } else {
            addRule(straight, {{-back - up, Joined}, {-back, Apart}});
            addRule(straight, {{back, Solid}, {-back, Open}, {left, Joined}, {-left, Joined}});
        }
        addRule(outer, {{back, Joined}, {left, Joined}, {-back, Apart}, {-left, Apart}});
        if (preset_ == JoinPreset::Roof) {
            addRule(straight, {{back, Joined}, {-back, Apart}, {left, Joined}});
            addRule(inner, {{back, Joined}, {left, Joined}, {-back, Joined}, {-left, Joined}, {-back - left, Apart}});
            addRule(whole, {{back, Joined}, {left, Joined}, {-back, Joined}, {-left, Joined}});
        }
        addRule(straight, {});
    }

    Result<> makeConnectedTexture() {
        const Profile* framed = project_.profiles.find(definition.profile);
        if (framed == nullptr || framed->layering) {
            return fail(inQuotes(definition.name) +
                        " needs a profile with images first, whose frames can then be joined");
        }
        const int frame = std::max(resolution_ / 16, 1);
        if (definition.secondaryProfile == AssetId::None) {
            definition.secondaryProfile = addUnframed(*framed, std::max(1.0 / 8, 1.0 / resolution_));
        }
        auto palette = namedAsset<Palette>(project_.palettes.freeName(definition.name + " inside"));
        palette.colors.push_back({.route = Route::Secondary});
        const AssetId inside = project_.add(std::move(palette));
        addJunctions(true, [&](Sides sides) { return framedCube(resolution_, frame, sides, 1, inside); });
        return {};
    }

    void makeRandomTurns() {
        joining.rules.push_back({.turns = false, .pieces = {{.turn = 0}, {.turn = 1}, {.turn = 2}, {.turn = 3}}});
    }

    Definition definition;
    Joining joining;

private:
    const ShapePtr& straightPiece() {
        if (!straight_ || straight_->full() || straight_->empty()) {
            straight_ = drawnShape(resolution_, [this](glm::dvec3 at) { return inPlainPiece(preset_, at); });
            definition.sharedShape = AssetId::None;
            definition.shape = straight_;
        }
        return straight_;
    }

    /// None for the definition's own shape.
    AssetId addPiece(const std::string& word, const ShapePtr& shape) {
        if (sameShape(shape, straight_)) {
            return AssetId::None;
        }
        auto piece = namedAsset<NamedShape>(project_.shapes.freeName(definition.name + ' ' + word));
        piece.shape = shape;
        return project_.add(std::move(piece));
    }

    void addRule(AssetId shape, std::span<const std::pair<glm::ivec3, Neighbour>> demands) {
        JoinRule& rule = joining.rules.emplace_back(JoinRule{.pieces = {{shape}}});
        for (const auto& [offset, wanted] : demands) {
            rule.pattern[placeInPattern(offset)] = wanted;
        }
    }
    void addRule(AssetId shape, std::initializer_list<std::pair<glm::ivec3, Neighbour>> demands) {
        addRule(shape, std::span(demands.begin(), demands.size()));
    }

    /// A rule for each set of joined sides that is no turn of another.
    void addJunctions(bool alsoUpAndDown, const std::function<ShapePtr(Sides)>& pieceFor) {
        using enum Direction;
        const std::array<std::pair<std::string, std::vector<Direction>>, 6> level{
            {{"straight", {Right, Left}},
             {"corner", {Right, Forward}},
             {"end", {Right}},
             {"tee", {Right, Left, Forward}},
             {"cross", {Right, Left, Forward, Back}},
             {"post", {}}}};
        constexpr std::array endings{"", " up", " down", " through"};
        for (int upright = 0; upright < (alsoUpAndDown ? 4 : 1); ++upright) {
            for (const auto& [word, joined] : level) {
                Sides sides(upright << indexOf(Top));
                for (const Direction side : joined) {
                    sides.set(indexOf(side));
                }
                std::vector<std::pair<glm::ivec3, Neighbour>> demands;
                for (const Direction side : allDirections) {
                    if (alsoUpAndDown || axisOf(side) != 1) {
                        demands.emplace_back(normalOf(side),
                                             sides[indexOf(side)] ? Neighbour::Joined : Neighbour::Apart);
                    }
                }
                addRule(addPiece(word + endings[upright], pieceFor(sides)), demands);
            }
        }
    }

    AssetId addUnframed(Profile profile, double frameShare) {
        profile.name = project_.profiles.freeName(profile.name + " inside");
        const AssetId id = project_.add(profile);
        for (int slot = 0; slot < faceSlotCount; ++slot) {
            for (int map = 0; profile.faces[slot] && map < mapKindCount; ++map) {
                if (const Texture texture = project_.images.texture(profile.faces[slot]->maps[map])) {
                    const Image inside = withoutFrame(texture, frameShare);
                    const TexturePlace place{id, {static_cast<FaceSlot>(slot), static_cast<MapKind>(map)}};
                    startImage(project_, place, {});
                    project_.images.paint(imageAt(project_, place).path, std::make_shared<const Image>(inside));
                }
            }
        }
        return id;
    }

    Project& project_;
    JoinPreset preset_;
    int resolution_;
    ShapePtr straight_;
};

/// Its blocks go back to its own shape, and the pieces that nothing else uses are removed.
void dropPieces(Project& project, AssetId id) {
    std::set<AssetId> pieces;
    for (const JoinRule& rule : project.definitions.find(id)->joining->rules) {
        std::ranges::transform(rule.pieces, std::inserter(pieces, pieces.end()), &JoinPiece::shape);
    }
    pieces.erase(AssetId::None);
    project.definitions.update(id, [](Definition& definition) { definition.joining = {}; });
    if (pieces.empty()) {
        return;
    }
    rewriteBlocks(project, [&](Block block) {
        if (block.definition == id && pieces.contains(block.sharedShape)) {
            block.sharedShape = AssetId::None;
        }
        return block;
    });
    for (const AssetId piece : pieces) {
        if (project.shapes.find(piece)->name.starts_with(project.definitions.find(id)->name + ' ') &&
            usersOf(project, piece).empty()) {
            project.shapes.remove(piece);
        }
    }
}

} // namespace

Result<> applyJoinPreset(Project& project, AssetId definition, JoinPreset preset) {
    Project changed = project;
    dropPieces(changed, definition);
    SetMaker maker(changed, definition, preset);
    if (preset == JoinPreset::RandomTurns) {
        maker.makeRandomTurns();
    } else if (preset == JoinPreset::ConnectedTexture) {
        VX_TRY(maker.makeConnectedTexture());
    } else if (preset == JoinPreset::Stair || preset == JoinPreset::Roof) {
        maker.makeSlope();
    } else {
        maker.makeRun();
    }
    maker.definition.joining = std::move(maker.joining);
    changed.definitions.put(std::move(maker.definition));
    project = std::move(changed);
    return {};
}

} // namespace vx
