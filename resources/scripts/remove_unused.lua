return {
    title = "Remove Unused Assets",
    help = "Deletes the shapes, profiles, palettes and materials that nothing uses.",
    parameters = {
        { id = "definitions", title = "Block definitions too", type = "switch" },
        { id = "objects", title = "Objects too", type = "switch" },
    },
    run = function(p, model)
        local kinds, kept = { "shape", "profile", "palette", "material" }, model:name()
        if p.definitions then table.insert(kinds, 1, "definition") end
        if p.objects then table.insert(kinds, 1, "object") end
        for _, kind in ipairs(kinds) do
            for _, name in ipairs(vx.names(kind)) do
                if name ~= kept and #vx.users(kind, name) == 0 then
                    vx.delete(kind, name)
                    print("Removed the " .. kind .. " " .. name)
                end
            end
        end
    end,
}
