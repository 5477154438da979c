#include "views/sculpt/command_dialog.h"

#include "views/widgets/parameter_form.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace vx {

CommandDialog::CommandDialog(ToolController& tools, const ToolCommand& command, const Arguments& start, QWidget& view)
    : QDialog(view.window()), tools_(tools), command_(command),
      form_(new ParameterForm("command", command.parameters)) {
    setObjectName("commandDialog");
    setWindowTitle(recordText(command.title));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(form_);
    column->addWidget(buttons);
    form_->setMinimumWidth(280);
    form_->showArguments(start, tools.session().project());
    move(view.mapToGlobal(QPoint(view.width() - 60, view.height() / 2)));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(form_, &ParameterForm::edited, this, &CommandDialog::preview);
    transaction_.emplace(tools.session().begin());
    preview();
}

const Arguments& CommandDialog::arguments() const {
    return form_->arguments();
}

Edit CommandDialog::edit() const {
    return command_.make(tools_.context(false), arguments());
}

void CommandDialog::preview() {
    worker_.cancel();
    if (transaction_ && !transaction_->stale()) {
        worker_.run(edit().work, [this](const Result<EditOutcome>& outcome) {
            transaction_->preview(outcome && !outcome->tooLarge ? outcome->project : transaction_->base());
        });
    }
}

void CommandDialog::done(int result) {
    worker_.cancel();
    std::optional<Transaction> transaction = std::exchange(transaction_, std::nullopt);
    QDialog::done(result);
    if (result == Accepted && transaction && transaction->stale()) {
        tools_.session().showStatus(tr("Not done, because the project changed meanwhile."));
    } else if (result == Accepted && transaction) {
        tools_.perform(*std::move(transaction), windowTitle(), edit());
    }
}

} // namespace vx
