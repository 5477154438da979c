#include "views/palette/color_editor.h"

#include "views/palette/swatch_grid.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/color_picker.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"
#include "views/widgets/slider.h"

#include <QGridLayout>
#include <QScrollArea>

namespace vx {

namespace {

/// It asks for no room of its own, since the swatches need that more.
struct ModestScroller : QScrollArea {
    QSize sizeHint() const override { return minimumSizeHint(); }
};

/// Most of the useful values of these two lie near 0.
double sliderCurve(const FinishPart& part) {
    return part.value == &Finish::emissionPower || part.value == &Finish::cloud ? 3 : 1;
}

} // namespace

ColorEditor::ColorEditor(EditorSession& session, const SwatchGrid& swatches)
    : session_(session), swatches_(swatches), picker_(new ColorPicker),
      route_(described(new ChoiceBox({tr("Inherit the profile"), tr("Primary profile"), tr("Secondary profile"),
                                      tr("Flat, no image")}),
                       "colorRoute", tr("Route"),
                       tr("Route: which of the block's images this colour is painted over.\nInherit follows the "
                          "shape's layout. Flat shows the colour alone."))),
      material_(described(new AssetChooser(AssetKind::Material, tr("The block's")), "colorMaterial",
                          tr("Physical material"), tr("What cells of this colour are made of, for your game"))) {
    setObjectName("colorEditor");

    picker_->addBesideHex(route_);
    picker_->layout()->setContentsMargins(0, 5, 0, 0);
    addTab(picker_, tr("Colour"));
    addTab(makeSurfacePage(), tr("Surface"));

    connect(picker_, &ColorPicker::colorChanged, this, [this](Color color) {
        changeColors(
            tr("Change colour %1").arg(session_.color()), {session_.color()},
            [&](PaletteColor& swatch) { swatch.color = color; }, true);
    });
    connect(picker_, &ColorPicker::editingFinished, this, [this] { session_.document().closeStep(); });
    connect(route_, &QComboBox::activated, this, [this](int route) {
        changeColors(tr("Change a colour's route"), swatches_.selected(),
                     [&](PaletteColor& swatch) { swatch.route = static_cast<Route>(route); });
    });
    connect(material_, &AssetChooser::chosen, this, [this](AssetId material) {
        changeColors(tr("Change a colour's material"), swatches_.selected(),
                     [&](PaletteColor& swatch) { swatch.material = material; });
    });
}

QWidget* ColorEditor::makeSurfacePage() {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(0, 5, 0, 0);
    grid->setVerticalSpacing(2);
    const auto addField = [&](double Finish::* part, const char* id, const QString& title, const QString& tip) {
        const FinishPart& range = *std::ranges::find(finishParts, part, &FinishPart::value);
        auto* field = described(new NumberField(range.low, range.high, part == &Finish::cloud ? 3 : 2), id, title, tip);
        const int place = static_cast<int>(finishFields_.size());
        auto* slider = described(new Slider, qPrintable(id + QString("Slider")), title, tip);

        field->setFixedWidth(58);
        QLabel* label = hintLabel(title);
        label->setWordWrap(false);
        grid->addWidget(label, place, 0);
        grid->addWidget(slider, place, 1);
        grid->addWidget(field, place, 2);
        finishFields_.emplace_back(&range, field, slider);
        connect(slider, &QSlider::valueChanged, field, [field, &range](int at) {
            field->setValue(glm::mix(range.low, range.high, std::pow(at / 100.0, sliderCurve(range))));
        });
        connect(slider, &QSlider::sliderReleased, this, [this] { session_.document().closeStep(); });
        connect(field, &NumberField::valueChanged, this, [=, this](double value) {
            changeColors(
                tr("%1 of colour %2").arg(title).arg(session_.color()), swatches_.selected(),
                [&](PaletteColor& swatch) { swatch.finish.*part = value; }, true);
        });
        connect(field, &NumberField::editingFinished, this, [this] { session_.document().closeStep(); });
    };
    addField(&Finish::opacity, "colorOpacity", tr("Opacity"),
             tr("From 0 to 1. Below 1 the colour is see-through, like glass."));
    addField(&Finish::refraction, "colorRefraction", tr("Refraction"),
             tr("The index of refraction of a see-through colour: 1.33 for water, 1.5 for glass"));
    addField(&Finish::cloud, "colorCloud", tr("Cloud"),
             tr("Above 0, a see-through colour is a cloud of this density, with no surface that mirrors"));
    addField(&Finish::metallic, "colorMetallic", tr("Metallic"), tr("From 0 to 1: how much the colour is metal"));
    addField(&Finish::emission, "colorEmission", tr("Emission"), tr("From 0 to 1: how much the colour glows"));
    addField(&Finish::emissionPower, "colorPower", tr("Power"),
             tr("Multiplies the emission, for lamps that outshine white"));
    addField(&Finish::smoothness, "colorSmoothness", tr("Smoothness"), tr("From 0, rough, to 1, polished"));
    grid->addWidget(hintLabel(tr("Material")), grid->rowCount(), 0);
    grid->addWidget(material_, grid->rowCount() - 1, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    auto* scroller = new ModestScroller;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

void ColorEditor::refresh() {
    const Palette* palette = session_.project().palettes.find(session_.palette());
    const PaletteColor* current = palette != nullptr ? palette->colorOf(session_.color()) : nullptr;
    const PaletteColor shown = current != nullptr ? *current : PaletteColor{};

    picker_->setColor(shown.color);
    route_->setCurrentIndex(static_cast<int>(shown.route));
    material_->showAssets(session_.project(), shown.material);
    for (const auto& [range, field, slider] : finishFields_) {
        const auto part = range->value;
        if (const QSignalBlocker quiet(slider); !slider->isSliderDown()) {
            slider->setValue(qRound(100 * std::pow((shown.finish.*part - range->low) / (range->high - range->low),
                                                   1 / sliderCurve(*range))));
        }
        field->showValue(shown.finish.*part);
        const bool ofGlass = part == &Finish::refraction || part == &Finish::cloud;
        field->setEnabled(ofGlass ? shown.finish.opacity < 1
                                  : part != &Finish::emissionPower || shown.finish.emission > 0);
        slider->setEnabled(field->isEnabled());
    }
}

void ColorEditor::changeColors(const QString& step, const std::vector<CellValue>& values,
                               const std::function<void(PaletteColor&)>& change, bool merges) {
    const auto changePalette = [&](Palette& palette) {
        for (const CellValue value : values) {
            if (palette.colorOf(value) != nullptr) {
                change(palette.colors[value - 1]);
            }
        }
    };
    session_.edit(
        step, [&](Project& project) { project.palettes.update(session_.palette(), changePalette); },
        merges ? step : QString());
}

} // namespace vx
