#include "tests/fuzz/targets.h"

#include "app/files/export_record.h"
#include "core/base/hash.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/json/json_value.h"
#include "exporters/common/png_writer.h"
#include "exporters/project/choices_writer.h"
#include "exporters/project/project_writer.h"
#include "importers/builds/build_assembler.h"
#include "importers/import_formats.h"
#include "importers/project/mapping_reader.h"
#include "tests/support/memory_output.h"

#include <nlohmann/json.hpp>
#include <zlib.h>

#include <cstdio>

namespace vx::test {
namespace {

void require(bool holds, const std::string& promise) {
    if (!holds) {
        std::fprintf(stderr, "Broken promise: %s\n", promise.c_str());
        std::abort();
    }
}

ImportSource sourceOf(Bytes bytes) {
    return {bytes, "input", "/game/input", [](const std::string&) -> Result<std::string> { return fail("absent"); }};
}

/// Options follow from the bytes, so that a finding repeats.
int choose(Bytes bytes, int count) {
    return static_cast<int>(hashValues<char>(bytes) % count);
}

std::string savedText(const Project& project) {
    MemoryOutput output;
    require(writeProject(project, "/game", **output.create("saved")).has_value(), "a project can be saved");
    return output.files["saved"];
}

bool isSmall(const Project& project) {
    std::size_t parts = 0;
    const auto add = [&](const Grid& grid) {
        for (const PlacedChunk& placed : grid.chunks()) {
            parts += placed.chunk->key().size();
        }
    };
    for (const Object& object : project.objects.all()) {
        add(object.grid);
    }
    for (const Level& level : project.levels.all()) {
        add(level.grid);
        parts += level.instances->size() / 8;
    }
    return parts <= 64;
}

/// A refusal has a cause. What opens can be saved, opens again, and then saves to the same bytes.
void openAs(std::string_view format, const ImportSource& source, const ImportOptions& options,
            const Progress& progress) {
    const Result<Imported> opened = findImportFormat("", format)->read(source, options, progress);
    require(opened || !opened.error().cause.empty(), "a refusal has a cause");
    if (opened && isSmall(opened->project)) {
        const std::string saved = savedText(opened->project);
        const Result<Imported> again = findImportFormat("", "vxp")->read(sourceOf(saved), {}, {});
        require(again.has_value(), "a saved project opens: " + (again ? "" : again.error().message()));
        require(savedText(again->project) == saved, "saving again gives the same bytes");
    }
}

void fuzzProject(Bytes bytes, const Progress& progress) {
    openAs("vxp", sourceOf(bytes), {}, progress);
}

void compareJsonReaders(Bytes bytes) {
    const auto ours = unlessRefused([&]() -> Result<std::string> {
        const JsonIndex index = indexJson(bytes);
        return JsonValue(index).oneLine();
    });
    try {
        const auto theirs = nlohmann::json::parse(bytes);
        // The other reader skips a byte-order mark and stops at a zero byte.
        const bool differs =
            bytes.starts_with("\xEF") || bytes.contains('\0') || (!ours && ours.error().cause.contains("limit"));
        require(differs || (ours && nlohmann::json::parse(*ours) == theirs), "valid JSON keeps its value");
    } catch (const nlohmann::json::parse_error&) {
        require(!ours, "invalid JSON is refused");
    } catch (const nlohmann::json::out_of_range&) {
        return; // Numbers past a double are JSON all the same, and unknown fields keep them.
    }
}

void fuzzMaps(Bytes bytes, const Progress& progress) {
    compareJsonReaders(bytes);
    openAs("littlejs", sourceOf(bytes), {}, progress);
    if (const Result<ColorMapping> mapping = readMappingFile(bytes)) {
        require(readMappingFile(mappingFileText(*mapping)) == *mapping, "a saved mapping opens as it was");
    }
    if (const Result<ExportRecord> record = readExportRecord(bytes)) {
        require(readExportRecord(exportRecordText(*record)) == *record, "a record of exports opens as it was");
    }
}

ImportOptions voxelOptions(Bytes bytes) {
    return {.resolution = 4 << choose(bytes, 3), .arguments = {{"mirror", choose(bytes, 2)}}};
}

void fuzzVox(Bytes bytes, const Progress& progress) {
    openAs("vox", sourceOf(bytes), voxelOptions(bytes), progress);
}

void fuzzQb(Bytes bytes, const Progress& progress) {
    openAs("qb", sourceOf(bytes), voxelOptions(bytes), progress);
}

/// The one that it starts as. A .kvx has no mark.
void fuzzEditors(Bytes bytes, const Progress& progress) {
    const ImportFormat* format = recogniseImportFormat("input.kvx", bytes);
    const bool isOurs = std::ranges::count(std::array{"gox", "qbt", "qbcl", "vxm", "kv6"}, format->id) > 0;
    openAs(isOurs ? format->id : "kvx", sourceOf(bytes), voxelOptions(bytes), progress);
}

void fuzzBuilds(Bytes bytes, const Progress& progress) {
    openAs(bytes.starts_with("MTSM") ? "mts" : "schem", sourceOf(bytes), {.resolution = 4}, progress);
}

void fuzzCubes(Bytes bytes, const Progress& progress) {
    openAs("bbmodel", sourceOf(bytes), {.resolution = 8}, progress);
}

/// A zip file, or else every JSON file of a folder.
void fuzzPacks(Bytes bytes, const Progress& /*progress*/) {
    static const std::string texture = *encodePng(Image(2, 2, {200, 100, 50, 128}));
    ImportSource source = sourceOf({});
    source.isFolder = [&](const std::string&) { return !bytes.starts_with("PK"); };
    source.readFile = [&](const std::string& path) -> Result<std::string> {
        require(!path.contains(".."), "no name leads out of a pack");
        return path.ends_with(".png") ? texture : std::string(bytes);
    };
    ImportOptions options{.resolution = 4};
    options.arguments.set(resourcePackOption, std::vector<std::string>{"pack"});
    const auto opened = unlessRefused([&]() -> Result<Imported> {
        BuildAssembler build(source, options, Game::Minecraft);
        build.set({}, build.numberOf(BlockState::of("stone[lit=true]", Game::Minecraft)));
        return build.finish();
    });
    require(!opened || findImportFormat("", "vxp")->read(sourceOf(savedText(opened->project)), {}, {}),
            "a saved project opens");
}

/// Without this, hardly any changed PNG would get past its first chunk.
std::string withPngChecksums(Bytes bytes) {
    std::string png(bytes);
    auto* data = reinterpret_cast<unsigned char*>(png.data());
    for (std::size_t at = 8; png.starts_with("\x89PNG") && at + 12 <= png.size();) {
        const std::size_t length = std::size_t{data[at]} << 24 | data[at + 1] << 16 | data[at + 2] << 8 | data[at + 3];
        if (length > png.size() - at - 12) {
            break;
        }
        const unsigned long sum = crc32(0, data + at + 4, length + 4);
        at += length + 8;
        for (const int shift : {24, 16, 8, 0}) {
            data[at++] = static_cast<unsigned char>(sum >> shift);
        }
    }
    return png;
}

void fuzzPictures(Bytes bytes, const Progress& progress) {
    std::string converted;
    require(!decodeText(bytes, converted) || validUtf8(converted) == converted, "UTF-16 becomes valid UTF-8");
    openAs("gpl", sourceOf(bytes), {}, progress);
    const std::string picture = withPngChecksums(bytes);
    const std::array formats{"palette", "sprite", "layers"};
    openAs(formats[choose(bytes, 3)], sourceOf(picture),
           {.resolution = 4, .arguments = {{"depth", 1 + choose(bytes, 2)}, {"layers", choose(bytes, 5)}}}, progress);
}

/// An OBJ, and after a zero byte its MTL; a glTF or PLY file; or what the helper program answers.
void fuzzMeshes(Bytes bytes, const Progress& progress) {
    static const std::string texture = *encodePng(Image(2, 2, {200, 100, 50, 128}));
    const std::size_t end = std::min(bytes.find('\0'), bytes.size());
    ImportSource source = sourceOf(bytes.substr(0, end));
    source.readFile = [&](const std::string& path) -> Result<std::string> {
        return path.ends_with(".png") ? texture : std::string(bytes.substr(std::min(end + 1, bytes.size())));
    };
    source.meshHelper = [&](const std::string&, const std::string&, std::string_view) -> Result<std::string> {
        return std::string(bytes);
    };
    const ImportOptions options{
        .resolution = 4,
        .arguments = {{"cells-per-metre", 2}, {"fit", choose(bytes, 5)}, {"surface", choose(bytes, 7) == 0}}};
    openAs("obj", source, options, progress);
    source.bytes = bytes;
    for (const char* format : {"gltf", "ply", "fbx"}) {
        openAs(format, source, options, progress);
    }
}

} // namespace

std::span<const FuzzTarget> fuzzTargets() {
    static constexpr std::array<FuzzTarget, 10> targets{{{"project", fuzzProject},
                                                         {"maps", fuzzMaps},
                                                         {"vox", fuzzVox},
                                                         {"qb", fuzzQb},
                                                         {"editors", fuzzEditors},
                                                         {"builds", fuzzBuilds},
                                                         {"cubes", fuzzCubes},
                                                         {"packs", fuzzPacks},
                                                         {"pictures", fuzzPictures},
                                                         {"meshes", fuzzMeshes}}};
    return targets;
}

} // namespace vx::test
