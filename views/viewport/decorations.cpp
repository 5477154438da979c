#include "views/viewport/decorations.h"

#include "core/view/navigation.h"
#include "views/viewport/viewport.h"

#include <QLocale>
#include <QPainter>

namespace vx {
namespace {

constexpr double knobRadius = 8;
constexpr double markerReach = 26;
constexpr int mostLegendRows = 14;
const std::array<QColor, 3> markerColors{QColor(237, 92, 97), QColor(126, 200, 80), QColor(84, 143, 245)};
const QColor plateColor(18, 20, 25, 200);
const QColor plateTextColor(226, 230, 238);

QColor inkOf(Color color) {
    return {color.r, color.g, color.b, color.a};
}

/// Where things lie in the picture that is being painted.
struct Projector {
    Camera camera;
    QSize size;

    std::optional<QPointF> operator()(glm::dvec3 point) const {
        const auto pixel = projectPoint(camera, point, {size.width(), size.height()});
        return pixel ? std::optional(QPointF(pixel->x, pixel->y)) : std::nullopt;
    }

    /// Cut where it passes behind the eye.
    void drawLine(QPainter& painter, const Overlay::Line& line) const {
        const auto depth = [&](glm::dvec3 point) {
            return glm::dot(camera.eye() - point, camera.axes()[2]) - camera.distance / 100;
        };
        const auto cut = [&](glm::dvec3 end, glm::dvec3 other) {
            const bool crosses = !camera.orthographic && depth(end) < 0 && depth(other) > 0;
            return (*this)(crosses ? glm::mix(end, other, depth(end) / (depth(end) - depth(other))) : end);
        };
        const auto from = cut(line.from, line.to);
        const auto to = cut(line.to, line.from);
        if (from && to) {
            painter.setPen(QPen(inkOf(line.color), line.width));
            painter.drawLine(*from, *to);
        }
    }
};

void paintPlainBackdrop(QPainter& painter, const Projector& project, bool grid) {
    QLinearGradient shade(0, 0, 0, project.size.height());
    shade.setStops({{0, QColor(58, 62, 71)}, {1, QColor(36, 38, 44)}});
    painter.fillRect(QRect({}, project.size), shade);
    constexpr int reach = 16;
    const double spacing = project.camera.distance > 96 ? chunkSide : 1;
    const glm::dvec3 middle = glm::round(project.camera.target / spacing) * glm::dvec3(spacing, 0, spacing);
    for (int step = -reach; grid && step <= reach; ++step) {
        for (const glm::dvec3 along : {glm::dvec3(spacing, 0, 0), glm::dvec3(0, 0, spacing)}) {
            const glm::dvec3 through = middle + glm::dvec3(along.z, 0, along.x) * static_cast<double>(step);
            project.drawLine(
                painter, {through - along * double{reach}, through + along * double{reach}, {217, 230, 255, 28}, 1});
        }
    }
}

void paintShapes(QPainter& painter, const Projector& project, const Overlay& overlay) {
    for (const Overlay::Picture& picture : overlay.pictures) {
        QPolygonF corners;
        for (const glm::dvec3& corner : picture.corners) {
            if (const auto pixel = project(corner)) {
                corners << *pixel;
            }
        }
        paintPicture(painter, picture, corners);
    }
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, false); // Or seams would show between triangles.
    for (const Overlay::Triangle& triangle : overlay.triangles) {
        QPolygonF corners;
        for (const glm::dvec3& corner : triangle.corners) {
            if (const auto pixel = project(corner)) {
                corners << *pixel;
            }
        }
        painter.setBrush(inkOf(triangle.color));
        painter.drawConvexPolygon(corners);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Overlay::Line& line : overlay.lines) {
        project.drawLine(painter, line);
    }
}

/// Text on a dark plate that stays inside the view, with a swatch if its colour is valid. Returns the plate's height.
double paintPlate(QPainter& painter, QSize size, QPointF corner, const QString& text, QColor ink, QColor swatch = {}) {
    const double indent = swatch.isValid() ? 16 : 0;
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, size.width() - 110);
    QRectF plate(corner, QSizeF(painter.fontMetrics().size(0, shown)) + QSizeF(12 + indent, 4));
    plate.moveRight(std::min<double>(plate.right(), size.width() - 2));
    plate.moveTop(std::max(plate.top(), 2.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColor);
    painter.drawRoundedRect(plate, 4, 4);
    if (swatch.isValid()) {
        painter.setBrush(swatch);
        painter.drawRoundedRect(QRectF(plate.left() + 6, plate.center().y() - 5, 10, 10), 2, 2);
    }
    painter.setPen(ink);
    painter.drawText(plate.adjusted(indent, 0, 0, 0), Qt::AlignCenter, shown);
    return plate.height();
}

QString legendText(const LegendEntry& entry) {
    switch (entry.kind) {
    case LegendEntry::Kind::Primary: return Viewport::tr("Primary profile");
    case LegendEntry::Kind::Secondary: return Viewport::tr("Secondary profile");
    case LegendEntry::Kind::Flat: return Viewport::tr("Flat colour");
    case LegendEntry::Kind::Nothing: return Viewport::tr("No material");
    case LegendEntry::Kind::Named: break;
    }
    return QString::fromStdString(entry.name);
}

QStringList statisticsLines(const FrameStatistics& frame) {
    const QLocale locale;
    return {Viewport::tr("Frame: %1 ms").arg(frame.milliseconds, 0, 'f', 1),
            Viewport::tr("Triangles: %1").arg(locale.toString(qint64{frame.triangles})),
            Viewport::tr("Draw calls: %1").arg(locale.toString(frame.drawCalls)),
            Viewport::tr("Chunks in view: %1").arg(locale.toString(frame.chunks)),
            Viewport::tr("Memory: %1 of meshes, %2 of textures")
                .arg(locale.formattedDataSize(frame.meshBytes, 1), locale.formattedDataSize(frame.textureBytes, 1))};
}

void paintNotes(QPainter& painter, QSize size, const Frame& frame, bool withStatistics) {
    QPointF corner(8, 8);
    const auto note = [&](const QString& text, QColor swatch = {}) {
        corner.ry() += paintPlate(painter, size, corner, text, plateTextColor, swatch) + 2;
    };
    if (!frame.drawnByOpenGl && !frame.renderer.isEmpty() && size.width() > 400) {
        note(Viewport::tr("Drawn on the CPU: %1").arg(frame.renderer));
    }
    if (!frame.caption.isEmpty()) {
        note(frame.caption);
    }
    for (const QString& line :
         withStatistics&& frame.drawnByOpenGl ? statisticsLines(frame.statistics) : QStringList()) {
        note(line);
    }
    const auto rows = static_cast<int>(frame.legend.size());
    for (int row = 0; row < std::min(rows, mostLegendRows); ++row) {
        note(legendText(frame.legend[row]), inkOf(frame.legend[row].color));
    }
    if (rows > mostLegendRows) {
        note(Viewport::tr("and %1 more").arg(rows - mostLegendRows));
    }
}

QPointF markerCentre(QSize size) {
    return {size.width() - markerReach - 18, markerReach + 18};
}

/// The knobs of the axis marker, farthest first.
std::vector<std::pair<Direction, QPointF>> markerKnobs(QSize size, const Camera& camera) {
    const auto seen = [&](Direction side) { return glm::dvec3(normalOf(side)) * camera.axes(); };
    auto sides = allDirections;
    std::ranges::stable_sort(sides, {}, [&](Direction side) { return seen(side).z; });
    std::vector<std::pair<Direction, QPointF>> knobs;
    knobs.reserve(sides.size());
    for (const Direction side : sides) {
        knobs.emplace_back(side, markerCentre(size) + QPointF(seen(side).x, -seen(side).y) * markerReach);
    }
    return knobs;
}

void paintAxisMarker(QPainter& painter, QSize size, const Camera& camera) {
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    for (const auto& [side, at] : markerKnobs(size, camera)) {
        QColor color = markerColors[axisOf(side)];
        if (isPositive(side)) {
            painter.setPen(QPen(color, 2));
            painter.drawLine(markerCentre(size), at);
        } else {
            color.setAlpha(90);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        const double radius = isPositive(side) ? knobRadius : knobRadius - 3;
        painter.drawEllipse(at, radius, radius);
        if (isPositive(side)) {
            painter.setPen(QColor(20, 22, 27));
            painter.drawText(QRectF(at - QPointF(radius, radius), at + QPointF(radius, radius)), Qt::AlignCenter,
                             QString(QChar('X' + axisOf(side))));
        }
    }
}

} // namespace

void paintPicture(QPainter& painter, const Overlay::Picture& picture, const QPolygonF& corners) {
    const Image& image = *picture.image;
    if (QTransform placed; corners.size() == 4 && QTransform::squareToQuad(corners, placed)) {
        painter.save();
        painter.setTransform(placed, true);
        painter.setOpacity(picture.opacity);
        painter.drawImage(QRectF(0, 0, 1, 1), QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width,
                                                     image.height, QImage::Format_RGBA8888));
        painter.restore();
    }
}

