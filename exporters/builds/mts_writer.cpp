#include "exporters/builds/game_build.h"
#include "exporters/common/byte_writer.h"
#include "exporters/common/deflate.h"

namespace vx {
namespace {

Result<> exportMts(const ExportJob& job) {
    VX_TRY_ASSIGN(const GameBuild build, gameBuildOf(job, Game::Luanti));
    return job.output.writeFile(job.name, mtsBytesOf(build));
}

} // namespace

std::string mtsBytesOf(const GameBuild& build) {
    constexpr char always = 127;
    std::map<std::string_view, std::uint16_t> numbers;
    std::string names;
    std::vector<std::pair<std::uint16_t, char>> nodes;
    for (const BlockState& state : build.palette) {
        const auto [known, isNew] = numbers.try_emplace(state.name, numbers.size());
        if (isNew) {
            appendBigEndian(names, static_cast<std::uint16_t>(state.name.size()));
            names += state.name;
        }
        nodes.emplace_back(known->second, state.number("param2"));
    }
    std::string body;
    std::string turns;
    for (int z = build.size.z - 1; z >= 0; --z) { // Its z points north.
        Box{{0, 0, z}, {build.size.x, build.size.y, z + 1}}.forEach([&](glm::ivec3 at) {
            const auto [number, param2] = nodes[build.indices[build.placeOf(at)]];
            appendBigEndian(body, number);
            turns += param2;
        });
    }
    std::string bytes = "MTSM";
    for (const int number : {4, build.size.x, build.size.y, build.size.z}) {
        appendBigEndian(bytes, static_cast<std::uint16_t>(number));
    }
    appendBigEndian(bytes.append(build.size.y, always), static_cast<std::uint16_t>(numbers.size()));
    return bytes + names + deflated(body.append(turns.size(), always).append(turns));
}

ExportFormat mtsExport() {
    return {"mts", "Luanti schematic", "mts", ExportSubject::Scene, ExportLuantiNames, exportMts, {&blockUnitOption}};
}

} // namespace vx
