#pragma once

#include "core/model/asset.h"

#include <QWidget>

namespace vx {

/// The part of the inspector for one kind of asset.
class AssetEditor : public QWidget {
public:
    /// Called when an asset of that kind is selected, and again whenever the project changes.
    virtual void showAsset(AssetId asset) = 0;
    /// Whether it has anything to offer for this asset of its kind.
    virtual bool suits(const Asset& /*asset*/) const { return true; }
};

} // namespace vx
