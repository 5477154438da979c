#pragma once

#include "level/model_import.h"
#include "level/preview_dialog.h"

class QAbstractButton;
class QCheckBox;

namespace vx {

class AssetChooser;
class ChoiceBox;
class Form;
class MappingTable;
struct UsedColor;

/// Brings a model into the project.
class ImportDialog : public PreviewDialog {
    Q_OBJECT

public:
    /// `colors` is usedColors() of the file, and `warnings` what reading it gave.
    ImportDialog(EditorSession& session, ModelFile file, std::vector<UsedColor> colors, QStringList warnings,
                 QWidget* parent);

    ImportChoices choices() const;
    void setMapping(const ColorMapping& mapping);

signals:
    /// The owner asks for a file, and answers with setMapping().
    void mappingWanted();
    void mappingOffered(const vx::ColorMapping& mapping);

protected:
    Work work() const override;

private:
    void addModelControls(Form& form);
    void addColorControls(Form& form);
    void mapAll(bool nearest);
    void showChoices();

    ModelFile file_;
    QStringList warnings_;
    ChoiceBox* mode_ = nullptr;
    AssetChooser* level_ = nullptr;
    ChoiceBox* pivot_ = nullptr;
    ChoiceBox* up_ = nullptr;
    std::array<QCheckBox*, 3> mirrors_{};
    AssetChooser* palette_ = nullptr;
    QAbstractButton* nearest_ = nullptr;
    MappingTable* table_;
};

} // namespace vx
