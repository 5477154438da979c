#pragma once

#include "core/edit/document.h"

namespace vx {

inline constexpr std::size_t undoBudgetBytes = std::size_t{512} << 20;

/// About how much memory `older` holds that `newer` does not share. The time follows the difference.
std::size_t bytesOnlyIn(const Project& older, const Project& newer);

/// Call it when a step was added. Forgets the oldest steps past the budget, but never the one before the newest, and
/// returns how many. Small steps are added up only now and then, so it may be passed by a little.
std::size_t trimHistory(std::vector<Document::Step>& steps, std::size_t budget = undoBudgetBytes);

} // namespace vx
