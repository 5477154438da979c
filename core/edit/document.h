#pragma once

#include "edit/change_set.h"

#include <functional>

namespace vx {

/// A project under edit, with its history. An edit is a changed copy of the project; undo goes back to the old one.
class Document {
public:
    struct Step {
        std::string name;
        Project project;
        /// Tells states apart, so that undoing back to the saved one counts as unmodified.
        std::uint64_t revision = 0;
    };
    /// Hears of every change to what project() returns, and, with an empty set, of changes to the history alone.
    using Listener = std::function<void(const ChangeSet&)>;

    explicit Document(Project project = {}, std::string firstStep = {});
    void setListener(Listener listener) { listener_ = std::move(listener); }

    /// What views show: the preview of a drag if there is one, else the current step.
    const Project& project() const { return shown_; }
    /// The current step, without any preview. This is what gets saved.
    const Project& committed() const { return steps_[current_].project; }

    /// Starts afresh on another project, with no history and nothing to save.
    void reset(Project project, std::string firstStep = {});

    /// Ends any preview and adds an undo step, unless nothing changed. Consecutive commits with the same non-empty
    /// `mergeKey`, such as the moves of one slider, make one step until closeStep() is called.
    void commit(std::string name, Project project, std::string mergeKey = {});
    /// Commits what `change(Project&)` does to a copy of the current step.
    void edit(std::string name, const std::function<void(Project&)>& change, std::string mergeKey = {});
    void closeStep() { mergeKey_.clear(); }

    /// Shows a state without recording it.
    void preview(Project project) { show(std::move(project)); }
    void cancelPreview() { show(committed()); }

    /// Replaces the decoded images. They mirror the disk, so this is no step and undo keeps them.
    void setImages(ImageLibrary images);
    /// Changes every step and the preview alike, to follow what happened on the disk. This is no step either.
    void rewriteSteps(const std::function<void(Project&)>& change);

    /// The first one is the state that the document started from.
    const std::vector<Step>& steps() const { return steps_; }
    std::size_t currentStep() const { return current_; }
    bool canUndo() const { return current_ > 0; }
    bool canRedo() const { return current_ + 1 < steps_.size(); }
    void undo() { jumpTo(canUndo() ? current_ - 1 : current_); }
    void redo() { jumpTo(current_ + 1); }
    void jumpTo(std::size_t step);

    std::uint64_t revision() const { return steps_[current_].revision; }
    bool modified() const { return revision() != savedRevision_; }
    /// Takes the revision that was written, since edits may go on while a save runs.
    void markSaved(std::uint64_t savedRevision);

private:
    void show(Project project);

    std::vector<Step> steps_;
    std::size_t current_ = 0;
    Project shown_;
    std::string mergeKey_;
    std::uint64_t lastRevision_ = 0;
    std::uint64_t savedRevision_ = 0;
    Listener listener_;
};

} // namespace vx
