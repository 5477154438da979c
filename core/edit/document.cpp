#include "edit/document.h"

#include "edit/history_budget.h"

namespace vx {

Document::Document(Project project, std::string firstStep) {
    reset(std::move(project), std::move(firstStep));
}

void Document::reset(Project project, std::string firstStep) {
    savedRevision_ = ++lastRevision_;
    steps_.assign(1, {std::move(firstStep), std::move(project), savedRevision_});
    current_ = 0;
    closeStep();
    show(committed());
}

void Document::commit(std::string name, Project project, std::string mergeKey) {
    if (!project.images.sameAs(committed().images)) {
        for (Step& step : steps_) {
            step.project.images = project.images;
        }
    }
    if (project != committed()) {
        steps_.resize(!mergeKey.empty() && mergeKey == mergeKey_ ? current_ : current_ + 1);
        steps_.push_back({std::move(name), std::move(project), ++lastRevision_});
        trimHistory(steps_);
        current_ = steps_.size() - 1;
        mergeKey_ = std::move(mergeKey);
    }
    show(committed());
}

void Document::edit(std::string name, const std::function<void(Project&)>& change, std::string mergeKey) {
    Project copy = committed();
    change(copy);
    commit(std::move(name), std::move(copy), std::move(mergeKey));
}

void Document::setImages(ImageLibrary images) {
    rewriteSteps([images = std::move(images)](Project& project) { project.images = images; });
}

void Document::rewriteSteps(const std::function<void(Project&)>& change) {
    for (Step& step : steps_) {
        change(step.project);
    }
    Project project = shown_;
    change(project);
    show(std::move(project));
}

void Document::jumpTo(std::size_t step) {
    current_ = std::min(step, steps_.size() - 1);
    closeStep();
    show(committed());
}

void Document::markSaved(std::uint64_t savedRevision) {
    savedRevision_ = savedRevision;
    closeStep();
    show(shown_);
}

void Document::show(Project project) {
    const ChangeSet changes = ChangeSet::between(shown_, project);
    shown_ = std::move(project);
    if (listener_) {
        listener_(changes);
    }
}

} // namespace vx
