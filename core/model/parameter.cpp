#include "core/model/parameter.h"

namespace vx {

Arguments::Arguments(std::initializer_list<std::pair<std::string_view, double>> numbers) {
    for (const auto& [id, value] : numbers) {
        setNumber({.id = id}, value);
    }
}

glm::ivec3 Arguments::triple(const Parameter& parameter) const {
    const std::array<double, 3>& all = numbers(parameter);
    return {all[0], all[1], all[2]};
}

void Arguments::set(const Parameter& parameter, std::any value) {
    put(parameter, {.thing = std::make_shared<const std::any>(std::move(value))});
}

bool Arguments::areStandard(const Parameters& parameters) const {
    return std::ranges::all_of(parameters, [this](const Parameter* parameter) {
        return thing(*parameter) == nullptr && numbers(*parameter) == parameter->standard;
    });
}

void Arguments::put(const Parameter& parameter, Value value) {
    values_[std::string(parameter.id)] = std::move(value);
}

const std::array<double, 3>& Arguments::numbers(const Parameter& parameter) const {
    const auto found = values_.find(parameter.id);
    return found != values_.end() ? found->second.numbers : parameter.standard;
}

const std::any* Arguments::thing(const Parameter& parameter) const {
    const auto found = values_.find(parameter.id);
    return found != values_.end() ? found->second.thing.get() : nullptr;
}

} // namespace vx
