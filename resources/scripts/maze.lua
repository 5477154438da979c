return {
    title = "Maze",
    help = "A maze of whole blocks, with one way from its entrance to its exit.",
    kind = "generator",
    parameters = {
        { id = "columns", type = "whole", default = 8, low = 2, high = 100 },
        { id = "rows", type = "whole", default = 8, low = 2, high = 100 },
        { id = "passage", type = "whole", default = 2, low = 1, high = 8, unit = "blocks" },
        { id = "height", type = "whole", default = 2, low = 1, high = 16, unit = "blocks" },
        { id = "walls", type = "definition", help = "With none, they are plain white." },
        { id = "floor", type = "definition", help = "With none, there is no floor." },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        local step = p.passage + 1
        local w, d = p.columns * step, p.rows * step
        if p.floor then model:fill_blocks(0, -1, 0, w, -1, d, p.floor) end
        model:fill_blocks(0, 0, 0, w, p.height - 1, d, p.walls or "")
        local function dig(x0, z0, x1, z1)
            model:fill_blocks(math.min(x0, x1) * step + 1, 0, math.min(z0, z1) * step + 1,
                math.max(x0, x1) * step + p.passage, p.height - 1, math.max(z0, z1) * step + p.passage, false)
        end
        local path, seen = { { 0, 0 } }, { [0] = true }
        while #path > 0 do
            local x, z = table.unpack(path[#path])
            local ways = {}
            for _, to in ipairs { { x + 1, z }, { x - 1, z }, { x, z + 1 }, { x, z - 1 } } do
                if to[1] >= 0 and to[1] < p.columns and to[2] >= 0 and to[2] < p.rows and not seen[to[1] + to[2] * p.columns] then
                    ways[#ways + 1] = to
                end
            end
            if #ways == 0 then
                path[#path] = nil
            else
                local to = ways[math.random(#ways)]
                seen[to[1] + to[2] * p.columns], path[#path + 1] = true, to
                dig(x, z, to[1], to[2])
            end
        end
        dig(0, -1, 0, 0)
        dig(p.columns - 1, p.rows - 1, p.columns - 1, p.rows)
        model:set_pivot(w // 2 * vx.resolution, 0, d // 2 * vx.resolution)
    end,
}
