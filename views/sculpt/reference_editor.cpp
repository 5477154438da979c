#include "views/sculpt/reference_editor.h"

#include "core/base/limits.h"
#include "views/assets/image_source.h"
#include "views/widgets/banner.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"
#include "views/widgets/slider.h"

#include <QToolButton>

namespace vx {

ReferenceEditor::ReferenceEditor(EditorSession& session, ImageSource& images)
    : session_(session),
      list_(described(new ChoiceBox, "references", tr("Reference image"), tr("Exports leave these out"))),
      problem_(described(new Banner, "referenceProblem", {}, {})) {
    auto* form = new Form(this);
    form->setContentsMargins({});
    QToolButton* remove = iconButton("asset-remove", "removeReference", tr("Remove this reference image"));
    form->addRow(tr("Reference"), inOneRow({list_, remove}));
    form->addRow(problem_);
    plane_ = form->add("referencePlane", tr("Seen from"), tr("The plane that it lies in"),
                       new ChoiceBox({tr("The side"), tr("Above"), tr("The front")}));
    centre_ = form->add("referenceCentre", tr("Centre"), tr("In cells, or in a level in blocks"),
                        new VectorField(-limits::blockCoordinate, limits::blockCoordinate, 1));
    height_ = form->add("referenceHeight", tr("Height"), tr("In cells, or in a level in blocks"),
                        new NumberField(1, limits::blockCoordinate, 1));
    opacity_ = form->add("referenceOpacity", tr("Opacity"), tr("0 hides it"), new Slider);

    connect(list_, &QComboBox::activated, this, [this] { showAsset(asset_); });
    connect(plane_, &QComboBox::activated, this,
            [this](int axis) { change([axis](ReferenceImage& image) { image.axis = axis; }); });
    connect(centre_, &VectorField::edited, this, [this](int axis, double value) {
        change([&](ReferenceImage& image) { image.centre[axis] = value / unitsPerBlock(); });
    });
    connect(height_, &NumberField::valueChanged, this,
            [this](double value) { change([&](ReferenceImage& image) { image.height = value / unitsPerBlock(); }); });
    connect(opacity_, &QSlider::valueChanged, this,
            [this](int percent) { change([&](ReferenceImage& image) { image.opacity = percent / 100.0; }); });
    connect(problem_, &Banner::buttonClicked, this,
            [this, &images] { images.relink(list_->currentData().toString().toStdString()); });
    connect(remove, &QToolButton::clicked, this, [this] {
        session_.edit(tr("Remove reference image"), [&](Project& project) {
            project.updateGridAsset(asset_, [&](GridAsset& asset) {
                asset.references.erase(asset.references.begin() + list_->currentIndex());
            });
        });
    });
}

double ReferenceEditor::unitsPerBlock() const {
    return session_.project().kindOf(asset_) == AssetKind::Object ? session_.project().settings.resolution : 1;
}

void ReferenceEditor::change(const std::function<void(ReferenceImage&)>& change) {
    session_.edit(
        tr("Change reference image"),
        [&](Project& project) {
            project.updateGridAsset(asset_, [&](GridAsset& asset) {
                if (list_->currentIndex() >= 0 && list_->currentIndex() < std::ssize(asset.references)) {
                    change(asset.references[list_->currentIndex()]);
                }
            });
        },
        "reference");
}

void ReferenceEditor::showAsset(AssetId asset) {
    asset_ = asset;
    const GridAsset* owner = session_.project().findGridAsset(asset);
    if (owner == nullptr || owner->references.empty()) {
        return;
    }
    const auto count = static_cast<int>(owner->references.size());
    const int chosen = list_->count() == count ? list_->currentIndex() : count - 1;
    list_->clear();
    for (const ReferenceImage& image : owner->references) {
        list_->addItem(ImageSource::fileNameOf(image.path), QString::fromStdString(image.path));
    }
    list_->setCurrentIndex(chosen);
    const ReferenceImage& image = owner->references[chosen];
    const ImageFile* file = session_.project().images.find(image.path);
    problem_->setMessage(file != nullptr && !file->pixels ? ImageSource::problemText(image.path, file->problem)
                                                          : QString(),
                         tr("Relink…"));
    plane_->setCurrentIndex(image.axis);
    centre_->showValue(image.centre * unitsPerBlock());
    height_->showValue(image.height * unitsPerBlock());
    const QSignalBlocker quiet(opacity_);
    opacity_->setValue(qRound(image.opacity * 100));
}

} // namespace vx
