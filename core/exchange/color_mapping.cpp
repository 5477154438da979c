#include "core/exchange/color_mapping.h"

#include "core/base/message.h"

namespace vx {

std::vector<UsedColor> usedColors(const Project& project) {
    std::map<Color, std::int64_t> counts;
    std::vector<std::int64_t> perSlot;
    const auto countGrid = [&](const Grid& grid) {
        for (const PlacedChunk& placed : grid.chunks()) {
            for (std::size_t entry = 0; entry < placed.chunk->key().size(); ++entry) {
                const Shape* shape = project.shapeOf(placed.chunk->key()[entry]).get();
                const Palette* palette = shape != nullptr ? project.palettes.find(shape->style().palette) : nullptr;
                if (palette == nullptr || shape->empty()) {
                    continue;
                }
                perSlot.assign(shape->values().size(), 0);
                for (int cell = 0; cell < shape->cellCount(); ++cell) {
                    if (shape->filled(cell)) {
                        perSlot[shape->slot(cell)] += placed.chunk->counts()[entry];
                    }
                }
                for (std::size_t slot = 0; slot < perSlot.size(); ++slot) {
                    if (const PaletteColor* paint = palette->colorOf(shape->values()[slot])) {
                        counts[paint->color] += perSlot[slot];
                    }
                }
            }
        }
    };
    for (const Object& object : project.objects.all()) {
        countGrid(object.grid);
    }
    for (const Level& level : project.levels.all()) {
        countGrid(level.grid);
    }
    std::vector<UsedColor> used;
    used.reserve(counts.size());
    for (const auto& [color, cells] : counts) {
        used.push_back({color, cells});
    }
    std::ranges::stable_sort(used, std::greater{}, &UsedColor::cells);
    return used;
}

MappedColor mappedColor(const Project& project, const ColorMapping& mapping, Color color) {
    if (const auto listed = std::ranges::find(mapping.colors, color, &MappedColor::from);
        listed != mapping.colors.end()) {
        return *listed;
    }
    MappedColor best{color, color};
    if (!mapping.nearest) {
        return best;
    }
    int least = std::numeric_limits<int>::max();
    const auto consider = [&](Color candidate, const std::string& material) {
        if (const int distance = colorDistance(color, candidate); distance < least) {
            least = distance;
            best = {color, candidate, material};
        }
    };
    for (const MappedColor& listed : mapping.colors) {
        consider(listed.to, listed.material);
    }
    if (const Palette* palette = mapping.palette.empty() ? nullptr : project.palettes.findByName(mapping.palette)) {
        for (const PaletteColor& swatch : palette->colors) {
            consider(swatch.color, {});
        }
    }
    return best;
}

ColorMapper::ColorMapper(Project& project, const ColorMapping& mapping, const std::string& fileName)
    : project_(project), before_(project), mapping_(mapping) {
    if (const Palette* known = mapping.palette.empty() ? nullptr : project.palettes.findByName(mapping.palette)) {
        palette_ = *known;
    } else {
        palette_.name = mapping.palette.empty() ? project.palettes.freeName(fileName) : mapping.palette;
        palette_.id = project.newId();
    }
    for (std::size_t index = 0; index < palette_.colors.size(); ++index) {
        slots_.emplace(palette_.colors[index].color, static_cast<CellValue>(index + 1));
    }
}

CellValue ColorMapper::slotFor(const PaletteColor& color) {
    if (byVoxIndex_[color.vox.index] != 0) {
        return byVoxIndex_[color.vox.index];
    }
    const MappedColor mapped = mappedColor(before_, mapping_, color.color);
    PaletteColor wanted = color;
    wanted.color = mapped.to;
    wanted.material = materialNamed(mapped.material);
    const bool kept = mapped.to == mapped.from;
    wanted.vox.index = kept ? color.vox.index : 0;
    CellValue found = 0;
    for (auto [slot, end] = slots_.equal_range(wanted.color); slot != end; ++slot) {
        const PaletteColor& swatch = palette_.colors[slot->second - 1];
        // A colour that is kept also keeps its glass or its glow, and stays apart from a twin in its own file.
        const bool same = swatch.vox.index == wanted.vox.index;
        if ((!kept || (swatch.finish == wanted.finish && (same || !givenOut_.contains(slot->second)))) &&
            (wanted.material == AssetId::None || swatch.material == wanted.material) && (found == 0 || same)) {
            found = slot->second;
            if (same) {
                break;
            }
        }
    }
    if (found == 0) {
        palette_.colors.emplace_back(wanted).label = {};
        found = slots_.emplace(wanted.color, static_cast<CellValue>(palette_.colors.size()))->second;
    }
    if (wanted.vox.index != 0) {
        givenOut_.insert(found);
        byVoxIndex_[wanted.vox.index] = found;
    }
    return found;
}

AssetId ColorMapper::materialNamed(const std::string& name) {
    if (name.empty()) {
        return AssetId::None;
    }
    if (const Material* known = project_.materials.findByName(name)) {
        return known->id;
    }
    warnings_.push_back(say("the project had no physical material \"%1\"; it was added with neutral values", name));
    return project_.add(namedAsset<Material>(name));
}

std::vector<std::string> ColorMapper::finish() {
    const Palette* old = project_.palettes.find(palette_.id);
    if (old == nullptr || *old != palette_) {
        project_.palettes.put(palette_);
    }
    return std::move(warnings_);
}

} // namespace vx
