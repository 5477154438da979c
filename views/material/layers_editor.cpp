#include "views/material/layers_editor.h"

#include "core/material/layer_edits.h"
#include "views/session/background_edit.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/banner.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"
#include "views/widgets/properties_table.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

#include <numeric>

namespace vx {
namespace {

/// Its ends lie as far as a level reaches, and mean that there is no limit.
class HeightField : public NumberField {
public:
    HeightField(double lowest, double highest) : NumberField(lowest, highest, 2) {}

protected:
    QString textFromValue(double number) const override {
        return std::abs(number) >= maximum() ? any_ : NumberField::textFromValue(number);
    }
    double valueFromText(const QString& text) const override {
        return text == any_ ? value() : NumberField::valueFromText(text);
    }
    QValidator::State validate(QString& text, int& position) const override {
        return text == any_ ? QValidator::Acceptable : NumberField::validate(text, position);
    }

private:
    QString any_ = LayersEditor::tr("No limit");
};

template <class Widget>
Widget* addLayerRow(QFormLayout& form, Widget* control, const char* name, const QString& title, const QString& tip) {
    form.addRow(title, described(control, name, title, tip));
    return control;
}

NumberField* newTilingField() {
    auto* field = new NumberField(Layering::leastTiling, Layering::mostTiling, 4);
    field->setSingleStep(0.125);
    return field;
}

} // namespace

LayersEditor::LayersEditor(EditorSession& session) : session_(session) {
    setObjectName("layersEditor");
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    auto* paint = described(new QPushButton(tr("Paint")), "paintLayer", tr("Paint"),
                            tr("Paint this layer onto the level with a soft brush"));
    auto* apply =
        described(new QPushButton(tr("Apply Rules")), "applyLayerRules", tr("Apply Rules"),
                  tr("Set the level's weights by the layers' rules. Layers without a rule keep what was painted."));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(paint);
    buttons->addWidget(apply);
    form->addRow(buildList());
    form->addRow(buttons);
    buildLayerRows(*form);
    buildMaterialRows(*form);
    connect(paint, &QPushButton::clicked, this, [this] {
        emit layerChosen(material_, currentLayer());
        emit paintingWanted();
    });
    connect(apply, &QPushButton::clicked, this, &LayersEditor::applyRules);
}

QLayout* LayersEditor::buildList() {
    list_ = described(new QListWidget, "layerList", tr("Layers"),
                      tr("The first layer lies under all. Rules of later layers cover earlier ones."));
    list_->setFixedHeight(104);
    QToolButton* add = iconButton("asset-add", "addLayer", tr("Add a layer"));
    remove_ = iconButton("asset-remove", "removeLayer", tr("Remove this layer and its weights"));
    up_ = iconButton("blend-up", "raiseLayer", tr("Move this layer up the list"));
    down_ = iconButton("blend-down", "lowerLayer", tr("Move this layer down the list"));
    auto* side = new QVBoxLayout;
    side->setSpacing(0);
    for (QToolButton* button : {add, remove_, up_, down_}) {
        side->addWidget(button);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(list_, 1);
    row->addLayout(side);
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        showLayer();
        emit layerChosen(material_, currentLayer());
    });
    connect(add, &QToolButton::clicked, this, &LayersEditor::addLayer);
    connect(remove_, &QToolButton::clicked, this, [this] { moveLayer(0); });
    connect(up_, &QToolButton::clicked, this, [this] { moveLayer(-1); });
    connect(down_, &QToolButton::clicked, this, [this] { moveLayer(1); });
    return row;
}

