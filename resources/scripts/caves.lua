return {
    title = "Caves",
    help = "Digs winding tunnels and chambers into the blocks under edit, from the surface down.",
    parameters = {
        { id = "tunnels", type = "whole", default = 3, low = 1, high = 200 },
        { id = "length", type = "whole", default = 40, low = 4, high = 1000, unit = "blocks" },
        { id = "radius", type = "number", default = 1.8, low = 0.5, high = 8, unit = "blocks" },
        { id = "rough", title = "Carve cells", type = "switch", help = "Round walls, where whole blocks would leave steps." },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        local side, box = vx.resolution, { model:bounds() }
        if not box[1] then error("there is nothing to dig into", 0) end
        -- A small model gets the same caves, on a smaller scale.
        local least = math.min(box[4] - box[1], box[5] - box[2], box[6] - box[3]) + 1
        if least < 4 * p.radius * side then side, p.rough = least / (6 * p.radius), true end
        for n = 1, 6 do box[n] = math.floor(box[n] / side) end
        local function is_filled(x, y, z) return model:get((x + 0.5) * side, y * side, (z + 0.5) * side) end
        local function hollow(cx, cy, cz, radius)
            if p.rough then return model:ball(cx * side, cy * side, cz * side, radius * side, false) end
            for x = math.floor(cx - radius), cx + radius do
                for z = math.floor(cz - radius), cz + radius do
                    local room = radius ^ 2 - (x + 0.5 - cx) ^ 2 - (z + 0.5 - cz) ^ 2
                    if room > 0.25 then model:fill_blocks(x, cy - room ^ 0.5 + 0.5, z, x, cy + room ^ 0.5 - 0.5, z, false) end
                end
            end
        end
        for tunnel = 1, p.tunnels do
            local x, y, z = math.random(box[1], box[4]), box[5], math.random(box[3], box[6])
            while y > box[2] and not is_filled(x, y, z) do y = y - 1 end
            local heading = math.atan((box[3] + box[6]) / 2 - z, (box[1] + box[4]) / 2 - x)
            for step = 0, p.length, 0.5 do
                local radius = p.radius * (1 + 0.6 * math.max(vx.noise(step / 6, tunnel, 0), -0.3))
                y = math.max(y - 0.15 + 0.15 * vx.noise(step / 5, tunnel, 1), box[2] + 1 + radius)
                hollow(x, y, z, radius)
                heading = heading + 0.25 * vx.noise(step / 4, tunnel, 2)
                x, z = x + math.cos(heading) / 2, z + math.sin(heading) / 2
            end
            vx.progress(tunnel / p.tunnels)
        end
    end,
}
