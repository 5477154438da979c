#include "exporters/common/png_writer.h"
#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <nlohmann/json.hpp>

#include <numbers>

using namespace vx;

class GltfImportTest : public QObject {
    Q_OBJECT

    using Json = nlohmann::json;

    /// Returns the accessor's number.
    template <class T>
    std::size_t add(const char* type, const std::vector<T>& values, Json fields = Json::object()) {
        const QByteArray bytes(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
        const std::size_t number = gltf_["accessors"].size();
        const int width = type[0] == 'S' ? 1 : (type[0] == 'M' ? 16 : type[3] - '0');
        gltf_["buffers"][number]["uri"] = "data:application/gltf-buffer;base64," + bytes.toBase64().toStdString();
        gltf_["bufferViews"][number] = {{"buffer", number}, {"byteLength", bytes.size()}};
        const int code = std::is_same_v<T, float> ? 5126 : 5118 + 2 * sizeof(T) + (std::is_unsigned_v<T> ? 1 : 0);
        fields.update(
            {{"bufferView", number}, {"componentType", code}, {"type", type}, {"count", values.size() / width}});
        gltf_["accessors"].push_back(fields);
        return number;
    }
    Json& primitive() { return gltf_["meshes"][0]["primitives"][0]; }
    Result<test::CellColors> cells() const {
        VX_TRY_ASSIGN(const OpenedFile opened,
                      scratch_.openBytes("m.gltf", gltf_.dump(), {.arguments = {{"cells-per-metre", 1}}}));
        return test::cellColors(opened.project);
    }
    /// The x of each cell.
    std::vector<int> columns() const {
        std::vector<int> all;
        for (const auto& [at, color] : cells().value_or(test::CellColors())) {
            all.push_back(at[0]);
        }
        return all;
    }
    void texture(const std::vector<Color>& pixels) {
        Image image(static_cast<int>(pixels.size()), 1);
        image.pixels = pixels;
        scratch_.write("my skin.png", *encodePng(image));
        gltf_["images"][0]["uri"] = "my%20skin.png";
        gltf_["textures"][0]["source"] = 0;
        gltf_["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
        primitive()["material"] = 0;
        primitive()["attributes"]["TEXCOORD_0"] = add<float>("VEC2", {0, 0, 1, 0, 1, 1, 0, 1});
    }

    test::Scratch scratch_;
    Json gltf_;

private slots:
    /// A card of two cells, as a fan.
    void init() {
        gltf_ = {{"asset", {{"version", "2.0"}}}, {"nodes", {{{"mesh", 0}}}}};
        const std::size_t corners = add<float>("VEC3", {0, 0, 0, 2, 0, 0, 2, 1, 0, 0, 1, 0});
        primitive() = {{"mode", 6}, {"attributes", {{"POSITION", corners}}}};
    }

    void readsStripsPointsAndEveryKindOfNumber() {
        QCOMPARE(columns(), (std::vector{0, 1}));
        primitive()["attributes"]["POSITION"] = add<std::int8_t>("VEC3", {-3, 0, 0, -1, 0, 0, -1, 1, 0, -3, 1, 0});
        primitive().update({{"mode", 5}, {"indices", add<std::uint8_t>("SCALAR", {0, 1, 3, 2})}});
        QCOMPARE(columns(), (std::vector{-3, -2}));
        primitive()["attributes"]["POSITION"] =
            add<std::int16_t>("VEC3", {-32768, 0, 0, 32767, 0, 0, 0, 0, 0, 0, 0, 0}, {{"normalized", true}});
        primitive()["mode"] = 0;
        QCOMPARE(columns(), (std::vector{-1, 0, 1}));
    }

    void sparseValuesAndMorphTargetsMoveVertices() {
        const Json sparse{{"count", 2},
                          {"indices", {{"bufferView", add<std::uint16_t>("SCALAR", {1, 2})}, {"componentType", 5123}}},
                          {"values", {{"bufferView", add<float>("VEC3", {4, 0, 0, 4, 0, 0})}}}};
        primitive()["targets"][0]["POSITION"] = gltf_["accessors"].size();
        gltf_["accessors"].push_back({{"type", "VEC3"}, {"componentType", 5126}, {"count", 4}, {"sparse", sparse}});
        gltf_["meshes"][0]["weights"] = {0.25};
        QCOMPARE(columns().size(), 3);
        gltf_["nodes"][0]["weights"] = {0.5};
        QCOMPARE(columns().size(), 4);
    }

    void jointsAlonePlaceASkin() {
        primitive()["attributes"]["JOINTS_0"] =
            add<std::uint8_t>("VEC4", {0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0});
        primitive()["attributes"]["WEIGHTS_0"] =
            add<float>("VEC4", {1, 0, 0, 0, 0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0});
        const std::vector<float> unbind{100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 1};
        std::vector<float> both = unbind;
        both.insert(both.end(), unbind.begin(), unbind.end());
        gltf_["skins"][0] = {{"joints", {2, 3}}, {"inverseBindMatrices", add("MAT4", both)}};
        gltf_["nodes"] = Json::parse(R"([{"children": [1, 2], "scale": [0.01, 0.01, 0.01]}, {"mesh": 0, "skin": 0},
                                         {"children": [3], "translation": [500, 0, 0]}, {"translation": [200, 0, 0]}])");
        QCOMPARE(columns(), (std::vector{5, 6, 7}));
    }

    void everyCopyOfAnInstancedMeshIsThere() {
        gltf_["nodes"][0]["translation"] = {1, 0, 0};
        const std::size_t moves = add<float>("VEC3", {0, 0, 0, 10, 0, 0});
        gltf_["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
            {"TRANSLATION", moves}, {"SCALE", add<float>("VEC3", {1, 1, 1, -0.5, 1, 1})}};
        QCOMPARE(columns(), (std::vector{1, 2, 10}));
    }

    void aSamplerSaysHowATextureGoesOn() {
        texture({{1, 0, 0}, {2, 0, 0}});
        gltf_["textures"][0]["sampler"] = 0;
        gltf_["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"]
             ["offset"] = {1, 0};
        for (const auto& [wrap, left, right] : {std::tuple(10497, 1, 2), {33071, 2, 2}, {33648, 2, 1}}) {
            gltf_["samplers"][0]["wrapS"] = wrap;
            QCOMPARE(cells()->at({0, 0, -1}).r, left);
            QCOMPARE(cells()->at({1, 0, -1}).r, right);
        }
    }

    void everyWayThatGltfGivesOpacityCounts() {
        texture({{255, 0, 0, 51}, {0, 0, 0, 204}});
        const auto opacities = [&](const char* changes) {
            gltf_["materials"][0].merge_patch(Json::parse(changes));
            std::vector<int> all(2);
            for (const auto& [at, color] : cells().value_or(test::CellColors())) {
                all[at[0]] = color.a;
            }
            return all;
        };
        QCOMPARE(opacities("{}"), (std::vector{255, 255}));
        QCOMPARE(opacities(R"({"extensions": {"KHR_materials_transmission": {"transmissionFactor": 0.6}}})"),
                 (std::vector{102, 102}));
        QCOMPARE(opacities(R"({"extensions": {"KHR_materials_transmission": {"transmissionTexture": {"index": 0}}}})"),
                 (std::vector{102, 255}));
        QCOMPARE(opacities(R"({"extensions": null, "alphaMode": "MASK"})"), (std::vector{0, 255}));
        QCOMPARE(opacities(R"({"alphaCutoff": 0.2})"), (std::vector{255, 255}));
        QCOMPARE(opacities(R"({"alphaMode": "BLEND"})"), (std::vector{51, 204}));
        QCOMPARE(opacities(R"({"pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.333]}})"),
                 (std::vector{17, 68}));
        primitive()["attributes"]["COLOR_0"] = add("VEC4", std::vector<float>(16, 0.25));
        QCOMPARE(opacities("{}"), (std::vector{0, 17}));
        QCOMPARE(cells()->size(), 1);
    }

    void refusesByNameWhatItLacksAndWhatIsDamaged() {
        const Json sound = gltf_;
        for (const auto& [change, cause] :
             {std::pair(R"({"extensionsRequired": ["EXT_meshopt_compression"]})", "EXT_meshopt_compression"),
              {R"({"asset": {"version": "1.0"}})", "version 2"},
              {R"({"nodes": [{"mesh": 1}]})", "nodes[0].mesh"},
              {R"({"scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0, "children": [0]}]})", "contains itself"},
              {R"({"bufferViews": [{"buffer": 0, "byteLength": 47}]})", "past the end"},
              {R"({"buffers": [{"uri": "lost.bin"}]})", "lost.bin"}}) {
            gltf_ = sound;
            gltf_.merge_patch(Json::parse(change));
            VX_REFUSES(cells(), cause);
        }
        VX_REFUSES(scratch_.openBytes("m.glb", "glTF" + test::words({2, 100})), "m.glb: the file is cut short");
    }

    void aDracoMeshIsUnpacked() {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(2);
        const int positions = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        const std::array<glm::vec3, 4> corners{{{3, 0, 0}, {6, 0, 0}, {6, 1, 0}, {3, 1, 0}}};
        for (const int face : {0, 1}) {
            builder.SetAttributeValuesForFace(positions, draco::FaceIndex(face), corners.data(), &corners[face + 1],
                                              &corners[face + 2]);
        }
        draco::EncoderBuffer packed;
        QVERIFY(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
        const std::size_t view = add("SCALAR", std::vector<std::int8_t>(packed.data(), packed.data() + packed.size()));
        gltf_["accessors"][0].erase("bufferView");
        gltf_["extensionsRequired"] = {"KHR_draco_mesh_compression"};
        primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", view},
                                                                   {"attributes", {{"POSITION", 0}}}};
        QCOMPARE(columns(), (std::vector{3, 4, 5}));
    }

    void aGltfTextureUsesItsOwnCoordinatesAndTransform() {
        Image texture(8, 8);
        for (int texel = 0; texel < 64; ++texel) {
            texture.pixels[texel] = {static_cast<std::uint8_t>(texel % 8), static_cast<std::uint8_t>(texel / 8), 0};
        }
        scratch_.write("t.png", *encodePng(texture));
        const std::array<float, 21> numbers{0,   0,   0,   1,   0,   0,    0,   1,    0,   0.1, 0.5,
                                            0.1, 0.5, 0.1, 0.5, 0.4, 0.55, 0.4, 0.55, 0.4, 0.55};
        scratch_.write("t.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof(numbers)});
        using Json = nlohmann::json;
        const auto accessor = [](int offset, const char* type) {
            return Json{
                {"bufferView", 0}, {"byteOffset", offset}, {"componentType", 5126}, {"count", 3}, {"type", type}};
        };
        Json gltf{{"scene", 0},
                  {"extensionsUsed", {"KHR_texture_transform"}},
                  {"accessors", {accessor(0, "VEC3"), accessor(36, "VEC2"), accessor(60, "VEC2")}}};
        gltf["asset"]["version"] = "2.0";
        gltf["scenes"][0]["nodes"] = {0};
        gltf["nodes"][0]["mesh"] = 0;
        gltf["meshes"][0]["primitives"][0] = {{"material", 0},
                                              {"attributes", {{"POSITION", 0}, {"TEXCOORD_0", 1}, {"TEXCOORD_1", 2}}}};
        gltf["buffers"][0] = {{"uri", "t.bin"}, {"byteLength", sizeof(numbers)}};
        gltf["bufferViews"][0] = {{"buffer", 0}, {"byteLength", sizeof(numbers)}};
        gltf["images"][0]["uri"] = "t.png";
        gltf["textures"][0]["source"] = 0;
        const auto colorWith = [&](const Json& use) {
            gltf["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = use;
            return scratch_.openBytes("t.gltf", gltf.dump()).value().project.palettes[0].colors.at(0).color;
        };
        Json use{{"index", 0}, {"texCoord", 1}};
        QCOMPARE(colorWith(use), (Color{3, 4, 0}));
        use["extensions"]["KHR_texture_transform"] = {{"offset", {0.15, 0.25}}, {"scale", {2, 1}}};
        QCOMPARE(colorWith(use), (Color{7, 6, 0}));
        use["extensions"]["KHR_texture_transform"]["rotation"] = std::numbers::pi / 2;
        QCOMPARE(colorWith(use), (Color{5, 3, 0}));
    }
};

VX_TEST(GltfImportTest)
#include "gltf_import_test.moc"
