#include "importers/mesh/ply_file.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/base/text_file.h"

#include <charconv>
#include <cmath>

namespace vx {
namespace {

constexpr auto plyCutShort = "the file is cut short: its header declares more than it holds";

StoredType plyTypeNamed(std::string_view word) {
    constexpr std::array<std::string_view, 16> names{"char",  "uchar",  "short",   "ushort", "int",   "uint",
                                                     "float", "double", "int8",    "uint8",  "int16", "uint16",
                                                     "int32", "uint32", "float32", "float64"};
    const auto place = std::ranges::find(names, lowerCase(word)) - names.begin();
    if (place == std::ssize(names)) {
        refuse(say("the header has the unknown type %1", inQuotes(word)));
    }
    return static_cast<StoredType>(place % 8);
}

} // namespace

int PlyFile::Element::find(std::initializer_list<std::string_view> names) const {
    for (const std::string_view wanted : names) {
        if (const auto found = std::ranges::find(properties, wanted, &Property::name); found != properties.end()) {
            return static_cast<int>(found - properties.begin());
        }
    }
    return -1;
}

PlyFile::PlyFile(Bytes bytes) : left_(bytes) {
    if (lowerCase(bytes.substr(0, 3)) != "ply") {
        refuse(bytes.empty() ? "the file is empty" : "this is not a PLY file");
    }
    // Binary data may start with a line feed, so only one line end may be taken off.
    const char lineEnd = bytes.substr(3, 1) == "\r" && bytes.substr(4, 1) != "\n" ? '\r' : '\n';
    for (std::string_view line; line != "end_header";) {
        if (left_.empty()) {
            refuse("the file ends inside its header");
        }
        const std::size_t end = std::min(left_.find(lineEnd), left_.size() - 1) + 1;
        line = trimmed(left_.substr(0, end));
        left_.remove_prefix(end);
        readHeaderLine(line);
    }
    double leastBytes = 0;
    for (const Element& element : elements) {
        leastBytes += static_cast<double>(element.count) * static_cast<double>(element.properties.size());
    }
    if (leastBytes > static_cast<double>(left_.size())) {
        refuse(plyCutShort);
    }
}

void PlyFile::readHeaderLine(std::string_view line) {
    const std::vector<std::string_view> words = wordsOf(line);
    if (words.size() < 2) {
        return;
    }
    if (words[0] == "format" && words[1] != "ascii") {
        if (words[1] != "binary_little_endian" && words[1] != "binary_big_endian") {
            refuse(say("the header has the unknown format %1", inQuotes(words[1])));
        }
        order_ = words[1] == "binary_big_endian" ? std::endian::big : std::endian::little;
    } else if (words[0] == "element") {
        const double count = parseNumber(words.back()).value_or(-1);
        if (count < 0) {
            refuse(say("the header gives no valid count for %1", inQuotes(words[1])));
        }
        elements.push_back({lowerCase(words[1]), static_cast<std::size_t>(std::min(count, 1e18))});
    } else if (words[0] == "property") {
        const bool list = words[1] == "list";
        if (elements.empty() || words.size() < (list ? 5 : 3)) {
            refuse(say("the header has the damaged line %1", inQuotes(line)));
        }
        elements.back().properties.push_back({lowerCase(words[list ? 4 : 2]), plyTypeNamed(words[list ? 3 : 1]),
                                              list ? std::optional(plyTypeNamed(words[2])) : std::nullopt});
    } else if (words[0] == "comment" && words.size() > 2 && lowerCase(words[1]) == "texturefile") {
        textures.emplace_back(unquoted(line.substr(words[2].data() - line.data())));
    }
}

double PlyFile::nextNumber(StoredType type) {
    if (!order_) {
        left_.remove_prefix(std::min(left_.find_first_not_of(" \t\r\n+"), left_.size()));
    }
    const std::size_t length = order_ ? sizeOf(type) : std::min(left_.find_first_of(" \t\r\n"), left_.size());
    if (left_.empty() || length > left_.size()) {
        refuse(plyCutShort);
    }
    const char* start = std::to_address(left_.begin());
    left_.remove_prefix(length);
    if (order_) {
        return storedNumber(start, type, *order_);
    }
    double value = 0; // It may be "nan", which scanners write where they saw nothing.
    if (std::from_chars(start, start + length, value).ptr != start + length) {
        refuse(say("%1 is not a number", inQuotes({start, length})));
    }
    return value;
}

void PlyFile::readRows(const Element& element, const std::function<void(Row)>& visit) {
    std::vector<std::vector<double>> row(element.properties.size());
    for (std::size_t index = 0; index < element.count && !row.empty(); ++index) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Property& property = element.properties[column];
            const double count = property.countType ? nextNumber(*property.countType) : 1;
            if (std::isnan(count) || count < 0 || count > static_cast<double>(left_.size())) {
                refuse(plyCutShort);
            }
            row[column].resize(static_cast<std::size_t>(count));
            for (double& value : row[column]) {
                value = nextNumber(property.type);
            }
        }
        visit(row);
    }
}

} // namespace vx
