#include "app/gui/dialogs/file_fields.h"

#include "app/gui/dialogs/file_dialogs.h"
#include "core/operations/argument_text.h"
#include "views/assets/image_source.h"
#include "views/session/editor_session.h"
#include "views/session/qt_convert.h"
#include "views/widgets/parameter_form.h"

#include <QFileDialog>

namespace vx {

void servePathFields(ParameterForm& form) {
    QObject::connect(&form, &ParameterForm::fileWanted, &form, [&form](const Parameter* parameter) {
        const auto add = [&form, parameter](const QStringList& files) {
            FilePaths paths = form.arguments().get<FilePaths>(*parameter);
            std::ranges::transform(files, std::back_inserter(paths), &QString::toStdString);
            form.setFile(*parameter, std::move(paths));
        };
        const QString title = recordText(parameter->title);
        if (parameter->type == Parameter::Type::Models) {
            askForFilesToOpen(&form, title, {}, add);
        } else if (parameter->type == Parameter::Type::Paths) {
            auto* dialog = new QFileDialog(&form, title, {}, QString("%1 (%2)").arg(title, toQt(parameter->unit)));
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::ExistingFiles);
            QObject::connect(dialog, &QFileDialog::filesSelected, &form, add);
            dialog->open();
        }
    });
}

void serveFileFields(ParameterForm& form, const EditorSession& session, ImageSource& images) {
    servePathFields(form);
    QObject::connect(&form, &ParameterForm::fileWanted, &form, [&](const Parameter* parameter) {
        if (parameter->type == Parameter::Type::Image) {
            images.choose(ParameterForm::tr("Choose an Image"), false, &form,
                          [&, parameter](const std::vector<std::string>& paths) {
                              form.setFile(*parameter, ImagePtr(session.project().images.find(paths.front())->pixels));
                          });
        }
    });
}

} // namespace vx
