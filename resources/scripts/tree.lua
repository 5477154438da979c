local function grow(model, p, bark, tips, x, y, z, heading, lean, length, radius, depth)
    local tx = x + math.cos(heading) * math.sin(lean) * length
    local ty = y + math.cos(lean) * length
    local tz = z + math.sin(heading) * math.sin(lean) * length
    model:line(x, y, z, tx, ty, tz, radius, radius * 0.7, bark)
    if depth < 2 then tips[#tips + 1] = { tx, ty, tz } end
    local count = depth > 0 and math.random(2, 3) + (depth == 3 and 1 or 0) or 0
    for branch = 1, count do
        local turn = heading + branch * 2 * math.pi / count + math.random() * 0.8
        grow(model, p, bark, tips, tx, ty, tz, turn, (0.35 + math.random() * 0.6) * (0.5 + p.spread),
            p.height * (0.1 + 0.035 * depth) * (0.8 + math.random() * 0.4), radius * 0.6, depth - 1)
    end
end

return {
    title = "Tree",
    help = "A leafy tree with branches: an oak, a birch, a willow or a dead one.",
    kind = "generator",
    parameters = {
        { id = "species", type = "choice", choices = { "oak", "birch", "willow", "dead" } },
        { id = "height", type = "whole", default = 64, low = 16, high = 256, unit = "cells" },
        { id = "spread", type = "share", default = 0.5, help = "How far the branches lean out." },
        { id = "leaves", type = "color", default = "#4f9438" },
        { id = "bark", type = "color", default = "#6e4c30", help = "A birch's is white." },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        local birch, tips = p.species == "birch", {}
        local function bark(x, y, z)
            if y < 0 then return nil end
            if birch then return vx.noise(x / 3, y / 0.9, z / 3) > 0.5 and 0x3a3632 or vx.shade(0xd8d4c8, vx.noise(x, y / 4, z)) end
            return vx.shade(p.bark, 2 * vx.noise(x / 1.2, y / 7, z / 1.2))
        end
        local radius = p.height / (birch and 30 or 17)
        if birch then p.spread = p.spread * 0.2 end
        grow(model, p, bark, tips, 0, 0, 0, math.random() * 6, 0.08, p.height * (birch and 0.4 or 0.33), radius, 3)
        for root = 1, birch and 0 or 5 do
            local turn = root * 1.26 + math.random() * 0.6
            model:line(0, radius, 0, math.cos(turn) * radius * 2, 0, math.sin(turn) * radius * 2, radius * 0.7, radius * 0.3, bark)
        end
        if p.species == "dead" then return end
        local size = p.height * (birch and 0.09 or 0.125)
        for _, tip in ipairs(tips) do
            local cx, cy, cz = table.unpack(tip)
            model:ball(cx, cy, cz, size * 1.3, function(x, y, z)
                local away = math.sqrt((x - cx) ^ 2 + ((y - cy) * 1.25) ^ 2 + (z - cz) ^ 2) / size
                local clump = vx.noise(x / 2.5, y / 2, z / 2.5)
                if away < 1 + 0.3 * clump then return vx.shade(p.leaves, 2 * (y - cy) / size + 1.5 * clump) end
            end)
            for _ = 1, p.species == "willow" and size or 0 do
                local turn = math.random() * 2 * math.pi
                local x, z = cx + math.cos(turn) * size * 0.9, cz + math.sin(turn) * size * 0.9
                if x * x + z * z > (p.height * 0.22) ^ 2 then
                    model:box(x, cy, z, x, cy * (0.25 + math.random() * 0.4), z, vx.shade(p.leaves, math.random(-2, 1)))
                end
            end
        end
    end,
}
