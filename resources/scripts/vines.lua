return {
    title = "Vine Brush",
    help = "Hangs leafy vines from where you drag.",
    kind = "brush",
    parameters = {
        { id = "length", type = "whole", default = 18, low = 2, high = 128, unit = "cells" },
        { id = "density", type = "share", default = 0.6 },
        { id = "color", title = "Colour", type = "color", default = "#3f8434" },
    },
    dab = function(p, model, x, y, z, nx, ny, nz)
        if math.random() > p.density then return end
        x, y, z = x + nx, y + ny, z + nz
        for _ = 1, p.length * (0.5 + math.random()) // 1 do
            if model:get(x, y, z) then return end
            model:set(x, y, z, vx.shade(p.color, -2))
            local side = math.random(-1, 1)
            local lx, lz = x + (nx == 0 and side or 0), z + (nx ~= 0 and side or 0)
            if not model:get(lx, y, lz) then model:set(lx, y, lz, vx.shade(p.color, math.random(0, 3))) end
            if math.random() < 0.25 then x, z = lx, lz end
            y = y - 1
        end
    end,
}
