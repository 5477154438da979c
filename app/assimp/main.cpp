// Assimp and Draco run in a process of their own: loading them would slow every start, and their crashes would be ours.

#include "app/assimp/allowance.h"
#include "app/assimp/draco_decoder.h"
#include "app/assimp/scene_reader.h"
#include "app/files/platform/platform.h"

#include <iostream>
#include <sstream>

namespace {

vx::Result<std::string> answer(const std::string& verb, const std::string& what) {
    if (verb == "read") {
        VX_TRY_ASSIGN(const vx::LooseMesh mesh, vx::readWithAssimp(what));
        return vx::packMessage(mesh);
    }
    std::ostringstream input;
    input << std::cin.rdbuf();
    vx::allowFor(input.view().size());
    VX_TRY_ASSIGN(const auto compressed, vx::unpackMessage<std::vector<std::string>>(input.view()));
    std::vector<vx::DracoMesh> meshes;
    for (const std::string& bytes : compressed) {
        VX_TRY_ASSIGN(meshes.emplace_back(), vx::decodeDraco(bytes));
    }
    return vx::packMessage(meshes);
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words = vx::platform::startConsoleProgram(argc, argv);
    if (words.size() != 3) {
        std::cerr << "This program is a helper of voxchisel and voxchisel-cli. Use those.\n";
        return 2;
    }
    std::ios::sync_with_stdio(false);
    const vx::Result<std::string> result = answer(words[1], words[2]);
    if (!result) {
        std::cerr << result.error().message();
    } else if (!(std::cout << *result << std::flush)) {
        std::cerr << "the temporary folder is full";
    }
    return result && std::cout ? 0 : 1;
} catch (const std::bad_alloc&) {
    std::cerr << vx::tooCostly;
    return 1;
} catch (const std::exception& problem) {
    std::cerr << problem.what();
    return 1;
}
