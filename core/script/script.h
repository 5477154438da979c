#pragma once

#include "core/base/embedded_text.h"
#include "core/operations/operation.h"

#include <deque>

namespace vx {

/// One place that a stroke has touched: a filled cell, and the way that its face looks.
struct ScriptDab {
    glm::ivec3 cell{0};
    glm::ivec3 normal{0, 1, 0};
};
using ScriptPrinter = std::function<void(const std::string&)>;

// What the caller gives a script's operation, beside the script's own parameters.

/// An AssetId: the level, object, definition or shape under edit.
inline constexpr Parameter scriptTarget{.id = " target", .type = Parameter::Type::Given};
/// A vector of ScriptDab, for a brush.
inline constexpr Parameter scriptDabs{.id = " dabs", .type = Parameter::Type::Given};
/// A Selection, and a vector of Ink. Like a brush's masks, they limit what a script draws in its target.
inline constexpr Parameter scriptSelection{.id = " selection", .type = Parameter::Type::Given};
inline constexpr Parameter scriptMaskInks{.id = " inks", .type = Parameter::Type::Given};
/// A ScriptPrinter. It is called on the script's thread, at most 1,000 times a run.
inline constexpr Parameter scriptPrinter{.id = " printer", .type = Parameter::Type::Given};

/// A Lua script, as an operation. Immutable; any thread may run it.
class Script : public std::enable_shared_from_this<Script> {
public:
    static constexpr std::size_t mostBytes = 4 << 20;

    /// Generators, and per-cell scripts with a size, make an object. The others work on the asset under edit.
    enum class Kind : std::uint8_t { Generator, Chore, Brush, Cells };

    /// Runs its outermost code, which cannot reach a project. Errors name `file`.
    static Result<std::shared_ptr<const Script>> load(const std::string& file, std::string_view bytes,
                                                      const Progress& progress = {});

    /// It keeps the script alive.
    Operation operation() const;
    Kind kind() const { return kind_; }
    bool makesObject() const { return makesObject_; }
    const std::string& file() const { return file_; }
    const std::string& text() const { return text_; }
    const Parameters& parameters() const { return declared_.parameters; }

private:
    friend class DeclarationReader;

    std::string file_;
    std::string text_;
    Kind kind_ = Kind::Chore;
    bool makesObject_ = false;
    /// With no function. Its views lead into the rest.
    Operation declared_;
    std::deque<std::string> words_;
    std::deque<std::vector<Parameter::Choice>> choices_;
    std::deque<Parameter> parameters_;
};

/// The files of resources/scripts.
std::span<const EmbeddedText> bundledScripts();

} // namespace vx
