#include "views/render/render_panel.h"

#include "core/base/limits.h"
#include "core/light/presets.h"
#include "views/assets/image_source.h"
#include "views/render/preset_picker.h"
#include "views/render/studio_page.h"
#include "views/session/qt_convert.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QAbstractButton>
#include <QScrollArea>
#include <QTabBar>

namespace vx {
namespace {

class LightPage : public StudioPage {
    Q_DECLARE_TR_FUNCTIONS(vx::LightPage)

public:
    LightPage(Studio& shown, const RenderView& view, ImageSource& images) : StudioPage(shown), images_(images) {
        form.addRow(new PresetPicker(studio, view));
        addSun();
        addSky();
        form.addHeading(tr("Scene"));
        addNumber({"lightGlow", tr("Glow"), tr("Multiplies the light of every glowing cell")}, {0, 1000, 1, 100, 3},
                  ofLighting<double>(tr("Glow"), &Lighting::glow));
        addNumber({"lightHaze", tr("Haze"), tr("How thick the air is. Sun and lamps draw rays in it.")}, {},
                  ofLighting<double>(tr("Haze"), &Lighting::haze));
    }

private:
    Setting<double> sunAngle(int which) {
        return {[=, this] { return sunAnglesOf(studio.lighting().sun.direction)[which]; },
                [=, this](double angle) {
                    studio.changeLighting(tr("Move the sun"), [&](Lighting& lighting) {
                        glm::dvec2 angles = glm::round(sunAnglesOf(lighting.sun.direction));
                        angles[which] = angle;
                        lighting.sun.direction = sunDirectionOf(angles);
                    });
                }};
    }

    void addSun() {
        form.addHeading(tr("Sun"));
        addNumber({"sunAround", tr("Around"), tr("Where the sun stands, in degrees from +z toward +x")}, {-180, 180, 0},
                  sunAngle(0));
        addNumber({"sunAbove", tr("Height"), tr("In degrees above the horizon")}, {-15, 89, 0}, sunAngle(1));
        addNumber(
            {"sunStrength", tr("Strength"), tr("At about 3, white that faces the sun shows as white")},
            {0, Lighting::mostStrength, 2, 20, 2},
            ofLighting<double>(tr("Strength of the sun"), [](Lighting& all) -> auto& { return all.sun.strength; }));
        addNumber({"sunSize", tr("Size"), tr("In degrees. A larger sun casts softer shadows.")},
                  {0, Lighting::widestSun, 1, {}, 2},
                  ofLighting<double>(tr("Size of the sun"), [](Lighting& all) -> auto& { return all.sun.size; }));
        addColor({"sunColor", tr("Colour"), tr("Of the sun's light")},
                 ofLighting<Color>(tr("Colour of the sun"), [](Lighting& all) -> auto& { return all.sun.color; }));
    }

    void choosePanorama() {
        images_.choose(tr("Panorama for the Sky"), false, this, [this](const std::vector<std::string>& paths) {
            studio.changeLighting(tr("Choose a panorama"),
                                  [&](Lighting& all) { all = withPanorama(all, paths.front()); });
            endStep();
        });
    }

    void addSky() {
        form.addHeading(tr("Sky"));
        Setting<int> kind = ofLighting<int>(tr("Kind of sky"), [](Lighting& all) -> auto& { return all.sky.kind; });
        kind.set = [this, set = kind.set](int index) {
            const bool lacksImage =
                static_cast<SkyKind>(index) == SkyKind::Image && studio.lighting().sky.image.empty();
            lacksImage ? choosePanorama() : set(index);
        };
        addChoice({"skyKind", tr("Kind"),
                   tr("A physical sky follows the sun. A panorama is a picture, such as an .hdr file.")},
                  {tr("Even"), tr("Physical"), tr("Panorama")}, kind);
        addNumber(
            {"skyStrength", tr("Strength"), tr("At 1, white under an open sky shows as white")},
            {0, Lighting::mostStrength, 2, 4, 2},
            ofLighting<double>(tr("Strength of the sky"), [](Lighting& all) -> auto& { return all.sky.strength; }));
        addColor({"skyColor", tr("Colour"), tr("Of an even sky. It tints the others.")},
                 ofLighting<Color>(tr("Colour of the sky"), [](Lighting& all) -> auto& { return all.sky.color; }));
        QAbstractButton* file =
            sideButton("skyImage", tr("Choose…"), tr("A picture of 360 by 180 degrees, to light the scene"));
        file->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addControl({.title = tr("Panorama")}, file, [=, this] {
            const QString name = ImageSource::fileNameOf(studio.lighting().sky.image);
            file->setText(name.isEmpty()
                              ? tr("Choose…")
                              : file->fontMetrics().elidedText(name, Qt::ElideMiddle, 190).replace('&', "&&"));
        });
        connect(file, &QAbstractButton::clicked, this, [this] { choosePanorama(); });
        addNumber({"skyTurn", tr("Turn"), tr("Of the panorama, in degrees"),
                   [this] { return studio.lighting().sky.kind == SkyKind::Image; }},
                  {-360, 360, 0},
                  ofLighting<double>(tr("Turn the sky"), [](Lighting& all) -> auto& { return all.sky.turn; }));
    }

