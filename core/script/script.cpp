#include "core/script/script.h"

#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/model/spelling.h"
#include "core/script/script_functions.h"
#include "core/script/script_running.h"

namespace vx {

/// Reads the table that a script returns, which is on top of the stack.
class DeclarationReader {
public:
    DeclarationReader(lua_State* lua, Script& script) : lua_(lua), script_(script) {}

    void read() {
        Operation& declared = script_.declared_;
        declared.id = keep(stemOf(script_.file_));
        declared.title = text("title", declared.id);
        declared.help = text("help", declared.title);
        declared.keys = text("keys");
        declared.menu = Operation::Menu::None;
        constexpr auto kinds = spelling::words("generator", "chore", "brush", "cells");
        const auto* kind = std::ranges::find(kinds, text("kind", "chore"));
        require(kind != kinds.end(), "its kind must be generator, chore, brush or cells");
        script_.kind_ = static_cast<Script::Kind>(kind - kinds.begin());
        const char* entry = entryOf(script_.kind_);
        require(typeOf(entry) == LUA_TFUNCTION, say("a script of the kind %1 needs the function %2", *kind, entry));
        script_.makesObject_ = script_.kind_ == Script::Kind::Generator ||
                               (script_.kind_ == Script::Kind::Cells && typeOf("size") == LUA_TFUNCTION);
        declared.verb = script_.makesObject_ ? "Generate" : "Apply";
        forEachItem("parameters", [&] {
            require(lua_istable(lua_, -1), "each parameter must be a table");
            declared.parameters.push_back(&script_.parameters_.emplace_back(parameter()));
        });
    }

private:
    using Type = Parameter::Type;

    void require(bool holds, const std::string& otherwise) const {
        if (!holds) {
            raiseError(lua_, say(otherwise));
        }
    }
    std::string_view keep(std::string words) { return script_.words_.emplace_back(std::move(words)); }
    int typeOf(const char* field) const {
        const int type = lua_getfield(lua_, -1, field);
        lua_pop(lua_, 1);
        return type;
    }
    std::string_view text(const char* field, std::string_view otherwise = {}) {
        const int type = lua_getfield(lua_, -1, field);
        require(type == LUA_TNIL || type == LUA_TSTRING, say("%1 must be text", inQuotes(field)));
        const std::string_view found = type == LUA_TNIL ? otherwise : keep(line());
        lua_pop(lua_, 1);
        return found.empty() ? otherwise : found;
    }
    std::string line() const {
        std::string words(utf8Prefix(textAt(lua_, -1), 300));
        std::ranges::replace_if(words, [](unsigned char letter) { return letter < ' '; }, ' ');
        return std::string(trimmed(words));
    }
    double number(const char* field, double otherwise) const {
        const int type = lua_getfield(lua_, -1, field);
        const double found = type == LUA_TNIL ? otherwise : lua_tonumber(lua_, -1);
        require(type == LUA_TNIL || (type == LUA_TNUMBER && std::abs(found) <= 1e9),
                say("%1 must be a number within a billion", inQuotes(field)));
        lua_pop(lua_, 1);
        return found;
    }
    void forEachItem(const char* field, const std::function<void()>& visit) const {
        constexpr int mostItems = 100;
        const int type = lua_getfield(lua_, -1, field);
        require(type == LUA_TNIL || (type == LUA_TTABLE && lua_rawlen(lua_, -1) <= mostItems),
                say("%1 must be a list of at most 100", inQuotes(field)));
        for (int place = 1; type == LUA_TTABLE && place <= static_cast<int>(lua_rawlen(lua_, -1)) && place <= mostItems;
             ++place) {
            lua_rawgeti(lua_, -1, place);
            visit();
            lua_pop(lua_, 1);
        }
        lua_pop(lua_, 1);
    }
    std::string_view titleOf(std::string_view id) {
        std::string title(id);
        std::ranges::replace(title, '-', ' ');
        title[0] = static_cast<char>(title[0] >= 'a' && title[0] <= 'z' ? title[0] - 'a' + 'A' : title[0]);
        return keep(title);
    }

