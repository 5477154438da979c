#include "views/level/scatter_panel.h"

#include "views/operations/operation_dialog.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/parameter_form.h"

#include <QAbstractButton>
#include <QLabel>

namespace vx {

ScatterPanel::ScatterPanel(ToolController& tools, QWidget* parent)
    : QWidget(parent), tools_(tools), form_(new ParameterForm("scatter", operationNamed("scatter").parameters)),
      advice_(hintLabel()), apply_(sideButton("scatterApply", tr("Scatter"),
                                              tr("Cover the selected blocks, or with none selected the whole level"))) {
    auto* column = new Form(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addRow(advice_);
    column->addRow(apply_);
    column->addRow(form_);

    connect(apply_, &QAbstractButton::clicked, this, &ScatterPanel::scatterOverSelection);
    connect(form_, &ParameterForm::edited, this, &ScatterPanel::showState);
    connect(&tools, &ToolController::changed, this, &ScatterPanel::showState);
    connect(&tools.session(), &EditorSession::editedAssetChanged, this, &ScatterPanel::showState);
    connect(&tools.session(), &EditorSession::opened, this, &ScatterPanel::startAfresh);
    connect(&tools.session(), &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (changes.touches(AssetKind::Definition) || changes.touches(AssetKind::Object)) {
            form_->offer(tools_.session().document().committed());
            showState();
        }
    });
    startAfresh();
}

void ScatterPanel::startAfresh() {
    form_->showArguments(suggestedArguments(operationNamed("scatter"), tools_.session()), tools_.session().project());
    showState();
}

bool ScatterPanel::hasItems() const {
    return !form_->arguments().get<std::vector<AssetShare>>(operationNamed("scatter").parameter("items")).empty();
}

void ScatterPanel::showState() {
    apply_->setText(tools_.selection().empty() ? tr("Scatter over the Level") : tr("Scatter over the Selection"));
    const Project& project = tools_.session().project();
    advice_->setVisible(!hasItems());
    advice_->setText(project.definitions.empty() && project.objects.empty()
                         ? tr("There is nothing to scatter yet. Make a block or an object in the Assets panel.")
                         : tr("Press Add Item to choose the plants or objects to scatter."));
    apply_->setEnabled(tools_.session().editedKind() == AssetKind::Level && hasItems());
}

SlowEdit ScatterPanel::edit(const Box& area, const BlockFilter& within) const {
    const Operation& operation = operationNamed("scatter");
    Arguments arguments = withCurrentLevel(operation, form_->arguments(), tools_.session().level());
    arguments.setTriple(operation.parameter("from"), area.low);
    arguments.setTriple(operation.parameter("to"), area.high - 1);
    arguments.set(operation.parameter("within"), within);
    return [&operation, arguments](const Project& project, const Progress& progress) {
        return operation.run(project, arguments, progress);
    };
}

void ScatterPanel::scatterOverSelection() {
    const Selection& selection = tools_.selection();
    const Canvas canvas = tools_.canvas().inUnit(selection.unit);
    VoxelSet blocks;
    for (const Box& units : selection.positions->boxes()) {
        blocks.insert(canvas.blocksOf(units));
    }
    editInBackground(tools_.session(), tr("Scatter"),
                     selection.empty()
                         ? edit(canvas.grid().bounds(), {})
                         : edit(blocks.bounds(), [blocks](glm::ivec3 at) { return blocks.contains(at); }));
}

} // namespace vx