void LayersEditor::buildLayerRows(QFormLayout& form) {
    profile_ = addLayerRow(form, new AssetChooser(AssetKind::Profile, tr("Plain white")), "layerProfile", tr("Profile"),
                           tr("The images of this layer"));
    tiling_ =
        addLayerRow(form, newTilingField(), "layerTiling", tr("Tiling"), tr("Repeats of its images along one block"));
    ruled_ = described(new QCheckBox(tr("Place by a rule")), "layerRuled", tr("Place by a rule"),
                       tr("Cover the ground by height, slope and noise"));
    parameters_ = described(new PropertiesTable, "layerParameters", tr("Parameters"),
                            tr("Named numbers for your game's shader. They are blended and exported as textures."));
    refusal_ = described(new Banner, "layerRefusal", {}, {});
    buildRuleRows();
    form.addRow(ruled_);
    form.addRow(rule_);
    form.addRow(hintLabel(tr("Parameters of this layer")));
    form.addRow(parameters_);
    form.addRow(refusal_);
    connect(profile_, &AssetChooser::chosen, this, [this](AssetId chosen) {
        if (const Profile* profile = session_.project().profiles.find(chosen);
            profile != nullptr && profile->layering) {
            showLayer();
            refusal_->setMessage(tr("A layer needs a profile with images, not another layered material."));
            return;
        }
        change(tr("Change a layer's profile"), [&](Layering& all) { all.layers[currentLayer()].profile = chosen; });
    });
    connect(tiling_, &NumberField::valueChanged, this, [this](double value) {
        change(
            tr("Change a layer's tiling"), [&](Layering& all) { all.layers[currentLayer()].tiling = value; }, tiling_);
    });
    connect(ruled_, &QCheckBox::clicked, this, [this](bool on) {
        change(tr("Change a layer's rule"), [&](Layering& all) {
            all.layers[currentLayer()].rule = on ? std::optional(LayerRule{}) : std::nullopt;
        });
    });
    connect(parameters_, &PropertiesTable::edited, this, &LayersEditor::takeParameters);
}

void LayersEditor::buildRuleRows() {
    const std::array<std::pair<QString, QString>, layerRuleNumbers.size()> words{{
        {tr("From height"), tr("The lowest ground that it covers, in blocks")},
        {tr("To height"), tr("The highest ground that it covers, in blocks")},
        {tr("Height fade"), tr("Blocks over which it fades beyond those heights")},
        {tr("From slope"), tr("The flattest ground that it covers, in degrees")},
        {tr("To slope"), tr("The steepest ground that it covers, in degrees")},
        {tr("Slope fade"), tr("Degrees over which it fades beyond those slopes")},
        {tr("Coverage"), tr("Below 1, it covers only that share, in patches")},
        {tr("Noise size"), tr("The width of the patches, in blocks")},
        {tr("Jitter"), tr("How far the noise moves the limits of height and of distance to water, in blocks")},
        {tr("From curvature"), tr("How far the ground lies above that three blocks away: above 0 on ridges")},
        {tr("To curvature"), tr("How far the ground lies above that three blocks away: below 0 in hollows")},
        {tr("Curvature fade"), tr("Over how much more or less it fades")},
        {tr("From water"), tr("The least distance to water that it covers, in blocks")},
        {tr("To water"), tr("The greatest distance to water that it covers, in blocks, up to 64")},
        {tr("Water fade"), tr("Blocks over which it fades beyond those distances")},
    }};
    rule_ = new QWidget;
    auto* form = new QFormLayout(rule_);
    form->setContentsMargins(12, 0, 0, 0);
    form->setVerticalSpacing(2);
    for (std::size_t index = 0; index < words.size(); ++index) {
        const LayerRuleNumber& number = layerRuleNumbers[index];
        NumberField* field =
            addLayerRow(*form,
                        number.high == LayerRule::farthest ? new HeightField(number.low, number.high)
                                                           : new NumberField(number.low, number.high, 2),
                        ("rule." + std::string(number.name)).c_str(), words[index].first, words[index].second);
        field->setSingleStep(number.high > 1 ? 1 : 0.05);
        ruleNumbers_[index] = field;
        connect(field, &NumberField::valueChanged, this, [this, field, member = number.member](double value) {
            change(
                tr("Change a layer's rule"),
                [&](Layering& all) {
                    if (auto& rule = all.layers[currentLayer()].rule) {
                        *rule.*member = value;
                    }
                },
                field);
        });
    }
}

