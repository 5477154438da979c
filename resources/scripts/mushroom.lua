return {
    title = "Mushroom",
    help = "A toadstool with spots and gills.",
    kind = "generator",
    parameters = {
        { id = "height", type = "whole", default = 26, low = 8, high = 128, unit = "cells" },
        { id = "width", type = "whole", default = 28, low = 6, high = 128, unit = "cells" },
        { id = "cap", type = "color", default = "#cc3c30" },
        { id = "spots", type = "whole", default = 16, low = 0, high = 60 },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        local radius, rim = p.width / 2, p.height * 0.58
        local dome, cream = p.height - rim, 0xe8dcc0
        model:line(0, 0, 0, 0, rim, 0, radius * 0.34, radius * 0.22, function(x, y, z)
            if y >= 0 then return vx.shade(cream, vx.noise(x, y / 5, z) - 0.5) end
        end)
        local spots = {}
        for n = 1, p.spots do
            local turn, up = n * 2.4 + math.random() * 0.5, 0.15 + 0.85 * n / p.spots
            local flat = math.sqrt(1 - up * up)
            spots[n] = { math.cos(turn) * flat, up, math.sin(turn) * flat, 0.11 + math.random() * 0.07 }
        end
        model:box(-radius, rim, -radius, radius, p.height, radius, function(x, y, z)
            local u, v, w = (x + 0.5) / radius, (y + 0.5 - math.floor(rim)) / dome, (z + 0.5) / radius
            local out = math.sqrt(u * u + v * v + w * w)
            if out > 1 then return nil end
            if y == math.floor(rim) and out < 0.88 then return vx.shade(cream, math.floor(math.atan(w, u) * 6) % 2 * -2 - 1) end
            for _, spot in ipairs(spots) do
                if (u / out - spot[1]) ^ 2 + (v / out - spot[2]) ^ 2 + (w / out - spot[3]) ^ 2 < spot[4] ^ 2 then return 0xf6f0e2 end
            end
            return vx.shade(p.cap, 3 * v - 2)
        end)
    end,
}
