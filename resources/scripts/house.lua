return {
    title = "House",
    help = "A timber-framed house with a door, windows, a tiled roof and a chimney.",
    kind = "generator",
    parameters = {
        { id = "width", type = "whole", default = 5, low = 3, high = 14, unit = "bays" },
        { id = "depth", type = "whole", default = 3, low = 2, high = 10, unit = "bays" },
        { id = "floors", type = "whole", default = 2, low = 1, high = 4 },
        { id = "walls", type = "color", default = "#e6dac0" },
        { id = "timber", type = "color", default = "#5c3c24" },
        { id = "roof", type = "color", default = "#b04a32" },
        { id = "lit", title = "Lit windows", type = "switch", default = true },
        { id = "seed", type = "seed" },
    },
    run = function(p, model)
        local bay, storey, plinth = 20, 40, 4
        local w, d, eaves = p.width * bay + 1, p.depth * bay + 1, plinth + p.floors * storey
        local pane = p.lit and vx.finish(0xffd27a, 1, 0.6) or vx.finish(0x9cc4dc, 0.5)
        local function stone(x, y, z) return vx.shade(0x84848c, 4 * vx.hash((x + z + y // 3 * 3) // 6, y // 3, 0) - 2) end
        -- `along` counts along one wall.
        local function wall(along, y, side)
            local u, v, column, floor = along % bay, (y - plinth) % storey, along // bay, (y - plinth) // storey
            if u < 2 or v < 2 or v >= storey - 1 then return p.timber end
            if side == 1 and floor == 0 and column == p.width // 2 then
                if v > 31 then return v == 32 and p.timber or p.walls end
                return u == 16 and v == 15 and 0xe0b840 or vx.shade(0x3c7068, u % 3 == 0 and -2 or 0)
            end
            if y < eaves and vx.hash(column, floor, side) < 0.6 then
                if u >= 5 and u <= 16 and v >= 14 and v <= 31 then
                    return (u == 5 or u == 16 or u == 10 or v == 14 or v == 31 or v == 23) and p.timber or pane
                end
            elseif math.abs((column % 2 == 0 and u or bay + 1 - u) - 2 - v * (bay - 3) / storey) < 1.1 then
                return p.timber
            end
            return vx.shade(p.walls, 0.7 * vx.noise(along / 5, y / 5, side))
        end
        local function roofAt(z) return eaves + math.min(z, d - z) end
        model:box(-1, 0, -1, w + 1, plinth - 1, d + 1, stone)
        for side, z in ipairs { d - 1, 0 } do
            model:box(0, plinth, z, w, eaves, z + 1, function(x, y) return wall(x, y, side) end)
        end
        for side, x in ipairs { 0, w - 1 } do
            model:box(x, plinth, 0, x + 1, roofAt(d // 2), d, function(_, y, z) if y <= roofAt(z) then return wall(z, y, side + 2) end end)
        end
        for floor = 0, p.floors - 1 do model:box(2, plinth + floor * storey, 2, w - 2, plinth + floor * storey, d - 2, 0x9a7448) end
        for z = -6, d + 6 do
            local row = math.min(z, d - z) // 4
            model:box(-5, roofAt(z), z, w + 5, eaves + row * 4 + 5, z, function(x)
                if x < -3 or x > w + 3 then return p.timber end
                return vx.shade(p.roof, 3 * vx.hash((x + row * 3) // 6, row, 0) - 1.5)
            end)
        end
        local x, z, top = w - 26, d // 2 - 14, roofAt(d // 2) + 12
        model:box(x, eaves, z, x + 11, top, z + 9, stone)
        model:box(x - 1, top, z - 1, x + 12, top + 1, z + 10, 0x62626a)
        model:box(x + 2, top - 6, z + 2, x + 9, top + 1, z + 7, false)
        local door = p.width // 2 * bay
        model:box(door, 0, d + 2, door + bay + 1, 1, d + 7, stone)
        model:set_pivot(w // 2, 0, d // 2)
    end,
}
