#include "core/script/script_running.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/edit/soundness.h"
#include "core/model/measure.h"
#include "core/script/script_functions.h"

namespace vx {
namespace {

ScriptPrinter limitedPrinter(const ScriptPrinter& print) {
    return [print, count = 0](const std::string& line) mutable {
        constexpr int mostLines = 1000;
        if (print && count < mostLines) {
            print(++count < mostLines ? line : say("(and more)"));
        }
    };
}

std::uint64_t seedOf(const Script& script, const Arguments& arguments) {
    const auto found = std::ranges::find(script.parameters(), Parameter::Type::Seed, &Parameter::type);
    return found != script.parameters().end() ? arguments.whole(**found) : 0;
}

void seedRandomNumbers(lua_State* lua, std::uint64_t seed) {
    lua_getglobal(lua, "math");
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, static_cast<lua_Integer>(seed));
    lua_call(lua, 1, 0);
    lua_pop(lua, 1);
}

/// Leaves the declaration, its function and the table of arguments at 1, 2 and 3.
void prepareScript(lua_State* lua, const Script& script, const Project& project, const Arguments& arguments) {
    Sandbox::of(lua).seed = seedOf(script, arguments);
    pushDeclaration(lua, script, project.settings.resolution);
    lua_getfield(lua, 1, entryOf(script.kind()));
    pushArguments(lua, script.parameters(), arguments, project);
}

void pushIntegers(lua_State* lua, glm::ivec3 values) {
    for (int axis = 0; axis < 3; ++axis) {
        lua_pushinteger(lua, values[axis]);
    }
}

/// Calls a per-cell script on every core. Each fixed share of the work has a new interpreter, so that nothing that a
/// script keeps between cells can depend on the number of threads.
class CellsInBox {
public:
    CellsInBox(const Script& script, const Arguments& arguments, ScriptRun& run)
        : script_(script), arguments_(arguments), run_(run), project_(run.project()) {}

    /// With an empty box, the filled cells of the target.
    Result<> paint(const Box& box, const Progress& progress) {
        box_ = box;
        run_.cellsOf(run_.target, box);
        box.coarsened(project_.settings.cellShift()).forEach([&](glm::ivec3 block) { blocks_.push_back(block); });
        gridOf(project_, run_.target).forEachBlock([&](glm::ivec3 block, const Block&) { blocks_.push_back(block); });
        const std::size_t each = std::max(32768 >> 3 * project_.settings.cellShift(), 1);
        const std::size_t shares = (blocks_.size() + each - 1) / each;
        constexpr std::size_t atOnce = 128;
        for (std::size_t first = 0; first < shares; first += atOnce) {
            std::vector<Result<Changes>> done(std::min(atOnce, shares - first));
            std::atomic<std::size_t> firstFailed = done.size();
            const auto work = [&](std::size_t share) {
                const std::size_t start = (first + share) * each;
                if (share < firstFailed) {
                    done[share] = paintBlocks(std::span(blocks_).subspan(start, std::min(each, blocks_.size() - start)),
                                              progress);
                }
                if (!done[share]) {
                    firstFailed = share;
                }
            };
            const auto along = [&](std::size_t count) {
                return static_cast<double>(count) / static_cast<double>(shares);
            };
            parallelFor(done.size(), work, progress.part(along(first), along(first + done.size())));
            for (Result<Changes>& changes : done) {
                VX_TRY_ASSIGN(const Changes cells, progress.cancelled() ? failCancelled() : std::move(changes));
                CellSketch* sketch = nullptr;
                std::optional<glm::ivec3> block;
                for (const auto& [cell, color] : cells) {
                    if (const glm::ivec3 own = cell >> project_.settings.cellShift(); own != block) {
                        block = own;
                        sketch = &run_.cellsOf(run_.target, Box::around(cell));
                    }
                    sketch->set(cell, color);
                }
            }
        }
        return {};
    }

private:
    using Changes = std::vector<std::pair<glm::ivec3, CodeColor>>;

    Result<Changes> paintBlocks(std::span<const glm::ivec3> blocks, const Progress& progress) const {
        Changes changes;
        CellSketch before(project_, run_.target);
        VX_TRY(Sandbox().call(script_.file(), progress, [&](lua_State* lua) {
            prepareScript(lua, script_, project_, arguments_);
            seedRandomNumbers(lua, mixHash(Sandbox::of(lua).seed, PositionHash{}(blocks[0])));
            for (const glm::ivec3 block : blocks) {
                const Box cells = Box::around(block).scaled(project_.settings.resolution);
                (box_.empty() ? cells : cells.intersected(box_)).forEach([&](glm::ivec3 cell) {
                    const CodeColor old = before.at(cell);
                    if (old == noCell && box_.empty()) {
                        return;
                    }
                    lua_pushvalue(lua, 2);
                    pushIntegers(lua, cell);
                    lua_pushvalue(lua, 3);
                    pushColor(lua, old);
                    lua_call(lua, 5, 1);
                    if (const CodeColor color = lua_isnil(lua, -1) ? old : colorAt(lua, -1); color != old) {
                        changes.emplace_back(cell, color);
                    }
                    lua_pop(lua, 1);
                });
            }
        }));
        return changes;
    }

