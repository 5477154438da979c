return {
    title = "Palm",
    help = "A leaning palm with arching fronds and nuts.",
    kind = "generator",
    parameters = {
        { id = "height", type = "whole", default = 64, low = 20, high = 200, unit = "cells" },
        { id = "lean", type = "share", default = 0.3 },
        { id = "fronds", type = "whole", default = 9, low = 3, high = 20 },
        { id = "leaves", type = "color", default = "#4c9a3c" },
        { id = "bark", type = "color", default = "#98744a" },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        local top, radius = p.height * 0.85, p.height / 24
        for y = 0, top do
            local x = p.lean * top * (y / top) ^ 2
            model:ball(x, y + 0.5, 0, radius * (1.25 - 0.45 * y / top) + (y % 4 == 0 and 0.4 or 0), function(_, at)
                if at == y then return vx.shade(p.bark, y % 4 == 0 and -2 or y % 2) end
            end)
        end
        local crown = p.lean * top
        for nut = 1, 4 do
            model:ball(crown + math.cos(nut * 1.6) * radius * 1.3, top - radius, math.sin(nut * 1.6) * radius * 1.3, radius * 0.8, 0x4e3422)
        end
        for frond = 1, p.fronds do
            local turn = frond * 2 * math.pi / p.fronds + math.random() * 0.4
            local dx, dz = math.cos(turn), math.sin(turn)
            local length, lift = p.height * (0.38 + math.random() * 0.12), frond % 2 == 0 and 0.9 or 0.45
            for along = 0, length, 0.7 do
                local t = along / length
                local x, y, z = crown + dx * along, top + length * (lift * t - 0.85 * t * t), dz * along
                local half = p.height / 15 * math.sin(math.pi * t ^ 0.7) * (along % 4 < 2.8 and 1 or 0.5)
                for side = -1, 1, 2 do
                    model:line(x, y, z, x - dz * half * side, y - half * 0.5, z + dx * half * side, 0.7, 0.7, vx.shade(p.leaves, 2 * t - 1 + side * 0.6))
                end
            end
        end
    end,
}
