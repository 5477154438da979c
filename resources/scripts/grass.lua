return {
    title = "Grass Brush",
    help = "Plants blades of grass, and a few flowers, on the ground where you drag.",
    kind = "brush",
    parameters = {
        { id = "radius", type = "whole", default = 6, low = 1, high = 32, unit = "cells" },
        { id = "height", type = "whole", default = 5, low = 1, high = 24, unit = "cells" },
        { id = "color", title = "Colour", type = "color", default = "#5aa23c" },
        { id = "flowers", type = "share", default = 0.08 },
    },
    dab = function(p, model, cx, cy, cz)
        for x = cx - p.radius, cx + p.radius do
            for z = cz - p.radius, cz + p.radius do
                -- By the place, so that going over it again adds nothing.
                if (x - cx) ^ 2 + (z - cz) ^ 2 <= p.radius ^ 2 and vx.hash(x, 0, z) < 0.14 then
                    for y = cy + p.radius, cy - p.radius, -1 do
                        if model:get(x, y, z) and (model:get(x + 1, y, z) and model:get(x - 1, y, z) or model:get(x, y, z + 1) and model:get(x, y, z - 1)) then
                            local tall = math.ceil(p.height * (0.3 + 0.7 * vx.hash(x, 1, z)))
                            for up = 1, model:get(x, y + 1, z) and 0 or tall do
                                local blooms = up == tall and vx.hash(x, 2, z) < p.flowers
                                model:set(x, y + up, z, blooms and 0xffe060 or vx.shade(p.color, 4 * up / p.height - 2))
                            end
                            break
                        end
                    end
                end
            end
        end
    end,
}
