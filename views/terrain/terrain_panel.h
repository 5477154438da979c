#pragma once

#include "core/model/parameter.h"
#include "core/terrain/ground_brushes.h"
#include "core/terrain/ground_paths.h"
#include "views/session/editor_session.h"

#include <QWidget>

#include <variant>

namespace vx {

class ParameterForm;

/// One way to shape the ground.
struct TerrainMode {
    /// Its action is "terrain." and this, and its icon "ground-" and this.
    std::string_view id;
    std::string_view title;
    std::string_view tip;
    std::variant<GroundBrush, GroundPath::Kind> work;
    Parameters options;
};

std::span<const TerrainMode> terrainModes();

/// Chooses how the terrain tool shapes the ground, and says what the level's ground is made of.
class TerrainPanel : public QWidget {
    Q_OBJECT

public:
    explicit TerrainPanel(EditorSession& session, QWidget* parent = nullptr);

    /// Call once the action of each mode exists.
    void addModeButtons();
    const TerrainMode& mode() const { return *mode_; }
    void setMode(const TerrainMode& mode);
    /// By whole steps.
    void changeSize(int steps);

    /// With the panel's settings, but for their places.
    GroundDab dab() const;
    GroundPath path() const;

signals:
    void edited();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showSettings();
    void showGround();
    void takeGround();

    EditorSession& session_;
    const TerrainMode* mode_ = terrainModes().data();
    QWidget* buttons_;
    ParameterForm* settings_;
    ParameterForm* ground_;
    /// The level and the revision whose ground is shown: guessing it takes a moment.
    std::pair<AssetId, std::uint64_t> shownRevision_;
};

} // namespace vx