    void readType(Parameter& made) {
        constexpr auto types = std::to_array<std::pair<std::string_view, Type>>({{"switch", Type::Switch},
                                                                                 {"whole", Type::Whole},
                                                                                 {"number", Type::Number},
                                                                                 {"share", Type::Share},
                                                                                 {"seed", Type::Seed},
                                                                                 {"choice", Type::Choice},
                                                                                 {"triple", Type::Triple},
                                                                                 {"color", Type::Color},
                                                                                 {"text", Type::Text},
                                                                                 {"image", Type::Image},
                                                                                 {"models", Type::Models}});
        const std::string_view word = text("type");
        const auto* type = std::ranges::find(types, word, &std::pair<std::string_view, Type>::first);
        const auto* kind = std::ranges::find(spelling::assetKinds, word);
        require(type != types.end() || kind != spelling::assetKinds.end(),
                say("%1 has the unknown type %2", inQuotes(made.id), inQuotes(word)));
        made.type = type != types.end() ? type->second : Type::Asset;
        made.kind = type != types.end() ? made.kind : static_cast<AssetKind>(kind - spelling::assetKinds.begin());
    }

    Parameter parameter() {
        std::string id(text("id"));
        std::ranges::replace(id, '_', '-');
        require(!id.empty() && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos &&
                    id[0] >= 'a' && id.back() != '-' && !id.contains("--"),
                "a parameter's id must be lower-case words with _ between them");
        require(std::ranges::count(script_.parameters_, id, &Parameter::id) == 0,
                say("two parameters have the id %1", inQuotes(id)));
        Parameter made{.id = keep(id)};
        readType(made);
        made.title = text("title", titleOf(id));
        made.help = text("help", made.title);
        made.unit = text("unit");
        made.low = made.type == Type::Share ? 0 : number("low", 0);
        made.high = made.type == Type::Share ? 1 : number("high", made.type == Type::Seed ? 1e9 : 100);
        made.decimals = made.type == Type::Number ? 2 : 0;
        require(made.low <= made.high, say("%1 has a low above its high", inQuotes(id)));
        made.standard.fill(
            made.type == Type::Color ? 255 : (made.type == Type::Seed ? 1 : std::clamp(0.0, made.low, made.high)));
        if (made.type == Type::Choice) {
            std::vector<Parameter::Choice>& choices = script_.choices_.emplace_back();
            forEachItem("choices", [&] {
                const std::string_view word = keep(line());
                require(!word.empty() && !word.contains('|'),
                        say("%1 has a choice that is empty, or has a |", inQuotes(id)));
                choices.push_back({word, titleOf(word)});
            });
            require(!choices.empty(), say("%1 needs choices", inQuotes(id)));
            made.choices = choices;
        }
        if (made.type >= Type::Asset) {
            made.none = made.type == Type::Text ? text("default") : "None";
            return made;
        }
        if (lua_getfield(lua_, -1, "default") != LUA_TNIL) {
            Arguments given;
            acceptValue(lua_, lua_gettop(lua_), made, given);
            const glm::dvec3 triple = given.triple(made);
            made.standard = {given.number(made), triple.y, triple.z};
        }
        lua_pop(lua_, 1);
        return made;
    }

    lua_State* lua_;
    Script& script_;
};

Result<std::shared_ptr<const Script>> Script::load(const std::string& file, std::string_view bytes,
                                                   const Progress& progress) {
    if (bytes.size() > mostBytes || bytes.starts_with(LUA_SIGNATURE)) {
        return std::unexpected(Error{.cause = bytes.size() > mostBytes
                                                  ? say("it is larger than the limit of 4 MB for a script")
                                                  : say("it is a binary chunk, and only text is run"),
                                     .file = file});
    }
    auto script = std::make_shared<Script>();
    script->file_ = file;
    std::string converted;
    const Result<std::string_view> text = decodeText(bytes, converted);
    if (!text) {
        return std::unexpected(text.error().inFile(file));
    }
    script->text_ = *text;
    Sandbox sandbox;
    VX_TRY(sandbox.call(file, progress, [&](lua_State* lua) {
        pushDeclaration(lua, *script, Settings{}.resolution);
        DeclarationReader(lua, *script).read();
    }));
    return script;
}

Operation Script::operation() const {
    Operation made = declared_;
    made.run = [self = shared_from_this()](const Project& project, const Arguments& arguments,
                                           const Progress& progress) {
        return runScript(*self, self->declared_.title, project, arguments, progress);
    };
    return made;
}

} // namespace vx
