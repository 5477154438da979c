#include "app/gui/dialogs/format_options.h"

#include "app/gui/dialogs/file_fields.h"
#include "core/base/path_text.h"
#include "core/edit/asset_links.h"
#include "views/exchange/block_names_dialog.h"
#include "views/session/qt_convert.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/parameter_form.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QSettings>

namespace vx {
namespace {

constexpr Parameter sheetWidth{.id = "width",
                               .type = Parameter::Type::Whole,
                               .title = "Width",
                               .help = "Of each picture on the sheet.",
                               .standard = {128},
                               .low = 4,
                               .high = 2048,
                               .unit = "pixels"};
constexpr Parameter sheetHeight{.id = "height",
                                .type = Parameter::Type::Whole,
                                .title = "Height",
                                .help = sheetWidth.help,
                                .standard = {128},
                                .low = 4,
                                .high = 2048,
                                .unit = "pixels"};

class OptionsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(vx::OptionsDialog)

public:
    OptionsDialog(QWidget* window, const QString& title) : QDialog(window), rows(new Form) {
        setObjectName("formatOptions");
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addLayout(rows);
        column->addWidget(buttons);
    }

    ParameterForm* addFields(const Parameters& parameters) const {
        auto* form = new ParameterForm("format", parameters);
        form->setMinimumWidth(320);
        rows->addRow(form);
        return form;
    }

    Form* rows;
};

/// Files such as resource packs serve many imports, so the fields start with the last ones that are still there.
void rememberPaths(ParameterForm& form, const Parameters& parameters) {
    servePathFields(form);
    for (const Parameter* parameter : parameters) {
        if (parameter->type != Parameter::Type::Paths) {
            continue;
        }
        const QString setting = "import/" + toQt(parameter->id);
        std::vector<std::string> paths;
        for (const QString& path : QSettings().value(setting).toStringList()) {
            paths.insert(paths.end(), QFileInfo::exists(path) ? 1 : 0, path.toStdString());
        }
        form.setFile(*parameter, paths);
        QObject::connect(&form, &ParameterForm::edited, &form, [=, &form] {
            QStringList chosen;
            std::ranges::transform(form.arguments().get<std::vector<std::string>>(*parameter),
                                   std::back_inserter(chosen), QString::fromStdString);
            QSettings().setValue(setting, chosen);
        });
    }
}

bool hasFields(const Parameters& parameters) {
    return !std::ranges::all_of(parameters, &Parameter::flagOnly);
}

} // namespace

void askForImportOptions(QWidget* window, const QString& path,
                         const std::function<void(const ImportOptions&)>& chosen) {
    std::vector<const ImportFormat*> formats;
    for (const ImportFormat& format : importFormats()) {
        if (std::ranges::count(format.extensions, extensionOf(path.toStdString())) > 0 && hasFields(format.options)) {
            formats.push_back(&format);
        }
    }
    if (formats.empty()) {
        chosen({});
        return;
    }
    const QString title = formats[0]->kind == ImportKind::Blocks ? OptionsDialog::tr("Blocks from %1")
                                                                 : OptionsDialog::tr("Voxels from %1");
    auto* dialog = new OptionsDialog(window, title.arg(QFileInfo(path).fileName()));
    auto* kind = dialog->rows->add("formatKind", OptionsDialog::tr("Read as"), OptionsDialog::tr("What the file shows"),
                                   new ChoiceBox);
    dialog->rows->setRowVisible(kind, formats.size() > 1);
    std::vector<ParameterForm*> forms;
    for (const ImportFormat* format : formats) {
        kind->addItem(recordText(format->title));
        forms.push_back(dialog->addFields(format->options));
        rememberPaths(*forms.back(), format->options);
    }
    const auto showChosen = [=](int index) {
        for (ParameterForm* form : forms) {
            dialog->rows->setRowVisible(form, form == forms[index]);
        }
    };
    showChosen(0);
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, showChosen);
    QObject::connect(dialog, &QDialog::accepted, window, [=] {
        const int index = kind->currentIndex();
        chosen({.format = formats.size() > 1 ? std::string(formats[index]->id) : "",
                .arguments = forms[index]->arguments()});
    });
    dialog->open();
}

void askForExportOptions(QWidget* window, EditorSession& session, AssetId asset, const ExportFormat& format,
                         bool pictureSize, const std::function<void(const ExportOptions&)>& chosen) {
    const Project& project = session.project();
    Parameters parameters = pictureSize ? Parameters{&sheetWidth, &sheetHeight} : Parameters();
    const auto isAnimated = [&](AssetId id) {
        const GridAsset* each = project.findGridAsset(id);
        return each != nullptr && !each->animations->empty();
    };
    const bool moves = isAnimated(asset) || std::ranges::any_of(dependenciesOf(project, asset), isAnimated);
    std::ranges::copy_if(format.options, std::back_inserter(parameters),
                         [moves](const Parameter* option) { return moves || !option->forMotion; });
    const ExportOptions plain{.format = std::string(format.id)};
    if (!hasFields(parameters)) {
        chosen(plain);
        return;
    }
    QDialog* dialog = nullptr;
    ParameterForm* form = nullptr;
    if (const std::optional<Game> game = format.game()) {
        auto* names = new BlockNamesDialog(session, {&asset, 1}, *game, window);
        form = new ParameterForm("format", parameters);
        names->addFields(form);
        dialog = names;
    } else {
        auto* options = new OptionsDialog(window, recordText(format.title));
        form = options->addFields(parameters);
        dialog = options;
    }
    QObject::connect(dialog, &QDialog::accepted, window, [=] {
        ExportOptions options = plain;
        options.arguments = form->arguments();
        if (pictureSize) {
            options.width = options.arguments.whole(sheetWidth);
            options.height = options.arguments.whole(sheetHeight);
        }
        chosen(options);
    });
    dialog->open();
}

} // namespace vx
