return {
    title = "Height Gradient",
    help = "Tints the model from the ground up, as mud, frost or a glow would.",
    kind = "cells",
    parameters = {
        { id = "color", title = "Colour", type = "color", default = "#4a3820" },
        { id = "full", title = "Strongest at", type = "whole", default = 0, low = -4096, high = 4096, unit = "cells" },
        { id = "none", title = "Gone at", type = "whole", default = 14, low = -4096, high = 4096, unit = "cells" },
        { id = "strength", type = "share", default = 0.8 },
        { id = "steps", type = "whole", default = 4, low = 1, high = 16 },
    },
    cell = function(x, y, z, p, color)
        local share = 1 - (y - p.full) / (p.none - p.full + 0.01)
        local step = math.min(math.floor(share * p.steps + (x + y + z) % 2 * 0.3), p.steps)
        if step > 0 then return vx.mix(color, p.color, p.strength * step / p.steps) end
    end,
}
