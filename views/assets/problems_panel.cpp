#include "views/assets/problems_panel.h"

#include "views/assets/asset_commands.h"
#include "views/assets/image_source.h"
#include "views/session/icons.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace vx {

ProblemsPanel::ProblemsPanel(EditorSession& session, QWidget* parent)
    : QWidget(parent), session_(session),
      none_(hintLabel(tr("No problems. Missing images and the like will be listed here."))),
      list_(described(new QListWidget, "problemList", tr("Problems"), tr("Double-click a problem to go to its asset"))),
      fix_(described(new QPushButton, "fixProblem", tr("Fix the problem"), tr("Fix the selected problem"))) {
    none_->setAlignment(Qt::AlignCenter);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(2);
    list_->setIconSize({16, 16});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(none_);
    column->addWidget(list_);
    column->addWidget(fix_);

    pause_.setSingleShot(true);
    pause_.setInterval(100);
    connect(&pause_, &QTimer::timeout, this, &ProblemsPanel::findProjectProblems);
    connect(&session, &EditorSession::changed, &pause_, qOverload<>(&QTimer::start));
    connect(&session, &EditorSession::problemsChanged, this, &ProblemsPanel::refresh);
    connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::offerFix);
    connect(list_, &QListWidget::activated, this, [this](const QModelIndex& index) {
        if (const AssetId asset = session_.problems()[index.row()].asset; asset != AssetId::None) {
            AssetCommands::choose(session_, asset);
            emit inspectorWanted();
        }
    });
    connect(fix_, &QPushButton::clicked, this, &ProblemsPanel::fix);
    refresh();
}

QString ProblemsPanel::textOf(const ProjectProblem& problem) const {
    const QString name = AssetText::name(session_.project(), problem.asset);
    switch (problem.kind) {
    case ProjectProblem::Kind::UnusableImage:
        return tr("Profile “%1”: %2").arg(name, ImageSource::problemText(problem.path, problem.cause));
    case ProjectProblem::Kind::ColorsHiddenByTinting:
        return tr("Tinting is off, so painted colours do not show, as in “%1”.").arg(name);
    case ProjectProblem::Kind::BillboardWithoutImage: break;
    }
    return tr("The billboard “%1” has no image. Give it a profile with a side image.").arg(name);
}

void ProblemsPanel::findProjectProblems() {
    found_ = findProblems(session_.project());
    std::vector<Problem> problems;
    problems.reserve(found_.size());
    for (const ProjectProblem& problem : found_) {
        problems.push_back({textOf(problem), problem.asset});
    }
    session_.setProblems("project", std::move(problems));
}

void ProblemsPanel::refresh() {
    list_->clear();
    for (const Problem& problem : session_.problems()) {
        list_->addItem(new QListWidgetItem(icon("asset-problem"), problem.text));
    }
    list_->setCurrentRow(0);
    list_->setVisible(list_->count() > 0);
    none_->setVisible(list_->count() == 0);
    offerFix();
}

const ProjectProblem* ProblemsPanel::currentProblem() const {
    const QListWidgetItem* row = list_->currentItem();
    const auto found = std::ranges::find_if(
        found_, [&](const ProjectProblem& problem) { return row != nullptr && row->text() == textOf(problem); });
    return found != found_.end() && found->kind != ProjectProblem::Kind::BillboardWithoutImage ? &*found : nullptr;
}

void ProblemsPanel::offerFix() {
    const ProjectProblem* problem = currentProblem();
    fix_->setVisible(problem != nullptr);
    fix_->setText(problem != nullptr && problem->path.empty() ? tr("Turn Tinting On") : tr("Relink…"));
}

void ProblemsPanel::fix() {
    const ProjectProblem* problem = currentProblem();
    if (problem != nullptr && problem->path.empty()) {
        AssetCommands::turnTintingOn(session_);
    } else if (problem != nullptr) {
        emit relinkRequested(problem->path);
    }
}

} // namespace vx
