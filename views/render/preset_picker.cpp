#include "views/render/preset_picker.h"

#include "core/light/presets.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/widgets/labels.h"
#include "views/widgets/parameter_form.h"

#include <QGridLayout>
#include <QToolButton>

namespace vx {
namespace {

constexpr QSize presetThumbnailSize{84, 60};

} // namespace

PresetPicker::PresetPicker(Studio& studio, const RenderView& view)
    : studio_(studio), view_(view), jobs_(studio.session().jobs()) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    QPixmap blank(presetThumbnailSize);
    blank.fill(theme::canvas.well);
    for (const LightingPreset& preset : lightingPresets()) {
        const int place = static_cast<int>(buttons_.size());
        QToolButton* button = buttons_.emplace_back(described(new QToolButton, qPrintable("preset." + toQt(preset.id)),
                                                              recordText(preset.title), recordText(preset.help)));
        button->setText(recordText(preset.title));
        button->setIcon(blank);
        button->setIconSize(presetThumbnailSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setStyleSheet("QToolButton { padding: 1px }");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, place / 3, place % 3);
        connect(button, &QToolButton::clicked, this, [=, this, &preset] {
            studio_.changeLighting(tr("Lighting: %1").arg(button->text()), [&](Lighting& lighting) {
                lighting = withPreset(lighting, preset, studio_.camera().yaw);
            });
            studio_.session().document().closeStep();
            markChosen();
        });
    }
    connect(&studio, &Studio::changed, this, &PresetPicker::markChosen);
    connect(&view, &RenderView::frameShown, this, &PresetPicker::drawThumbnails);
}

void PresetPicker::markChosen() {
    const Lighting shown = studio_.lighting();
    for (std::size_t place = 0; place < buttons_.size(); ++place) {
        Lighting own = withPreset(shown, lightingPresets()[place], 0);
        const bool asHigh = std::abs(sunAnglesOf(own.sun.direction).y - sunAnglesOf(shown.sun.direction).y) < 0.1;
        own.sun.direction = shown.sun.direction;
        buttons_[place]->setChecked(asHigh && own == shown);
    }
}

void PresetPicker::drawThumbnails() {
    const PreviewFrame& frame = view_.frame();
    if (frame.samples == 0 || (drawnScene_.lock() == frame.scene && drawnVantage_ == frame.vantage)) {
        return;
    }
    drawnScene_ = frame.scene;
    drawnVantage_ = frame.vantage;
    jobs_.cancel();
    const QSize pixels = presetThumbnailSize * devicePixelRatioF();
    const PhotoOptions options{{{pixels.width(), pixels.height()}, 8}};
    for (std::size_t place = 0; place < buttons_.size(); ++place) {
        const Lighting lighting = withPreset({}, lightingPresets()[place], studio_.camera().yaw);
        jobs_.run(
            [=, scene = frame.scene, vantage = frame.vantage](const Progress& progress) {
                return photograph(std::make_shared<const LitScene>(scene, lighting), vantage, options, progress);
            },
            [button = buttons_[place]](const Result<Image>& image) {
                if (image) {
                    button->setIcon(QPixmap::fromImage(toQt(*image)));
                }
            });
    }
}

} // namespace vx
