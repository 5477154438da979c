#include "views/assets/thumbnail_cache.h"

#include "core/edit/asset_links.h"
#include "core/raster/renderer.h"
#include "views/session/qt_convert.h"

#include <QGuiApplication>

#include <cmath>

namespace vx {
namespace {

QImage paletteThumbnail(const Palette& palette, int side) {
    if (palette.colors.empty()) {
        return {};
    }
    const int count = static_cast<int>(palette.colors.size());
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    Image swatches(columns, columns);
    std::ranges::transform(palette.colors, swatches.pixels.begin(), &PaletteColor::color);
    return toQt(swatches).scaled(side * 6 / 7, side * 6 / 7);
}

QImage drawAssetThumbnail(Project project, AssetId asset, int side, const Progress& progress) {
    if (const Palette* palette = project.palettes.find(asset)) {
        return paletteThumbnail(*palette, side);
    }
    if (const Profile* profile = project.profiles.find(asset)) {
        // Flat, or it could not be told from the definition that usually has its name.
        if (const auto& face = profile->faces[static_cast<int>(FaceSlot::Side)]; face && !profile->layering) {
            if (const Texture image = project.images.texture(face->map(MapKind::Color)); image.image != nullptr) {
                return toQt(image.copy()).scaled(side * 5 / 7, side * 5 / 7);
            }
        }
        Definition cube;
        cube.profile = asset;
        cube.render = RenderMode::Transparent;
        asset = project.add(std::move(cube));
    }
    const Result<Image> image = renderThumbnail(project, sceneOf(project, asset), side, side, progress);
    return image ? toQt(*image) : QImage();
}

} // namespace

ThumbnailCache::ThumbnailCache(EditorSession& session, QObject* parent) : QObject(parent), session_(session) {
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    connect(&pause_, &QTimer::timeout, this, [this] {
        emit changed();
        drawNext();
    });
    connect(&session, &EditorSession::changed, this, &ThumbnailCache::hear);
    connect(&session, &EditorSession::opened, this, [this] {
        worker_.cancel();
        entries_.clear();
        waiting_.clear();
        pause_.stop();
        emit changed();
    });
}

QPixmap ThumbnailCache::thumbnail(AssetId asset) {
    const Entry& entry = entries_[asset];
    if (entry.stale && std::ranges::find(waiting_, asset) == waiting_.end()) {
        waiting_.push_back(asset);
        drawNext();
    }
    return entry.picture;
}

bool ThumbnailCache::affects(const ChangeSet& changes, const Entry& entry) {
    return changes.settings || changes.images ||
           std::ranges::any_of(entry.dependencies, [&](AssetId needed) { return changes.touches(needed); });
}

void ThumbnailCache::hear(const ChangeSet& changes) {
    if (changes.empty()) {
        return;
    }
    for (auto& [asset, entry] : entries_) {
        entry.stale = entry.stale || affects(changes, entry);
    }
    pause_.start();
}

void ThumbnailCache::drawNext() {
    if (worker_.busy() || pause_.isActive() || waiting_.empty()) {
        return;
    }
    const AssetId asset = waiting_.front();
    const Project snapshot = session_.project();
    const double ratio = qApp->devicePixelRatio();
    worker_.run(
        [=](const Progress& progress) {
            return std::pair(drawAssetThumbnail(snapshot, asset, qRound(side * ratio), progress),
                             dependenciesOf(snapshot, asset));
        },
        [=, this](const Result<std::pair<QImage, std::vector<AssetId>>>& drawn) {
            Entry& entry = entries_[asset] = drawn ? Entry{QPixmap::fromImage(drawn->first), drawn->second} : Entry{};
            entry.picture.setDevicePixelRatio(ratio);
            entry.stale = affects(ChangeSet::between(snapshot, session_.project()), entry);
            waiting_.pop_front();
            emit changed();
            drawNext();
        });
}

} // namespace vx
