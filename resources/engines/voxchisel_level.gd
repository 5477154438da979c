# Makes a level from Voxchisel playable. It is written in what Godot 3 and Godot 4 have in common,
# which is why it calls by name whatever differs. Each export replaces this file.
extends Node

# For a body that enters or leaves the volume of one of the markers.
signal entered(marker, body)
signal exited(marker, body)

# Plants are areas on this layer, so that nothing collides with them and a ray can pick them.
const PLANT_LAYER = 1 << 19

# JSON, set by the level's scene.
var description = "{}"
# Dictionaries with name, kind, id, properties and node, and perhaps volume, area and pathPoints.
var markers = []
# The node of the first spawn, or null.
var spawn = null

var _is_4 = Engine.get_version_info()["major"] >= 4
var _nodes = {}
var _materials = {}


# The first with this name, or else of this kind or id. Null if there is none.
func find_marker(wanted):
	for key in ["name", "kind", "id"]:
		for marker in markers:
			if marker[key] == wanted:
				return marker
	return null


func _ready():
	_survey(self)
	var level = _parse(description)
	for material in _materials:
		_mend_material(material, level)
	_set_up(level)


func _set_up(level):
	for marker in level["markers"]:
		marker["node"] = _find(marker["node"])
		if marker["node"] == null:
			continue # A bone of a skin.
		markers.append(marker)
		if marker["isSpawn"] and spawn == null:
			spawn = marker["node"]
		if marker.has("volume"):
			_add_trigger(marker)
		if marker.has("light"):
			_add_lamp(marker["node"], marker["light"])
	for names in level["plants"]:
		var plants = _find(names)
		var shape = plants.get("mesh").create_trimesh_shape()
		shape.set("backface_collision", true)
		var area = _add_area(plants, shape)
		area.set("collision_layer", PLANT_LAYER)
		area.set("collision_mask", 0)
		area.set("monitoring", false)
	if level["bakedLight"] == 0:
		call_deferred("_add_sun", level["sun"])


func _survey(node):
	for child in node.get_children():
		_nodes[str(child.name)] = child
		var mesh = child.get("mesh")
		if mesh != null:
			for surface in range(mesh.get_surface_count()):
				_materials[mesh.surface_get_material(surface)] = true
		_survey(child)


func _find(names):
	return _nodes.get(names[0], _nodes.get(names[1]))


func _make(type):
	if ClassDB.class_exists(type + "3D"):
		type += "3D"
	return ClassDB.callv("instantiate" if _is_4 else "instance", [type])


func _parse(text):
	if not _is_4:
		return Engine.get_singleton("JSON").call("parse", text).get("result")
	var parser = _make("JSON")
	parser.call("parse", text)
	return parser.get("data")


func _vector(numbers):
	return Vector3(numbers[0], numbers[1], numbers[2])


func _mend_material(material, level):
	if not _is_4: # It blurs every texture of a GLB.
		for map in ["albedo", "emission", "normal", "metallic", "roughness"]:
			var texture = material.get(map + "_texture")
			if texture != null:
				texture.set("flags", texture.get("flags") & ~4)
	var lightmap = material.get("ao_texture")
	if lightmap == null or not level.get("hasLightmap", false):
		return
	material.set("ao_on_uv2", true)
	if not _is_4: # Mipmaps would mix its faces.
		lightmap.set("flags", 4)
	if level["bakedLight"] > 0:
		material.set("flags_unshaded", true)
		material.set("detail_enabled", true)
		material.set("detail_blend_mode", 3)
		material.set("detail_uv_layer", 1)
		material.set("detail_albedo", lightmap)
		var grey = pow(level["bakedLight"], 1 / 2.4) * 1.055 - 0.055
		material.set("albedo_color", Color(grey, grey, grey))


func _add_area(parent, shape):
	var area = _make("Area")
	var holder = _make("CollisionShape")
	holder.set("shape", shape)
	area.add_child(holder)
	parent.add_child(area)
	return area


func _add_trigger(marker):
	var size = _vector(marker["volume"]["size"])
	var is_box = marker["volume"]["form"] == "box"
	var shape = _make("BoxShape" if is_box else "SphereShape")
	if not is_box:
		shape.set("radius", size.x / 2)
	elif _is_4:
		shape.set("size", size)
	else:
		shape.set("extents", size / 2)
	marker["area"] = _add_area(marker["node"], shape)
	for event in ["entered", "exited"]:
		if _is_4:
			marker["area"].callv("connect", ["body_" + event, get("_cross").bind(event, marker)])
		else:
			marker["area"].callv("connect", ["body_" + event, self, "_cross", [event, marker]])


func _cross(body, event, marker):
	# The level's own ground lies in most triggers.
	if not call("is_ancestor_of" if _is_4 else "is_a_parent_of", body):
		emit_signal(event, marker, body)


func _add_lamp(node, light):
	var lamp = node
	if node.get("light_energy") == null and node.get_child_count() > 0:
		lamp = node.get_child(0)
	if lamp.get("light_energy") == null: # Before 3.3, a GLB brings no lights.
		lamp = _make("SpotLight" if light["type"] == "spot" else "OmniLight")
		node.add_child(lamp)
		var color = _vector(light["color"])
		lamp.set("light_color", Color(pow(color.x, 1 / 2.2), pow(color.y, 1 / 2.2), pow(color.z, 1 / 2.2)))
		if light.has("spot"):
			lamp.set("spot_angle", light["spot"]["outerConeAngle"] * 180 / PI)
	var energy = light["intensity"] / PI
	# Godot 4 can fade with the square of the distance. Godot 3 fades to nothing at the range.
	lamp.set("light_energy", energy if _is_4 else sqrt(energy) / 2)
	for form in ["omni", "spot"]:
		lamp.set(form + "_range", sqrt(energy) * (10 if _is_4 else 5))
		lamp.set(form + "_attenuation", 2)


func _add_sun(sun):
	if _has_sun(get_tree().get_root()):
		return
	var light = _make("DirectionalLight")
	add_child(light)
	var toward = _vector(sun["direction"])
	light.set("rotation", Vector3(-asin(toward.y), atan2(toward.x, toward.z), 0))
	light.set("light_color", Color(sun["color"]))
	light.set("light_energy", sun["strength"] / PI)
	light.set("shadow_enabled", true)


func _has_sun(node):
	for child in node.get_children():
		if child.get_class().begins_with("DirectionalLight") or _has_sun(child):
			return true
	return false
