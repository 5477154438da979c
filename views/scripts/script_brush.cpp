#include "views/scripts/script_brush.h"

#include "core/tools/mask.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/parameter_form.h"

#include <QMenu>
#include <QPushButton>

namespace vx {

ScriptBrush::~ScriptBrush() {
    delete menu_; // Its fields refer to the operation.
}

QWidget* ScriptBrush::createOptions() {
    QWidget* row = newOptionsRow();
    button_ = described(new QPushButton, "scriptBrushSettings", tr("Settings"), tr("The settings of this brush"));
    addOption(row, button_);
    return row;
}

void ScriptBrush::setOperation(const Operation& operation, const Arguments& start) {
    dropStroke();
    delete menu_;
    operation_ = operation;
    menu_ = new QMenu(button_);
    form_ = new ParameterForm(toQt(operation.id), operation.parameters);
    form_->setContentsMargins(8, 6, 8, 6);
    form_->showArguments(start, session().project());
    connect(menu_, &QMenu::aboutToShow, form_, [this] { form_->offer(session().project()); });
    addFieldsToMenu(*menu_, form_);
    button_->setText(withoutMnemonic(recordText(operation.title)));
    button_->setMenu(menu_);
    button_->setEnabled(!operation.parameters.empty());
}

void ScriptBrush::deactivate() {
    leave();
    if (stroke_ && !stroke_->released) {
        dropStroke();
    }
}

std::optional<ScriptDab> ScriptBrush::dabAt(const Ray& ray) const {
    const std::optional<SurfacePoint> surface = surfaceAt(ray, false);
    if (!surface) {
        return std::nullopt;
    }
    const glm::ivec3 normal = normalOf(surface->face);
    return ScriptDab{
        glm::floor(surface->point * static_cast<double>(committed().settings.resolution) - 0.5 * glm::dvec3(normal)),
        normal};
}

void ScriptBrush::press(const PointerEvent& event) {
    if (event.button == Qt::LeftButton && !stroke_) {
        stroke_.emplace(session().begin(), session().editedAsset());
        move(event);
    }
}

void ScriptBrush::move(const PointerEvent& event) {
    const std::optional<ScriptDab> dab = dabAt(event.ray);
    Overlay cursor{.onTop = true};
    if (dab) {
        const double cell = 1.0 / committed().settings.resolution;
        cursor.addBoxEdges(glm::dvec3(dab->cell) * cell, glm::dvec3(dab->cell + 1) * cell,
                           fromQt(theme::canvas.accent));
    }
    view().setOverlay("script.brush", std::move(cursor));
    constexpr double cellsBetweenDabs = 2;
    if (dab && stroke_ && !stroke_->released &&
        (stroke_->dabs.empty() ||
         glm::distance(glm::dvec3(dab->cell), glm::dvec3(stroke_->dabs.back().cell)) >= cellsBetweenDabs)) {
        stroke_->dabs.push_back(*dab);
        advance();
    }
}

void ScriptBrush::release(const PointerEvent& event) {
    if (stroke_ && event.button == Qt::LeftButton) {
        stroke_->released = true;
        advance();
    }
}

void ScriptBrush::advance() {
    if (stroke_->running) {
        return;
    }
    if (stroke_->dabsDone == stroke_->dabs.size()) {
        if (stroke_->released) {
            Stroke ended = *std::exchange(stroke_, std::nullopt);
            if (ended.result) {
                session().commit(ended.transaction, toQt(operation_.title), *std::move(ended.result));
            }
        }
        return;
    }
    Arguments arguments = form_->arguments();
    arguments.set(scriptTarget, stroke_->target);
    arguments.set(scriptDabs, stroke_->dabs);
    ToolContext context = tools().context(false);
    context.canvas = Canvas(stroke_->transaction.base(), stroke_->target, Unit::Cell);
    arguments.set(scriptSelection, context.selection);
    arguments.set(scriptMaskInks, maskInksAt(context, stroke_->dabs.front().cell));
    stroke_->running = session().jobs().run(
        toQt(operation_.title), form_,
        [work = operation_.run, arguments, project = stroke_->transaction.base()](const Progress& progress) {
            return work(project, arguments, progress);
        },
        [this, count = stroke_->dabs.size()](Result<Edited> done) {
            if (!done) {
                // A stroke that was dropped has cancelled its job, and another may have begun since.
                if (stroke_ && stroke_->running && (!done.error().cancelled || stroke_->running->cancelled())) {
                    dropStroke();
                }
                if (!done.error().cancelled) {
                    session().showError(tr("%1 did not work.").arg(toQt(operation_.title)),
                                        toQt(done.error().message()));
                }
                return;
            }
            stroke_->running.reset();
            stroke_->dabsDone = count;
            stroke_->result = done->project;
            stroke_->transaction.preview(std::move(done->project));
            advance();
        });
}

void ScriptBrush::dropStroke() {
    if (stroke_ && stroke_->running) {
        stroke_->running->cancel();
    }
    stroke_.reset();
}

} // namespace vx
