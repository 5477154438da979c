#include "views/widgets/number_question.h"

#include "views/widgets/labels.h"

#include <QInputDialog>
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

} // namespace vx
