#include "views/render/studio_page.h"

#include "views/widgets/choice_box.h"
#include "views/widgets/color_button.h"
#include "views/widgets/color_picker.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"
#include "views/widgets/slider.h"

#include <QCheckBox>

namespace vx {

StudioPage::StudioPage(Studio& shown) : studio(shown), form(*new Form(this)) {
    form.setContentsMargins(8, 8, 8, 4);
    form.setVerticalSpacing(4);
    connect(&studio, &Studio::changed, this, &StudioPage::refresh);
    connect(&studio, &Studio::cameraChanged, this, &StudioPage::refresh);
}

void StudioPage::refresh() {
    if (isVisible()) {
        std::ranges::for_each(shows_, [](const auto& show) { show(); });
    }
}

void StudioPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void StudioPage::addControl(const Row& row, QWidget* control, const std::function<void()>& show) {
    if (control->objectName().isEmpty() && control->layout() == nullptr) {
        form.add(row.name, row.title, row.tip, control);
    } else {
        form.addRow(row.title, control);
    }
    follow([=, this] {
        show();
        for (QWidget* part : {control, form.labelForField(control)}) {
            if (part != nullptr) {
                part->setEnabled(!row.applies || row.applies());
            }
        }
    });
}

void StudioPage::addNumber(const Row& row, const Scale& scale, const Setting<double>& setting) {
    auto* field = described(new NumberField(scale.low, scale.high, scale.decimals), row.name, row.title, row.tip);
    auto* slider = described(new Slider, qPrintable(row.name + QString("Slider")), row.title, row.tip);
    const double start = scale.sliderStart.value_or(scale.low);
    const double span = scale.sliderEnd.value_or(scale.high) - start;
    const auto valueAt = [=](int at) { return start + span * std::pow(at / 100.0, scale.curve); };
    field->setFixedWidth(64);
    field->setKeyboardTracking(false);
    field->setSingleStep(scale.decimals == 0 ? 1 : (span > 2 ? 0.1 : 0.05));
    addControl(row, inOneRow({slider, field}), [=] {
        const QSignalBlocker quiet(slider);
        field->showValue(setting.get());
        // Rounding could pull it back to where it was, and an arrow key would never move it.
        if (!slider->hasFocus() || std::abs(valueAt(slider->value()) - setting.get()) > std::pow(0.1, scale.decimals)) {
            slider->setValue(
                qRound(100 * std::pow(std::clamp((setting.get() - start) / span, 0.0, 1.0), 1 / scale.curve)));
        }
    });
    connect(slider, &QSlider::valueChanged, field, [=](int at) { field->setValue(valueAt(at)); });
    connect(field, &NumberField::valueChanged, this, setting.set);
    connect(slider, &QSlider::sliderReleased, this, &StudioPage::endStep);
    connect(field, &NumberField::editingFinished, this, &StudioPage::endStep);
}

void StudioPage::addColor(const Row& row, const Setting<Color>& setting) {
    auto* button = new ColorButton;
    addControl(row, button, [=] { button->setColor(setting.get()); });
    connect(button->picker(), &ColorPicker::colorChanged, this, setting.set);
    connect(button->picker(), &ColorPicker::editingFinished, this, &StudioPage::endStep);
}

void StudioPage::addChoice(const Row& row, const QStringList& choices, const Setting<int>& setting) {
    auto* box = new ChoiceBox(choices);
    addControl(row, box, [=] { box->setCurrentIndex(setting.get()); });
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        setting.set(index);
        endStep();
        refresh();
    });
}

void StudioPage::addSwitch(const Row& row, const Setting<bool>& setting) {
    auto* box = new QCheckBox;
    addControl(row, box, [=] { box->setChecked(setting.get()); });
    connect(box, &QCheckBox::clicked, this, [=, this](bool on) {
        setting.set(on);
        endStep();
    });
}

} // namespace vx
