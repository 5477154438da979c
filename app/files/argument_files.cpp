#include "app/files/argument_files.h"

#include "app/files/image_files.h"
#include "app/files/model_files.h"
#include "app/files/utf8_path.h"

namespace vx {
namespace {

Result<> readNamedFiles(const Parameter& parameter, Arguments& arguments, std::vector<std::string>& warnings,
                        const Progress& progress) {
    const std::string path = arguments.get<std::string>(parameter);
    if (parameter.type == Parameter::Type::Image) {
        const ImageFile image = loadImageFile(toUtf8(realPath(pathFromUtf8(path))));
        if (!image.pixels) {
            return std::unexpected(Error{.cause = image.problem, .file = path});
        }
        arguments.set(parameter, ImagePtr(image.pixels));
    } else if (parameter.type == Parameter::Type::Mapping) {
        VX_TRY_ASSIGN(ColorMapping mapping, loadMapping(pathFromUtf8(path)));
        arguments.set(parameter, std::move(mapping));
    } else if (parameter.type == Parameter::Type::Models) {
        std::vector<ModelFile> files;
        for (const std::string& each : arguments.get<FilePaths>(parameter)) {
            VX_TRY_ASSIGN(OpenedModel model, openModel(pathFromUtf8(each), {}, progress));
            for (const std::string& warning : model.warnings) {
                warnings.push_back(each);
                warnings.back().append(": ").append(warning);
            }
            files.push_back(std::move(model.file));
        }
        arguments.set(parameter, std::move(files));
    }
    return {};
}

} // namespace

Result<Arguments> readArgumentFiles(const Parameters& parameters, Arguments arguments,
                                    std::vector<std::string>& warnings, const Progress& progress) {
    for (const Parameter* parameter : parameters) {
        VX_TRY(arguments.has(*parameter) ? readNamedFiles(*parameter, arguments, warnings, progress) : Result<>());
    }
    return arguments;
}

} // namespace vx