void LayersEditor::buildMaterialRows(QFormLayout& form) {
    form.addRow(hintLabel(tr("Over all layers")));
    detail_ = addLayerRow(form, new AssetChooser(AssetKind::Profile, tr("None")), "detailProfile", tr("Detail"),
                          tr("A profile whose colour map shades the blend. Mid grey changes nothing."));
    detailTiling_ =
        addLayerRow(form, newTilingField(), "detailTiling", tr("Tiling"), tr("Repeats of the detail along one block"));
    detailStrength_ =
        addLayerRow(form, new NumberField(0, 1, 2), "detailStrength", tr("Strength"), tr("How much the detail shows"));
    detailStrength_->setSingleStep(0.05);
    density_ = addLayerRow(form, new ChoiceBox, "blendDensity", tr("Density"),
                           tr("Of the detail textures and the baked look, for every layered material of the project"));
    for (const int density : validBlendDensities) {
        density_->addItem(tr("%1 texels a block").arg(density), density);
    }
    const QString step = tr("Change the detail overlay");
    connect(detail_, &AssetChooser::chosen, this,
            [=, this](AssetId chosen) { change(step, [&](Layering& all) { all.detail = chosen; }); });
    for (const auto& field :
         {std::pair(detailTiling_, &Layering::detailTiling), std::pair(detailStrength_, &Layering::detailStrength)}) {
        connect(field.first, &NumberField::valueChanged, this, [=, this](double value) {
            change(step, [&](Layering& all) { all.*field.second = value; }, field.first);
        });
    }
    connect(density_, &QComboBox::activated, this, [this](int index) {
        session_.edit(tr("Change the blend density"),
                      [&](Project& project) { project.settings.blendDensity = validBlendDensities[index]; });
    });
}

QStringList LayersEditor::layerTitles(const Project& project, const Layering& layering) {
    QStringList titles;
    for (const MaterialLayer& layer : layering.layers) {
        const QString name = AssetText::name(project, layer.profile);
        titles << QString::number(titles.size()) + "  " + (name.isEmpty() ? tr("plain white") : name);
    }
    return titles;
}

const Layering* LayersEditor::layering() const {
    const Profile* profile = session_.project().profiles.find(material_);
    return profile != nullptr && profile->layering ? &*profile->layering : nullptr;
}

int LayersEditor::currentLayer() const {
    return std::max(list_->currentRow(), 0);
}

void LayersEditor::showAsset(AssetId asset) {
    const int row = std::exchange(material_, asset) == asset ? currentLayer() : 0;
    if (layering() == nullptr) {
        return;
    }
    const QSignalBlocker quiet(list_);
    const QStringList titles = layerTitles(session_.project(), *layering());
    while (list_->count() > titles.size()) {
        delete list_->takeItem(list_->count() - 1);
    }
    for (int index = 0; index < titles.size(); ++index) {
        (index < list_->count() ? list_->item(index) : new QListWidgetItem(list_))->setText(titles[index]);
    }
    list_->setCurrentRow(std::min(row, list_->count() - 1));
    detail_->showAssets(session_.project(), layering()->detail);
    detailTiling_->showValue(layering()->detailTiling);
    detailStrength_->showValue(layering()->detailStrength);
    for (NumberField* field : {detailTiling_, detailStrength_}) {
        field->setEnabled(layering()->detail != AssetId::None);
    }
    density_->setCurrentIndex(density_->findData(session_.project().settings.blendDensity));
    showLayer();
}

