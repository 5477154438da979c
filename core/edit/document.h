#pragma once

#include "core/edit/change_set.h"

#include <functional>

namespace vx {

class Document;

/// An edit that takes a while: a drag, a job, an open question. It starts from the document's current step.
///
/// There is one rule for all: a result applies only to the state that it was made from. Once the document has moved
/// on, the transaction is stale, and can neither be shown nor committed.
class Transaction {
public:
    Transaction(Transaction&& other) noexcept = default;
    Transaction& operator=(Transaction&& other) noexcept;
    ~Transaction() { endPreview(); }

    /// What to make the result from.
    const Project& base() const { return base_; }
    bool stale() const;

    /// Shows a state without recording it, until the transaction ends or goes stale.
    void preview(Project project);
    void endPreview();
    /// Adds an undo step, unless nothing changed. False, and nothing happens, if it is stale.
    [[nodiscard]] bool commit(std::string name, Project project);

private:
    friend class Document;
    explicit Transaction(Document& document);

    /// Null once the document is gone.
    Document* document() const;

    std::weak_ptr<Document*> document_;
    Project base_;
    std::uint64_t revision_;
    std::uint64_t rewrites_;
    std::uint64_t serial_;
};

/// A project under edit, with its history. An edit is a changed copy of the project; undo goes back to the old one.
/// Every change comes through edit(), a Transaction or replace(). The first two end with settleBlocks().
class Document {
public:
    struct Step {
        std::string name;
        /// Without the files of its images.
        Project project;
        /// Tells states apart, so that undoing back to the saved one counts as unmodified.
        std::uint64_t revision = 0;
    };
    /// Hears of every change to what project() returns, and, with an empty set, of changes to the history alone.
    using Listener = std::function<void(const ChangeSet&)>;

    explicit Document(Project project = {}, std::string firstStep = {});
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    void setListener(Listener listener) { listener_ = std::move(listener); }

    /// What views show: the preview of a drag if there is one, else the current step.
    const Project& project() const { return shown_; }
    /// The current step, without any preview. This is what gets saved.
    const Project& committed() const { return committed_; }

    /// Starts afresh on another project, with no history and nothing to save.
    void reset(Project project, std::string firstStep = {});

    /// Adds an undo step with what `change(Project&)` does to the current one, unless that is nothing. Consecutive
    /// edits with the same non-empty `mergeKey`, such as the moves of one slider, make one step until closeStep() is
    /// called.
    void edit(std::string name, const std::function<void(Project&)>& change, std::string mergeKey = {});
    void closeStep() { mergeKey_.clear(); }
    Transaction begin() { return Transaction(*this); }
    /// Adds an undo step that holds a project from elsewhere, such as an earlier version. See withIdsOf().
    void replace(std::string name, Project project);

    /// Replaces the decoded images. They mirror the disk, so they are in no step: neither undo nor an edit that began
    /// earlier brings old ones back. An edit can only add files that are new.
    void setImages(ImageLibrary images);
    /// Those alone, with no paint over them.
    const ImageLibrary& imageFiles() const { return images_; }
    /// Changes every step alike, to follow what happened on the disk. This is no step either, but ends transactions.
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
    /// No step is what the file holds any more.
    void markUnsaved() { markSaved(0); }

private:
    friend class Transaction;

    void commit(std::string name, Project project, std::string mergeKey);
    /// Ends any preview.
    void showCurrentStep();
    void show(Project project);

    std::vector<Step> steps_;
    std::size_t current_ = 0;
    ImageLibrary images_;
    Project committed_;
    Project shown_;
    /// The serial number of the transaction whose preview is shown, or 0.
    std::uint64_t previewer_ = 0;
    std::uint64_t lastSerial_ = 0;
    std::uint64_t rewrites_ = 0;
    std::string mergeKey_;
    std::uint64_t lastRevision_ = 0;
    std::uint64_t savedRevision_ = 0;
    Listener listener_;
    std::shared_ptr<Document*> self_ = std::make_shared<Document*>(this);
};

} // namespace vx
