#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/edit/edited.h"
#include "core/model/parameter.h"

namespace vx {

/// A change to a project. Its command, its menu entry, its dialog and its place in the command search are made from
/// this.
struct Operation {
    enum class Menu : std::uint8_t { None, Level, Shape, Assets };

    /// The command's name.
    std::string_view id;
    /// Such as "Generate Terrain", and "Generate" for the button.
    std::string_view title;
    std::string_view verb;
    std::string_view help;
    /// Lines for the end of the command's help.
    std::string_view examples;
    /// None where the editor offers it in a way of its own.
    Menu menu = Menu::Level;
    /// The name of a file in resources/icons. With one, it has a button too.
    std::string_view icon;
    std::string_view keys;
    /// The command starts a project that does not exist yet.
    bool startsProjects = false;

    Parameters parameters;
    /// Any thread may call it.
    std::function<Result<Edited>(const Project&, const Arguments&, const Progress&)> run;
    /// What the editor's fields start with, where the project suggests more than the standards.
    Arguments (*suggest)(const Project&, AssetId level) = nullptr;
    /// Fails on flags that do not go together.
    Result<> (*checkFlags)(const Arguments&) = nullptr;

    /// It must have one of this id.
    const Parameter& parameter(std::string_view wanted) const {
        return **std::ranges::find(parameters, wanted, &Parameter::id);
    }
};

std::span<const Operation> operations();
/// There must be one of this id.
const Operation& operationNamed(std::string_view id);

/// With `level` for each parameter that stands for the level under edit.
Arguments withCurrentLevel(const Operation& operation, Arguments arguments, AssetId level);

} // namespace vx
