#pragma once

#include "view/view_state.h"

#include <QObject>

namespace vx {

/// Holds what a viewport should show.
class Presenter : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    enum class Change : std::uint8_t { Overlays, View, Scene };

    const ViewState& state() const { return state_; }
    ViewState& change(Change /*what*/) { return state_; }

private:
    ViewState state_;
};

} // namespace vx
