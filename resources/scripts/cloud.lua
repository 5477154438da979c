return {
    title = "Cloud",
    help = "A puffy cloud with a flat base.",
    kind = "cells",
    parameters = {
        { id = "size", type = "triple", default = { 72, 28, 44 }, low = 8, high = 512, help = "In cells." },
        { id = "puffs", type = "whole", default = 10, low = 1, high = 40 },
        { id = "color", title = "Colour", type = "color", default = "#f6f8fc" },
        { id = "seed", type = "seed" },
    },
    size = function(p) return table.unpack(p.size) end,
    cell = function(x, y, z, p)
        local width, height, depth = table.unpack(p.size)
        for n = 1, p.puffs do
            local out = math.sqrt((n - 1) / p.puffs)
            local radius = math.min(height * 0.7, depth * 0.45, width * 0.45) * (1 - 0.5 * out)
            local turn = n * 2.4 + vx.hash(n, 0, 0)
            local dx, dz = x - width / 2 - math.cos(turn) * out * (width / 2 - radius), z - depth / 2 - math.sin(turn) * out * (depth / 2 - radius)
            if dx * dx + (y - radius * 0.4) ^ 2 + dz * dz < radius * radius then
                return vx.mix(vx.shade(p.color, -2), p.color, math.floor(y / height * 8) / 3)
            end
        end
    end,
}
