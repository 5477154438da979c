#pragma once

#include "tests/app/gui/editor_driver.h"
#include "views/assets/asset_list_model.h"
#include "views/palette/swatch_grid.h"
#include "views/profile/cube_net.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>

namespace vx::test {

/// A user's hands on the asset browser, the palette and the inspector.
class PanelDriver : public EditorDriver {
public:
    /// Picks the first entry of a combo box that holds this text.
    void chooseNamed(const QString& objectName, const QString& entry) {
        choose(objectName, find<QComboBox>(objectName).findText(entry, Qt::MatchContains | Qt::MatchCaseSensitive));
    }

    void clickAsset(AssetId asset, bool twice = false) {
        auto& list = find<QListView>("assetList");
        const QModelIndex index = static_cast<AssetListModel*>(list.model())->indexOf(asset);
        list.scrollTo(index);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
        if (twice) {
            QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
        }
    }

    void clickSwatch(CellValue value, Qt::KeyboardModifiers modifiers = {}) {
        auto& swatches = find<SwatchGrid>();
        QTest::mouseClick(&swatches, Qt::LeftButton, modifiers, swatches.areaOf(value).center());
    }

    void drop(QWidget& target, QPoint at, const QMimeData& data) {
        QDragEnterEvent arrival(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&target, &arrival);
        if (arrival.isAccepted()) {
            QDropEvent landing(at, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&target, &landing);
        }
        waitForJobs();
    }

    void dropFiles(QWidget& target, QPoint at, const QStringList& files) {
        QList<QUrl> urls;
        std::ranges::transform(files, std::back_inserter(urls), QUrl::fromLocalFile);
        QMimeData data;
        data.setUrls(urls);
        drop(target, at, data);
    }

    void dropOnFace(FaceSlot face, const QStringList& files) {
        auto& net = find<CubeNet>();
        dropFiles(net, net.areaOf(face).center(), files);
    }

    /// Writes an image of one colour into the test's folder, and returns its path.
    QString writeImage(const QString& name, const QColor& color) const {
        QImage image(16, 16, QImage::Format_ARGB32);
        image.fill(color);
        QDir().mkpath(QFileInfo(path(name)).path());
        image.save(path(name));
        return path(name);
    }
};

} // namespace vx::test
