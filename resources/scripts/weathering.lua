return {
    title = "Weathering",
    help = "Chips corners, pales edges and runs stains down the sides.",
    parameters = {
        { id = "chips", type = "share", default = 0.4 },
        { id = "stains", type = "share", default = 0.5 },
        { id = "stain", title = "Stain colour", type = "color", default = "#40342a" },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        model:each_surface(function(x, y, z, color, is_top, open_sides)
            -- With more open sides than a corner has, it is a thin part that would come off.
            local is_edge = open_sides == 2 or open_sides == 3
            if is_edge and vx.noise(x / 2.5, y / 2.5, z / 2.5) > 1 - p.chips * 0.9 * open_sides / 2 then
                local is_thin = not (model:get(x - 1, y, z) or model:get(x + 1, y, z)) or not (model:get(x, y - 1, z) or model:get(x, y + 1, z))
                    or not (model:get(x, y, z - 1) or model:get(x, y, z + 1))
                if not is_thin then return false end
            end
            local streak = (is_top and vx.noise(x / 6, y, z / 6, 1) or vx.noise(x / 1.5, y / 12, z / 1.5, 1)) + 1.2 * p.stains - 0.7
            if streak > 0 then return vx.mix(color, p.stain, math.min(math.ceil(streak * 4), 3) * 0.15) end
            if is_edge and is_top then return vx.shade(color, 1) end
        end)
    end,
}
