#include "views/definition/turning_preview.h"

#include "core/edit/asset_links.h"
#include "core/edit/change_set.h"
#include "core/raster/renderer.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace vx {
namespace {

constexpr int framesPerTurn = 120;

} // namespace

TurningPreview::TurningPreview(JobRunner& jobs) : worker_(jobs) {
    setFixedSize(104, 104);
    setCursor(Qt::OpenHandCursor);
    clock_.setInterval(80);
    connect(&clock_, &QTimer::timeout, this, [this] {
        if (!worker_.busy() && !visibleRegion().isEmpty()) {
            turnTo(frame_ + 1);
        }
    });
}

void TurningPreview::showBlock(const Project& project, AssetId asset) {
    const ChangeSet changes = ChangeSet::between(project_, project);
    const auto changed = [&](AssetId needed) { return changes.touches(needed); };
    project_ = project;
    if (asset != asset_ || changes.settings || changes.images ||
        std::ranges::any_of(dependenciesOf(project, asset), changed)) {
        frame_ = asset == asset_ ? frame_ : 0;
        asset_ = asset;
        frames_.clear();
        ++generation_;
        turnTo(frame_);
    }
}

void TurningPreview::turnTo(int frame) {
    frame_ = (frame % framesPerTurn + framesPerTurn) % framesPerTurn;
    if (const auto found = frames_.find(frame_); found != frames_.end()) {
        shown_ = found->second;
        update();
        return;
    }
    if (worker_.busy()) {
        return;
    }
    const Camera camera{
        .target = {0.5, 0.46, 0.5}, .yaw = Camera{}.yaw - frame_ * 360.0 / framesPerTurn, .distance = 3.1};
    const int side = qRound(width() * devicePixelRatioF());
    worker_.run(
        [project = project_, asset = asset_, camera, side](const Progress& progress) {
            const RenderOptions options{.width = side, .height = side, .samples = 2};
            const Result<Image> image = renderScene(project, sceneOf(project, asset), camera, options, progress);
            return image ? toQt(*image) : QImage();
        },
        [this, drawn = frame_, generation = generation_](const Result<QImage>& image) {
            shown_ = image.value_or(QImage());
            update();
            if (generation == generation_) {
                frames_[drawn] = shown_;
            }
            turnTo(frame_);
        });
}

void TurningPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colors().well);
    painter.drawRoundedRect(rect(), 5, 5);
    painter.drawImage(rect(), shown_);
}

void TurningPreview::showEvent(QShowEvent* /*event*/) {
    clock_.start();
}

void TurningPreview::hideEvent(QHideEvent* /*event*/) {
    clock_.stop();
}

void TurningPreview::mousePressEvent(QMouseEvent* event) {
    clock_.stop();
    grabbedFrame_ = frame_;
    grabbedAt_ = event->position().x();
}

void TurningPreview::mouseMoveEvent(QMouseEvent* event) {
    turnTo(grabbedFrame_ + qRound((event->position().x() - grabbedAt_) / 2));
}

void TurningPreview::mouseReleaseEvent(QMouseEvent* /*event*/) {
    clock_.start();
}

} // namespace vx
