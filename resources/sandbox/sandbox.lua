-- Runs before each script. It takes away what reaches outside, and writes again in Lua whatever could run long in C,
-- where nothing can interrupt it, or could give another result on another run.
local error, type, select, rawget, rawnext, tointeger = error, type, select, rawget, next, math.tointeger
local rawpcall, rawgetmetatable, rawsetmetatable = pcall, getmetatable, setmetatable

local function refuse(name, what)
    return function() error(name .. " is not available: a script cannot " .. what, 0) end
end
local function refuseAll(name, what)
    return rawsetmetatable({}, { __index = function(_, key) refuse(name .. "." .. tostring(key), what)() end })
end
io = refuseAll("io", "open files or start programs")
os = refuseAll("os", "reach the system or start programs")
package = refuseAll("package", "load other code")
debug = refuseAll("debug", "inspect the interpreter")
for _, name in ipairs { "dofile", "loadfile", "require" } do _G[name] = refuse(name, "open files") end
load = refuse("load", "load other code")
string.dump = refuse("string.dump", "make binary chunks")
collectgarbage, warn = nil, nil

-- Lua interrupts neither a finaliser nor a message handler.
function setmetatable(object, meta)
    if type(meta) == "table" and rawget(meta, "__gc") ~= nil then refuse("__gc", "have finalisers")() end
    return rawsetmetatable(object, meta)
end
function xpcall(work, handler, ...)
    return (function(ok, ...)
        if ok then return true, ... end
        return false, handler((...))
    end)(rawpcall(work, ...))
end

local function whole(value)
    return tointeger(value) or error("a whole number was expected, not " .. tostring(value), 0)
end
local function move(from, first, last, at, to)
    first, last, at, to = whole(first), whole(last), whole(at), to or from
    if at > first then
        for offset = last - first, 0, -1 do to[at + offset] = from[first + offset] end
    else
        for offset = 0, last - first do to[at + offset] = from[first + offset] end
    end
    return to
end
table.move = move
function table.insert(list, ...)
    local at, value = ...
    if select("#", ...) == 1 then
        list[#list + 1] = at
    elseif whole(at) < 1 or at > #list + 1 then
        error("table.insert: the position is out of bounds", 0)
    else
        move(list, at, #list, at + 1)[at] = value
    end
end
function table.remove(list, at)
    local size = #list
    at = whole(at or size)
    if at ~= size and (at < 1 or at > size + 1) then error("table.remove: the position is out of bounds", 0) end
    local value = list[at]
    move(list, at + 1, size, at)[math.max(at, size)] = nil
    return value
end

-- A merge sort, which is stable. Lua's own picks its pivots by the clock.
local function sort(list, before)
    before = before or function(a, b) return a < b end
    local size, width, from, to = #list, 1, list, {}
    while width < size do
        for first = 1, size, 2 * width do
            local left, right = first, math.min(first + width, size + 1)
            local middle, last = right, math.min(first + 2 * width - 1, size)
            for at = first, last do
                if left < middle and (right > last or not before(from[right], from[left])) then
                    to[at], left = from[left], left + 1
                else
                    to[at], right = from[right], right + 1
                end
            end
        end
        from, to, width = to, from, 2 * width
    end
    move(from, 1, size, 1, list)
end
table.sort = sort

-- Keys come in order, since that of Lua's own changes from run to run.
local function keysOf(map)
    local keys = {}
    for key in rawnext, map do keys[#keys + 1] = key end
    sort(keys, function(a, b)
        local kind = type(a)
        if kind ~= type(b) then return kind < type(b) end
        return kind == "boolean" and b or (kind == "number" or kind == "string") and a < b
    end)
    return keys
end
function pairs(map)
    local meta = rawgetmetatable(map)
    if type(meta) == "table" and meta.__pairs then return meta.__pairs(map) end
    local keys, at = keysOf(map), 0
    return function()
        repeat at = at + 1 until keys[at] == nil or rawget(map, keys[at]) ~= nil
        if keys[at] ~= nil then return keys[at], rawget(map, keys[at]) end
    end
end
function next(map, last)
    for key, value in pairs(map) do
        if last == nil then return key, value end
        if key == last then last = nil end
    end
end

local rawseed = math.randomseed
function math.randomseed(seed) rawseed(whole(seed)) end

local rawrep, rawgsub, rawlength = string.rep, string.gsub, string.len
function string.rep(text, count, between)
    local each = rawlength(text) + rawlength(between or "")
    if each * (whole(count) + 0.0) > 2 ^ 28 then error("it needs more than the limit of 256 MB of memory", 0) end
    return rawrep(text, each > 0 and count or 0, between)
end

-- Matching may try every way of sharing the text among a pattern's repeats.
for _, name in ipairs { "find", "match", "gmatch", "gsub" } do
    local match = string[name]
    string[name] = function(text, pattern, ...)
        local size, repeats, choices = rawlength(text), 0, 0
        local _, isPlain = ...
        if name ~= "find" or not isPlain then
            repeats = select(2, rawgsub(pattern, "[*+-]", "")) + select(2, rawgsub(pattern, "%%[b1-9]", ""))
            choices = select(2, rawgsub(pattern, "%?", ""))
        end
        local steps = (rawlength(pattern) + 1) * 2 ^ choices
        for count = 1, repeats + 1 do steps = steps * (size + count) / count end
        if steps > 2e9 then error("string." .. name .. ": the pattern could take too long on a text of this length", 0) end
        return match(text, pattern, ...)
    end
end
