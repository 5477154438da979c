return {
    title = "Snow",
    help = "Lets snow settle on whatever lies under the open sky.",
    parameters = {
        { id = "depth", type = "whole", default = 2, low = 1, high = 16, unit = "cells" },
        { id = "cover", type = "share", default = 0.9 },
        { id = "color", title = "Colour", type = "color", default = "#f4f8ff" },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        local tops = {}
        model:each_surface(function(x, y, z, _, is_top)
            if is_top then
                tops[x] = tops[x] or {}
                tops[x][z] = math.max(tops[x][z] or y, y)
            end
        end)
        for x, row in pairs(tops) do
            for z, y in pairs(row) do
                local steep = 0
                for _, near in ipairs { row[z - 1] or -1e9, row[z + 1] or -1e9, (tops[x - 1] or {})[z] or -1e9, (tops[x + 1] or {})[z] or -1e9 } do
                    if y - near > 2 then steep = steep + 1 end
                end
                local fall = 2 * p.cover - 1 + vx.noise(x / 9, 0, z / 9)
                local depth = math.ceil(p.depth * math.min(fall * 1.5, 1) / (1 + steep))
                if depth > 0 then model:box(x, y + 1, z, x, y + depth, z, p.color) end
            end
        end
    end,
}
