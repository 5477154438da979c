#include "core/script/sandbox.h"

#include "core/base/embedded_text.h"
#include "core/base/text.h"

namespace vx {

std::span<const EmbeddedText> sandboxScripts();

namespace {

constexpr int usualInterval = 1000;
constexpr std::string_view outOfMemory = "it needs more than the limit of 256 MB of memory";

/// Puts the line of the script that was running before a message, in place of any of the sandbox's own.
int addScriptLine(lua_State* lua) {
    std::string message = lua_isstring(lua, 1) != 0 ? lua_tostring(lua, 1) : "it raised an error that is no text";
    if (message.starts_with("sandbox:")) {
        message.erase(0, message.find(' ') + 1);
    }
    lua_Debug frame{};
    for (int level = 0; !message.starts_with("script:") && lua_getstack(lua, level, &frame) != 0; ++level) {
        if (lua_getinfo(lua, "Sl", &frame) != 0 && std::string_view(frame.source) == "=script") {
            message.insert(0, "script:" + std::to_string(frame.currentline) + ": ");
        }
    }
    pushText(lua, message);
    return 1;
}

int callWork(lua_State* lua) {
    const auto& work = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
    lua_settop(lua, 0);
    work(lua);
    return 0;
}

int printLine(lua_State* lua) {
    constexpr std::size_t longestLine = 2000;
    std::string line;
    for (int index = 1, count = lua_gettop(lua); index <= count && line.size() < longestLine; ++index) {
        luaL_tolstring(lua, index, nullptr);
        line.append(index > 1 ? "  " : "").append(utf8Prefix(textAt(lua, -1), longestLine));
        lua_pop(lua, 1);
    }
    if (const auto& print = Sandbox::of(lua).print) {
        print(line);
    }
    return 0;
}

} // namespace

Sandbox::Sandbox() {
    lua_ = lua_newstate(allocate, this); // NOLINT(cppcoreguidelines-prefer-member-initializer): it is read meanwhile.
    if (lua_ == nullptr) {
        throw std::bad_alloc();
    }
    *static_cast<Sandbox**>(lua_getextraspace(lua_)) = this;
    call("sandbox", {}, [](lua_State* lua) {
        for (const auto& [name, open] : {std::pair<const char*, lua_CFunction>("_G", luaopen_base),
                                         {"string", luaopen_string},
                                         {"table", luaopen_table},
                                         {"math", luaopen_math},
                                         {"utf8", luaopen_utf8}}) {
            luaL_requiref(lua, name, open, 1);
        }
        lua_register(lua, "print", printLine);
        const std::string_view text = sandboxScripts()[0].text;
        luaL_loadbufferx(lua, text.data(), text.size(), "=sandbox", "t");
        lua_call(lua, 0, 0);
    }).value();
}

void* Sandbox::allocate(void* self, void* block, std::size_t oldSize, std::size_t size) {
    Sandbox& sandbox = *static_cast<Sandbox*>(self);
    const std::size_t total = sandbox.bytes_ + size - (block != nullptr ? oldSize : 0);
    const bool grows = total > sandbox.bytes_;
    // A refusal here tells no line. So a little more is given, and the next instruction is stopped.
    if (grows && total > 3 * mostBytes) {
        sandbox.stop_ = outOfMemory;
    }
    constexpr std::size_t large = 1 << 20;
    if (grows && (total > mostBytes || size > large) && sandbox.lua_ != nullptr) {
        sandbox.interruptEvery(1);
    }
    if (size == 0) {
        std::free(block);
    }
    void* moved = size == 0 || (grows && total > 3 * mostBytes) ? nullptr : std::realloc(block, size);
    sandbox.bytes_ = moved != nullptr || size == 0 ? total : sandbox.bytes_;
    return moved;
}

void Sandbox::interrupt(lua_State* lua, lua_Debug* /*where*/) {
    Sandbox& sandbox = of(lua);
    if (sandbox.stop_.empty() && sandbox.bytes_ > mostBytes) {
        lua_gc(lua, LUA_GCCOLLECT);
        sandbox.stop_ = sandbox.bytes_ > mostBytes * 3 / 4 ? outOfMemory : "";
    }
    if (std::exchange(sandbox.stepsLeft, sandbox.stepsLeft > 0 ? sandbox.stepsLeft - 1 : 0) == 1) {
        sandbox.stop_ = "it takes too long to load; do the work in its function";
    }
    if (lua_gethookcount(lua) != usualInterval) {
        sandbox.interruptEvery(usualInterval);
    }
    sandbox.stopIfDue();
}

void Sandbox::stopIfDue() {
    if (progress_.cancelled()) {
        stop_ = "cancelled";
    }
    if (!stop_.empty()) {
        interruptEvery(1); // So that pcall gains nothing.
        raiseError(lua_, stop_);
    }
}

Result<> Sandbox::call(const std::string& file, const Progress& progress, const std::function<void(lua_State*)>& work) {
    progress_ = progress;
    stop_.clear();
    interruptEvery(usualInterval);
    lua_settop(lua_, 0);
    lua_pushcfunction(lua_, addScriptLine);
    lua_pushcfunction(lua_, callWork);
    lua_pushlightuserdata(lua_, const_cast<void*>(static_cast<const void*>(&work)));
    const int status = lua_pcall(lua_, 1, 0, 1);
    if (progress.cancelled()) {
        return failCancelled();
    }
    if (status == LUA_OK && stop_.empty()) {
        return {};
    }
    const bool hasMessage = status != LUA_OK && status != LUA_ERRMEM && lua_type(lua_, -1) == LUA_TSTRING;
    Error error{.cause = hasMessage ? validUtf8(utf8Prefix(lua_tostring(lua_, -1), 1000))
                                    : std::string(stop_.empty() ? outOfMemory : stop_),
                .file = file};
    constexpr std::string_view prefix = "script:";
    if (const std::size_t end = error.cause.find(": "); error.cause.starts_with(prefix) && end != std::string::npos) {
        error.place = say("line %1", error.cause.substr(prefix.size(), end - prefix.size()));
        error.cause.erase(0, end + 2);
    }
    return std::unexpected(error);
}

void Sandbox::compile(lua_State* lua, std::string_view text) {
    if (luaL_loadbufferx(lua, text.data(), text.size(), "=script", "t") != LUA_OK) {
        lua_error(lua);
    }
}

void raiseError(lua_State* lua, const std::string& cause) {
    pushText(lua, cause);
    lua_error(lua);
    std::unreachable();
}

std::string textAt(lua_State* lua, int index) {
    constexpr std::size_t longest = 1 << 16;
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return validUtf8(utf8Prefix({text, size}, longest));
}

void pushText(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

} // namespace vx
