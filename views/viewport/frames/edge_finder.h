#pragma once

#include "core/view/export_edges.h"

#include <QCoreApplication>

#include <future>

namespace vx {

/// Finds the edges of the exported mesh on a thread of its own, so that frames go on meanwhile.
class EdgeFinder {
    Q_DECLARE_TR_FUNCTIONS(vx::EdgeFinder)

public:
    ~EdgeFinder() { clear(); }

    void start(const Project& project, AssetId asset);
    void clear();
    /// Takes the result if it is ready. True when that has just happened.
    bool poll();

    bool busy() const { return job_.valid(); }
    const Shared<Overlay>& edges() const { return edges_; }
    const QString& caption() const { return caption_; }

private:
    Progress progress_;
    std::future<Result<ExportEdges>> job_;
    Shared<Overlay> edges_;
    QString caption_;
};

} // namespace vx
