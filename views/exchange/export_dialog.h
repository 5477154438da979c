#pragma once

#include "core/games/block_state.h"
#include "core/model/project.h"

#include <QDialog>

class QAbstractButton;
class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace vx {

class ChoiceBox;
class Form;
class NumberField;

/// Asks what to export and how. It starts from the choices that the project remembers.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    struct Format {
        /// As in ExportChoices::formats.
        QString id;
        QString title;
        bool isMesh = false;
        bool isPicture = false;
        /// Whose names its blocks get.
        std::optional<Game> game;
    };

    ExportDialog(const Project& project, const ExportChoices& start, std::vector<Format> formats, QWidget* parent);

    ExportChoices choices() const;
    void setFolder(const QString& folder);

signals:
    /// The owner asks for one, and answers with setFolder().
    void folderWanted();
    void blockNamesWanted(vx::Game game);

private:
    void addTargetControls(Form& form, const Project& project);
    void addMeshControls(Form& form);
    void addEngineControls(Form& form);
    void addLightControls(Form& form);
    /// Chooses GLB alone.
    void followEngine();
    QCheckBox* checkBox(bool checked);
    void enableWhatApplies();

    ExportChoices start_;
    std::vector<Format> formats_;
    std::vector<QCheckBox*> formatBoxes_;
    std::vector<AssetId> scopes_;
    ChoiceBox* scope_ = nullptr;
    QLineEdit* folder_ = nullptr;
    NumberField* thumbnailSize_ = nullptr;
    QCheckBox* bake_ = nullptr;
    QWidget* meshControls_;
    ChoiceBox* mode_ = nullptr;
    QCheckBox* watertight_ = nullptr;
    NumberField* scale_ = nullptr;
    ChoiceBox* pivot_ = nullptr;
    ChoiceBox* up_ = nullptr;
    ChoiceBox* engine_ = nullptr;
    ChoiceBox* bakedLight_ = nullptr;
    QCheckBox* lightmap_ = nullptr;
    /// By Game.
    std::array<QAbstractButton*, 2> blockNames_{};
    NumberField* lightmapSize_ = nullptr;
    NumberField* chunkSize_ = nullptr;
    QCheckBox* alphaGroups_ = nullptr;
    QCheckBox* collision_ = nullptr;
    QCheckBox* pickBoxes_ = nullptr;
    QLabel* advice_;
    QPushButton* confirm_;
};

} // namespace vx
