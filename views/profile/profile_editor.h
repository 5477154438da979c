#pragma once

#include "core/edit/profile_edits.h"
#include "views/assets/asset_editor.h"
#include "views/session/editor_session.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace vx {

class Banner;
class CubeNet;
class ImageSource;

class ProfileEditor : public AssetEditor {
    Q_OBJECT

public:
    ProfileEditor(EditorSession& session, ImageSource& images);

    void showAsset(AssetId asset) override;
    bool suits(const Asset& asset) const override { return !static_cast<const Profile&>(asset).layering; }

    /// Makes a profile for each subject among the files' names, as "grass" of "grass_top.png", and selects the last.
    static void addProfilesOf(EditorSession& session, const std::vector<std::string>& paths);

private:
    ImageSlot currentSlot() const;
    /// What the current face shows, its own or inherited.
    ImageRef shownImage() const;
    void refresh();
    /// Puts loaded images into the profile and slot that are current now, whatever is selected by then.
    std::function<void(const std::vector<std::string>&)> placer(bool aimed);
    void chooseImages();
    void clearImage();
    void makeDefinition();

    EditorSession& session_;
    ImageSource& images_;
    AssetId profile_ = AssetId::None;
    std::string brokenPath_;
    QComboBox* maps_;
    CubeNet* net_;
    QLabel* file_;
    QToolButton* open_;
    QToolButton* clear_;
    Banner* problem_;
};

} // namespace vx