void LayersEditor::showLayer() {
    const int index = currentLayer();
    const MaterialLayer& layer = layering()->layers[index];
    remove_->setEnabled(list_->count() > 1);
    up_->setEnabled(index > 0);
    down_->setEnabled(index + 1 < list_->count());
    profile_->showAssets(session_.project(), layer.profile);
    tiling_->showValue(layer.tiling);
    ruled_->setVisible(index > 0);
    ruled_->setChecked(layer.rule.has_value());
    rule_->setVisible(index > 0 && layer.rule);
    for (std::size_t number = 0; layer.rule && number < ruleNumbers_.size(); ++number) {
        ruleNumbers_[number]->showValue(*layer.rule.*layerRuleNumbers[number].member);
    }
    Fields fields;
    for (const auto& [name, value] : layer.parameters) {
        fields.push_back({name, QString::number(value, 'g', QLocale::FloatingPointShortest).toStdString()});
    }
    parameters_->setFields(fields);
    refusal_->setMessage({});
}

void LayersEditor::change(const QString& step, const std::function<void(Layering&)>& change, const QObject* field) {
    if (layering() != nullptr) {
        const QString key = QString("layers.%1.%2.").arg(static_cast<std::uint32_t>(material_)).arg(currentLayer());
        session_.edit(
            step,
            [&](Project& project) {
                project.profiles.update(material_, [&](Profile& profile) { change(*profile.layering); });
            },
            field != nullptr ? key + field->objectName() : QString());
    }
}

void LayersEditor::addLayer() {
    change(tr("Add a layer"), [this](Layering& all) {
        const auto profiles = session_.project().profiles.all();
        const auto unused = std::ranges::find_if(profiles, [&](const Profile& profile) {
            return !profile.layering && std::ranges::count(all.layers, profile.id, &MaterialLayer::profile) == 0;
        });
        all.layers.push_back({unused != profiles.end() ? (*unused).id : AssetId::None});
    });
    list_->setCurrentRow(list_->count() - 1);
}

void LayersEditor::moveLayer(int places) {
    const int index = currentLayer();
    std::vector<int> order(layering()->layers.size());
    std::iota(order.begin(), order.end(), 0);
    std::swap(order[index], order[index + places]);
    if (places == 0) {
        order.erase(order.begin() + index);
    }
    session_.edit(places == 0 ? tr("Remove a layer") : tr("Move a layer"),
                  [&](Project& project) { reorderLayers(project, material_, order); });
    list_->setCurrentRow(std::min(index + places, list_->count() - 1));
}

void LayersEditor::takeParameters(const Fields& fields) {
    std::map<std::string, double> numbers;
    for (const Field& field : fields) {
        bool isNumber = false;
        numbers[field.name] = toQt(field.json).toDouble(&isNumber);
        const bool isNew = !layering()->layers[currentLayer()].parameters.contains(field.name);
        if ((!isNumber && !isNew) || !(std::abs(numbers[field.name]) <= 1e30)) {
            showLayer();
            refusal_->setMessage(tr("The parameter \"%1\" must be a number.").arg(toQt(field.name)));
            return;
        }
    }
    change(tr("Change a layer's parameters"), [&](Layering& all) { all.layers[currentLayer()].parameters = numbers; });
}

void LayersEditor::applyRules() {
    const AssetId level = session_.level();
    if (level == AssetId::None) {
        session_.showError(tr("The rules were not applied."), tr("The project has no level."));
        return;
    }
    editInBackground(session_, tr("Apply the layers' rules"),
                     [level, material = material_](Project project, const Progress& progress) -> Result<Edited> {
                         const Profile* profile = project.profiles.find(material);
                         if (project.levels.find(level) == nullptr || profile == nullptr || !profile->layering) {
                             return failCancelled(); // They were deleted meanwhile.
                         }
                         VX_TRY_ASSIGN(const LayerWeights weights, weightsByRules(project, level, material, progress));
                         project.levels.update(level, [&](Level& ruled) { ruled.weights = weights; });
                         return Edited{std::move(project)};
                     });
}

} // namespace vx
