return {
    title = "Spiral Stair",
    help = "Steps that wind round a post, with a rail.",
    kind = "generator",
    parameters = {
        { id = "height", type = "whole", default = 64, low = 8, high = 512, unit = "cells" },
        { id = "radius", type = "whole", default = 24, low = 8, high = 96, unit = "cells" },
        { id = "rise", type = "whole", default = 4, low = 1, high = 16, unit = "cells", help = "Of each step." },
        { id = "steps", type = "whole", default = 16, low = 6, high = 48, help = "In one turn." },
        { id = "clockwise", type = "switch" },
        { id = "rail", type = "switch", default = true },
        { id = "color", title = "Colour", type = "color", default = "#a87c4c" },
    },
    run = function(p, model)
        local wedge, hand, iron = 2 * math.pi / p.steps, p.clockwise and 1 or -1, 0x3c3c46
        local function rim(step) return math.cos(step * wedge) * (p.radius - 1.5), hand * math.sin(step * wedge) * (p.radius - 1.5) end
        for step = 0, p.height // p.rise - 1 do
            local top = (step + 1) * p.rise - 1
            model:box(-p.radius, math.max(top - math.min(p.rise, 3), 0), -p.radius, p.radius, top, p.radius, function(x, y, z)
                local turned = (math.atan(hand * (z + 0.5), x + 0.5) - step * wedge) % (2 * math.pi)
                if turned < wedge * 1.15 and (x + 0.5) ^ 2 + (z + 0.5) ^ 2 < p.radius ^ 2 then
                    return vx.shade(p.color, y < top and -2 or step % 2)
                end
            end)
            if p.rail then
                local x, z = rim(step + 0.5)
                model:box(x, top + 1, z, x, top + 14, z, iron)
                if step > 0 then
                    local lastX, lastZ = rim(step - 0.5)
                    model:line(lastX, top + 15 - p.rise, lastZ, x, top + 15, z, 1, 1, iron)
                end
            end
        end
        model:line(0, 0, 0, 0, p.height + 12, 0, p.radius / 7, p.radius / 7, function(_, y) if y >= 0 then return vx.shade(p.color, -4) end end)
    end,
}
