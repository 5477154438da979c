#include "exporters/project/blend_writer.h"

#include "core/base/path_text.h"
#include "core/material/blend.h"
#include "core/material/resample.h"
#include "core/model/spelling.h"
#include "exporters/common/file_names.h"
#include "exporters/common/json_writer.h"
#include "exporters/common/png_writer.h"

namespace vx {
namespace {

/// In the order of MapKind.
constexpr std::array<Color, mapKindCount> neutralTexels{{{}, {128, 128, 255}, {}, {0, 0, 0}, {0, 0, 0}, {}, {0, 0, 0}}};

/// Red holds the low byte and green the high one.
Color wordTexel(int word) {
    return {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8), 0};
}

double parameterOf(const MaterialLayer& layer, const std::string& name) {
    const auto found = layer.parameters.find(name);
    return found != layer.parameters.end() ? found->second : 0;
}

/// The files and the JSON of one layered material.
class BlendWriter {
public:
    BlendWriter(const ExportJob& job, const Project& project, const Profile& material, std::string folder,
                JsonWriter& json)
        : job_(job), project_(project), material_(material), layering_(*material.layering), folder_(std::move(folder)),
          json_(json) {
        for (const MaterialLayer& layer : layering_.layers) {
            for (const auto& [name, value] : layer.parameters) {
                ranges_[name] = glm::dvec2(value);
            }
        }
        for (auto& [name, range] : ranges_) {
            for (const MaterialLayer& layer : layering_.layers) {
                range = {std::min(range.x, parameterOf(layer, name)), std::max(range.y, parameterOf(layer, name))};
            }
        }
    }

    Result<> write() {
        json_.field("material", material_.name);
        json_.field("density", project_.settings.blendDensity);
        json_.key("layers").list(JsonWriter::OneLine, layering_.layers,
                                 [&](const MaterialLayer& layer) { writeRow(layer.profile, layer.tiling, {}); });
        if (layering_.detail != AssetId::None) {
            json_.key("detail");
            writeRow(layering_.detail, layering_.detailTiling, layering_.detailStrength);
        }
        json_.key("slices").object(JsonWriter::OneLine, [&] { writeSlices(); });
        json_.key("parameters").list(JsonWriter::OneLine, ranges_, [&](const auto& range) {
            json_.object(JsonWriter::OneLine, [&] {
                json_.field("name", range.first);
                json_.field("low", range.second.x);
                json_.field("high", range.second.y);
            });
        });
        json_.key("chunks").list(
            JsonWriter::OneLine, blendedColumns(project_.levels[0].weights, material_.id),
            [&](const WeightTileKey& column) { json_.object(JsonWriter::OneLine, [&] { writeColumn(column); }); });
        return written_;
    }

private:
    void writeImage(const std::string& name, const Image& image) {
        const std::string link = folder_ + name + ".png";
        if (written_) {
            written_ = job_.progress.cancelled() ? failCancelled() : writePngFile(job_.output, link, image);
        }
        json_.value(link);
    }

    /// A row of the layer table.
    void writeRow(AssetId profile, double tiling, std::optional<double> strength) {
        json_.object(JsonWriter::OneLine, [&] {
            json_.field("tiling", tiling);
            if (strength) {
                json_.field("strength", *strength);
            }
            for (const Direction direction : allDirections) {
                const ProfileFace* face = faceOfProfile(project_, profile, direction);
                const auto slice = std::ranges::find(slices_, face) - slices_.begin();
                if (slice == std::ssize(slices_)) {
                    slices_.push_back(face);
                }
                json_.field(spelling::faceSlots[indexOf(direction)], static_cast<int>(slice));
            }
        });
    }

