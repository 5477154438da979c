#pragma once

// The whole public interface of the Voxchisel library. It needs C++17 and nothing else.
// Y is up. Lengths are in blocks unless a name says cells or slabs.

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#if !defined(_WIN32)
#define VOXCHISEL_API __attribute__((visibility("default")))
#elif defined(voxchisel_library_EXPORTS)
#define VOXCHISEL_API __declspec(dllexport)
#else
#define VOXCHISEL_API __declspec(dllimport)
#endif

namespace voxchisel {

/// What every call throws when it fails. The world is then as it was.
class VOXCHISEL_API Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Int3 {
    int x = 0;
    int y = 0;
    int z = 0;
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
};

/// 8-bit sRGB with straight alpha.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;
};

/// In rows, from the top left.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;
};

/// A slab is the lower or upper half of a block, so its y counts half blocks.
enum class Unit : std::uint8_t { Cell, Slab, Block };

/// The units from `low` up to, but not including, `high`.
struct Region {
    Unit unit = Unit::Block;
    Int3 low;
    Int3 high;
};

/// What a place is filled with.
struct Fill {
    /// Empty for plain white.
    std::string definition;
    /// Multiplies the definition's images. Alpha below 255 makes glass.
    std::optional<Color> color;
};

/// Side stands in for any face that has no image of its own.
enum class Face : std::uint8_t { Right, Left, Top, Bottom, Forward, Back, Side };
enum class Map : std::uint8_t { Color, Normal, Displacement, Metallic, Smoothness, Occlusion, Emission };
enum class Render : std::uint8_t { Opaque, Cutout, Transparent, Billboard };
/// What one channel of a packed surface map holds.
enum class Channel : std::uint8_t { Metallic, Smoothness, Roughness, Occlusion, Emission, Displacement, Zero, One };

struct ProfileImage {
    Face face = Face::Side;
    Map map = Map::Color;
    /// A PNG or JPEG file.
    std::string path;
};

/// A kind of block. An empty name means none.
struct Definition {
    std::string profile;
    std::string shape;
    Color tint;
    Render render = Render::Opaque;
    bool solid = true;
};

struct Hit {
    /// In lengths of the ray's direction.
    double distance = 0;
    Vec3 point;
    Vec3 normal;
    /// In the level, also where an instance was hit.
    Int3 block;
    Int3 cell;
    std::string definition;
};

struct Vertex {
    /// From the low corner of its chunk.
    float position[3];
    float normal[3];
    /// From the texture's top left. The texture repeats.
    float texturePoint[2];
    /// Multiplies the texture.
    Color tint;
    /// 0 in the open, to 3 in a crease.
    std::uint8_t occlusion;
};

/// Triangles that are drawn alike, counter-clockwise seen from outside.
struct Surface {
    /// Null for plain colours. Surfaces that show the same image share it, also across chunks; a
    /// layered material is baked into an image of its own for each.
    std::shared_ptr<const Image> texture;
    /// Never Billboard: those come as cut-out triangles.
    Render render = Render::Opaque;
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// Blocks along the side of a chunk.
inline constexpr int chunkSide = 16;

/// One level and the assets of its project. A copy is cheap, and independent: keep one to undo, or hand one to
/// another thread. One world must not be used by two threads at once.
class VOXCHISEL_API World {
public:
    // Types that came later lie within the class, where their names cannot clash with a program's own.

    /// How a game should treat matter. Density is in kg/m³.
    struct Material {
        std::string name;
        double density = 0;
        double hardness = 0;
        double friction = 0;
    };

    /// What a place holds. A slab or a block has a colour only if that is its one colour.
    struct Matter {
        std::string definition;
        /// Nullopt where it is unpainted.
        std::optional<Color> color;
        /// The colour's, or else the definition's. Its name is empty for none.
        Material material;
    };

    /// A region as an array: x fastest, then z, then y.
    struct Contents {
        std::vector<Matter> kinds;
        /// 0 for an empty place, or else its kind, counted from 1.
        std::vector<std::uint32_t> values;
    };

    /// The user's own values: each is JSON, such as `12`, `true` or `"red"`.
    struct Properties : std::map<std::string, std::string> {
        /// Nullopt where there is none of that name and type.
        VOXCHISEL_API std::optional<double> number(const std::string& name) const;
        VOXCHISEL_API std::optional<std::string> text(const std::string& name) const;
    };

