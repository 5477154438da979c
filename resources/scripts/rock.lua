local planes

return {
    title = "Rock",
    help = "A boulder, from rounded to sharply cut.",
    kind = "cells",
    parameters = {
        { id = "size", type = "triple", default = { 36, 24, 30 }, low = 4, high = 256, help = "In cells." },
        { id = "facets", type = "whole", default = 22, low = 0, high = 60 },
        { id = "roughness", type = "share", default = 0.3 },
        { id = "color", title = "Colour", type = "color", default = "#868a94" },
        { id = "seed", type = "seed" },
    },
    size = function(p) return table.unpack(p.size) end,
    cell = function(x, y, z, p)
        if not planes then -- From vx.hash, so that every core has the same ones.
            planes = {}
            for n = 1, p.facets do
                local turn, up = n * 2.4 + vx.hash(n, 0, 0), 1.2 * (n - 0.5) / p.facets - 0.2
                local flat = math.sqrt(1 - up * up)
                planes[n] = { math.cos(turn) * flat, up, math.sin(turn) * flat, 0.68 + 0.22 * vx.hash(n, 1, 0), vx.hash(n, 2, 0) }
            end
        end
        local u, v, w = (2 * x + 1) / p.size[1] - 1, 1.3 * (y + 0.5) / p.size[2] - 0.3, (2 * z + 1) / p.size[3] - 1
        local depth, tone = math.sqrt(u * u + v * v + w * w) - 0.97, 0.5
        for _, plane in ipairs(planes) do
            local out = u * plane[1] + v * plane[2] + w * plane[3] - plane[4]
            if out > depth then depth, tone = out, plane[5] end
        end
        if depth + p.roughness * 0.2 * vx.noise(u * 3, v * 3, w * 3) < 0 then
            return vx.shade(p.color, 2 * tone - 1.5 + v + 0.7 * vx.noise(x / 5, y / 1.5, z / 5))
        end
    end,
}
