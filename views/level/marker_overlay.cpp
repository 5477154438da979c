#include "views/level/marker_overlay.h"

#include "core/model/instance_tree.h"
#include "core/physics/walker.h"
#include "core/placement/markers.h"

#include <numbers>

namespace vx {
namespace {

constexpr Color plainMarkerColor{80, 205, 235};

/// As a fan around (0, 0), in a square from -1 to 1: ahead, then up.
std::vector<glm::dvec2> outlineOf(MarkerIcon icon) {
    switch (icon) {
    case MarkerIcon::Flag: return {{0, 0.8}, {0, -0.8}, {2.2, 0}};
    case MarkerIcon::Diamond: return {{0, 1}, {-0.75, 0}, {0, -1}, {0.75, 0}};
    case MarkerIcon::Arrow: return {{1.2, 0}, {0.1, 0.9}, {0.1, 0.3}, {-1, 0.3}, {-1, -0.3}, {0.1, -0.3}, {0.1, -0.9}};
    case MarkerIcon::Person:
        return {{0.2, 0.1},  {0.42, 0.45}, {0.3, 0.9},  {0, 1},     {-0.3, 0.9}, {-0.42, 0.45},
                {-0.2, 0.1}, {-0.8, -0.3}, {-0.85, -1}, {0.85, -1}, {0.8, -0.3}};
    case MarkerIcon::Cross:
        return {{0.3, 0.3},   {0.3, 1},   {-0.3, 1}, {-0.3, 0.3}, {-1, 0.3}, {-1, -0.3},
                {-0.3, -0.3}, {-0.3, -1}, {0.3, -1}, {0.3, -0.3}, {1, -0.3}, {1, 0.3}};
    case MarkerIcon::Star: break;
    }
    std::vector<glm::dvec2> points(10);
    std::ranges::generate(points, [point = -1]() mutable {
        const double angle = std::numbers::pi * ++point / 5;
        return glm::dvec2(std::sin(angle), std::cos(angle)) * (point % 2 == 0 ? 1.1 : 0.45);
    });
    return points;
}

class MarkerPainter {
public:
    MarkerPainter(Overlay& overlay, const glm::dmat4& frame, Color color)
        : overlay_(overlay), frame_(frame), pose_(Pose::of(frame)), color_(color) {}

    /// In blocks from it, whatever its scale.
    glm::dvec3 at(double right, double up, double ahead) const {
        return pose_.position + pose_.rotation * glm::dvec3(right, up, -ahead);
    }

    void addPin(MarkerIcon icon) {
        constexpr double size = 0.25;
        overlay_.lines.push_back({at(0, 0, 0), at(0, icon == MarkerIcon::Flag ? 1 : 0.6, 0), Color{}, 2.5F});
        const std::vector<glm::dvec2> outline = outlineOf(icon);
        // All but the flag and the arrow are drawn crosswise too, so that they show from every side.
        for (const bool across : {false, true}) {
            const auto corner = [&](glm::dvec2 point) {
                return at(across ? point.x * size : 0, 0.8 + point.y * size, across ? 0 : point.x * size);
            };
            for (std::size_t next = 0;
                 next < outline.size() && (!across || (icon != MarkerIcon::Flag && icon != MarkerIcon::Arrow));
                 ++next) {
                overlay_.triangles.push_back(
                    {{corner({0, 0}), corner(outline[next]), corner(outline[(next + 1) % outline.size()])}, color_});
            }
        }
        overlay_.addCircle(pose_.position, {0.25, 0, 0}, {0, 0, 0.25}, color_, 2);
    }

    /// As a measure for what is built around it.
    void addWalker(double tall) {
        overlay_.lines.push_back({at(0, 1, 0), at(0, 0.86 * tall, 0), {255, 255, 255, 120}, 1.5F});
        for (const glm::dvec3 across : {glm::dvec3(1, 0, 0), glm::dvec3(0, 0, 1)}) {
            overlay_.addCircle(at(0, 0.93 * tall, 0), across * 0.07 * tall, {0, 0.07 * tall, 0}, {255, 255, 255, 150},
                               1.5F);
        }
    }

    void addVolume(const Volume& volume) {
        if (volume.form == Volume::Form::Box) {
            overlay_.addBoxEdges(-volume.size / 2.0, volume.size / 2.0, color_, 2, frame_);
            overlay_.addBoxFaces(-volume.size / 2.0, volume.size / 2.0, {color_.r, color_.g, color_.b, 24}, frame_);
        } else {
            addBall(glm::dmat3(frame_) * (volume.size.x / 2), color_);
        }
    }

