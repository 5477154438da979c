#pragma once

#include "core/model/joining.h"

#include <QWidget>

class QToolButton;

namespace vx {

/// The places around a block, as three layers of 3 x 3 buttons seen from above. A click steps to the next demand.
class PatternGrid : public QWidget {
    Q_OBJECT

public:
    explicit PatternGrid(QWidget* parent = nullptr);

    /// Without a signal.
    void showPattern(const NeighbourPattern& pattern);

signals:
    void edited(int place, vx::Neighbour wanted);

private:
    static QIcon iconOf(Neighbour wanted);
    static QString titleOf(Neighbour wanted);

    NeighbourPattern pattern_{};
    std::array<QToolButton*, 27> buttons_{};
};

} // namespace vx
