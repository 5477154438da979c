#pragma once

#include "core/terrain/terrain.h"
#include "views/level/preview_dialog.h"

class QAbstractButton;

namespace vx {

class AssetChooser;
class AssetRows;
class ChoiceBox;
class Form;
class NumberField;
class VectorField;

/// Generates terrain in a level, or in a new one.
class TerrainDialog : public PreviewDialog {
    Q_OBJECT

public:
    TerrainDialog(EditorSession& session, const TerrainOptions& start, QWidget* parent);

    /// The defaults, with strata and water guessed from the names of the project's definitions.
    static TerrainOptions firstOptions(const Project& project);
    TerrainOptions options() const;
    /// Null goes back to noise.
    void setHeightMap(ImagePtr image);

signals:
    /// The owner asks for a file, and answers with setHeightMap().
    void heightMapWanted();

protected:
    Work work() const override;

private:
    void addShapeControls(Form& form, const TerrainOptions& start);
    void addGroundControls(Form& form, const TerrainOptions& start);
    NumberField* numberField(double lowest, double highest, double value, const QString& suffix = {});

    ImagePtr heightMap_;
    QLabel* source_ = nullptr;
    QAbstractButton* switchSource_ = nullptr;
    AssetChooser* level_ = nullptr;
    VectorField* origin_ = nullptr;
    VectorField* size_ = nullptr;
    QWidget* seedRow_ = nullptr;
    NumberField* seed_ = nullptr;
    NumberField* hillWidth_ = nullptr;
    NumberField* roughness_ = nullptr;
    NumberField* relief_ = nullptr;
    ChoiceBox* surface_ = nullptr;
    AssetRows* strata_ = nullptr;
    AssetChooser* water_ = nullptr;
    NumberField* waterLevel_ = nullptr;
};

} // namespace vx
