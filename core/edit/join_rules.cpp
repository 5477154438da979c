#include "core/edit/join_rules.h"

#include "core/model/block_facts.h"

namespace vx {
namespace {

ShapePtr mirroredAlongX(const Shape& shape) {
    std::vector<CellValue> cells = shape.cells();
    for (auto row = cells.begin(); row != cells.end(); row += shape.resolution()) {
        std::reverse(row, row + shape.resolution());
    }
    return Shape::fromCells(shape.resolution(), cells, shape.style());
}

std::size_t chosenPiece(const JoinRule& rule, glm::ivec3 position) {
    double total = 0;
    for (const JoinPiece& piece : rule.pieces) {
        total += piece.weight;
    }
    double roll = total * static_cast<double>(mixHash(PositionHash{}(position), 0x101B) >> 40) / (1 << 24);
    for (std::size_t index = 0; index < rule.pieces.size(); ++index) {
        roll -= rule.pieces[index].weight;
        if (roll < 0) {
            return index;
        }
    }
    return 0;
}

} // namespace

JoinRules::JoinRules(const Project& project, const Definition& definition)
    : project_(project), definition_(definition) {
    for (const JoinRule& rule : definition.joining->rules) {
        for (int mirrored = 0; mirrored <= (rule.mirrors ? 1 : 0); ++mirrored) {
            Variant& variant = variants_.emplace_back(&rule);
            for (int place = 0; place < std::ssize(rule.pattern); ++place) {
                if (rule.pattern[place] != Neighbour::Any) {
                    variant.demands.push_back(
                        {offsetInPattern(place) * glm::ivec3(1 - 2 * mirrored, 1, 1), rule.pattern[place]});
                }
            }
            for (const JoinPiece& piece : rule.pieces) {
                variant.blocks.push_back(blockOf(piece, mirrored != 0));
            }
        }
    }
}

Block JoinRules::blockOf(const JoinPiece& piece, bool mirrored) const {
    Block block{.definition = definition_.id,
                .secondary = piece.look,
                .sharedShape = piece.shape,
                .turn = static_cast<std::uint8_t>((mirrored ? -piece.turn : piece.turn) & 3)};
    const ShapePtr named = project_.shapeOf(block);
    ShapePtr shape = mirrored && named ? mirroredAlongX(*named) : named;
    if (piece.look != AssetId::None) {
        // The look stands in for the secondary profile, so all of the block is made to show that.
        shape = shape ? shape : Shape::filledWith(project_.settings.resolution, ownMaterial);
        shape = shape->withStyle({.palette = shape->style().palette, .layout = Layout::Slabs, .secondaryHeight = 0});
    }
    if (!sameShape(shape, named)) {
        block.sharedShape = AssetId::None;
        block.shape = shape;
    }
    return block;
}

bool JoinRules::governs(const Block& block) const {
    const auto isPiece = [&](const Block& piece) {
        return piece.secondary == block.secondary && piece.sharedShape == block.sharedShape &&
               sameShape(piece.shape, block.shape);
    };
    return isPiece({}) || std::ranges::any_of(variants_, [&](const Variant& each) {
               return std::ranges::any_of(each.blocks, isPiece);
           });
}

bool JoinRules::sameAs(const JoinRules& other) const {
    return definition_.joining == other.definition_.joining &&
           std::ranges::equal(variants_, other.variants_, {}, &Variant::blocks, &Variant::blocks);
}

bool JoinRules::joins(const Block& other) const {
    if (other.definition == definition_.id) {
        return true;
    }
    const Joining& own = *definition_.joining;
    const Definition* theirs = project_.definitions.find(other.definition);
    if (theirs != nullptr && !own.group.empty() && theirs->joining->group == own.group) {
        return true;
    }
    if (!own.joinsSolid || !isSolid(project_, other) || isBillboard(project_, other)) {
        return false;
    }
    // Not the shape that rules gave it, or the outcome would depend on which block was mended first.
    const bool ruled = theirs != nullptr && !theirs->joining->rules.empty();
    const ShapePtr shape = project_.shapeOf(ruled ? Block{.definition = other.definition} : other);
    return !shape || shape->full();
}

Block JoinRules::choose(const Surroundings& around, glm::ivec3 position) const {
    const Block& present = *around[placeInPattern({0, 0, 0})];
    const auto isMet = [&](const Demand& demand, int turn) {
        const Block* other = around[placeInPattern(turnedVector(demand.offset, turn))];
        if (demand.wanted == Neighbour::Joined || demand.wanted == Neighbour::Apart) {
            return (other != nullptr && joins(*other)) == (demand.wanted == Neighbour::Joined);
        }
        return (other != nullptr && isSolid(project_, *other)) == (demand.wanted == Neighbour::Solid);
    };
    for (const Variant& variant : variants_) {
        const Block& piece = variant.blocks[chosenPiece(*variant.rule, position)];
        for (int tried = 0; tried < (variant.rule->turns ? 4 : 1); ++tried) {
            const int turn = variant.rule->turns ? present.turn - piece.turn + tried : 0;
            if (std::ranges::all_of(variant.demands, [&](const Demand& demand) { return isMet(demand, turn); })) {
                Block chosen = piece;
                chosen.turn = static_cast<std::uint8_t>((turn + piece.turn) & 3);
                chosen.drop = present.drop;
                chosen.unknown = present.unknown;
                return chosen;
            }
        }
    }
    return {.definition = present.definition, .turn = present.turn, .drop = present.drop, .unknown = present.unknown};
}

} // namespace vx
