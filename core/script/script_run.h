#pragma once

#include "core/script/sandbox.h"
#include "core/tools/cell_sketch.h"
#include "core/tools/masked_changes.h"

#include <set>

namespace vx {

/// The project while a script works on it. Small changes are gathered, and join it when something else looks at it.
/// Its functions raise errors in the script.
class ScriptRun {
public:
    ScriptRun(Sandbox& sandbox, lua_State* lua, const Project& project, AssetId subject);
    ScriptRun(const ScriptRun&) = delete;
    ScriptRun& operator=(const ScriptRun&) = delete;
    ~ScriptRun() { sandbox_.run = nullptr; }

    /// It raises an error where there is none, as in a function for each cell.
    static ScriptRun& of(lua_State* lua);

    /// With every change so far.
    Project& project();
    /// For names and settings, which nothing that is gathered changes.
    const Project& assets() const { return project_; }
    /// `box` is what is about to be written, in cells or in blocks.
    CellSketch& cellsOf(AssetId asset, const Box& box = {});
    GridBuilder& blocksOf(AssetId asset, const Box& box = {});
    /// Returns its id.
    AssetId place(AssetId holder, Instance instance);
    /// Call it before adding about this much. It fails once the project has grown past the limit.
    void spend(double bytes);

    /// What the script was started on, or has made.
    AssetId target;
    std::vector<std::string> warnings;
    /// For cells and blocks. Operations take no notice of it.
    std::optional<MaskedChanges> masks;

private:
    Sandbox& sandbox_;
    lua_State* lua_;
    Project project_;
    std::map<AssetId, CellSketch> sketches_;
    std::map<AssetId, GridBuilder> blocks_;
    std::map<AssetId, std::vector<Instance>> placed_;
    std::set<std::pair<AssetId, AssetId>> soundPlacings_;
    std::optional<double> firstSize_;
    Project first_;
    double spent_ = 0;
};

} // namespace vx
