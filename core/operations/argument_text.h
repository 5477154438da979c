#pragma once

#include "core/base/result.h"
#include "core/model/parameter.h"
#include "core/model/project.h"

// Arguments as the command line, the library and scripts give them. Assets and files come as names first.

namespace vx {

/// What a parameter of the type Assets, or Models, holds until it is resolved.
using NamedShares = std::vector<std::pair<std::string, double>>;
using FilePaths = std::vector<std::string>;

/// "one|two|three"
std::string choicesText(const Parameter& parameter);
/// Empty where there is nothing to say.
std::string standardText(const Parameter& parameter);

/// By its id, in which "_" may stand for "-". The error lists those that there are.
Result<const Parameter*> parameterNamed(const Parameters& parameters, std::string name);
/// A switch is "true" or "false". Lists grow with each call.
Result<> acceptText(const Parameter& parameter, const std::string& text, Arguments& target);

/// Turns the names of assets into the project's, and fails if a parameter that is required is missing.
/// A parameter for the level under edit that is not given takes `level`, or with None the first.
Result<Arguments> resolveAssets(const Parameters& parameters, Arguments arguments, const Project& project,
                                AssetId level = AssetId::None);

} // namespace vx