    void addPath(std::span<const glm::dvec3> points) {
        const auto raised = [&](std::size_t index) {
            return glm::dvec3(frame_ * glm::dvec4(points[index], 1)) + glm::dvec3(0, 0.1, 0);
        };
        for (std::size_t index = 1; index < points.size(); ++index) {
            addArrow(raised(index - 1), raised(index), 3);
        }
    }

    void addLamp(const Lamp& lamp) {
        addBall(glm::dmat3(std::max(lamp.radius, 0.2)), lamp.color);
        if (lamp.kind == Lamp::Kind::Spot) {
            const double half = glm::radians(lamp.angle / 2);
            const glm::dvec3 middle = at(0, 0, 1.5 * std::cos(half));
            const glm::dmat3 rim = glm::mat3_cast(pose_.rotation) * (1.5 * std::sin(half));
            overlay_.addCircle(middle, rim[0], rim[1], lamp.color);
            for (const glm::dvec3 out : {rim[0], rim[1], -rim[0], -rim[1]}) {
                overlay_.lines.push_back({pose_.position, middle + out, lamp.color});
            }
        }
    }

    void addCamera(const SceneCamera& camera) {
        const double up = camera.height > 0 ? 0.35 : std::min(std::tan(glm::radians(camera.fov / 2)), 1.5);
        const double back = camera.height > 0 ? 1 : 0;
        const std::array<glm::dvec2, 4> corners{{{-1.6 * up, up}, {1.6 * up, up}, {1.6 * up, -up}, {-1.6 * up, -up}}};
        for (int index = 0; index < 4; ++index) {
            const glm::dvec2 corner = corners[index];
            const glm::dvec2 next = corners[(index + 1) % 4];
            overlay_.lines.push_back({at(corner.x * back, corner.y * back, 0), at(corner.x, corner.y, 1), color_, 2});
            overlay_.lines.push_back({at(corner.x, corner.y, 1), at(next.x, next.y, 1), color_, 2});
        }
        overlay_.triangles.push_back({{at(-0.2, up + 0.05, 1), at(0.2, up + 0.05, 1), at(0, up + 0.25, 1)}, color_});
    }

    void addArrow(glm::dvec3 from, glm::dvec3 to, float width) {
        overlay_.lines.push_back({from, to, color_, width});
        const glm::dvec3 way = (to - from) / std::max(glm::distance(from, to), 1e-9);
        const glm::dvec3 middle = glm::mix(from, to, 0.6);
        for (const double side : {-0.15, 0.15}) {
            overlay_.lines.push_back({middle, middle - 0.3 * way + side * glm::cross(way, {0, 1, 0}), color_, width});
        }
    }

private:
    void addBall(const glm::dmat3& axes, Color color) {
        for (int axis = 0; axis < 3; ++axis) {
            overlay_.addCircle(pose_.position, axes[axis], axes[(axis + 1) % 3], color, 2);
        }
    }

    Overlay& overlay_;
    glm::dmat4 frame_;
    Pose pose_;
    Color color_;
};

} // namespace

Overlay markerOverlay(const Project& project, AssetId holder, bool withWalker) {
    Overlay overlay;
    const InstanceTree tree(project, holder);
    std::optional<std::map<std::string, int>> targets;
    for (int place = 0; place < tree.size(); ++place) {
        const Marking& marking = *tree[place].marking;
        if ((!tree.isMarker(place) && marking == Marking{}) || tree.isHidden(place)) {
            continue;
        }
        const MarkerKind* kind = project.findMarkerKind(marking.kind);
        const Color color = kind != nullptr ? kind->color : plainMarkerColor;
        MarkerPainter painter(overlay, tree.frameOf(place), color);
        const bool hasPin = tree.isMarker(place) && !marking.light && !marking.camera;
        if (hasPin) {
            painter.addPin(kind != nullptr ? kind->icon : MarkerIcon::Flag);
        }
        if (hasPin && withWalker && isSpawn(tree[place])) {
            painter.addWalker(walkerHeight / project.settings.blockSize);
        }
        if (marking.volume) {
            painter.addVolume(*marking.volume);
        }
        if (marking.light) {
            painter.addLamp(*marking.light);
        }
        if (marking.camera) {
            painter.addCamera(*marking.camera);
        }
        painter.addPath(marking.path);
        if (kind != nullptr) {
            if (!targets) {
                targets = linkTargets(*project.findGridAsset(holder));
            }
            for (const int linked : linksOf(project, tree[place], *targets)) {
                painter.addArrow(painter.at(0, 0.5, 0), glm::dvec3(tree.frameOf(linked)[3]) + glm::dvec3(0, 0.5, 0),
                                 1.5F);
            }
        }
        if (const std::string& name = tree[place].name; !name.empty() && !marking.light) {
            overlay.labels.push_back({painter.at(0, hasPin ? 1.15 : 0.3, 0), name, color});
        }
    }
    return overlay;
}

} // namespace vx
