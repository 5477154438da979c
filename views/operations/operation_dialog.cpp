#include "views/operations/operation_dialog.h"

#include "views/session/qt_convert.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/parameter_form.h"

#include <QScrollArea>

namespace vx {
namespace {

QString stepNameOf(const Operation& operation) {
    const QString title = recordText(operation.title);
    return title.left(1) + title.mid(1).toLower();
}

} // namespace

Arguments suggestedArguments(const Operation& operation, const EditorSession& session) {
    return withCurrentLevel(
        operation, operation.suggest != nullptr ? operation.suggest(session.project(), session.level()) : Arguments(),
        session.level());
}

OperationDialog::OperationDialog(EditorSession& session, const Operation& operation, const Arguments& start,
                                 QWidget* parent)
    : PreviewDialog(session, recordText(operation.title), recordText(operation.verb), stepNameOf(operation), parent),
      scroller_(scrolling(new QWidget)) {
    setObjectName(toQt(operation.id) + "Dialog");
    setOperation(operation, start);
    setControls(scroller_, 340);
}

// A field that loses the focus still reads its parameter, which the operation may own.
OperationDialog::~OperationDialog() {
    delete form_;
}

void OperationDialog::setOperation(const Operation& operation, const Arguments& start) {
    form_ = new ParameterForm(toQt(operation.id), operation.parameters);
    form_->setContentsMargins(6, 0, 2, 0);
    form_->showArguments(start, session().project());
    connect(form_, &ParameterForm::edited, this, &OperationDialog::refresh);
    scroller_->setWidget(form_); // This deletes the old one, while its parameters still exist.
    operation_ = operation;
    refresh();
}

PreviewDialog::Work OperationDialog::work() const {
    return [run = operation_.run, arguments = form_->arguments()](const Project& project, const Progress& progress) {
        return run(project, arguments, progress);
    };
}

} // namespace vx
