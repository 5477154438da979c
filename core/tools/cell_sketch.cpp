#include "core/tools/cell_sketch.h"

#include "core/material/resample.h"
#include "core/model/parameter.h"
#include "core/model/scene.h"
#include "core/tools/canvas.h"

namespace vx {

CodeColor codeColorOf(const PaletteColor& color) {
    const auto byte = [](double share) -> CodeColor { return std::lround(255 * share); };
    return color.color.r << 16 | color.color.g << 8 | color.color.b | byte(1 - color.finish.opacity) << 24 |
           byte(color.finish.emission) << 32 | byte(color.finish.metallic) << 40;
}

PaletteColor paletteColorOfCode(CodeColor color) {
    const auto share = [&](int shift) { return std::round(static_cast<double>(color >> shift & 255) / 2.55) / 100; };
    return {.color = colorOfTriple(glm::ivec3(color >> 16 & 255, color >> 8 & 255, color & 255)),
            .route = Route::Flat,
            .finish = {1 - share(24), share(32), share(40), share(24) + share(40) > 0 ? 0.8 : 0}};
}

CellSketch::CellSketch(const Project& project, AssetId asset)
    : resolver_(project), asset_(asset), grid_(gridOf(project, asset)),
      limits_(Canvas(project, asset, Unit::Cell).limits()), shift_(project.settings.cellShift()) {}

CodeColor CellSketch::shownBy(const ResolvedBlock& block, CellValue value, int y) {
    const FaceLook look = faceLook(block, value, y, Direction::Top);
    const auto [mean, isNew] = means_.try_emplace(look.face);
    if (const Texture texture = isNew ? colorTexture(resolver_.project(), look) : Texture{}) {
        mean->second = resampled(texture, 1, 1, TexelKind::Light).at(0, 0);
    }
    const PaletteColor* paint = block.paintOf(value);
    return codeColorOf({.color = mean->second * look.tint, .finish = paint != nullptr ? paint->finish : Finish{}});
}

CodeColor CellSketch::at(glm::ivec3 cell) {
    if (const glm::ivec3 position = cell >> shift_; position != last_) {
        last_ = position;
        const auto draft = drafts_.find(position);
        lastDraft_ = draft != drafts_.end() ? &draft->second : nullptr;
        const Block* block = grid_.blockAt(position);
        lastBlock_ =
            block != nullptr && !isBillboard(resolver_.project(), *block) ? resolver_.resolve(*block) : ResolvedBlock{};
    }
    cell &= (1 << shift_) - 1;
    const int index = cell.x | (cell.z | cell.y << shift_) << shift_;
    if (const int written = lastDraft_ != nullptr ? (*lastDraft_)[index] : 0; written != 0) {
        return colors_[written] != unpaintedCell
                   ? colors_[written]
                   : (lastBlock_.shape != nullptr ? shownBy(lastBlock_, ownMaterial, cell.y) : 0xFFFFFF);
    }
    const CellValue value = lastBlock_.shape != nullptr ? lastBlock_.shape->value(index) : emptyCell;
    return value == emptyCell ? noCell : shownBy(lastBlock_, value, cell.y);
}

bool CellSketch::isOpen(const Box& blocks) const {
    constexpr int widest = 4;
    bool open = glm::all(glm::lessThanEqual(blocks.size(), glm::ivec3(widest)));
    (open ? blocks : Box{}).forEach([&](glm::ivec3 at) { open = open && drafts_.contains(at); });
    return open;
}

std::uint16_t CellSketch::numberOf(CodeColor color) {
    if (const auto known = numbers_.find(color); known != numbers_.end()) {
        return known->second;
    }
    // So few are left at these steps that there is room for them all.
    if (const CodeColor coarse = (color & 0xF8F8F8) | 0x040404;
        colors_.size() > mostColors && color >= 0 && color != coarse) {
        return numberOf(coarse);
    }
    colors_.push_back(color);
    return numbers_[color] = static_cast<std::uint16_t>(colors_.size() - 1);
}

void CellSketch::fill(const Box& cells, CodeColor color) {
    const int side = 1 << shift_;
    const std::uint16_t number = numberOf(color);
    cells.intersected(limits_).coarsened(shift_).forEach([&](glm::ivec3 position) {
        Draft& draft = drafts_.try_emplace(position, side * side * side).first->second;
        lastDraft_ = position == last_ ? &draft : lastDraft_;
        const Box part = cells.moved(-position * side).intersected({{}, glm::ivec3(side)});
        Box{part.low, {part.low.x + 1, part.high.y, part.high.z}}.forEach([&](glm::ivec3 at) {
            std::fill_n(&draft[at.x + side * (at.z + side * at.y)], part.high.x - part.low.x, number);
        });
    });
}

/// The one that the asset is painted from already, or else a new one.
AssetId CellSketch::paletteIn(Project& project) const {
    for (const PlacedChunk& placed : grid_.chunks()) {
        for (const Block& block : placed.chunk->key()) {
            if (const ShapePtr& shape = project.shapeOf(block); shape && shape->painted()) {
                return shape->style().palette;
            }
        }
    }
    return project.add(namedAsset<Palette>(project.palettes.freeName(project.findAsset(asset_)->name)));
}

void CellSketch::applyTo(Project& project) const {
    std::vector<bool> used(colors_.size());
    std::map<glm::ivec3, const Draft*, PositionLess> ordered;
    for (const auto& [position, draft] : drafts_) {
        ordered[position] = &draft;
        std::ranges::for_each(draft, [&](std::uint16_t number) { used[number] = true; });
    }
    std::optional<Palette> palette;
    std::unordered_map<CodeColor, CellValue> values;
    std::vector<Ink> inks(colors_.size());
    for (std::size_t number = 1; number < colors_.size(); ++number) {
        if (!used[number] || colors_[number] < 0) {
            continue;
        }
        if (!palette) {
            const AssetId id = paletteIn(project);
            palette = *project.palettes.find(id);
            for (CellValue value = 0; const PaletteColor& color : palette->colors) {
                // In a block with images, any other route would tint them.
                values.try_emplace(
                    color.route == Route::Flat || project.definitions.empty() ? codeColorOf(color) : noCell, ++value);
            }
        }
        const PaletteColor wanted = paletteColorOfCode(colors_[number]);
        const auto [known, isNew] = values.try_emplace(codeColorOf(wanted), palette->colors.size() + 1);
        palette->colors.insert(palette->colors.end(), isNew ? 1 : 0, wanted);
        inks[number] = {known->second, palette->id};
    }
    if (palette) {
        project.palettes.put(*std::move(palette));
    }
    constexpr std::size_t mostOpenBlocks = 1024;
    const int side = 1 << shift_;
    CellEditor editor(project, grid_);
    for (const auto& [position, draft] : ordered) {
        const bool isEven = std::ranges::count(*draft, draft->front()) == std::ssize(*draft);
        for (int index = 0, end = 0; index < std::ssize(*draft); index = end) {
            const std::uint16_t number = (*draft)[index];
            for (end = isEven ? side * side * side : index + 1; end % side != 0 && (*draft)[end] == number;) {
                ++end;
            }
            const auto cellAt = [&, corner = position * side](int place) {
                return corner + glm::ivec3(place % side, place >> 2 * shift_, (place >> shift_) % side);
            };
            const Box run{cellAt(index), cellAt(end - 1) + 1};
            if (number != 0 && colors_[number] == noCell) {
                editor.erase(run);
            } else if (number != 0) {
                editor.add(run, inks[number]);
                editor.paint(run, inks[number]);
            }
        }
        if (editor.openBlocks() > mostOpenBlocks) {
            editor.build();
        }
    }
    const Grid grid = editor.build();
    project = editor.project();
    putGrid(project, asset_, grid);
}

} // namespace vx