    const Script& script_;
    const Arguments& arguments_;
    ScriptRun& run_;
    Project project_;
    Box box_;
    std::vector<glm::ivec3> blocks_;
};

Result<> paintCells(lua_State* lua, const Script& script, const Arguments& arguments, ScriptRun& run) {
    Box box;
    if (script.makesObject()) {
        lua_getfield(lua, 1, "size");
        lua_pushvalue(lua, 3);
        lua_call(lua, 1, 3);
        box.high = pointAt(lua, 4);
        if (box.empty()) {
            raiseError(lua, say("its size must be three numbers of 1 or more"));
        }
        const glm::dvec3 pivot = glm::dvec3(box.high.x, 0, box.high.z) / (2.0 * run.assets().settings.resolution);
        run.project().objects.update(run.target, [&](Object& object) { object.pivot = pivot; });
    }
    return CellsInBox(script, arguments, run).paint(box, Sandbox::of(lua).progress());
}

Edited editedBy(lua_State* lua, ScriptRun& run) {
    valueOrRaise(lua, validate(run.project()));
    return {.project = run.project(),
            .warnings = run.warnings,
            .shown = run.assets().kindOf(run.target) ? run.target : AssetId::None};
}

} // namespace

const char* entryOf(Script::Kind kind) {
    return kind == Script::Kind::Brush ? "dab" : (kind == Script::Kind::Cells ? "cell" : "run");
}

void pushDeclaration(lua_State* lua, const Script& script, int resolution) {
    constexpr int mostLoadingSteps = 50'000;
    Sandbox& sandbox = Sandbox::of(lua);
    openVoxchisel(lua, resolution);
    seedRandomNumbers(lua, sandbox.seed);
    sandbox.stepsLeft = mostLoadingSteps;
    Sandbox::compile(lua, script.text());
    lua_call(lua, 0, 1);
    sandbox.stepsLeft = -1;
    if (!lua_istable(lua, -1)) {
        raiseError(lua, say("it must return a table that describes it, such as {run = function(p, model) end}"));
    }
}

Result<Edited> runScript(const Script& script, std::string_view title, const Project& project,
                         const Arguments& arguments, const Progress& progress) {
    Project start = project;
    const AssetId target = script.makesObject()
                               ? start.add(namedAsset<Object>(project.objects.freeName(lowerCase(title))))
                               : arguments.get<AssetId>(scriptTarget);
    if (start.kindOf(target) < AssetKind::Shape) {
        return fail("there is no level, object, definition or shape to work on");
    }
    const auto& selection = arguments.get<Selection>(scriptSelection);
    const auto& maskInks = arguments.get<std::vector<Ink>>(scriptMaskInks);
    const bool onSelection = !script.makesObject() && !selection.empty();
    Sandbox sandbox;
    sandbox.print = limitedPrinter(arguments.get<ScriptPrinter>(scriptPrinter));
    Edited edited;
    Result<> painted;
    VX_TRY(sandbox.call(script.file(), progress, [&](lua_State* lua) {
        prepareScript(lua, script, project, arguments);
        ScriptRun run(sandbox, lua, start, target);
        if (onSelection || !maskInks.empty()) {
            run.masks.emplace(start, target, selection, maskInks);
        }
        if (script.kind() == Script::Kind::Cells) {
            painted = paintCells(lua, script, arguments, run);
        } else if (script.kind() == Script::Kind::Brush) {
            for (const ScriptDab& dab : arguments.get<std::vector<ScriptDab>>(scriptDabs)) {
                lua_pushvalue(lua, 2);
                lua_pushvalue(lua, 3);
                pushModel(lua, target);
                pushIntegers(lua, dab.cell);
                pushIntegers(lua, dab.normal);
                lua_call(lua, 8, 0);
            }
        } else {
            pushModel(lua, target);
            lua_call(lua, 2, 0);
        }
        edited = editedBy(lua, run);
    }));
    VX_TRY(painted);
    if (const Asset* shown = edited.project.findAsset(edited.shown); script.makesObject() && shown != nullptr) {
        edited.summary = say("Made %1", inQuotes(shown->name));
    } else if (edited.project == project) {
        edited.summary = say("Nothing was changed by %1", inQuotes(title));
    } else {
        edited.summary = onSelection ? say("Ran %1 on the selection", inQuotes(title)) : say("Ran %1", inQuotes(title));
    }
    if (onSelection) {
        edited.preview.description = say("It draws only on the selection.");
    }
    if (script.makesObject()) {
        const glm::ivec3 size = cellBounds(edited.project, gridOf(edited.project, edited.shown)).size();
        edited.preview.description = say("%1 × %2 × %3 cells.", size.x, size.y, size.z);
    }
    return edited;
}

ScriptConsole::ScriptConsole() = default;
ScriptConsole::~ScriptConsole() = default;

Result<Edited> ScriptConsole::run(const std::string& line, const Project& project, AssetId target,
                                  const ScriptPrinter& print, const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    if (!sandbox_) {
        sandbox_ = std::make_unique<Sandbox>();
    }
    sandbox_->print = limitedPrinter(print);
    Edited edited;
    const Result<> done = sandbox_->call({}, progress, [&](lua_State* lua) {
        openVoxchisel(lua, project.settings.resolution);
        ScriptRun work(*sandbox_, lua, project, target);
        project.kindOf(target) ? pushModel(lua, target) : lua_pushnil(lua);
        lua_setglobal(lua, "model");
        lua_getglobal(lua, "print");
        const std::string expression = "return " + line;
        if (luaL_loadbufferx(lua, expression.data(), expression.size(), "=script", "t") != LUA_OK) {
            lua_pop(lua, 1);
            Sandbox::compile(lua, line);
        }
        lua_call(lua, 0, LUA_MULTRET);
        if (lua_gettop(lua) > 1) {
            lua_call(lua, lua_gettop(lua) - 1, 0);
        }
        edited = editedBy(lua, work);
    });
    if (!done && done.error().cause.contains("of memory")) { // Its variables would go on holding it.
        sandbox_.reset();
    }
    VX_TRY(done);
    return edited;
}

} // namespace vx
