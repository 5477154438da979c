#include "views/profile/cube_net.h"

#include "views/assets/image_source.h"
#include "views/profile/texture_painting.h"
#include "views/session/theme.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/labels.h"

#include <QPainter>
#include <QToolTip>

namespace vx {
namespace {

/// Column and row of each direction. Folded up, neighbouring images meet along the edges that touch here.
constexpr std::array<QPoint, allDirections.size()> netPlaces{{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}};

} // namespace

CubeNet::CubeNet(QWidget* parent) : QWidget(parent) {
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void CubeNet::showProfile(const Profile& profile, const ImageLibrary& images, MapKind map) {
    current_ = profile.id == profile_.id ? current_ : FaceSlot::Side;
    profile_ = profile;
    images_ = images;
    map_ = map;
    update();
}

QRect CubeNet::areaOf(FaceSlot face) const {
    constexpr int columns = 5; // The side stands apart, in a column of its own.
    const int pitch = std::min(width() * 4 / (4 * columns + 1), height() / 3);
    const QPoint origin((width() - columns * pitch - pitch / 4) / 2, (height() - 3 * pitch) / 2);
    const QPoint corner = face == FaceSlot::Side
                              ? QPoint(0, pitch)
                              : netPlaces[static_cast<int>(face)] * pitch + QPoint(pitch + pitch / 4, 0);
    return QRect(origin + corner, QSize(pitch, pitch)).adjusted(1, 1, -1, -1);
}

std::optional<FaceSlot> CubeNet::faceAt(QPoint point) const {
    for (int face = 0; face < faceSlotCount; ++face) {
        if (areaOf(static_cast<FaceSlot>(face)).contains(point)) {
            return static_cast<FaceSlot>(face);
        }
    }
    return std::nullopt;
}

void CubeNet::setCurrentFace(FaceSlot face) {
    current_ = face;
    update();
    emit currentFaceChanged();
}

QString CubeNet::tipFor(FaceSlot face) const {
    const auto& own = profile_.face(face);
    if (own && !own->map(map_).empty()) {
        return QString::fromStdString(own->map(map_).path);
    }
    if (face == FaceSlot::Side) {
        return tr("Every face with no image of its own shows this one.\nDrop an image here, or double-click.");
    }
    return own ? tr("Drop an image here, or double-click.")
               : tr("Inherited from the side.\nDrop an image here, or double-click.");
}

bool CubeNet::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const auto face = faceAt(help->pos())) {
            QToolTip::showText(help->globalPos(), plainToolTip(tipFor(*face)), this, areaOf(*face));
            return true;
        }
    }
    return QWidget::event(event);
}

void CubeNet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    for (int face = 0; face < faceSlotCount; ++face) {
        paintFace(painter, static_cast<FaceSlot>(face));
    }
    painter.setPen(QPen(dropTarget_ ? theme::colors().text : theme::colors().accent, 2, Qt::SolidLine, Qt::SquareCap,
                        Qt::MiterJoin));
    painter.drawRect(areaOf(dropTarget_.value_or(current_)));
    if (std::ranges::none_of(profile_.faces, &std::optional<ProfileFace>::has_value)) {
        painter.setPen(theme::colors().mutedText);
        const QRect beside(areaOf(FaceSlot::Top).topRight() + QPoint(8, 0), areaOf(FaceSlot::Back).topRight());
        painter.drawText(beside, Qt::AlignVCenter | Qt::TextWordWrap, tr("Drop images on the faces"));
    }
}

void CubeNet::paintFace(QPainter& painter, FaceSlot face) const {
    const QRect area = areaOf(face);
    const bool inherited = !profile_.face(face);
    const auto& shown = profile_.face(inherited ? FaceSlot::Side : face);
    const Texture texture = shown ? images_.texture(shown->map(map_)) : Texture{};
    painter.fillRect(area, theme::colors().well);
    if (texture) {
        painter.setOpacity(inherited ? 0.3 : 1);
        paintTexture(painter, area, texture);
        painter.setOpacity(1);
    }
    if (inherited || !texture) {
        painter.setPen(QPen(theme::colors().disabledText, 1, Qt::DashLine));
        painter.drawRect(area.adjusted(0, 0, -1, -1));
        painter.setPen(theme::colors().mutedText);
        painter.drawText(area, Qt::AlignCenter, AssetText::face(face));
    } else {
        const QRect strip = area.adjusted(0, area.height() - painter.fontMetrics().height(), 0, 0);
        painter.fillRect(strip, QColor(0, 0, 0, 140));
        painter.setPen(Qt::white);
        painter.drawText(strip, Qt::AlignCenter, AssetText::face(face));
    }
}

void CubeNet::mousePressEvent(QMouseEvent* event) {
    setCurrentFace(faceAt(event->position().toPoint()).value_or(current_));
}

void CubeNet::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto face = faceAt(event->position().toPoint())) {
        setCurrentFace(*face);
        emit faceActivated();
    }
}

void CubeNet::keyPressEvent(QKeyEvent* event) {
    const int pitch = areaOf(current_).width() + 2;
    const auto step = [&](QPoint toward) {
        setCurrentFace(faceAt(areaOf(current_).center() + toward * pitch).value_or(current_));
    };
    switch (event->key()) {
    case Qt::Key_Left: step({-1, 0}); break;
    case Qt::Key_Right: step({1, 0}); break;
    case Qt::Key_Up: step({0, -1}); break;
    case Qt::Key_Down: step({0, 1}); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit faceActivated(); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: emit clearRequested(); break;
    default: QWidget::keyPressEvent(event);
    }
}

void CubeNet::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!ImageSource::draggedImages(event->mimeData()).isEmpty());
}

void CubeNet::dragMoveEvent(QDragMoveEvent* event) {
    acceptAsCopy(*event);
    dropTarget_ = faceAt(event->position().toPoint());
    update();
}

void CubeNet::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    dropTarget_.reset();
    update();
}

void CubeNet::dropEvent(QDropEvent* event) {
    acceptAsCopy(*event);
    dropTarget_.reset();
    const auto face = faceAt(event->position().toPoint());
    setCurrentFace(face.value_or(current_));
    emit filesDropped(ImageSource::draggedImages(event->mimeData()), face);
}

} // namespace vx
