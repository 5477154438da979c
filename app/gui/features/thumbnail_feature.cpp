#include "app/gui/features/thumbnail_feature.h"

#include "app/gui/features/export_job.h"
#include "app/gui/frame/main_window.h"
#include "core/base/limits.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QSettings>

namespace vx {
namespace {

bool hasThumbnail(const Project& project, AssetId asset) {
    const auto kind = project.kindOf(asset);
    return kind == AssetKind::Level || kind == AssetKind::Object || kind == AssetKind::Definition ||
           kind == AssetKind::Shape;
}

void askForThumbnail(MainWindow& window, const ProjectFile& document) {
    const AssetId asset = window.session().selectedAsset();
    const QString name = AssetText::name(window.session().project(), asset);
    auto* dialog = new QFileDialog(&window, MainWindow::tr("Save a Thumbnail of %1").arg(name), {},
                                   MainWindow::tr("PNG image (*.png)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QFileDialog::DontUseNativeDialog); // Only Qt's own has room for the size.
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    dialog->selectFile(QString(name).replace('/', '_') + ".png");

    const QSize last = QSettings().value("thumbnail/size", QSize(512, 512)).toSize();
    auto* row = new QHBoxLayout;
    const auto addField = [&](const char* id, const QString& title, int value, const QString& after) {
        auto* field = described(new NumberField(1, limits::imageSide), id, title, title);
        field->showValue(value);
        row->addWidget(field);
        row->addWidget(new QLabel(after));
        return field;
    };
    NumberField* width = addField("thumbnailWidth", MainWindow::tr("Width"), last.width(), QStringLiteral("×"));
    NumberField* height =
        addField("thumbnailHeight", MainWindow::tr("Height"), last.height(), MainWindow::tr("pixels"));
    row->addStretch();
    if (auto* grid = qobject_cast<QGridLayout*>(dialog->layout())) {
        grid->addWidget(new QLabel(MainWindow::tr("Size:")), grid->rowCount(), 0);
        grid->addLayout(row, grid->rowCount() - 1, 1);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, [=, &window, &document](const QString& file) {
        const QSize size(width->wholeValue(), height->wholeValue());
        QSettings().setValue("thumbnail/size", size);
        startExport(window, document, file, asset, {.format = "png", .width = size.width(), .height = size.height()});
    });
    dialog->open();
}

} // namespace

void addThumbnailFeature(MainWindow& window, const ProjectFile& document) {
    EditorSession& session = window.session();
    window.actions().add({.id = "assets.selected.saveThumbnail",
                          .text = MainWindow::tr("Save Thumbnail…"),
                          .tip = MainWindow::tr("Write a picture of the selected asset, at any size"),
                          .menu = Menu::Assets,
                          .section = 10,
                          .enabledWhen = [&] { return hasThumbnail(session.project(), session.selectedAsset()); },
                          .run = [&] { askForThumbnail(window, document); }});
}

} // namespace vx
