# Fills a GridMap from a level's JSON, with the meshes of this scene as its MeshLibrary. Each export replaces this file.
extends "voxchisel_level.gd"

# The orientations of a GridMap for 0 to 3 quarter turns, counter-clockwise seen from above.
const TURNS = [0, 16, 10, 22]

var grid_map = null


func _set_up(blocks):
	var scene_file = get("scene_file_path" if _is_4 else "filename")
	var project = _read(scene_file.get_base_dir() + "/" + blocks["level"])
	var level = project["levels"][0]
	var block_size = project["settings"]["blockSize"]
	var originals = get_children()
	grid_map = _make("GridMap")
	grid_map.set("cell_size", Vector3(1, 1, 1) * block_size)
	grid_map.set("mesh_library", _library_of(originals))
	add_child(grid_map)
	if level.has("grid"):
		_fill(level["grid"], blocks["items"])
	for instance in level.get("instances", []):
		if not instance.get("hidden", false):
			_place(instance, blocks["objects"], block_size)
	for node in originals:
		node.free()


func _read(path):
	if _is_4:
		return load(path).get("data")
	var file = ClassDB.callv("instance", ["_File"])
	file.call("open", path, 1)
	return _parse(file.call("get_as_text"))


func _library_of(nodes):
	var library = _make("MeshLibrary")
	for node in nodes:
		if node.get("mesh") == null:
			continue
		var item = library.get_last_unused_item_id()
		library.create_item(item)
		library.set_item_name(item, str(node.name))
		library.set_item_mesh(item, node.get("mesh"))
		for body in node.get_children():
			library.set_item_shapes(item, [body.get_child(0).get("shape"), body.get("transform")])
	return library


func _fill(grid, names):
	var items = []
	for item_name in names:
		items.append(grid_map.get("mesh_library").find_item_by_name(item_name))
	for region in grid["regions"]:
		var origin = _vector(region.get("origin", [0, 0, 0]))
		var size = _vector(region["size"])
		var runs = region["runs"]
		var next = 0
		for run in range(0, runs.size(), 2):
			var entry = int(runs[run + 1]) - 1
			for place in range(next, next + int(runs[run]) if entry >= 0 else next):
				var row = floor(place / size.x)
				var cell = origin + Vector3(fmod(place, size.x), floor(row / size.z), fmod(row, size.z))
				var where = [cell] if _is_4 else [int(cell.x), int(cell.y), int(cell.z)]
				grid_map.callv("set_cell_item", where + [items[entry], TURNS[int(grid["key"][entry].get("turn", 0))]])
			next += int(runs[run])


func _place(instance, names, block_size):
	var original = _nodes.get(names.get(instance.get("object")))
	var node = original.duplicate() if original != null else _make("Node" if _is_4 else "Spatial")
	var turn = instance.get("rotation", [0, 0, 0, 1])
	var size = _vector(instance.get("scale", [1, 1, 1]))
	var axes = Basis()
	if _vector(turn).length() > 0.000001:
		axes = Basis(_vector(turn).normalized(), 2 * atan2(_vector(turn).length(), turn[3]))
	var placed = node.get("transform")
	placed.basis = Basis(axes.x * size.x, axes.y * size.y, axes.z * size.z)
	placed.origin = _vector(instance.get("position", [0, 0, 0])) * block_size
	node.set("transform", placed)
	add_child(node)
	if instance.has("object"):
		return
	var marker = {"node": node, "name": instance.get("name", ""), "kind": instance.get("markerKind", ""), "id": instance.get("id", "")}
	marker["properties"] = instance.get("properties", {})
	markers.append(marker)
	if spawn == null and "spawn" in (marker["name"] + " " + marker["kind"]).to_lower():
		spawn = node
	if instance.has("volume"):
		var extent = _vector(instance["volume"].get("size", [2, 2, 2])) * block_size
		marker["volume"] = {"form": instance["volume"].get("form", "box"), "size": [extent.x, extent.y, extent.z]}
		_add_trigger(marker)
