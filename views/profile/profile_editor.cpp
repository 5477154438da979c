#include "views/profile/profile_editor.h"

#include "core/edit/image_names.h"
#include "core/material/painted_images.h"
#include "views/assets/asset_commands.h"
#include "views/assets/image_source.h"
#include "views/profile/cube_net.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/banner.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace vx {

ProfileEditor::ProfileEditor(EditorSession& session, ImageSource& images)
    : session_(session), images_(images),
      maps_(described(new ChoiceBox, "profileMap", tr("Map"),
                      tr("Which map the cube shows. A dot marks those that have images."))),
      net_(described(new CubeNet, "cubeNet", tr("Faces"),
                     tr("Drop images on the faces. Files named like grass_top.png and grass_top_normal.png find their "
                        "own places."))),
      file_(hintLabel()), open_(iconButton("image-edit", "openImage", tr("Open this image in your image editor"))),
      clear_(iconButton("asset-remove", "clearImage", tr("Take this image off the face"))),
      problem_(described(new Banner, "imageProblem", {}, {})) {
    for (int map = 0; map < mapKindCount; ++map) {
        maps_->addItem({});
    }
    file_->setWordWrap(false);
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* choose = iconButton("image-choose", "chooseImage", tr("Choose image files for this face"));
    auto* define = described(new QPushButton(tr("Make a Block")), "makeDefinition", tr("Make a Block"),
                             tr("Add a definition that shows this profile, ready to place"));

    auto* top = new QHBoxLayout;
    top->addWidget(maps_, 1);
    top->addWidget(define);
    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(2);
    bottom->addWidget(file_, 1);
    for (QToolButton* button : {choose, open_, clear_}) {
        bottom->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(problem_);
    column->addLayout(top);
    column->addWidget(net_);
    column->addLayout(bottom);

    const auto openImage = [this] { images_.openInEditor(shownImage().path); };
    connect(maps_, &QComboBox::currentIndexChanged, this, &ProfileEditor::refresh);
    connect(net_, &CubeNet::currentFaceChanged, this, &ProfileEditor::refresh);
    connect(net_, &CubeNet::faceActivated, this, &ProfileEditor::chooseImages);
    connect(net_, &CubeNet::clearRequested, this, &ProfileEditor::clearImage);
    connect(net_, &CubeNet::filesDropped, this, [this](const QStringList& files, std::optional<FaceSlot> face) {
        images_.load(files, this, placer(face.has_value()));
    });
    connect(choose, &QToolButton::clicked, this, &ProfileEditor::chooseImages);
    connect(open_, &QToolButton::clicked, this, openImage);
    connect(clear_, &QToolButton::clicked, this, &ProfileEditor::clearImage);
    connect(define, &QPushButton::clicked, this, &ProfileEditor::makeDefinition);
    connect(problem_, &Banner::buttonClicked, this, [this] { images_.relink(brokenPath_); });
}

void ProfileEditor::showAsset(AssetId asset) {
    profile_ = asset;
    refresh();
}

void ProfileEditor::addProfilesOf(EditorSession& session, const std::vector<std::string>& paths) {
    std::map<std::string, std::vector<std::string>> sets;
    for (const std::string& path : paths) {
        sets[readImageName(path).subject].push_back(path);
    }
    AssetId last = AssetId::None;
    session.edit(tr("New profiles from images"), [&](Project& project) {
        UniqueNames names = project.profiles.takenNames();
        for (const auto& [subject, set] : sets) {
            const bool usable = nameProblem(Project{}, AssetKind::Profile, subject) == std::nullopt;
            auto profile = namedAsset<Profile>(names.claim(usable ? subject : tr("profile").toStdString()));
            setProfileImages(profile, slotsForImages(set, {}, false), set);
            last = project.add(std::move(profile));
        }
    });
    session.setSelectedAsset(last);
}

ImageSlot ProfileEditor::currentSlot() const {
    return {net_->currentFace(), static_cast<MapKind>(maps_->currentIndex())};
}

ImageRef ProfileEditor::shownImage() const {
    return imageAt(session_.project(), {profile_, currentSlot()});
}

void ProfileEditor::refresh() {
    const Project& project = session_.project();
    const Profile* profile = project.profiles.find(profile_);
    if (profile == nullptr) {
        return;
    }
    net_->showProfile(*profile, project.images, currentSlot().map);
    std::array<bool, mapKindCount> used{};
    QString problem;
    forEachProfileImage(*profile, [&](ImageSlot slot, const ImageRef& image) {
        used[static_cast<int>(slot.map)] = true;
        const std::string cause = project.images.problemWith(image);
        if (!cause.empty() && project.images.find(image.path) != nullptr) {
            brokenPath_ = image.path;
            problem = ImageSource::problemText(image.path, cause);
        }
    });
    problem_->setMessage(problem, tr("Relink…"));
    for (int map = 0; map < mapKindCount; ++map) {
        maps_->setItemText(map,
                           (used[map] ? tr("%1 map  •") : tr("%1 map")).arg(AssetText::map(static_cast<MapKind>(map))));
    }

    const ImageRef image = shownImage();
    const bool own = profile->face(currentSlot().face).has_value();
    const bool readable = !image.empty() && project.images.problemWith(image).empty();
    QString text = image.empty() ? tr("no image") : (own ? ImageSource::fileNameOf(image.path) : tr("as the side"));
    if (own && readable) {
        const PixelRect rect = project.images.texture(image).rect;
        text = tr("%1, %2×%3").arg(text, QString::number(rect.width), QString::number(rect.height));
    }
    file_->setText(tr("%1: %2").arg(AssetText::face(currentSlot().face), text));
    open_->setEnabled(readable);
    clear_->setEnabled(own && !image.empty());
}

std::function<void(const std::vector<std::string>&)> ProfileEditor::placer(bool aimed) {
    const ImageSlot target = aimed ? currentSlot() : ImageSlot{};
    return [this, id = profile_, target, aimed](const std::vector<std::string>& paths) {
        const std::vector<ImageSlot> places = slotsForImages(paths, target, aimed);
        session_.edit(tr("Set images of %1").arg(AssetText::name(session_.project(), id)), [&](Project& project) {
            project.profiles.update(id, [&](Profile& profile) { setProfileImages(profile, places, paths); });
        });
        maps_->setCurrentIndex(static_cast<int>(std::ranges::min(places, {}, &ImageSlot::map).map));
    };
}

void ProfileEditor::chooseImages() {
    images_.choose(tr("Images for %1").arg(AssetText::name(session_.project(), profile_)), true, this, placer(true));
}

void ProfileEditor::clearImage() {
    session_.edit(tr("Clear an image of %1").arg(AssetText::name(session_.project(), profile_)), [&](Project& project) {
        project.profiles.update(profile_, [&](Profile& profile) { setProfileImage(profile, currentSlot(), {}); });
    });
}

void ProfileEditor::makeDefinition() {
    AssetId made = AssetId::None;
    session_.edit(tr("New definition"), [&](Project& project) {
        auto definition = namedAsset<Definition>(project.definitions.freeName(project.profiles.find(profile_)->name));
        definition.profile = profile_;
        made = project.add(std::move(definition));
    });
    AssetCommands::choose(session_, made);
}

} // namespace vx
