#include "views/animate/key_sheet.h"

#include "views/session/qt_convert.h"
#include "views/session/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace vx {

namespace {

constexpr int namesWidth = 130;
constexpr int timeMargin = 14;
constexpr int rulerHeight = 22;
constexpr int rowHeight = 20;
constexpr int keyRadius = 5;
constexpr double timeStep = 0.05;

/// A diamond is linear, a square steps, and a circle eases.
void paintKey(QPainter& painter, QPointF at, Easing easing) {
    constexpr double r = keyRadius;
    if (easing == Easing::Eased) {
        painter.drawEllipse(at, r - 0.5, r - 0.5);
    } else if (easing == Easing::Step) {
        painter.drawRect(QRectF(at.x() - r + 1, at.y() - r + 1, 2 * r - 2, 2 * r - 2));
    } else {
        painter.drawPolygon(
            QPolygonF({at + QPointF(r, 0), at + QPointF(0, r), at - QPointF(r, 0), at - QPointF(0, r)}));
    }
}

} // namespace

KeySheet::KeySheet(Animator& animator) : animator_(animator) {
    setObjectName("keySheet");
    setAccessibleName(tr("Keys"));
    setToolTip(tr("Drag on the ruler: move the playhead\nDrag keys: move them; with Ctrl, copy them\nShift: finer "
                  "steps\nCtrl+wheel: zoom"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(rulerHeight + 3 * rowHeight);
    const EditorSession& session = animator.session();
    connect(&session, &EditorSession::changed, this, &KeySheet::listRows);
    connect(&session, &EditorSession::editedAssetChanged, this, &KeySheet::listRows);
    connect(&animator.selection(), &InstanceSelection::changed, this, &KeySheet::listRows);
    connect(&session, &EditorSession::poseChanged, this, &KeySheet::listRows);
    connect(&animator, &Animator::changed, viewport(), qOverload<>(&QWidget::update));
}

void KeySheet::listRows() {
    const EditorSession& session = animator_.session();
    rows_.assign(1, {.name = tr("All")});
    if (!session.stage().animating) {
        return;
    }
    std::map<std::string, std::vector<KeyMark>> marks;
    for (const KeyMark& mark : animator_.clip() != nullptr ? marksOf(*animator_.clip()) : KeyMarks()) {
        marks[mark.node].push_back(mark);
        rows_[0].marks.push_back(mark);
    }
    // Of a crowd, only those that move or are selected.
    constexpr int listedWhole = 64;
    const InstanceTree tree(session.project(), session.holder());
    const InstanceIds& selected = animator_.selection().ids();
    for (int place = 0; place < tree.size(); ++place) {
        const Instance& part = tree[place];
        const auto own = marks.find(part.key);
        if (tree.size() <= listedWhole || own != marks.end() ||
            (selected.size() <= listedWhole && selected.contains(part.id))) {
            rows_.push_back({part.id, toQt(displayName(session.project(), part)), part.depth,
                             own != marks.end() ? own->second : std::vector<KeyMark>()});
        }
    }
    fitScrollBars();
}

void KeySheet::fitScrollBars() {
    const int room = std::max(viewport()->width() - namesWidth - 2 * timeMargin, 50);
    const double span = 1.1 * std::max(animator_.length(), 0.5);
    pixelsPerSecond_ = pressed_ ? pixelsPerSecond_ : zoom_ * room / span;
    horizontalScrollBar()->setPageStep(room);
    horizontalScrollBar()->setRange(0, qRound(room * (zoom_ - 1)));
    verticalScrollBar()->setSingleStep(rowHeight);
    verticalScrollBar()->setPageStep(viewport()->height() - rulerHeight);
    verticalScrollBar()->setRange(
        0, std::max(0, static_cast<int>(rows_.size()) * rowHeight + rulerHeight - viewport()->height()));
    viewport()->update();
}

void KeySheet::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBars();
}

QPoint KeySheet::pixelOf(double time, int row) const {
    return {namesWidth + timeMargin + qRound(std::min(time * pixelsPerSecond_, 1e8)) - horizontalScrollBar()->value(),
            row < 0 ? rulerHeight / 2 : rulerHeight + row * rowHeight + rowHeight / 2 - verticalScrollBar()->value()};
}

double KeySheet::timeAt(double x) const {
    return (x - pixelOf(0, 0).x()) / pixelsPerSecond_;
}

double KeySheet::snappedTime(double time, Qt::KeyboardModifiers modifiers) {
    return snapped(time, modifiers.testFlag(Qt::ShiftModifier) ? 0.01 : timeStep);
}

int KeySheet::rowAt(int y) const {
    return y < rulerHeight ? -1 : (y - rulerHeight + verticalScrollBar()->value()) / rowHeight;
}

KeyMarks KeySheet::keysWithin(const QRect& area) const {
    KeyMarks keys;
    for (int row = std::max(rowAt(area.top()), 0); row <= rowAt(area.bottom()) && row < std::ssize(rows_); ++row) {
        for (const KeyMark& mark : rows_[row].marks) {
            if (const int x = pixelOf(mark.time, row).x();
                x >= area.left() - keyRadius && x <= area.right() + keyRadius) {
                keys.insert(mark);
            }
        }
    }
    return keys;
}

void KeySheet::paintRow(QPainter& painter, int row) const {
    const theme::Colors& colors = theme::colors();
    const Row& shown = rows_[row];
    const QRect band(0, pixelOf(0, row).y() - rowHeight / 2, viewport()->width(), rowHeight);
    QColor fill = animator_.selection().ids().contains(shown.id) ? colors.selection : colors.button;
    fill.setAlpha(fill == colors.selection ? 150 : (row % 2 == 0 ? 70 : 0));
    painter.fillRect(band, fill);
    const QRect name(8 + 10 * std::min(shown.depth, 6), band.top(), namesWidth - 12 - 10 * std::min(shown.depth, 6),
                     rowHeight);
    painter.setPen(row == 0 ? colors.mutedText : colors.text);
    painter.drawText(name, Qt::AlignVCenter, fontMetrics().elidedText(shown.name, Qt::ElideRight, name.width()));

    const KeyMarks& selected = drag_ && drag_->result ? drag_->result->second : animator_.keys();
    painter.setPen(colors.well);
    for (const KeyMark& mark : shown.marks) {
        const QPoint at = pixelOf(mark.time, row);
        if (at.x() < namesWidth || at.x() > band.right() + keyRadius) {
            continue;
        }
        Easing easing = Easing::Linear;
        for (const Channel channel : {Channel::Object, Channel::Scale, Channel::Position, Channel::Rotation}) {
            const Track* track = row > 0 ? animator_.clip()->find(mark.node, channel) : nullptr;
            if (track != nullptr && std::ranges::binary_search(track->keys, mark.time, {}, &Keyframe::time)) {
                easing = channel == Channel::Object ? Easing::Step : track->at(mark.time).easing;
            }
        }
        painter.setBrush(selected.contains(mark) ? colors.accent : (row == 0 ? colors.mutedText : colors.text));
        paintKey(painter, QPointF(at) + QPointF(0.5, 0), easing);
    }
}

void KeySheet::paintRuler(QPainter& painter) const {
    const theme::Colors& colors = theme::colors();
    const QRect all = viewport()->rect();
    painter.fillRect(0, 0, all.width(), rulerHeight, colors.panel);
    painter.setPen(colors.text);
    painter.drawText(QRect(8, 0, namesWidth, rulerHeight), Qt::AlignVCenter,
                     tr("%1 s").arg(QLocale().toString(animator_.playhead().time, 'f', 2)));
    double step = timeStep;
    for (int turn = 0; step * pixelsPerSecond_ < 46; ++turn) {
        step *= turn % 3 == 2 ? 2.5 : 2;
    }
    painter.setClipRect(namesWidth, 0, all.width(), all.height());
    QColor faint = colors.line;
    faint.setAlpha(110);
    for (int tick = std::max(0, static_cast<int>(timeAt(namesWidth) / step)); pixelOf(tick * step, 0).x() < all.width();
         ++tick) {
        const int x = pixelOf(tick * step, 0).x();
        painter.fillRect(x, rulerHeight - 5, 1, all.height(), faint);
        painter.setPen(colors.mutedText);
        painter.drawText(QRect(x - 30, 0, 60, rulerHeight - 4), Qt::AlignCenter,
                         QLocale().toString(tidyTime(tick * step)));
    }
    const int now = pixelOf(animator_.playhead().time, 0).x();
    painter.fillRect(now, rulerHeight - 6, 1, all.height(), colors.accent);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.accent);
    painter.drawPolygon(
        QPolygonF({{now - 5.0, rulerHeight - 7.0}, {now + 6.0, rulerHeight - 7.0}, {now + 0.5, rulerHeight}}));
}

