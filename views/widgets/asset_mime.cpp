#include "views/widgets/asset_mime.h"

#include <QCoreApplication>
#include <QMimeData>

namespace vx {

QMimeData* mimeDataFor(AssetId asset) {
    auto* data = new QMimeData;
    data->setData(assetMimeType, QByteArray::number(QCoreApplication::applicationPid()) + ' ' +
                                     QByteArray::number(static_cast<std::uint32_t>(asset)));
    return data;
}

AssetId draggedAsset(const QMimeData* data) {
    const QList<QByteArray> parts = data != nullptr ? data->data(assetMimeType).split(' ') : QList<QByteArray>();
    const bool ours = parts.size() == 2 && parts[0].toLongLong() == QCoreApplication::applicationPid();
    return ours ? static_cast<AssetId>(parts[1].toUInt()) : AssetId::None;
}

} // namespace vx
