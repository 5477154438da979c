# Plays or draws an exported scene in Godot 3. Arguments: play SCENE PICTURE, or draw SCENE CAMERA.json PICTURE
extends Spatial

var level
var fired = []


func _ready():
	var arguments = Array(OS.get_cmdline_args())
	var job = "play" if "play" in arguments else "draw"
	arguments = arguments.slice(arguments.find(job) + 1, arguments.size() - 1)
	level = load(arguments.pop_front()).instance()
	var held = yield(callv("_" + job, arguments), "completed")
	print("Godot: %s %s" % [job, "held" if held else "FAILED"])
	get_tree().quit(0 if held else 1)


func _photograph(camera, ambient, path, is_clear):
	var view = Viewport.new()
	view.size = Vector2(900, 600)
	view.shadow_atlas_size = 1024
	view.render_target_v_flip = true
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	camera.environment = Environment.new()
	camera.environment.ambient_light_color = ambient
	camera.environment.ambient_light_sky_contribution = 0
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = Color8(128, 128, 128)
	view.add_child(camera)
	add_child(view)
	for _frame in 3:
		yield(VisualServer, "frame_post_draw")
	var pixels = view.get_texture().get_data()
	pixels.convert(Image.FORMAT_RGBA8)
	pixels.lock()
	var background = pixels.get_pixel(0, 0)
	for place in 900 * 600 if is_clear else 0:
		if pixels.get_pixel(place % 900, place / 900) == background:
			pixels.set_pixel(place % 900, place / 900, Color(0, 0, 0, 0))
	pixels.unlock()
	pixels.save_png(path)


func _draw(camera_file, path):
	var file = File.new()
	file.open(camera_file, File.READ)
	var view = parse_json(file.get_as_text())
	var no_sun = DirectionalLight.new()
	no_sun.visible = false
	add_child(no_sun)
	add_child(level)
	var camera = Camera.new()
	camera.set_orthogonal(2 * view.halfHeight, 0.1, 12 * view.halfHeight)
	var target = level._vector(view.target)
	camera.transform = Transform(Basis(), target + level._vector(view.toEye) * 6 * view.halfHeight).looking_at(target, Vector3.UP)
	yield(_photograph(camera, Color.white, path, true), "completed")
	return true


# Where a character who can step up half a block gets to.
func _walk(from):
	var body = KinematicBody.new()
	var holder = CollisionShape.new()
	holder.shape = BoxShape.new()
	holder.shape.extents = Vector3(0.3, 0.9, 0.3)
	holder.translation.y = 0.9
	body.add_child(holder)
	body.translation = from + Vector3(0, 0.05, 0)
	add_child(body)
	for _tick in 120:
		yield(get_tree(), "physics_frame")
		for motion in [Vector3(0, 0.55, 0), Vector3(0, 0, -0.15), Vector3(0, -0.8, 0)]:
			body.move_and_collide(motion)
	body.queue_free()
	return body.translation


func _fire(marker, body):
	if body is KinematicBody:
		fired.append(marker.properties.event)


func _play(path):
	add_child(level)
	level.connect("entered", self, "_fire")
	var start = level.spawn.global_transform.origin
	var at_wall = yield(_walk(start), "completed")
	var at_barrel = yield(_walk(start + Vector3(3, 0, 0)), "completed")
	var space = get_world().direct_space_state
	var plant = space.intersect_ray(Vector3(2.3, 1.3, 18), Vector3(2.3, 1.3, 12), [], level.PLANT_LAYER, false, true)
	print("Godot: from %s to the wall at %s and the barrel at %s; fired %s; picked %s" % [start, at_wall, at_barrel, fired, plant.get("position")])
	var camera = Camera.new()
	camera.transform = Transform(Basis(), Vector3(9, 7, 21)).looking_at(Vector3(3, 1, 11), Vector3.UP)
	yield(_photograph(camera, Color.darkgray, path, false), "completed")
	return (start == Vector3(1.5, 1, 18.5) and at_wall.distance_to(Vector3(1.5, 2, 3.3)) < 0.1
			and at_barrel.z > 7.5 and at_barrel.z < 8 and fired == ["open \"it\"\\"]
			and (level.get("grid_map") != null or plant.has("position")))
