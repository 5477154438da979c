#include "importers/mesh/obj_text.h"

#include "core/base/numbering.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "importers/common/import_limits.h"

#include <charconv>

namespace vx {
namespace {

struct Statement {
    std::size_t line = 0;
    /// In lower case.
    std::string keyword;
    /// Names may hold "#", as 3ds Max's do, so a comment is still in here.
    std::string_view rest;

    [[noreturn]] void refuse(const std::string& cause) const { vx::refuse(cause, "line " + std::to_string(line)); }
    std::vector<std::string_view> words() const { return wordsOf(rest.substr(0, rest.find('#'))); }

    /// Each with a space before it.
    std::string numbers(std::span<const std::string_view> all) const {
        std::string text;
        for (const std::string_view word : all) {
            const auto value = parseNumber(word.substr(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0));
            if (!value) {
                refuse(inQuotes(word) + " is not a number" +
                       (word.contains(',') ? "; decimals need a point, not a comma" : ""));
            }
            text.append(" ").append(*value == 0 ? "0" : word); // Zero may have any exponent, which would overflow.
        }
        return text;
    }
};

template <class Visit>
void forEachStatement(std::string_view text, const Visit& visit) {
    const std::vector<std::string_view> lines = linesOf(text);
    std::string joined;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::size_t end = std::min(lines[index].find_first_of(" \t"), lines[index].size());
        Statement statement{index + 1, lowerCase(lines[index].substr(0, end)), trimmed(lines[index].substr(end))};
        if (statement.rest.ends_with('\\') && !lines[index].contains('#')) {
            for (joined = statement.rest; joined.ends_with('\\') && index + 1 < lines.size();) {
                joined.back() = ' ';
                joined += lines[++index];
            }
            statement.rest = trimmed(joined);
        }
        visit(statement);
    }
}

/// The vertices or the texture points of an OBJ file, which a face may name before they come.
class ObjList {
public:
    std::int64_t count = 0;

    /// Counted from 1 and from the start.
    std::string indexOf(const Statement& face, std::string_view word) {
        std::int64_t index = 0;
        word.remove_prefix(word.starts_with('+') ? 1 : 0);
        const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), index);
        if (problem != std::errc() || end != word.data() + word.size() || index == 0) {
            face.refuse(inQuotes(word) + " is not the number of a vertex; they count from 1");
        }
        if (index < -count) {
            face.refuse(missing);
        }
        if (index > highest_) {
            highest_ = index;
            highestUse_.line = face.line;
        }
        return std::to_string(index < 0 ? count + index + 1 : index);
    }

    void finish() const {
        if (highest_ > count) {
            highestUse_.refuse(missing);
        }
    }

private:
    static constexpr auto missing = "a face names a vertex that the file lacks";

    std::int64_t highest_ = 0;
    Statement highestUse_;
};

std::string plainFace(const Statement& face, ObjList& vertices, ObjList& texturePoints) {
    const std::vector<std::string_view> corners = face.words();
    if (corners.size() > limits::polygonCorners) {
        face.refuse("a face has more than the limit of " + counted(limits::polygonCorners, "corner"));
    }
    std::string text = "f";
    for (std::string_view corner : corners) {
        const std::size_t slash = std::min(corner.find('/'), corner.size());
        text += ' ' + vertices.indexOf(face, corner.substr(0, slash));
        corner.remove_prefix(std::min(slash + 1, corner.size()));
        if (const std::string_view point = corner.substr(0, corner.find('/')); !point.empty()) {
            text += '/' + texturePoints.indexOf(face, point);
        }
    }
    return text + '\n';
}

/// The options -o, -s and -t take one to three numbers, but tinyobjloader always takes three words.
std::string plainTexture(const Statement& statement) {
    const std::vector<std::string_view> words = wordsOf(statement.rest);
    std::string text;
    std::size_t at = 0;
    while (at + 2 < words.size() && words[at].starts_with('-')) {
        const std::string_view option = words[at];
        const std::size_t first = ++at;
        for (++at; at + 1 < words.size() && at < first + 3 && parseNumber(words[at]);) {
            ++at;
        }
        if (option == "-o" || option == "-s") {
            text.append(" ").append(option).append(statement.numbers(std::span(words).subspan(first, at - first)));
            for (std::size_t given = at - first; given < 3; ++given) {
                text += option == "-s" ? " 1" : " 0";
            }
        }
    }
    const std::string_view file =
        at < words.size() ? statement.rest.substr(words[at].data() - statement.rest.data()) : "";
    return text.append(" ").append(unquoted(file));
}

} // namespace

PlainObj plainObj(std::string_view text) {
    PlainObj obj;
    std::string faces = "mtllib given\n";
    ObjList vertices;
    ObjList texturePoints;
    Numbering<std::string, std::hash<std::string>> materials;
    Numbering<std::string, std::hash<std::string>> libraries;
    forEachStatement(text, [&](const Statement& statement) {
        if (statement.keyword == "v" || statement.keyword == "vt") {
            const std::vector<std::string_view> words = statement.words();
            obj.text += statement.keyword + statement.numbers(words) + " \n";
            if (statement.keyword == "v" && words.size() < 3) {
                statement.refuse("a vertex needs three coordinates");
            }
            ++(statement.keyword == "v" ? vertices : texturePoints).count;
        } else if (statement.keyword == "f") {
            faces += plainFace(statement, vertices, texturePoints);
        } else if (statement.keyword == "usemtl") {
            faces += "usemtl " + std::to_string(materials.numberOf(std::string(statement.rest))) + '\n';
        } else if (statement.keyword == "mtllib") {
            libraries.numberOf(std::string(statement.rest));
        }
    });
    vertices.finish();
    texturePoints.finish();
    obj.text += faces;
    obj.materials = std::move(materials).values();
    obj.libraries = std::move(libraries).values();
    return obj;
}

std::string plainMtl(std::string_view text) {
    std::string plain;
    forEachStatement(text, [&](const Statement& statement) {
        const std::string& keyword = statement.keyword;
        std::vector<std::string_view> words = statement.words();
        if (keyword == "newmtl") {
            plain.append("newmtl ").append(statement.rest).append("\nKd 1 1 1\n");
        } else if (keyword == "kd" && !words.empty()) {
            words.resize(3, std::string_view(words[0]));
            plain += "Kd" + statement.numbers(words) + '\n';
        } else if ((keyword == "d" || keyword == "tr") && !words.empty()) {
            std::erase(words, "-halo");
            plain += (keyword == "d" ? "d" : "Tr") + statement.numbers(words) + '\n';
        } else if (keyword == "map_kd" || keyword == "map_d") {
            plain += (keyword == "map_d" ? "map_d" : "map_Kd") + plainTexture(statement) + '\n';
        }
    });
    return plain;
}

} // namespace vx