void paintFrame(QPainter& painter, QSize size, const Frame& frame, const ViewState& state) {
    const Projector project{frame.camera, size};
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (!frame.drawnByOpenGl) {
        paintPlainBackdrop(painter, project, state.settings.grid && !frame.image.isNull());
    }
    if (frame.image.isNull()) {
        return;
    }
    painter.drawImage(QRect({}, size), frame.image);
    for (const bool onTop : {false, true}) {
        for (const auto& [name, overlay] : state.overlays) {
            if (!frame.drawnByOpenGl && overlay->onTop == onTop) {
                paintShapes(painter, project, *overlay);
            }
        }
    }
    for (const auto& [name, overlay] : state.overlays) {
        for (const Overlay::Label& label : overlay->labels) {
            if (const auto pixel = project(label.at); pixel && QRectF({}, size).contains(*pixel)) {
                paintPlate(painter, size, *pixel + QPointF(10, -26), QString::fromStdString(label.text),
                           inkOf(label.color));
            }
        }
    }
    paintNotes(painter, size, frame, state.settings.statistics);
    if (state.settings.axisMarker) {
        paintAxisMarker(painter, size, frame.camera);
    }
}

std::optional<Direction> axisKnobAt(QPointF pixel, QSize size, const Camera& camera) {
    std::optional<Direction> nearest;
    for (const auto& [side, at] : markerKnobs(size, camera)) {
        if (QLineF(at, pixel).length() <= knobRadius) {
            nearest = side;
        }
    }
    return nearest;
}

} // namespace vx
