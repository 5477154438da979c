#include "core/operations/operation.h"

#include "core/base/listed.h"

namespace vx {

std::span<const Operation> operations() {
    static const std::array all{
        VX_LISTED(Operation, importOperation),  VX_LISTED(Operation, terrainOperation),
        VX_LISTED(Operation, scatterOperation), VX_LISTED(Operation, blastOperation),
        VX_LISTED(Operation, bakeOperation),
    };
    return all;
}

const Operation& operationNamed(std::string_view id) {
    return *std::ranges::find(operations(), id, &Operation::id);
}

Arguments withCurrentLevel(const Operation& operation, Arguments arguments, AssetId level) {
    for (const Parameter* parameter : operation.parameters) {
        if (parameter->currentLevel) {
            arguments.set(*parameter, level);
        }
    }
    return arguments;
}

} // namespace vx
