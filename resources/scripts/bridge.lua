local function stone(p, model)
    local half, span = p.width // 2, p.length / p.arches
    local function deck(x) return math.floor(p.height + p.length * 0.07 * math.sin(math.pi * (x + 0.5) / p.length)) end
    model:box(0, 0, -half, p.length - 1, deck(p.length // 2) + 8, half - 1, function(x, y, z)
        local isWall, u = z < 3 - half or z >= half - 3, ((x + 0.5) % span / span - 0.5) * 2.6
        local tall = deck((x // span + 0.5) * span) - 7
        local arch = math.sqrt(u * u + (y / tall) ^ 2)
        if arch < 1 or y > deck(x) + (isWall and 8 or 0) then return nil end
        if y == deck(x) + 8 then return vx.shade(p.color, 2) end
        if arch < 1 + 4 / tall then return vx.shade(p.color, math.floor(math.atan(y / tall, u) * 6) % 2 + 1) end
        if y == deck(x) and not isWall then return vx.shade(p.color, 3 * vx.hash((x + z // 4 * 2) // 4, 0, z // 4) - 3) end
        return vx.shade(p.color, 3 * vx.hash((x + y // 4 * 4) // 8, y // 4, 0) - 2)
    end)
end

local function rope(p, model)
    local half = p.width // 2
    local function deck(x) return p.height * (1 - 0.5 * math.sin(math.pi * x / p.length)) end
    for x = 0, p.length - 4, 5 do
        model:box(x, deck(x + 2), -half + math.random(0, 1), x + 3, deck(x + 2), half - 1 - math.random(0, 1), vx.shade(0x9a7044, math.random(-2, 1)))
        for _, z in ipairs { 2 - half, half - 3 } do
            for _, above in ipairs { -0.5, 14 } do model:line(x, deck(x) + above, z + 0.5, x + 5, deck(x + 5) + above, z + 0.5, 0, 0, 0xcdb488) end
            if x % 10 == 0 then model:box(x, deck(x), z, x, deck(x) + 14, z, 0xb89c70) end
        end
    end
    for _, x in ipairs { -2, p.length - 2 } do
        for _, z in ipairs { 1 - half, half - 4 } do model:box(x, 0, z, x + 2, p.height + 18, z + 2, 0x5c3c24) end
    end
end

return {
    title = "Bridge",
    help = "An arched stone bridge, or planks that hang on ropes.",
    kind = "generator",
    parameters = {
        { id = "style", type = "choice", choices = { "stone", "rope" } },
        { id = "length", type = "whole", default = 144, low = 32, high = 640, unit = "cells" },
        { id = "width", type = "whole", default = 32, low = 12, high = 96, unit = "cells" },
        { id = "height", type = "whole", default = 26, low = 12, high = 128, unit = "cells" },
        { id = "arches", type = "whole", default = 3, low = 1, high = 12, help = "Of a stone bridge." },
        { id = "color", title = "Stone", type = "color", default = "#94908a" },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        (p.style == "stone" and stone or rope)(p, model)
        model:set_pivot(p.length // 2, 0, 0)
    end,
}
