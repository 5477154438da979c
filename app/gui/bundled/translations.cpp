#include "app/gui/bundled/translations.h"

#include "app/files/data_folder.h"
#include "core/base/message.h"
#include "views/widgets/parameter_form.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace vx {
namespace {

bool installCatalog(const QLocale& locale, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations(const QLocale& locale) {
    translateWith([](std::string_view english) { return recordText(english).toStdString(); });
    // Qt's words alone would mix two languages in every dialog.
    if (installCatalog(locale, "voxchisel", QDir(dataFolder("translations")).path())) {
        installCatalog(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace vx