void KeySheet::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colors& colors = theme::colors();
    const QRect all = viewport()->rect();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(all, colors.well);
    painter.fillRect(all.adjusted(std::max(namesWidth, pixelOf(animator_.length(), 0).x()), 0, 0, 0), colors.window);
    paintRuler(painter);
    painter.setClipRect(all.adjusted(0, rulerHeight, 0, 0));
    for (int row = rowAt(rulerHeight); row <= rowAt(all.bottom()) && row < std::ssize(rows_); ++row) {
        paintRow(painter, row);
    }
    if (!rows_.empty() && rows_[0].marks.empty()) {
        painter.setPen(colors.mutedText);
        painter.drawText(all.adjusted(namesWidth + 30, rulerHeight, -30, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         rows_.size() > 1
                             ? tr("Drag a part in the view to pose it. That keys it at the playhead.")
                             : tr("Split the model into parts to pose them, or add a frame to draw each step."));
    }
    if (!band_.isNull()) {
        painter.setPen(colors.accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(band_);
    }
}

void KeySheet::mousePressEvent(QMouseEvent* event) {
    const QPoint at = event->position().toPoint();
    const int row = rowAt(at.y());
    const bool adds = event->modifiers().testFlag(Qt::ShiftModifier);
    const KeyMarks under = keysWithin({at, at});
    if (at.x() < namesWidth) {
        InstanceIds ids = adds ? animator_.selection().ids() : InstanceIds();
        ids.insert(row >= 0 && row < std::ssize(rows_) ? rows_[row].id : AssetId::None);
        animator_.selection().select(std::move(ids));
        emit picked();
        return;
    }
    if (row >= 0 && (under.empty() || !std::ranges::includes(animator_.keys(), under))) {
        KeyMarks keys = adds ? animator_.keys() : KeyMarks();
        keys.insert(under.begin(), under.end());
        animator_.selectKeys(std::move(keys));
    }
    if (event->button() != Qt::LeftButton) {
        return;
    }
    pressed_ = at;
    scrubbing_ = row < 0;
    if (scrubbing_) {
        mouseMoveEvent(event);
    } else if (!under.empty()) {
        drag_.emplace(animator_.session().begin(), animator_.keys());
    }
}

void KeySheet::mouseMoveEvent(QMouseEvent* event) {
    const QPoint at = event->position().toPoint();
    if (!pressed_) {
        return;
    }
    const bool moved = (at - *pressed_).manhattanLength() >= QApplication::startDragDistance() / 2;
    if (scrubbing_) {
        animator_.seek(snappedTime(timeAt(at.x()), event->modifiers()));
    } else if (drag_ && (moved || drag_->result)) {
        const double shift = snappedTime(timeAt(at.x()) - timeAt(pressed_->x()), event->modifiers());
        drag_->result = animator_.movedKeys(drag_->transaction.base(), drag_->keys, shift,
                                            event->modifiers().testFlag(Qt::ControlModifier));
        drag_->transaction.preview(drag_->result->first);
    } else if (!drag_ && moved) {
        band_ = QRect(*pressed_, at).normalized();
    }
    viewport()->update();
}

void KeySheet::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !pressed_) {
        return;
    }
    std::optional<KeyDrag> drag = std::exchange(drag_, std::nullopt);
    const QPoint at = *std::exchange(pressed_, std::nullopt);
    if (drag && drag->result) {
        if (animator_.session().commit(drag->transaction, tr("Move keys"), drag->result->first)) {
            animator_.selectKeys(drag->result->second);
        }
    } else if (!band_.isNull()) {
        KeyMarks keys = animator_.keys();
        keys.merge(keysWithin(std::exchange(band_, {})));
        animator_.selectKeys(std::move(keys));
    } else if (!scrubbing_) {
        const KeyMarks under = keysWithin({at, at});
        animator_.seek(under.empty() ? snappedTime(timeAt(at.x()), event->modifiers()) : under.begin()->time);
    }
    fitScrollBars();
}

void KeySheet::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const double held = timeAt(event->position().x());
    zoom_ = std::clamp(zoom_ * std::pow(1.25, event->angleDelta().y() / 120.0), 1.0, 1000.0);
    fitScrollBars();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixelOf(held, 0).x() -
                                    qRound(event->position().x()));
}

void KeySheet::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        animator_.setPlaying(false);
        animator_.seek(animator_.playhead().time + (event->key() == Qt::Key_Left ? -timeStep : timeStep));
    } else if (event->key() == Qt::Key_Space) {
        animator_.setPlaying(!animator_.playing());
    } else if (event->key() == Qt::Key_Escape && drag_) {
        const KeyMarks keys = std::exchange(drag_, std::nullopt)->keys;
        pressed_.reset();
        animator_.selectKeys(keys);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace vx