    /// Where the cells show a definition's secondary profile: nowhere, from `secondaryHeight` up, or on top.
    enum class Layout : std::uint8_t { Default, Slabs, TopCap };
    /// Which profile a colour tints. Inherit follows the layout, and Flat covers the images.
    enum class Route : std::uint8_t { Inherit, Primary, Secondary, Flat };
    struct Swatch {
        Color color;
        Route route = Route::Inherit;
        std::string material;
    };
    struct Shape {
        /// All of a block, x fastest, then z, then y: -1 is empty, 0 unpainted, and the rest count into `palette`
        /// from 1.
        std::vector<int> cells;
        std::vector<Swatch> palette;
        Layout layout = Layout::Default;
        std::optional<int> secondaryHeight;
    };

    /// A rectangle of an image's pixels, from its top left. With no size it is all of the image.
    struct Tile : ProfileImage {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
    };

    /// All of a definition.
    struct BlockKind : Definition {
        std::string name;
        std::string secondaryProfile;
        std::string material;
        Properties properties;
    };

    struct Block {
        Int3 position;
        std::string definition;
        /// Quarter turns, counter-clockwise seen from above.
        int turn = 0;
        /// Replaces the definition's, before the turn.
        std::optional<Shape> shape;
    };

    /// Scales, then rotates, then moves. The rotation is a quaternion: x, y, z, w.
    struct Pose {
        Vec3 position;
        std::array<double, 4> rotation{0, 0, 0, 1};
        Vec3 scale{1, 1, 1};
    };

    /// A placed object, a group or a marker.
    struct Instance {
        /// Good for this world and its copies.
        std::uint32_t id = 0;
        /// 0 for none.
        std::uint32_t parent = 0;
        std::string name;
        /// Empty for a group or a marker.
        std::string object;
        std::string markerKind;
        /// What a link among the properties of another calls it.
        std::string key;
        bool isMarker = false;
        bool hidden = false;
        /// In the coordinates of the level or object that holds it, whatever its parents.
        Pose pose;
        /// With the defaults of its kind.
        Properties properties;
        /// The size of its box, or if it is round, of its sphere.
        std::optional<Vec3> volume;
        bool isRound = false;
        /// In its own coordinates.
        std::vector<Vec3> path;
    };

    /// What stops a ray or a box.
    struct Filter {
        /// Asked for each definition. Without it, those that are solid do. A block with no definition always does.
        std::function<bool(const BlockKind&)> stops;
        bool withInstances = true;
    };

    struct Blast {
        /// Each kind of matter that it destroyed, with its number of cells.
        std::vector<std::pair<Matter, std::int64_t>> removed;
        /// Each has one piece that no longer touched anything, where it was. They have left this world.
        std::vector<World> pieces;
    };

    struct MappedSurface : Surface {
        /// By Map; null where it is neutral. The first is `texture`.
        std::array<std::shared_ptr<const Image>, 7> maps;
        /// Those of a palette colour, which replace the maps where they are not 0. Emission multiplies the colour.
        float metallic = 0;
        float smoothness = 0;
        float emission = 0;
    };

    /// An empty level whose blocks have 4, 8, 16 or 32 cells a side.
    explicit World(const std::string& name = "level", int resolution = 16);
    /// An exported level, a project, or any model that Voxchisel reads. With no `level`, the first one.
    static World open(const std::string& path, const std::string& level = {});

    World(const World& other);
    World& operator=(const World& other);
    ~World();

    /// In any format that the extension names, such as .vxp, .json, .glb, .obj, .vox or .png.
    void save(const std::string& path) const;
    /// What the calls since the last time had to warn of.
    std::vector<std::string> takeWarnings();
    int resolution() const;
    /// Each instance counts.
    std::int64_t cellCount() const;

    // Assets. Names are unique within their kind.

    void addProfile(const std::string& name, const std::vector<ProfileImage>& images);
    /// `cellAt` is asked for each cell of the block. Nullopt leaves it empty, and white shows the block's own images.
    void addShape(const std::string& name, const std::function<std::optional<Color>(Int3)>& cellAt);
    void addDefinition(const std::string& name, const Definition& definition);
    /// `model`'s level, baked, becomes an object, and the assets that it uses come along.
    void addObject(const std::string& name, const World& model, Vec3 pivot = {});
    /// `yaw` is in degrees, counter-clockwise seen from above.
    void addInstance(const std::string& object, Vec3 position, double yaw = 0, double scale = 1);
    /// Merges the instances into the level's blocks, so that they can be edited and are in the chunk meshes.
    void bake();

