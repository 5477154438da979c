return {
    title = "Outline",
    help = "Draws the model's edges, or puts a border round its silhouette as on a sprite.",
    parameters = {
        { id = "where", type = "choice", choices = { "edges", "silhouette" }, help = "The silhouette is the one seen along z." },
        { id = "color", title = "Colour", type = "color", default = "#24202c" },
        { id = "strength", type = "share", default = 0.7, help = "Below all of it, the model's own colour shows through." },
    },
    run = function(p, model)
        local columns, _, _, front, _, _, back = {}, model:bounds()
        local function ink(color) return vx.mix(color, p.color, p.strength) end
        model:each_surface(function(x, y, _, color, _, open_sides)
            if p.where == "edges" then return open_sides >= 2 and ink(color) or nil end
            columns[x] = columns[x] or {}
            columns[x][y] = color
        end)
        for x, column in pairs(columns) do
            for y, color in pairs(column) do
                for _, to in ipairs { { x + 1, y }, { x - 1, y }, { x, y + 1 }, { x, y - 1 } } do
                    if not (columns[to[1]] or {})[to[2]] then model:set(to[1], to[2], (front + back) // 2, ink(color)) end
                end
            end
        end
    end,
}