    ImageSource& images_;
};

class CameraPage : public StudioPage {
    Q_DECLARE_TR_FUNCTIONS(vx::CameraPage)

public:
    explicit CameraPage(Studio& shown) : StudioPage(shown) {
        addCameras();
        form.addHeading(tr("Lens"));
        addChoice({"cameraProjection", tr("Projection"), tr("Isometric is orthographic, from a corner")},
                  {tr("Perspective"), tr("Orthographic"), tr("Isometric")},
                  {[this] { return static_cast<int>(projectionOf(studio.camera())); },
                   [this](int index) { studio.setProjection(static_cast<Projection>(index)); }});
        addNumber({"cameraAngle", tr("Angle"),
                   tr("In degrees, from top to bottom. What is at the target keeps its size."),
                   [this] { return !studio.camera().orthographic; }},
                  {1, 179, 0, 100},
                  {[this] { return studio.camera().fieldOfView; },
                   [this](double angle) { studio.setCamera(withFieldOfView(studio.camera(), angle)); }});
        addNumber({"cameraBlur", tr("Blur"), tr("Of what is nearer or farther than the focus")}, {},
                  {[this] { return studio.blur(); }, [this](double blur) { studio.setBlur(blur); }});
        form.addRow(hintLabel(tr("Click the picture to focus there.")));
        addFilm();
    }

private:
    void addCameras() {
        constexpr int ownEntries = 2;
        auto* list = new ChoiceBox;
        list->setPlaceholderText(tr("Not saved"));
        addControl({"cameraChoice", tr("Camera"), tr("Saved cameras, and those of a .vox file")}, list, [=, this] {
            QStringList names{tr("Automatic"), tr("As in the 3D view")};
            for (const NamedCamera& camera : studio.cameras()) {
                names << toQt(camera.name);
            }
            if (std::exchange(listed_, names) != names) {
                list->clear();
                list->addItems(names);
            }
            const NamedCamera* saved = studio.savedCamera();
            const int unsaved =
                studio.source() == Studio::Source::Automatic ? 0 : (studio.camera() == studio.editingCamera() ? 1 : -1);
            list->setCurrentIndex(saved != nullptr ? ownEntries + static_cast<int>(saved - studio.cameras().data())
                                                   : unsaved);
        });
        connect(list, &QComboBox::activated, this, [=, this](int index) {
            if (index >= ownEntries) {
                studio.chooseCamera(list->itemText(index).toStdString());
            } else {
                index == 0 ? studio.frameAutomatically() : studio.setCamera(studio.editingCamera());
            }
        });
        const auto buttonFor = [this](const char* id, const QString& text) {
            QAction* action = studio.session().actions().find(id);
            QAbstractButton* button = sideButton(id, text, action->toolTip());
            button->setEnabled(action->isEnabled());
            connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
            connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
            return button;
        };
        form.addRow(QString(), inOneRow({buttonFor("render.saveCamera", tr("Save…")),
                                         buttonFor("render.deleteCamera", tr("Delete"))}));
    }

    void addFilm() {
        const auto isToned = [this] { return studio.lighting().tone != Tone::None; };
        form.addHeading(tr("Film"));
        addChoice({"filmTone", tr("Tone"),
                   tr("Natural keeps the painted colours. Filmic has more contrast. None clips at white.")},
                  {tr("Natural"), tr("Filmic"), tr("None")}, ofLighting<int>(tr("Tone"), &Lighting::tone));
        addNumber({"filmExposure", tr("Exposure"), tr("In stops: each doubles the light"), isToned},
                  {-16, 16, 2, 4, 1, -4}, ofLighting<double>(tr("Exposure"), &Lighting::exposure));
        addNumber({"filmBloom", tr("Bloom"), tr("How much light that is brighter than white spills over"), isToned}, {},
                  ofLighting<double>(tr("Bloom"), &Lighting::bloom));
    }

