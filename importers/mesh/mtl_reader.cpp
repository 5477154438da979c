#include "importers/mesh/mtl_reader.h"

#include "core/base/path_text.h"
#include "importers/mesh/obj_statements.h"

namespace vx {
namespace {

struct MtlTexture {
    std::string file;
    LooseMesh::Map map;
    LooseMesh::Channel channel = LooseMesh::Channel::Automatic;
    /// Of -mm.
    double base = 0;
    double gain = 1;
};

struct MtlMaterial {
    std::string name;
    std::optional<glm::dvec3> diffuse;
    std::optional<double> dissolve;
    std::optional<double> transparency;
    std::optional<double> filter;
    double illumination = 0;
    MtlTexture color;
    MtlTexture opacity;

    double uniformOpacity() const {
        // Maya writes no d. It gives the opacity as Tf, beside this model of illumination.
        const bool fromMaya = illumination == 4 && filter > 0;
        return std::clamp(dissolve.value_or(transparency ? 1 - *transparency : (fromMaya ? *filter : 1)), 0.0, 1.0);
    }
};

struct MtlFile {
    std::vector<MtlMaterial> materials;
    /// Empty when no comment starts the file.
    std::optional<ColorSpace> space;
};

/// Each option takes one word, or up to three numbers.
MtlTexture mtlTextureOf(const ObjStatement& statement) {
    const std::vector<std::string_view> words = wordsOf(statement.rest);
    MtlTexture texture;
    glm::dvec3 offset(0);
    glm::dvec3 scale(1);
    glm::dvec3 range(0, 1, 0);
    std::size_t at = 0;
    while (at + 2 < words.size() && words[at].starts_with('-')) {
        const std::string option = lowerCase(words[at]);
        const std::size_t first = ++at;
        for (++at; at + 1 < words.size() && at < first + 3 && parseNumber(words[at]);) {
            ++at;
        }
        glm::dvec3* numbers =
            option == "-o" ? &offset : (option == "-s" ? &scale : (option == "-mm" ? &range : nullptr));
        for (std::size_t word = first; numbers != nullptr && word < at; ++word) {
            (*numbers)[static_cast<int>(word - first)] = std::clamp(statement.number(words[word]), -1e9, 1e9);
        }
        if (option == "-clamp" && lowerCase(words[first]) == "on") {
            texture.map.wrap.fill(LooseMesh::Wrap::Clamp);
        } else if (option == "-imfchan") {
            texture.channel = static_cast<LooseMesh::Channel>(std::string_view("rgbml").find(words[first][0]) + 1);
        }
    }
    texture.base = range.x;
    texture.gain = range.y;
    // The options count up from the picture's bottom.
    texture.map.transform = glm::dmat3x2(scale.x, 0, 0, scale.y, offset.x, 1 - scale.y - offset.y);
    texture.file = unquoted(at < words.size() ? statement.rest.substr(words[at].data() - statement.rest.data()) : "");
    return texture;
}

/// Nothing for the spectral and CIE forms.
std::optional<glm::dvec3> mtlColorOf(const ObjStatement& statement) {
    std::vector<std::string_view> words = statement.words();
    if (words.empty() || words[0] == "spectral" || words[0] == "xyz") {
        return std::nullopt;
    }
    words.resize(3, std::string_view(words[0]));
    return glm::dvec3(statement.number(words[0]), statement.number(words[1]), statement.number(words[2]));
}

void readMtlProperty(const ObjStatement& statement, MtlMaterial& material) {
    const std::string& keyword = statement.keyword;
    const std::vector<std::string_view> words = statement.words();
    if (words.empty()) {
        return;
    }
    if (keyword == "kd") {
        material.diffuse = mtlColorOf(statement);
    } else if (keyword == "tf") {
        material.filter = glm::dot(mtlColorOf(statement).value_or(glm::dvec3(1)), glm::dvec3(1)) / 3;
    } else if (keyword == "d" || keyword == "tr") {
        (keyword == "d" ? material.dissolve : material.transparency) =
            statement.number(words[0] == "-halo" ? words.back() : words[0]);
    } else if (keyword == "illum") {
        material.illumination = parseNumber(words[0]).value_or(0);
    } else if (keyword == "map_kd") {
        material.color = mtlTextureOf(statement);
    } else if (keyword == "map_d" || keyword == "map_opacity") {
        material.opacity = mtlTextureOf(statement);
    } else if (keyword == "map_tr" && material.opacity.file.empty()) {
        material.opacity = mtlTextureOf(statement);
        material.opacity.base = 1 - material.opacity.base;
        material.opacity.gain *= -1;
    }
}

MtlFile parseMtl(std::string_view text) {
    MtlFile file;
    forEachObjStatement(text, [&](const ObjStatement& statement) {
        if (statement.isBlenderSignature()) {
            file.space = ColorSpace::Linear;
        } else if (statement.line == 1 && statement.keyword.starts_with('#')) {
            file.space = ColorSpace::Srgb;
        } else if (statement.keyword == "newmtl") {
            file.materials.push_back({std::string(statement.rest)});
        } else if (!file.materials.empty()) {
            readMtlProperty(statement, file.materials.back());
        }
    });
    return file;
}

} // namespace

Result<> MtlLibraries::load(std::string_view links) {
    VX_TRY_ASSIGN(bool found, loadFile(unquoted(links)));
    for (const std::string_view link : found ? std::vector<std::string_view>() : wordsOf(links, " \t\"")) {
        VX_TRY_ASSIGN(const bool loaded, loadFile(link));
        found = found || loaded;
    }
    if (!found) {
        mesh_.warnings.push_back(
            say("the material file %1 cannot be read, so its colours are left out", inQuotes(links)));
    }
    return {};
}

std::uint32_t MtlLibraries::placeOf(const std::string& name) {
    for (const std::string& form : {name, std::string(trimmed(name.substr(0, name.find('#'))))}) {
        if (const auto found = places_.find(form); found != places_.end()) {
            return found->second;
        }
    }
    // Blender writes "(null)" for no material.
    if (!loaded_.empty() && mesh_.warnings.empty() && !name.empty() && name != "(null)") {
        mesh_.warnings.push_back(say("no material file has the material %1, so its faces are white", inQuotes(name)));
    }
    mesh_.materials.emplace_back();
    return static_cast<std::uint32_t>(mesh_.materials.size() - 1);
}

int MtlLibraries::pictureAt(const std::string& path) {
    const auto [known, isNew] = pictures_.try_emplace(path, static_cast<int>(mesh_.pictures.size()));
    if (isNew) {
        mesh_.pictures.push_back({relativePath(folderOf(source_.path), path)});
    }
    return known->second;
}

Result<bool> MtlLibraries::loadFile(std::string_view link) {
    const std::string path = resolvePath(folderOf(source_.path), link);
    if (loaded_.contains(path)) {
        return true;
    }
    const Result<std::string> bytes = source_.readFile(path);
    if (!bytes) {
        return false;
    }
    loaded_.insert(path);
    const Result<MtlFile> file = parseText(*bytes, parseMtl);
    if (!file) {
        return fail(file.error().inFile(std::string(link)).message());
    }
    const auto mapOf = [&](MtlTexture texture) {
        texture.map.picture = texture.file.empty() ? -1 : pictureAt(resolvePath(folderOf(path), texture.file));
        return texture.map;
    };
    for (const MtlMaterial& given : file->materials) {
        // Most programs ignore Kd beside map_Kd, and files are made to suit them.
        const glm::dvec3 diffuse = given.color.file.empty() ? given.diffuse.value_or(glm::dvec3(1)) : glm::dvec3(1);
        places_.try_emplace(given.name, mesh_.materials.size());
        mesh_.materials.push_back(
            {.color = colorOfFractions({diffuse, 1}, file->space.value_or(space_)),
             .colorMap = mapOf(given.color),
             .alpha = given.opacity.file.empty() ? LooseMesh::Alpha::Opacity : LooseMesh::Alpha::Nothing,
             .opacityBase = static_cast<float>(given.uniformOpacity() * given.opacity.base),
             .opacityGain = static_cast<float>(given.uniformOpacity() * given.opacity.gain),
             .opacityMap = mapOf(given.opacity),
             .opacityChannel = given.opacity.channel});
    }
    return true;
}

} // namespace vx
