#include "views/viewport/frames/edge_finder.h"

#include <QLocale>

namespace vx {

void EdgeFinder::start(const Project& project, AssetId asset) {
    clear();
    caption_ = tr("Counting triangles…");
    progress_ = Progress(Progress::Listener());
    job_ = std::async(std::launch::async,
                      [project, asset, progress = progress_] { return exportEdges(project, asset, {}, progress); });
}

void EdgeFinder::clear() {
    progress_.cancel();
    job_ = {};
    edges_ = {};
    caption_.clear();
}

bool EdgeFinder::poll() {
    if (!busy() || job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return false;
    }
    auto found = job_.get();
    if (!found) {
        caption_ = tr("No mesh: %1").arg(QString::fromStdString(found.error().message()));
        return true;
    }
    const QString count = QLocale().toString(static_cast<qulonglong>(found->triangleCount));
    caption_ = (found->overlay.empty() ? tr("%1 exported triangles, too many to outline") : tr("%1 exported triangles"))
                   .arg(count);
    edges_ = std::move(found->overlay);
    return true;
}

} // namespace vx
