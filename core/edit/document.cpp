#include "core/edit/document.h"

#include "core/edit/history_budget.h"
#include "core/edit/references.h"
#include "core/edit/settling.h"

#include <utility>

namespace vx {

Transaction::Transaction(Document& document)
    : document_(document.self_), base_(document.committed()), revision_(document.revision()),
      rewrites_(document.rewrites_), serial_(++document.lastSerial_) {}

Transaction& Transaction::operator=(Transaction&& other) noexcept {
    endPreview();
    document_ = std::move(other.document_);
    base_ = std::move(other.base_);
    revision_ = other.revision_;
    rewrites_ = other.rewrites_;
    serial_ = other.serial_;
    return *this;
}

Document* Transaction::document() const {
    const std::shared_ptr<Document*> alive = document_.lock();
    return alive ? *alive : nullptr;
}

bool Transaction::stale() const {
    return document() == nullptr || document()->revision() != revision_ || document()->rewrites_ != rewrites_;
}

void Transaction::preview(Project project) {
    if (stale()) {
        return;
    }
    Document& owner = *document();
    owner.previewer_ = serial_;
    settleBlocks(base_, project);
    project.images.showFilesOf(owner.images_);
    if (project != owner.shown_) {
        owner.show(std::move(project));
    }
}

void Transaction::endPreview() {
    if (document() != nullptr && document()->previewer_ == serial_) {
        document()->showCurrentStep();
    }
}

bool Transaction::commit(std::string name, Project project) {
    if (stale()) {
        return false;
    }
    settleBlocks(base_, project);
    document()->commit(std::move(name), std::move(project), {});
    return true;
}

Document::Document(Project project, std::string firstStep) {
    reset(std::move(project), std::move(firstStep));
}

void Document::reset(Project project, std::string firstStep) {
    savedRevision_ = ++lastRevision_;
    images_ = project.images.takeFiles();
    steps_.assign(1, {std::move(firstStep), std::move(project), savedRevision_});
    jumpTo(0);
}

void Document::commit(std::string name, Project project, std::string mergeKey) {
    if (!project.ids.sameAs(committed_.ids)) {
        project = withIdsOf(committed_, std::move(project));
    }
    images_.addUnknown(project.images.takeFiles());
    if (project != steps_[current_].project) {
        steps_.resize(!mergeKey.empty() && mergeKey == mergeKey_ ? current_ : current_ + 1);
        steps_.push_back({std::move(name), std::move(project), ++lastRevision_});
        trimHistory(steps_);
        current_ = steps_.size() - 1;
        mergeKey_ = std::move(mergeKey);
    }
    showCurrentStep();
}

void Document::edit(std::string name, const std::function<void(Project&)>& change, std::string mergeKey) {
    Project copy = committed();
    change(copy);
    settleBlocks(committed(), copy);
    commit(std::move(name), std::move(copy), std::move(mergeKey));
}

void Document::replace(std::string name, Project project) {
    commit(std::move(name), std::move(project), {});
}

void Document::setImages(ImageLibrary images) {
    images_ = images.takeFiles();
    committed_.images.showFilesOf(images_);
    show(shown_);
}

void Document::rewriteSteps(const std::function<void(Project&)>& change) {
    for (Step& step : steps_) {
        change(step.project);
    }
    ++rewrites_;
    showCurrentStep();
}

void Document::jumpTo(std::size_t step) {
    current_ = std::min(step, steps_.size() - 1);
    closeStep();
    showCurrentStep();
}

void Document::markSaved(std::uint64_t savedRevision) {
    savedRevision_ = savedRevision;
    closeStep();
    show(shown_);
}

void Document::showCurrentStep() {
    committed_ = steps_[current_].project;
    committed_.images.showFilesOf(images_);
    previewer_ = 0;
    show(committed_);
}

void Document::show(Project project) {
    project.images.showFilesOf(images_);
    const ChangeSet changes = ChangeSet::between(shown_, project);
    shown_ = std::move(project);
    if (listener_) {
        listener_(changes);
    }
}

} // namespace vx