    QStringList listed_;
};

class PicturePage : public StudioPage {
    Q_DECLARE_TR_FUNCTIONS(vx::PicturePage)

public:
    explicit PicturePage(Studio& shown) : StudioPage(shown) {
        addSize();
        addNumber({"pictureSamples", tr("Samples"),
                   tr("The most paths for a pixel. More take longer, and leave less noise.")},
                  {1, PhotoOptions::mostSamples, 0, 1024, 3},
                  {[this] { return studio.photo().plan.samples; },
                   [this](double count) {
                       studio.changePhoto([=](PhotoOptions& photo) { photo.plan.samples = qRound(count); });
                   }});
        addSwitch({"pictureDenoise", tr("Remove noise"), tr("Smooth the light, and leave the texels hard")},
                  {[this] { return studio.photo().denoise; },
                   [this](bool on) { studio.changePhoto([=](PhotoOptions& photo) { photo.denoise = on; }); }});
        addSurroundings();
        form.addHeading(tr("Edges"));
        addNumber({"edgeBevel", tr("Bevel"), tr("How far edges are rounded, in cells")}, {0, 0.5},
                  ofLighting<double>(tr("Bevel"), &Lighting::bevel));
        addNumber({"edgeOutline", tr("Outline"), tr("The width of dark lines along edges, in cells")}, {0, 0.5},
                  ofLighting<double>(tr("Outline"), &Lighting::outline));
        addSwitch({"edgeEveryCell", tr("On every cell"),
                   tr("Bevel and outline each cell, like a toy brick, and not only the form"),
                   [this] { return studio.lighting().bevel + studio.lighting().outline > 0; }},
                  ofLighting<bool>(tr("Edges of every cell"), &Lighting::everyCell));
    }

private:
    void addSize() {
        static constexpr std::array<glm::ivec2, 6> sizes{
            {{1280, 960}, {1080, 1080}, {1080, 1350}, {1920, 1080}, {2560, 1440}, {3840, 2160}}};
        QStringList titles;
        for (const glm::ivec2 size : sizes) {
            titles << QString("%1 × %2").arg(size.x).arg(size.y);
        }
        addChoice(
            {"pictureSize", tr("Size"), tr("Of the saved picture, in pixels")}, titles << tr("Other"),
            {[this] { return static_cast<int>(std::ranges::find(sizes, studio.photo().plan.size) - sizes.begin()); },
             [this](int index) {
                 if (index < std::ssize(sizes)) {
                     studio.changePhoto([=](PhotoOptions& photo) { photo.plan.size = sizes[index]; });
                 } else {
                     findChild<QWidget*>("pictureWidth")->setFocus(Qt::TabFocusReason);
                 }
             }});
        for (const auto& [axis, name, title] :
             {std::tuple(0, "pictureWidth", tr("Width")), {1, "pictureHeight", tr("Height")}}) {
            auto* field = new NumberField(1, limits::imageSide);
            field->setKeyboardTracking(false);
            addControl({name, title, tr("In pixels")}, field,
                       [field, axis, this] { field->showValue(studio.photo().plan.size[axis]); });
            connect(field, &NumberField::valueChanged, this, [field, axis, this] {
                studio.changePhoto([&](PhotoOptions& photo) { photo.plan.size[axis] = field->wholeValue(); });
            });
        }
    }

    void addSurroundings() {
        form.addHeading(tr("Surroundings"));
        addChoice({"pictureBackground", tr("Background"),
                   tr("Against a colour or nothing, the ground shows only the shadows on it")},
                  {tr("Ground and sky"), tr("A colour"), tr("Clear")},
                  ofLighting<int>(tr("Background"), &Lighting::background));
        addColor({"pictureBackgroundColor", tr("Colour"), tr("Of the background"),
                  [this] { return studio.lighting().background == Background::Color; }},
                 ofLighting<Color>(tr("Colour of the background"), &Lighting::backgroundColor));
        addSwitch({"pictureGround", tr("Stand on a ground"), tr("A floor without end, under the lowest cell")},
                  ofLighting<bool>(tr("Ground"), &Lighting::ground));
        addColor({"pictureGroundColor", tr("Ground"), tr("Its colour, which also tints the light that it throws back"),
                  [this] { return studio.lighting().ground; }},
                 ofLighting<Color>(tr("Colour of the ground"), &Lighting::groundColor));
    }
};

} // namespace

RenderPanel::RenderPanel(Studio& studio, const RenderView& view, ImageSource& images) {
    setObjectName("renderPanel");
    setDocumentMode(true);
    tabBar()->setObjectName("renderTabs");
    addTab(scrolling(new LightPage(studio, view, images)), tr("Light"));
    addTab(scrolling(new CameraPage(studio)), tr("Camera"));
    addTab(scrolling(new PicturePage(studio)), tr("Picture"));
}

} // namespace vx
