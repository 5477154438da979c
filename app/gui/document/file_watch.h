#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <set>

namespace vx {

/// Tells when any of some files may have been written, replaced, removed or put back. FileStamp says which.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// In UTF-8 with "/".
    void watch(std::set<std::string> paths);
    /// Sends mayHaveChanged() soon.
    void lookSoon() { settling_.start(); }

signals:
    void mayHaveChanged();

private:
    void arm();

    std::set<std::string> paths_;
    QFileSystemWatcher watcher_;
    /// Programs write a file in several steps.
    QTimer settling_;
};

} // namespace vx