    /// An array for the colour, and for each other map that any layer has. The slices of one array have one size.
    void writeSlices() {
        for (int map = 0; map < mapKindCount; ++map) {
            const auto textureOf = [&](const ProfileFace* face) {
                return face != nullptr ? project_.images.texture(face->maps[map]) : Texture{};
            };
            glm::ivec2 size(map == 0 ? 1 : 0);
            for (const ProfileFace* face : slices_) {
                size = glm::max(size, {textureOf(face).rect.width, textureOf(face).rect.height});
            }
            if (size.x == 0) {
                continue;
            }
            int slice = 0;
            json_.key(spelling::mapKinds[map]).list(JsonWriter::OneLine, slices_, [&](const ProfileFace* face) {
                const Texture texture = textureOf(face);
                writeImage("slices/" + std::string(spelling::mapKinds[map]) + '_' + std::to_string(slice++),
                           texture ? resampled(texture, size.x, size.y, TexelKind::Data)
                                   : Image(size.x, size.y, neutralTexels[map]));
            });
        }
    }

    void writeColumn(const WeightTileKey& column) {
        const int density = project_.settings.blendDensity;
        const auto texels =
            detailTexture(project_.levels[0].weights, column, static_cast<int>(layering_.layers.size()), density);
        const auto writeTexture = [&](const std::string& name, const auto& colorOf) {
            Image image(chunkSide * density, chunkSide * density);
            std::ranges::transform(texels, image.pixels.begin(), colorOf);
            writeImage("chunks/" + std::to_string(column.x) + '_' + std::to_string(column.z) + '_' + name, image);
        };
        json_.key("chunk").value({column.x, column.z});
        for (int place = 0; place < 3; ++place) {
            const std::string name = "Layer" + std::to_string(place);
            json_.key(name);
            writeTexture(name, [&](const DetailTexel& texel) { return wordTexel(texel.layers[place]); });
        }
        for (const auto& factor :
             {std::pair("LerpAlphaA", &DetailTexel::alphaA), std::pair("LerpAlphaB", &DetailTexel::alphaB)}) {
            json_.key(factor.first);
            writeTexture(factor.first, [&](const DetailTexel& texel) {
                return Color{texel.*factor.second, texel.*factor.second, texel.*factor.second};
            });
        }
        int number = 0;
        json_.key("parameters").list(JsonWriter::OneLine, ranges_, [&](const auto& range) {
            std::vector<double> words;
            words.reserve(layering_.layers.size());
            for (const MaterialLayer& layer : layering_.layers) {
                const double span = range.second.y - range.second.x;
                words.push_back(span > 0 ? 65535 * (parameterOf(layer, range.first) - range.second.x) / span : 0);
            }
            writeTexture("Parameter" + std::to_string(number++), [&](const DetailTexel& texel) {
                return wordTexel(static_cast<int>(std::lround(texel.mixed([&](int layer) { return words[layer]; }))));
            });
        });
    }

    const ExportJob& job_;
    const Project& project_;
    const Profile& material_;
    const Layering& layering_;
    std::string folder_;
    JsonWriter& json_;
    /// Each parameter's lowest and highest value.
    std::map<std::string, glm::dvec2> ranges_;
    std::vector<const ProfileFace*> slices_;
    Result<> written_;
};

} // namespace

Result<Fields> writeBlends(const ExportJob& job, const Project& cutDown) {
    std::vector<const Profile*> materials;
    for (const Profile& profile : cutDown.profiles.all()) {
        if (profile.layering) {
            materials.push_back(&profile);
        }
    }
    if (materials.empty()) {
        return Fields{};
    }
    JsonWriter json;
    FileNames names;
    Result<> written;
    json.list(JsonWriter::OneLine, materials, [&](const Profile* material) {
        const std::string folder = safeFileStem(stemOf(job.name)) + "/blends/" + names.claim(material->name) + '/';
        json.object(JsonWriter::OneLine,
                    [&] { written = written ? BlendWriter(job, cutDown, *material, folder, json).write() : written; });
    });
    VX_TRY(written);
    return Fields{{"blends", json.text()}};
}

} // namespace vx
