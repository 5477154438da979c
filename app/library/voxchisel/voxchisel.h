#pragma once

// The whole public interface of the Voxchisel library. It needs C++17 and nothing else.
// Y is up. Lengths are in blocks unless a name says cells or slabs.

#include <cstdint>
#include <functional>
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
    /// Null for plain colours. Surfaces that show the same image share it, also across chunks.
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

    // Edits of the level's own blocks.

    /// Fills the empty places.
    void place(const Region& region, const Fill& fill);
    /// Recolours the filled cells.
    void paint(const Region& region, Color color);
    void destroy(const Region& region);

    // Queries. They see instances too.

    std::optional<Hit> raycast(Vec3 origin, Vec3 direction, double maxDistance = 1e9) const;
    /// How much of `move` a box can make before solid cells stop it. It moves along y, x and then z, and so it slides.
    Vec3 sweep(Vec3 low, Vec3 high, Vec3 move) const;

    // Pictures and meshes.

    /// The chunks whose meshes may differ since the last call; at first, all of them.
    std::vector<Int3> takeChangedChunks();
    /// Empty for a chunk that has nothing to show.
    std::vector<Surface> chunkMesh(Int3 chunk) const;
    /// Several maps of one face in one image. The default is glTF's order.
    Image packSurfaceMap(const std::string& profile, Face face, Channel red = Channel::Occlusion,
                         Channel green = Channel::Roughness, Channel blue = Channel::Metallic,
                         Channel alpha = Channel::One) const;
    Image thumbnail(int width = 256, int height = 256) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace voxchisel
