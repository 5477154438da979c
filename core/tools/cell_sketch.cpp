#include "core/tools/cell_sketch.h"

#include "core/material/resample.h"
#include "core/model/parameter.h"
#include "core/model/scene.h"
#include "core/tools/canvas.h"

namespace vx {
namespace {

/// Visits the cells of a block that are not 0, in boxes of one number. Rows and layers that repeat count as one.
template <class Visit>
void forEachEvenBox(std::span<const std::uint16_t> numbers, int side, const Visit& visit) {
    const auto repeats = [](const std::uint16_t* first, int length, int most) {
        int count = 1;
        while (count < most && std::equal(first, first + length, first + count * length)) {
            ++count;
        }
        return count;
    };
    for (glm::ivec3 at(0), size(0); at.y < side; at.y += size.y) {
        size.y = repeats(&numbers[at.y * side * side], side * side, side - at.y);
        for (at.z = 0; at.z < side; at.z += size.z) {
            const std::uint16_t* row = &numbers[(at.y * side + at.z) * side];
            size.z = repeats(row, side, side - at.z);
            for (at.x = 0; at.x < side; at.x += size.x) {
                size.x = std::find_if(row + at.x, row + side, [&](int next) { return next != row[at.x]; }) - row - at.x;
                if (row[at.x] != 0) {
                    visit(Box{at, at + size}, row[at.x]);
                }
            }
        }
    }
}

} // namespace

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

CellSketch::Draft& CellSketch::draftAt(glm::ivec3 position) {
    if (written_.second == nullptr || written_.first != position) {
        written_ = {position, &drafts_.try_emplace(position, 1 << 3 * shift_).first->second};
        lastDraft_ = position == last_ ? written_.second : lastDraft_;
    }
    return *written_.second;
}

void CellSketch::set(glm::ivec3 cell, CodeColor color) {
    if (writtenNumber_ == 0 || colors_[writtenNumber_] != color) {
        writtenNumber_ = numberOf(color);
    }
    if (limits_.contains(cell)) {
        const glm::ivec3 within = cell & ((1 << shift_) - 1);
        draftAt(cell >> shift_)[within.x | (within.z | within.y << shift_) << shift_] = writtenNumber_;
    }
}

void CellSketch::fill(const Box& cells, CodeColor color) {
    const int side = 1 << shift_;
    const std::uint16_t number = numberOf(color);
    cells.intersected(limits_).coarsened(shift_).forEach([&](glm::ivec3 position) {
        Draft& draft = draftAt(position);
        const Box part = cells.moved(-position * side).intersected({{}, glm::ivec3(side)});
        if (part.volume() == std::ssize(draft)) {
            std::ranges::fill(draft, number);
            return;
        }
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
        forEachEvenBox(draft, 1 << shift_, [&](const Box&, int number) { used[number] = true; });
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
        const bool wasThere = grid_.blockAt(position) != nullptr;
        forEachEvenBox(*draft, side, [&, corner = position * side](const Box& cells, int number) {
            if (colors_[number] == noCell) {
                editor.erase(cells.moved(corner));
                return;
            }
            editor.add(cells.moved(corner), inks[number]);
            if (wasThere) {
                editor.paint(cells.moved(corner), inks[number]);
            }
        });
        if (editor.openBlocks() > mostOpenBlocks) {
            editor.build();
        }
    }
    const Grid grid = editor.build();
    project = editor.project();
    putGrid(project, asset_, grid);
}

} // namespace vx
