#pragma once

#include <string>
#include <unordered_map>

namespace vx {

/// The first of `wanted`, `numbered(2)`, `numbered(3)` and so on that suits.
template <class Name, class Numbered, class Suits>
Name firstThatSuits(Name wanted, const Numbered& numbered, const Suits& suits) {
    for (int number = 2; !suits(wanted); ++number) {
        wanted = numbered(number);
    }
    return wanted;
}

/// Hands out each name once, and stays fast for thousands of equal names.
class UniqueNames {
public:
    /// Names with the same form count as equal.
    using Form = std::string (*)(std::string_view);

    explicit UniqueNames(char separator = ' ', Form form = nullptr) : separator_(separator), form_(form) {}

    /// Marks a name as taken. False if it was already.
    bool reserve(const std::string& name) { return taken_.try_emplace(formOf(name), 1).second; }
    /// `wanted`, with the separator and a number after it if that name is taken.
    std::string claim(const std::string& wanted) {
        const auto [known, isNew] = taken_.try_emplace(formOf(wanted), 1);
        int& number = known->second;
        std::string name = wanted;
        for (bool free = isNew; !free; free = reserve(name)) {
            name = wanted + separator_ + std::to_string(++number);
        }
        return name;
    }

private:
    std::string formOf(const std::string& name) const { return form_ != nullptr ? form_(name) : name; }

    char separator_;
    Form form_;
    /// By form: the last number that was tried after it.
    std::unordered_map<std::string, int> taken_;
};

/// "wall" for "wall 2". Any other name stays as it is.
inline std::string withoutCopyNumber(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    const bool numbered = last != std::string::npos && last > 0 && last + 1 < name.size() && name[last] == ' ';
    return numbered ? name.substr(0, last) : name;
}

} // namespace vx
