#pragma once

#include "core/exchange/model_import.h"
#include "views/level/preview_dialog.h"

class QAbstractButton;
class QCheckBox;

namespace vx {

class AssetChooser;
class ChoiceBox;
class Form;
class MappingTable;
class NumberField;
struct UsedColor;

/// Brings models into the project.
class ImportDialog : public PreviewDialog {
    Q_OBJECT

public:
    /// `colors` is usedColors() of the files, and `warnings` what reading them gave.
    ImportDialog(EditorSession& session, std::vector<ModelFile> files, std::vector<UsedColor> colors,
                 QStringList warnings, QWidget* parent);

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

    std::vector<ModelFile> files_;
    QStringList warnings_;
    ChoiceBox* mode_ = nullptr;
    AssetChooser* level_ = nullptr;
    NumberField* scale_ = nullptr;
    ChoiceBox* pivot_ = nullptr;
    ChoiceBox* up_ = nullptr;
    std::array<QCheckBox*, 3> mirrors_{};
    AssetChooser* palette_ = nullptr;
    QAbstractButton* nearest_ = nullptr;
    MappingTable* table_;
};

} // namespace vx
