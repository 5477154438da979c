#include "views/tools/symmetry_button.h"

#include "core/base/limits.h"
#include "views/session/icons.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QAbstractButton>
#include <QMenu>

namespace vx {

SymmetryButton::SymmetryButton(ToolController& tools) {
    described(this, "symmetry", tr("Symmetry"), tr("Move the mirrors, or repeat every stroke in a ring"));
    setIcon(vx::icon("mirror-radial"));
    setPopupMode(InstantPopup);
    setCheckable(true);
    auto* page = new QWidget;
    auto* form = new Form(page);
    auto* radial = form->add("radial", tr("Radial"), tr("How many times a stroke repeats around the centre"),
                             new NumberField(1, 32));
    radial->setSpecialValueText(tr("Off"));
    auto* centre = form->add("mirrorCentre", tr("Centre"), tr("In cells, to a half"),
                             new VectorField(-limits::blockCoordinate, limits::blockCoordinate, 1));
    centre->setStep(0.5);
    centre->setMinimumWidth(230);
    QAbstractButton* toPivot = sideButton("mirrorsToPivot", tr("To the Pivot"), tr("Where they start"));
    QAbstractButton* toMiddle =
        sideButton("mirrorsToMiddle", tr("To the Middle"), tr("Of the selection, or else of everything"));
    form->addRow({}, inOneRow({toPivot, toMiddle}));
    setMenu(new QMenu(this));
    addFieldsToMenu(*menu(), page);

    connect(radial, &NumberField::valueChanged, this, [radial, &tools] { tools.setRadial(radial->wholeValue()); });
    connect(centre, &VectorField::edited, this,
            [centre, &tools] { tools.moveMirrors(glm::ivec3(glm::round(2.0 * centre->value()))); });
    connect(toPivot, &QAbstractButton::clicked, this, [&tools] { tools.moveMirrors({}); });
    connect(toMiddle, &QAbstractButton::clicked, this, [&tools] {
        const Selection& selection = tools.selection();
        const Box cells = selection.empty()
                              ? tools.canvas().cellsOf(tools.frame())
                              : tools.canvas().inUnit(selection.unit).cellsOf(selection.positions->bounds());
        tools.moveMirrors(cells.low + cells.high);
    });
    connect(&tools, &ToolController::changed, this, [=, this, &tools] {
        const ToolSettings& now = tools.settings();
        const bool isOneBlock = tools.canvas().isOneBlock();
        setChecked(now.radial > 1);
        radial->showValue(now.radial);
        centre->showValue(glm::dvec3(isOneBlock ? glm::ivec3(tools.canvas().resolution()) : now.mirrorCentre) / 2.0);
        centre->setEnabled(!isOneBlock);
        toMiddle->setEnabled(!isOneBlock);
        toPivot->setEnabled(tools.session().editedKind() == AssetKind::Object);
    });
}

} // namespace vx
