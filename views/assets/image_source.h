#pragma once

#include <QDropEvent>
#include <QObject>

#include <functional>

namespace vx {

/// How panels reach image files. The application implements it.
class ImageSource : public QObject {
    Q_OBJECT

public:
    /// Hears the paths to refer to, which the project's image library then holds.
    using Loaded = std::function<void(const std::vector<std::string>&)>;

    using QObject::QObject;

    /// Reads files in the background. A kind that projects cannot refer to is first copied to a PNG beside it.
    /// Those that fail are reported to the user and left out; `loaded` is not called for none, or once `receiver` is
    /// gone.
    virtual void load(const QStringList& files, QObject* receiver, Loaded loaded) = 0;
    /// Asks the user for files, and loads them.
    virtual void choose(const QString& title, bool many, QObject* receiver, Loaded loaded) = 0;
    /// Asks where a missing file is now.
    virtual void relink(const std::string& path) = 0;
    virtual void openInEditor(const std::string& path) = 0;

    /// Such as "png": every kind that load() takes.
    static QStringList suffixes();
    /// The image files of a drag.
    static QStringList draggedImages(const QMimeData* data);
    static QString fileNameOf(const std::string& path);
    static QString problemText(const std::string& path, const std::string& cause);
};

/// A file manager may propose to move what it drags, and would then delete it.
inline void acceptAsCopy(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace vx
