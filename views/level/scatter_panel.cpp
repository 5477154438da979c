#include "views/level/scatter_panel.h"

#include "core/model/scene.h"
#include "views/level/asset_rows.h"
#include "views/level/level_edits.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QCheckBox>

namespace vx {

ScatterPanel::ScatterPanel(ToolController& tools, QWidget* parent) : QWidget(parent), tools_(tools) {
    auto* form = new Form(this);
    form->setContentsMargins(6, 6, 6, 6);
    apply_ = sideButton("scatterApply", tr("Scatter"),
                        tr("Cover the selected blocks, or with none selected the whole level"));
    advice_ = hintLabel();
    form->addRow(advice_);
    form->addRow(apply_);
    probability_ =
        form->add("scatterProbability", tr("Probability"), tr("For each free spot"), new NumberField(0, 100, 1));
    probability_->setSuffix(" %");
    probability_->showValue(ScatterOptions{}.probability * 100);
    seed_ = form->add("scatterSeed", tr("Seed"), tr("The same seed picks the same spots. Change it to add more."),
                      new NumberField(0, 999999));
    seed_->showValue(ScatterOptions{}.seed);
    items_ = form->add("scatterItems", tr("What"),
                       tr("Definitions or objects, each with a weight. They can be dropped here from Assets."),
                       new AssetRows({"scatterItem", tr("Add Item"), true, tr("Weight"), 0.1, 1000, 1}));
    ground_ = form->add("scatterGround", tr("Only on"), tr("The definitions to grow on. With none, any solid block."),
                        new AssetRows({"scatterGround", tr("Add Ground")}));
    turn_ = form->add("scatterTurn", tr("Random turns"), tr("Give each a number of quarter turns"), new QCheckBox);
    onPartBlocks_ =
        form->add("scatterOnPartBlocks", tr("Plants on half blocks and slopes"),
                  tr("A plant's block would hover there, so it is placed as an object instead"), new QCheckBox);
    turn_->setChecked(true);
    onPartBlocks_->setChecked(true);

    connect(apply_, &QAbstractButton::clicked, this, &ScatterPanel::scatterOverSelection);
    connect(items_, &AssetRows::edited, this, &ScatterPanel::showState);
    connect(&tools, &ToolController::changed, this, &ScatterPanel::showState);
    connect(&tools.session(), &EditorSession::editedAssetChanged, this, &ScatterPanel::showState);
    connect(&tools.session(), &EditorSession::opened, this, &ScatterPanel::startAfresh);
    connect(&tools.session(), &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (changes.touches(AssetKind::Definition) || changes.touches(AssetKind::Object)) {
            showState();
        }
    });
    startAfresh();
}

void ScatterPanel::startAfresh() {
    constexpr std::size_t mostPlants = 3;
    std::vector<AssetRows::Row> plants;
    for (const Definition& definition : tools_.session().project().definitions.all()) {
        if (definition.render == RenderMode::Billboard && plants.size() < mostPlants) {
            plants.push_back({definition.id});
        }
    }
    items_->offer(tools_.session().project());
    items_->setRows(plants);
    ground_->setRows({});
    showState();
}

void ScatterPanel::showState() {
    items_->offer(tools_.session().document().committed());
    ground_->offer(tools_.session().document().committed());
    apply_->setText(tools_.selection().empty() ? tr("Scatter over the Level") : tr("Scatter over the Selection"));
    const Project& project = tools_.session().project();
    advice_->setVisible(items_->rows().empty());
    advice_->setText(project.definitions.empty() && project.objects.empty()
                         ? tr("There is nothing to scatter yet. Make a block or an object in the Assets panel.")
                         : tr("Press Add Item to choose the plants or objects to scatter."));
    apply_->setEnabled(tools_.session().editedKind() == AssetKind::Level && !items_->rows().empty());
}

ScatterOptions ScatterPanel::options() const {
    ScatterOptions options{.probability = probability_->value() / 100,
                           .seed = static_cast<std::uint32_t>(seed_->wholeValue()),
                           .turn = turn_->isChecked(),
                           .onPartBlocks = onPartBlocks_->isChecked()};
    for (const AssetRows::Row& row : items_->rows()) {
        options.items.push_back({row.asset, row.number});
    }
    std::ranges::transform(ground_->rows(), std::back_inserter(options.ground), &AssetRows::Row::asset);
    return options;
}

void ScatterPanel::scatterOverSelection() {
    const Selection& selection = tools_.selection();
    const Canvas canvas = tools_.canvas().inUnit(selection.unit);
    if (selection.empty()) {
        LevelEdits::scatter(tools_.session(), canvas.grid().bounds(), options(), {});
        return;
    }
    VoxelSet blocks;
    for (const Box& units : selection.positions->boxes()) {
        blocks.insert(canvas.blocksOf(units));
    }
    LevelEdits::scatter(tools_.session(), blocks.bounds(), options(),
                        [blocks](glm::ivec3 at) { return blocks.contains(at); });
}

} // namespace vx
