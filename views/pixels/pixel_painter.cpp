#include "views/pixels/pixel_painter.h"

#include "core/edit/cell_editor.h"
#include "core/model/color_reduction.h"
#include "views/assets/image_source.h"

namespace vx {

PixelPainter::PixelPainter(EditorSession& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &EditorSession::selectedAssetChanged, this, &PixelPainter::followSelection);
    connect(&session, &EditorSession::editedAssetChanged, this, &PixelPainter::followSelection);
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (transaction_ && transaction_->stale()) {
            cancel();
        }
        if (changes.touches(AssetKind::Definition) || session_.project().profiles.find(place_.profile) == nullptr) {
            followSelection();
        }
    });
}

void PixelPainter::followSelection() {
    const Project& project = session_.project();
    for (const AssetId asset : {session_.selectedAsset(), session_.editedAsset(), place_.profile}) {
        const Definition* definition = project.definitions.find(asset);
        if (const Profile* profile = project.profiles.find(definition != nullptr ? definition->profile : asset);
            profile != nullptr && !profile->layering) {
            setPlace({profile->id, place_.slot});
            return;
        }
    }
    setPlace({});
}

void PixelPainter::setPlace(const TexturePlace& place) {
    if (std::exchange(place_, place) != place) {
        emit changed();
    }
}

void PixelPainter::changePen(const std::function<void(PixelPen&)>& change) {
    change(pen_);
    emit changed();
}

void PixelPainter::newImage(std::optional<int> side) {
    session_.edit(tr("New image"), [&](Project& project) { startImage(project, place_, side); });
}

glm::ivec2 PixelPainter::pixelAt(glm::dvec2 point) const {
    const PixelRect area = painted_.images.texture(imageAt(painted_, strokePlace_)).rect;
    return glm::floor(point * glm::dvec2(area.width, area.height));
}

void PixelPainter::pick(glm::dvec2 point) {
    const Texture texture = session_.project().images.texture(imageAt(session_.project(), place_));
    if (!texture || session_.palette() == AssetId::None) {
        return;
    }
    const PaletteColor wanted = paletteColorOf(texture.sample(point));
    const std::vector<PaletteColor>& colors = session_.project().palettes.find(session_.palette())->colors;
    const auto same = std::ranges::find_if(colors, [&](const PaletteColor& each) {
        return each.color == wanted.color && each.finish.opacity == wanted.finish.opacity;
    });
    auto value = static_cast<CellValue>(same - colors.begin() + 1);
    if (same == colors.end()) {
        session_.edit(tr("Add a picked colour"),
                      [&](Project& project) { value = findOrAddColor(project, session_.palette(), wanted); });
    }
    session_.setColor(session_.palette(), value);
}

void PixelPainter::press(glm::dvec2 point, Qt::KeyboardModifiers modifiers) {
    cancel();
    if (place_.profile == AssetId::None) {
        return;
    }
    if (pen_.tool == PixelTool::Picker || modifiers.testFlag(Qt::AltModifier)) {
        pick(point);
        return;
    }
    pen_.colors.clear();
    pen_.seed = session_.document().revision();
    const Palette* palette = session_.project().palettes.find(session_.palette());
    for (const CellValue value : session_.shades()) {
        if (const PaletteColor* paint = palette != nullptr ? palette->colorOf(value) : nullptr) {
            pen_.colors.emplace_back(paint->color).a =
                static_cast<std::uint8_t>(std::lround(paint->finish.opacity * 255));
        }
    }
    pen_.colors = modifiers.testFlag(Qt::ShiftModifier) ? std::vector{Color{0, 0, 0, 0}} : pen_.colors;
    if (pen_.colors.empty() && pen_.tool != PixelTool::Noise) {
        session_.showStatus(tr("Click a colour in the palette to paint with."));
        return;
    }
    painted_ = session_.document().committed();
    if (startStroke(place_, point)) {
        transaction_.emplace(session_.begin());
        showStroke();
    }
}

bool PixelPainter::startStroke(const TexturePlace& place, glm::dvec2 point) {
    if (imageAt(painted_, place).empty()) {
        const bool hasOwnFace = painted_.profiles.find(place.profile)->face(place.slot.face).has_value();
        startImage(painted_, {place.profile, {hasOwnFace ? place.slot.face : FaceSlot::Side, place.slot.map}}, {});
    }
    const ImageRef image = imageAt(painted_, place);
    if (const std::string problem = painted_.images.problemWith(image); !problem.empty()) {
        session_.showStatus(ImageSource::problemText(image.path, problem));
        return false;
    }
    strokePlace_ = place;
    stroke_.emplace(painted_.images.find(image.path)->pixels, painted_.images.texture(image).rect, pen_,
                    pixelAt(point));
    return true;
}

void PixelPainter::showStroke() {
    const std::string path = imageAt(painted_, strokePlace_).path;
    if (Image result = stroke_->result(); result.pixels != painted_.images.find(path)->pixels->pixels) {
        painted_.images.paint(path, std::make_shared<const Image>(std::move(result)));
    }
    transaction_->preview(painted_);
}

void PixelPainter::move(const TexturePlace& place, glm::dvec2 point, bool joined) {
    const bool roams = pen_.tool == PixelTool::Pencil || pen_.tool == PixelTool::Noise;
    if (!dragging() || (!roams && !joined)) {
        return;
    }
    if (imageAt(painted_, place) == imageAt(painted_, strokePlace_)) {
        stroke_->moveTo(pixelAt(point), joined);
    } else if (!startStroke(place, point)) {
        return;
    }
    showStroke();
}

void PixelPainter::release() {
    if (std::optional<Transaction> transaction = std::exchange(transaction_, std::nullopt)) {
        session_.commit(*transaction, tr("Paint texture"), std::exchange(painted_, {}));
    }
}

void PixelPainter::cancel() {
    std::exchange(transaction_, std::nullopt); // Gone from here before its end is announced.
}

} // namespace vx