    /// addProfile(), for tiles of a sheet.
    void addTiledProfile(const std::string& name, const std::vector<Tile>& tiles);
    /// These three add the asset, or change the one of that name. Its blocks follow.
    void setShape(const std::string& name, const Shape& shape);
    void setDefinition(const BlockKind& kind);
    void setMaterial(const Material& material);
    std::vector<BlockKind> definitions() const;
    std::vector<Material> materials() const;

    // Instances of the level.

    /// Each is followed by those below it. With an object's name, its parts instead.
    std::vector<Instance> instances(const std::string& object = {}) const;
    /// The first marker with this name, or else of this kind.
    std::optional<Instance> findMarker(const std::string& name) const;
    /// The clips of the level or of an object, with their lengths in seconds.
    std::map<std::string, double> clips(const std::string& object = {}) const;
    /// instances(), at a moment of one of them.
    std::vector<Instance> instancesAt(const std::string& clip, double seconds, const std::string& object = {}) const;
    /// With the name, the kind, the pose, the properties and the volume of this one. Returns its id.
    std::uint32_t addMarker(const Instance& marker);
    void moveInstance(std::uint32_t id, const Pose& pose);
    /// With all below it.
    void removeInstance(std::uint32_t id);

    // Edits of the level's own blocks.

    /// Fills the empty places.
    void place(const Region& region, const Fill& fill);
    /// Recolours the filled cells.
    void paint(const Region& region, Color color);
    void destroy(const Region& region);
    /// Fills every place, whatever it held.
    void replace(const Region& region, const Fill& fill);
    /// The reverse of read(). Materials are left out.
    void write(const Region& region, const Contents& contents);
    /// Each replaces what is there.
    void placeBlocks(const std::vector<Block>& blocks);
    /// Removes the cells within `radius / (1 + hardness)` of the centre.
    Blast blast(Vec3 center, double radius);
    /// Runs an operation, such as "terrain" or "scatter", and returns what it says. docs/script-reference.md lists them
    /// with their parameters, whose values are written as on the command line: `{{"size", "64,16,64"}}`.
    std::string run(const std::string& operation, const std::map<std::string, std::string>& arguments = {});

    // What the level's own blocks hold.

    std::optional<Matter> at(Unit unit, Int3 position) const;
    Contents read(const Region& region) const;
    /// Nullopt where there is none. It has a shape only if that differs from its definition's.
    std::optional<Block> blockAt(Int3 position) const;
    /// Around the filled cells.
    Region bounds() const;

    // Queries. They see instances too.

    std::optional<Hit> raycast(Vec3 origin, Vec3 direction, double maxDistance = 1e9) const;
    /// How much of `move` a box can make before solid cells stop it. It moves along y, x and then z, and so it slides.
    Vec3 sweep(Vec3 low, Vec3 high, Vec3 move) const;
    std::optional<Hit> raycastWith(const Filter& filter, Vec3 origin, Vec3 direction, double maxDistance = 1e9) const;
    Vec3 sweepWith(const Filter& filter, Vec3 low, Vec3 high, Vec3 move) const;

    // Pictures and meshes.

    /// The chunks whose meshes may differ since the last call; at first, all of them.
    std::vector<Int3> takeChangedChunks();
    /// Empty for a chunk that has nothing to show.
    std::vector<Surface> chunkMesh(Int3 chunk) const;
    /// The same with every map.
    std::vector<MappedSurface> mappedChunkMesh(Int3 chunk) const;
    /// Of an object with its parts at rest, around its pivot; or without them, to draw each at its own pose.
    std::vector<MappedSurface> objectMesh(const std::string& object, bool withParts = true) const;
    /// Several maps of one face in one image. The default is glTF's order.
    Image packSurfaceMap(const std::string& profile, Face face, Channel red = Channel::Occlusion,
                         Channel green = Channel::Roughness, Channel blue = Channel::Metallic,
                         Channel alpha = Channel::One) const;
    Image thumbnail(int width = 256, int height = 256) const;
    /// Of the level, object, definition or shape of this name, looked for in that order.
    Image thumbnailOf(const std::string& asset, int width = 256, int height = 256) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace voxchisel
