return {
    title = "Crystals",
    help = "A cluster of glowing crystals on a stone.",
    kind = "generator",
    parameters = {
        { id = "height", type = "whole", default = 40, low = 12, high = 128, unit = "cells" },
        { id = "count", type = "whole", default = 7, low = 1, high = 24 },
        { id = "color", title = "Colour", type = "color", default = "#8a5cd8" },
        { id = "glow", type = "share", default = 0.25 },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        local base = p.height * 0.36
        model:box(-base, 0, -base, base, base / 2, base, function(x, y, z)
            if math.sqrt(x * x + z * z + 7 * y * y) < base * (0.85 + 0.15 * vx.noise(x / 4, y, z / 4)) then
                return vx.shade(0x585a66, 2 * vx.noise(x / 3, y / 2, z / 3))
            end
        end)
        for n = 1, p.count do
            local turn, lean = n * 2.4, n == 1 and 0.05 or 0.4 + math.random() * 0.45
            local length = p.height * (n == 1 and 1 or 0.45 + math.random() * 0.3)
            local radius, c, s = length / 8 + 0.5, math.cos(turn), math.sin(turn)
            local ax, ay, az = c * math.sin(lean), math.cos(lean), s * math.sin(lean)
            model:line(0, 0, 0, ax * length, ay * length, az * length, radius * 1.3, radius * 1.3, function(x, y, z)
                local along = x * ax + y * ay + z * az
                local u, v = z * c - x * s, (x * c + z * s) * ay - y * math.sin(lean)
                local facet = math.floor(math.atan(v, u) / math.pi * 3 + 0.5)
                local out = u * math.cos(facet * math.pi / 3) + v * math.sin(facet * math.pi / 3)
                if y > 0 and out < math.min(radius, (length - along) * 0.6) then
                    return vx.finish(vx.shade(p.color, 5 * along / length - 2 + facet % 2), 1, p.glow)
                end
            end)
        end
    end,
}
