#pragma once

#include <QWidget>

#include <functional>

// These return at once, and call back only if the user chooses something.

namespace vx {

struct FileKind {
    QString title;
    /// Without the dot.
    QString extension;
};

/// Offers every project and model format in importFormats().
void askForFileToOpen(QWidget* window, const QString& title, const QString& folder,
                      const std::function<void(const QString&)>& chosen);
void askForFilesToOpen(QWidget* window, const QString& title, const QString& folder,
                       const std::function<void(const QStringList&)>& chosen);

/// `proposal` has no extension. `chosen` gets a path that ends in one of the kinds' extensions, and that kind's place.
void askForFileToWrite(QWidget* window, const QString& title, const QString& proposal,
                       const std::vector<FileKind>& kinds, const std::function<void(const QString&, int)>& chosen);

} // namespace vx
