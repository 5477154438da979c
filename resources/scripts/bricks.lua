return {
    title = "Bricks",
    help = "Lays courses of bricks over the model's surface.",
    parameters = {
        { id = "length", type = "whole", default = 8, low = 2, high = 64, unit = "cells", help = "With its joint." },
        { id = "height", type = "whole", default = 4, low = 2, high = 32, unit = "cells", help = "With its joint." },
        { id = "brick", type = "color", default = "#a85438" },
        { id = "mortar", type = "color", default = "#c8bca8" },
        { id = "variety", type = "share", default = 0.5 },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        model:each_surface(function(x, y, z, _, is_top)
            -- A joint that lay in the face itself would cover all of it.
            local faces_z = not model:get(x, y, z - 1) or not model:get(x, y, z + 1)
            local across, along = y, faces_z and x or z
            if is_top then across, along = z, x end
            local course = across // p.height
            along = along + course % 2 * (p.length // 2)
            if across % p.height == 0 or along % p.length == 0 then return p.mortar end
            return vx.shade(p.brick, p.variety * 6 * (vx.hash(along // p.length, course, 0) - 0.5))
        end)
    end,
}
