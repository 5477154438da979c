#pragma once

#include "core/model/parameter.h"
#include "core/model/project.h"

#include <QWidget>

#include <functional>

namespace vx {

class Form;

/// Words from a record, which knows no Qt, in the user's language.
QString recordText(std::string_view text);
/// The object name of a parameter's field: "terrainHillWidth" for "terrain" and "hill-width".
QString fieldName(const QString& prefix, const Parameter& parameter);

/// A field for each parameter that has one.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    ParameterForm(QString prefix, const Parameters& parameters, QWidget* parent = nullptr);

    /// For more rows below its own.
    Form& rows() const { return *rows_; }
    const Arguments& arguments() const { return arguments_; }
    /// Neither of these two sends a signal. Assets that the project lacks are dropped.
    void showArguments(const Arguments& arguments, const Project& project);
    void offer(const Project& project) { showArguments(arguments_, project); }
    /// Hides the fields of all other parameters.
    void showOnly(const Parameters& shown);
    /// An ImagePtr, or else FilePaths.
    void setFile(const Parameter& parameter, std::any file);

signals:
    void edited();
    /// The owner asks for a file, and answers with setFile().
    void fileWanted(const vx::Parameter* parameter);

private:
    struct Field {
        const Parameter* parameter = nullptr;
        QWidget* row = nullptr;
        /// Shows the parameter's value.
        std::function<void(const Project&)> show;
    };

    Field makeField(const Parameter& parameter);
    Field switchField(const Parameter& parameter);
    Field numberField(const Parameter& parameter);
    Field choiceField(const Parameter& parameter);
    Field tripleField(const Parameter& parameter);
    Field axesField(const Parameter& parameter);
    Field assetField(const Parameter& parameter);
    Field assetsField(const Parameter& parameter);
    Field colorField(const Parameter& parameter);
    Field textField(const Parameter& parameter);
    Field imageField(const Parameter& parameter);
    Field filesField(const Parameter& parameter);
    template <class Control>
    Control* named(Control* control, const Parameter& parameter, const QString& suffix = {}) const;
    void tellOfEdit();
    void enableWhatApplies();

    QString prefix_;
    Form* rows_;
    Arguments arguments_;
    std::vector<Field> fields_;
};

} // namespace vx
