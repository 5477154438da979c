#pragma once

#include "core/material/packed_map.h"

#include <QDialog>

class QComboBox;

namespace vx {

/// Asks which face of a profile to pack, and what each channel is to hold.
class PackDialog : public QDialog {
    Q_OBJECT

public:
    /// The profile must have a face.
    PackDialog(Profile profile, QWidget* parent);

    const ProfileFace& face() const;
    PackLayout channels() const;

private:
    void showChoice();

    Profile profile_;
    QComboBox* faces_;
    QComboBox* presets_;
    std::array<QComboBox*, 4> channels_{};
};

} // namespace vx
