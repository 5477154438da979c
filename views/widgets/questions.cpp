#include "views/widgets/questions.h"

#include "views/widgets/labels.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace vx {

void askForNumber(QWidget* parent, const NumberQuestion& question, const std::function<void(int)>& chosen) {
    auto* dialog = new QInputDialog(parent);
    dialog->setObjectName(question.objectName);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    dialog->setLabelText(question.label);
    dialog->setIntRange(question.lowest, question.highest);
    dialog->setIntValue(question.proposal);
    described(dialog->findChild<QSpinBox*>(), "number", question.label,
              QObject::tr("From %1 to %2").arg(question.lowest).arg(question.highest));
    QObject::connect(dialog, &QInputDialog::intValueSelected, parent, chosen);
    dialog->open();
}

void askForName(QWidget* parent, const QString& title, const QString& proposal,
                const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QInputDialog(parent);
    dialog->setObjectName("nameQuestion");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(QObject::tr("Name:"));
    dialog->setTextValue(proposal);
    described(dialog->findChild<QLineEdit*>(), "name", QObject::tr("Name"), title);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [=](const QString& name) { chosen(name.trimmed().isEmpty() ? proposal : name.trimmed()); });
    dialog->open();
}

} // namespace vx
