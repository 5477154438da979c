#include "app/gui/dialogs/file_fields.h"

#include "app/gui/dialogs/file_dialogs.h"
#include "core/operations/argument_text.h"
#include "views/assets/image_source.h"
#include "views/session/editor_session.h"
#include "views/widgets/parameter_form.h"

namespace vx {

void serveFileFields(ParameterForm& form, const EditorSession& session, ImageSource& images) {
    QObject::connect(&form, &ParameterForm::fileWanted, &form, [&](const Parameter* parameter) {
        if (parameter->type == Parameter::Type::Image) {
            images.choose(ParameterForm::tr("Choose an Image"), false, &form,
                          [&, parameter](const std::vector<std::string>& paths) {
                              form.setFile(*parameter, ImagePtr(session.project().images.find(paths.front())->pixels));
                          });
            return;
        }
        askForFilesToOpen(&form, ParameterForm::tr("Choose Models"), {}, [&, parameter](const QStringList& files) {
            FilePaths paths;
            std::ranges::transform(files, std::back_inserter(paths), &QString::toStdString);
            form.setFile(*parameter, std::move(paths));
        });
    });
}

} // namespace vx
