#include "core/edit/baked_block.h"

#include "core/base/limits.h"

namespace vx {
namespace {

/// All that decides a cell's look, beside its palette colour.
struct BlockDress {
    const Definition* definition = nullptr;
    const Definition* secondary = nullptr;
    std::uint8_t turn = 0;
    Layout layout = Layout::Default;
    int secondaryHeight = 0;

    bool operator==(const BlockDress&) const = default;
};

BlockDress dressOf(const ResolvedBlock& block, int extraTurn) {
    if (block.looksAlikeAllOver()) {
        return {block.definition, nullptr, 0, Layout::Default, block.shape->resolution() / 2};
    }
    return {block.definition, block.secondary, static_cast<std::uint8_t>((block.turn + extraTurn) & 3),
            block.shape->style().layout, block.shape->secondaryHeight()};
}

/// Whether a cell's look can be kept by keeping its value, in a block dressed like its own.
bool keepsItsDress(const BakedBlock::Incoming& from) {
    return from.orientation->onBlocks ||
           (from.block->looksAlikeAllOver() && from.block->render != RenderMode::Billboard);
}

/// The colour that a cell shows, as a palette colour that needs no definition. Nullopt where it shows nothing.
std::optional<PaletteColor> flattened(const Project& project, const BakedBlock::Incoming& from) {
    const ResolvedBlock& block = *from.block;
    const int resolution = block.shape->resolution();
    const glm::ivec3 cell = from.cell & (resolution - 1);
    const glm::dvec3 centre = (glm::dvec3(cell) + 0.5) / static_cast<double>(resolution);
    PaletteColor paint;
    Color color;
    if (block.render == RenderMode::Billboard) {
        const FaceLook look = billboardLook(block);
        const bool onPlane = cell.x == cell.z || cell.x + cell.z == resolution - 1;
        color = onPlane ? surfaceColor(look, colorTexture(project, look), {centre.x, 1 - centre.y}) : Color{0, 0, 0, 0};
    } else {
        const auto isOpen = [&](Direction face) {
            const glm::ivec3 beside = from.cell + normalOf(face);
            const ResolvedBlock* other =
                from.grid != nullptr ? from.grid->blockAt(beside >> project.settings.cellShift()) : nullptr;
            return other == nullptr || !other->shape->filled(beside & (resolution - 1));
        };
        const std::array faces{from.orientation->shownFace,
                               Direction::Forward,
                               Direction::Right,
                               Direction::Left,
                               Direction::Back,
                               Direction::Top,
                               Direction::Bottom};
        const auto open = block.looksAlikeAllOver() ? faces.begin() : std::ranges::find_if(faces, isOpen);
        const Direction face = open != faces.end() ? *open : faces.front();
        const CellValue value = block.shape->value(cell);
        const FaceLook look = faceLook(block, value, cell.y, face);
        color = surfaceColor(look, colorTexture(project, look), imagePoint(look, face, centre));
        if (const PaletteColor* own = block.paintOf(value)) {
            paint = *own;
        }
        paint.material = materialOf(block, value, cell.y);
    }
    if (color.a == 0) {
        return std::nullopt;
    }
    paint.route = Route::Flat;
    paint.color = {color.r, color.g, color.b};
    if (!block.looksAlikeAllOver()) {
        paint.finish.opacity = color.a / 255.0;
    }
    return paint;
}

/// The cells of the new block, with a list of the colours that they use.
class CellPainter {
public:
    explicit CellPainter(int cellCount) : cells(cellCount, emptyCell) {}

    void keep(int index, const Palette* palette, CellValue value) {
        const PaletteColor* paint = palette != nullptr ? palette->colorOf(value) : nullptr;
        if (paint != nullptr && paint != lastKept_) {
            lastKept_ = paint;
            lastKeptValue_ = add(*paint, palette, value);
        }
        cells[index] = paint != nullptr ? lastKeptValue_ : ownMaterial;
    }
    void paintNew(int index, const PaletteColor& paint) { cells[index] = add(paint, nullptr, 0); }

    /// If all colours come from one palette, numbers the cells by it and returns it.
    AssetId returnToSolePalette() {
        if (colors.empty() || mixed_) {
            return AssetId::None;
        }
        for (CellValue& value : cells) {
            value = value > ownMaterial ? originalValues_[value - 1] : value;
        }
        colors.clear();
        return sole_->id;
    }

