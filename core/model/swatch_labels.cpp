#include "core/model/swatch_labels.h"

#include "core/base/hash.h"
#include "core/base/text.h"

#include <unordered_map>

namespace vx {

std::vector<std::string> swatchLabelsOf(const Palette& palette) {
    UniqueNames names('-');
    std::vector<std::string> labels;
    std::unordered_map<std::uint32_t, int> unlabelled;
    for (const PaletteColor& color : palette.colors) {
        labels.push_back(!color.label.text.empty() && names.reserve(color.label.text) ? color.label.text : "");
        unlabelled[color.color.packed()] += labels.back().empty() ? 1 : 0;
    }
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const PaletteColor& color = palette.colors[index];
        if (labels[index].empty()) {
            labels[index] = hexColor(color.color).substr(1);
            if (unlabelled[color.color.packed()] > 1) {
                labels[index] += '-' + hexText(hashValues<Finish>({&color.finish, 1},
                                                                  color.vox.index * 4 + static_cast<int>(color.route)))
                                           .substr(0, 4);
            }
            labels[index] = names.claim(labels[index]);
        }
    }
    return labels;
}

std::optional<Color> colorOfSwatchLabel(std::string_view label) {
    return parseHexColor(label.substr(0, label.find('-')));
}

} // namespace vx
