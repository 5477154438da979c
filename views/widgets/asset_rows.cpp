#include "views/widgets/asset_rows.h"

#include "views/session/icons.h"
#include "views/widgets/asset_mime.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QPushButton>
#include <QToolButton>

namespace vx {

AssetRows::AssetRows(Setup setup, QWidget* parent)
    : QWidget(parent), setup_(std::move(setup)), column_(new QVBoxLayout(this)), add_(new QPushButton(setup_.addText)) {
    setAcceptDrops(true);
    column_->setContentsMargins({});
    column_->setSpacing(3);
    column_->addWidget(described(add_, qPrintable(setup_.name + "Add"), setup_.addText, tr("Add a row to this list")),
                       0, Qt::AlignLeft);
    add_->setAutoDefault(false);
    connect(add_, &QPushButton::clicked, this, [this] {
        const qsizetype last = rows_.empty() ? -1 : offered_.indexOf(rows_.back().asset);
        addRow(offered_[(last + 1) % offered_.size()]);
    });
}

void AssetRows::offer(const Project& project) {
    QList<AssetId> offered;
    QStringList names;
    for (const Definition& definition : project.definitions.all()) {
        offered << definition.id;
        names << AssetText::name(project, definition.id);
    }
    for (std::size_t index = 0; setup_.objects && index < project.objects.size(); ++index) {
        offered << project.objects[index].id;
        names << AssetText::nameAndKind(project, offered.back());
    }
    add_->setEnabled(!offered.empty());
    if (offered != offered_ || names != names_) {
        offered_ = offered;
        names_ = names;
        for (const Controls& controls : controls_) {
            controls.asset->clear();
            controls.asset->addItems(names_);
        }
        showRows();
    }
}

void AssetRows::setRows(const std::vector<Row>& rows) {
    rows_ = rows;
    showRows();
}

void AssetRows::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(offered_.contains(draggedAsset(event->mimeData())));
}

void AssetRows::dropEvent(QDropEvent* event) {
    event->accept();
    addRow(draggedAsset(event->mimeData()));
}

void AssetRows::addRow(AssetId asset) {
    rows_.push_back({asset});
    showRows();
    emit edited();
}

void AssetRows::addControls() {
    const int index = static_cast<int>(controls_.size());
    const auto nameOf = [&](const char* part) { return (setup_.name + part + QString::number(index)).toLatin1(); };
    const Controls controls{new QWidget, new ChoiceBox(names_),
                            new NumberField(setup_.lowest, setup_.highest, setup_.decimals)};
    auto* remove = new QToolButton;
    remove->setIcon(icon("close"));
    remove->setIconSize({12, 12});
    auto* line = new QHBoxLayout(controls.line);
    line->setContentsMargins({});
    line->setSpacing(3);
    line->addWidget(described(controls.asset, nameOf("Asset"), tr("Asset"), tr("What this row stands for")), 1);
    line->addWidget(described(controls.number, nameOf("Number"), setup_.numberTitle, setup_.numberTitle));
    line->addWidget(described(remove, nameOf("Remove"), tr("Remove"), tr("Remove this row")));
    controls.number->setMaximumWidth(60);
    controls.number->setVisible(!setup_.numberTitle.isEmpty());
    column_->insertWidget(index, controls.line);
    controls_.push_back(controls);

    connect(controls.asset, &QComboBox::activated, this, [this, index](int chosen) {
        rows_[index].asset = offered_[chosen];
        emit edited();
    });
    connect(controls.number, &QDoubleSpinBox::valueChanged, this, [this, index](double number) {
        if (index < std::ssize(rows_)) {
            rows_[index].number = number;
            emit edited();
        }
    });
    connect(remove, &QToolButton::clicked, this, [this, index] {
        rows_.erase(rows_.begin() + index);
        showRows();
        emit edited();
    });
}

void AssetRows::showRows() {
    std::erase_if(rows_, [this](const Row& row) { return !offered_.contains(row.asset); });
    while (controls_.size() < rows_.size()) {
        addControls();
    }
    for (std::size_t index = 0; index < controls_.size(); ++index) {
        controls_[index].line->setVisible(index < rows_.size());
        if (index < rows_.size()) {
            controls_[index].asset->setCurrentIndex(static_cast<int>(offered_.indexOf(rows_[index].asset)));
            controls_[index].number->showValue(rows_[index].number);
        }
    }
}

} // namespace vx
