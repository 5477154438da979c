return {
    title = "Moss",
    help = "Grows patches of moss, mostly on what faces up.",
    parameters = {
        { id = "amount", type = "share", default = 0.5 },
        { id = "patches", type = "whole", default = 8, low = 2, high = 64, unit = "cells" },
        { id = "color", title = "Colour", type = "color", default = "#5c8a34" },
        { id = "tufts", type = "switch", default = true, help = "Thick patches stand a cell proud." },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        model:each_surface(function(x, y, z, _, is_top)
            local growth = vx.noise(x / p.patches, y / p.patches / 1.5, z / p.patches) + 0.25 * vx.noise(x / 1.5, y / 3, z / 1.5, 1)
                + 2 * p.amount - (is_top and 0.95 or 1.3)
            if growth <= 0 then return nil end
            local color = vx.shade(p.color, math.min(growth, 0.6) * 5 - 2 + vx.hash(x, y, z))
            if p.tufts and is_top and growth > 0.35 and vx.hash(x, y, z, 1) < growth then model:set(x, y + 1, z, vx.shade(color, 1)) end
            return color
        end)
    end,
}
