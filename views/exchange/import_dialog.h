#pragma once

#include "core/exchange/model_batch.h"
#include "views/operations/preview_dialog.h"

class QAbstractButton;

namespace vx {

class AssetChooser;
class Form;
class MappingTable;
class ParameterForm;
struct UsedColor;

/// Brings models into the project.
class ImportDialog : public PreviewDialog {
    Q_OBJECT

public:
    /// `colors` is usedColors() of the files, and `warnings` what reading them gave.
    ImportDialog(EditorSession& session, std::vector<ModelFile> files, std::vector<UsedColor> colors,
                 std::vector<std::string> warnings, const ViewedPlace& viewed, QWidget* parent);

    void setMapping(const ColorMapping& mapping);

signals:
    /// The owner asks for a file, and answers with setMapping().
    void mappingWanted();
    void mappingOffered(const vx::ColorMapping& mapping);

protected:
    Work work() const override;

private:
    void addColorControls(Form& form);
    void mapAll(bool nearest);
    void showChoices();

    std::vector<std::string> warnings_;
    AssetChooser* palette_ = nullptr;
    QAbstractButton* nearest_ = nullptr;
    MappingTable* table_;
    ParameterForm* form_;
};

} // namespace vx