    std::vector<CellValue> cells;
    std::vector<PaletteColor> colors;

private:
    CellValue add(const PaletteColor& paint, const Palette* palette, CellValue original) {
        mixed_ = mixed_ || palette == nullptr || (sole_ != nullptr && sole_ != palette);
        sole_ = palette;
        const auto [known, isNew] =
            places_.try_emplace({paintKey(paint), original}, static_cast<CellValue>(colors.size() + 1));
        if (isNew) {
            colors.push_back(paint);
            originalValues_.push_back(original);
        }
        return known->second;
    }

    std::map<std::pair<PaintKey, CellValue>, CellValue> places_;
    std::vector<CellValue> originalValues_;
    const Palette* sole_ = nullptr;
    bool mixed_ = false;
    const PaletteColor* lastKept_ = nullptr;
    CellValue lastKeptValue_ = 0;
};

AssetId idOf(const Definition* definition) {
    return definition != nullptr ? definition->id : AssetId::None;
}

/// A block with these cells, given in the grid's axes. It has no shape where its definition gives the same.
Block dressedBlock(const Project& project, const BlockDress& dress, std::span<const CellValue> cells, AssetId palette) {
    Block block{.definition = idOf(dress.definition), .secondary = idOf(dress.secondary), .turn = dress.turn};
    ShapePtr shape =
        Shape::fromCells(project.settings.resolution, cells, {palette, dress.layout, dress.secondaryHeight});
    if (dress.turn != 0) {
        shape = shape->turned(-dress.turn);
    }
    const ShapePtr& given = project.shapeOf(block);
    if (given ? *given != *shape || shape->painted()
              : !shape->full() || shape->painted() || dress.layout != Layout::Default) {
        block.shape = std::move(shape);
    }
    return block;
}

} // namespace

std::optional<BakedBlock::Outcome> BakedBlock::mergeOver(const Block* existing) const {
    const auto first = std::ranges::find_if(incoming_, [](const Incoming& from) { return from.block != nullptr; });
    if (first == incoming_.end()) {
        return std::nullopt;
    }
    const Project& project = resolver_.project();
    const ResolvedBlock old = resolver_.resolve(existing != nullptr ? *existing : Block{});
    const bool hasOld = existing != nullptr && old.render != RenderMode::Billboard;
    const auto survives = [&](int index) {
        return hasOld && incoming_[index].block == nullptr && old.shape->filled(index);
    };
    const auto indices = std::views::iota(0, static_cast<int>(incoming_.size()));

    // The old block keeps its definition while some of it is left, unless it is transparent. Otherwise the incoming
    // cells bring theirs: that of an opaque one if there is any, since flat cells take on the block's render mode.
    BlockDress dress;
    if (old.render != RenderMode::Transparent && std::ranges::any_of(indices, survives)) {
        dress = dressOf(old, 0);
    } else {
        const auto opaque = std::find_if(first, incoming_.end(), [](const Incoming& from) {
            return from.block != nullptr && from.block->render == RenderMode::Opaque;
        });
        const Incoming& leader = opaque != incoming_.end() ? *opaque : *first;
        dress = dressOf(*leader.block, leader.orientation->turn);
        if (leader.block->render == RenderMode::Billboard) {
            if (leader.orientation->onBlocks &&
                std::ranges::all_of(incoming_, [&](const Incoming& from) { return from.block == leader.block; })) {
                return Outcome{{.definition = idOf(dress.definition), .drop = leader.block->drop}};
            }
            dress = {.secondaryHeight = resolution_ / 2};
        }
    }

    const BakeOrientation inPlace{.onBlocks = true};
    CellPainter painter(static_cast<int>(incoming_.size()));
    Incoming last;
    bool lastAgrees = false;
    for (const int index : indices) {
        const Incoming from = survives(index) ? Incoming{&old,
                                                         nullptr,
                                                         &inPlace,
                                                         {index % resolution_, index / (resolution_ * resolution_),
                                                          index / resolution_ % resolution_}}
                                              : incoming_[index];
        if (from.block == nullptr) {
            continue;
        }
        if (from.block != last.block || from.orientation != last.orientation) {
            last = from;
            lastAgrees = keepsItsDress(from) && dressOf(*from.block, from.orientation->turn) == dress;
        }
        if (lastAgrees) {
            painter.keep(index, from.block->palette, from.block->shape->value(from.cell & (resolution_ - 1)));
        } else if (const std::optional<PaletteColor> paint = flattened(project, from)) {
            painter.paintNew(index, *paint);
        }
    }
    if (std::ranges::all_of(painter.cells, [](CellValue value) { return value == emptyCell; })) {
        return std::nullopt;
    }
    Outcome outcome;
    const AssetId palette = painter.returnToSolePalette();
    outcome.block = dressedBlock(project, dress, painter.cells, palette);
    outcome.ownColors = std::move(painter.colors);
    return outcome;
}

} // namespace vx
