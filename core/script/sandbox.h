#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <lua.hpp>

namespace vx {

class ScriptRun;

/// A Lua interpreter that reaches nothing outside, has a limit on its memory, and stops once its job is cancelled.
/// docs/scripts.md has its rules.
class Sandbox {
public:
    static constexpr std::size_t mostBytes = std::size_t{256} << 20;

    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() { lua_close(lua_); }

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

    /// Runs `work` on an empty stack. An error has the script's file and, where one was running, the line.
    Result<> call(const std::string& file, const Progress& progress, const std::function<void(lua_State*)>& work);
    /// Pushes the function that a text compiles to.
    static void compile(lua_State* lua, std::string_view text);
    /// For a function that is about to take long. It raises an error if the script must stop.
    void stopIfDue();
    const Progress& progress() const { return progress_; }

    /// Null where there is no project to work on.
    ScriptRun* run = nullptr;
    std::uint64_t seed = 0;
    /// In thousands of instructions. Negative for no limit.
    std::int64_t stepsLeft = -1;
    std::function<void(const std::string&)> print;

private:
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t size);
    static void interrupt(lua_State* lua, lua_Debug* /*where*/);
    void interruptEvery(int instructions) const { lua_sethook(lua_, interrupt, LUA_MASKCOUNT, instructions); }

    std::size_t bytes_ = 0;
    Progress progress_;
    /// Why it must stop. Nothing that the script does takes this back.
    std::string stop_;
    lua_State* lua_ = nullptr;
};

/// Raises an error in the script.
[[noreturn]] void raiseError(lua_State* lua, const std::string& cause);

template <class T>
T valueOrRaise(lua_State* lua, Result<T> result) {
    if (!result) {
        Sandbox::of(lua).stopIfDue();
        raiseError(lua, result.error().message());
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

/// Valid UTF-8. It raises an error for a value that is neither text nor a number.
std::string textAt(lua_State* lua, int index);
void pushText(lua_State* lua, std::string_view text);

} // namespace vx
