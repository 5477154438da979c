#pragma once

#include "core/base/box.h"
#include "core/base/color.h"

#include <QDataStream>
#include <QFile>

#include <vector>

namespace vx::test {

/// A matrix of a .qb file, filled with one colour.
struct ColoredBox {
    QByteArray name;
    Box cells;
    Color color;
};

inline bool writeBoxModel(const QString& path, const std::vector<ColoredBox>& boxes) {
    QFile file(path);
    QDataStream out(&file);
    out.setByteOrder(QDataStream::LittleEndian);
    if (!file.open(QIODevice::WriteOnly)) {
        return false;
    }
    out << 257 << 0 << 0 << 0 << 0 << static_cast<qint32>(boxes.size());
    for (const auto& [name, cells, color] : boxes) {
        out << static_cast<quint8>(name.size());
        out.writeRawData(name.data(), static_cast<int>(name.size()));
        out << cells.size().x << cells.size().y << cells.size().z << cells.low.x << cells.low.y << cells.low.z;
        for (std::int64_t voxel = 0; voxel < cells.volume(); ++voxel) {
            out << color.packed();
        }
    }
    return out.status() == QDataStream::Ok;
}

} // namespace vx::test
