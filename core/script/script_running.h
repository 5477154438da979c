#pragma once

#include "core/script/script.h"

#include <mutex>

struct lua_State;

namespace vx {

/// The name of the function that a kind of script must have.
const char* entryOf(Script::Kind kind);
/// Runs a script's outermost code, and leaves the table that it returns on the stack.
void pushDeclaration(lua_State* lua, const Script& script, int resolution);

Result<Edited> runScript(const Script& script, std::string_view title, const Project& project,
                         const Arguments& arguments, const Progress& progress);

class Sandbox;

/// Lua that is typed a line at a time. Global variables last from one to the next.
class ScriptConsole {
public:
    ScriptConsole();
    ~ScriptConsole();

    /// `model` is the target. The values of an expression are printed. One call runs at a time.
    Result<Edited> run(const std::string& line, const Project& project, AssetId target, const ScriptPrinter& print,
                       const Progress& progress);

private:
    std::mutex mutex_;
    std::unique_ptr<Sandbox> sandbox_;
};

} // namespace vx
