return {
    title = "Pine",
    help = "A conifer with tiers of drooping boughs.",
    kind = "generator",
    parameters = {
        { id = "height", type = "whole", default = 72, low = 16, high = 256, unit = "cells" },
        { id = "width", type = "share", default = 0.5, help = "As a share of the height." },
        { id = "tiers", type = "whole", default = 6, low = 2, high = 16 },
        { id = "needles", type = "color", default = "#2f7050" },
        { id = "bark", type = "color", default = "#5e4028" },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        model:line(0, 0, 0, 0, p.height * 0.85, 0, p.height / 24, 1, function(x, y, z)
            if y >= 0 then return vx.shade(p.bark, 2 * vx.noise(x, y / 6, z)) end
        end)
        local step = p.height * 0.84 / (p.tiers + 0.7)
        for tier = 0, p.tiers - 1 do
            local base, tall = p.height * 0.16 + tier * step, step * 1.7
            local reach = math.max(p.height * p.width / 2 * (1 - tier / (p.tiers + 0.6)), 2)
            local boughs, twist = math.random(7, 9), math.random() * 6
            model:box(-reach - 2, base - 3, -reach - 2, reach + 2, base + tall, reach + 2, function(x, y, z)
                local lobe = math.cos(math.atan(z + 0.5, x + 0.5) * boughs + twist)
                local out = math.sqrt((x + 0.5) ^ 2 + (z + 0.5) ^ 2) / (reach * (0.92 + 0.1 * lobe))
                local top = base + tall * math.max(1 - out, 0) ^ 1.3 + vx.noise(x / 2, y / 2, z / 2)
                if out < 1 and y <= top and y >= base + (0.6 - out) * step * 0.6 - 1 then
                    return vx.shade(p.needles, 3 * out - 2 + lobe * 0.7 + vx.hash(x, y, z))
                end
            end)
        end
    end,
}
