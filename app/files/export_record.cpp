#include "app/files/export_record.h"

#include "core/base/text_file.h"
#include "core/json/json_value.h"
#include "exporters/common/file_names.h"
#include "exporters/common/json_writer.h"

#include <algorithm>

namespace vx {
namespace {

constexpr std::string_view recordFormat = "voxchisel-exports";

std::string readRecordedName(const JsonValue& value) {
    std::string name = value.text();
    const std::vector<std::string_view> steps = wordsOf(name, "/\\");
    if (steps.empty() || name.starts_with('/') || name.starts_with('\\') || name.find(':') == 1 ||
        name.contains('\0') || std::ranges::count(steps, "..") > 0) {
        value.refuse("this is no file in the folder");
    }
    return name;
}

ExportRecord readRecordFields(JsonObject fields) {
    if (const JsonValue format = fields.require("format"); format.text() != recordFormat) {
        format.refuse("this is no record of exports");
    }
    fields.requireVersion(1);
    ExportRecord record;
    for (const JsonValue& item : fields.list("names")) {
        JsonObject entry(item);
        const JsonValue stem = entry.require("name");
        // A number may follow a stem that was cut to the longest length.
        if (const std::string text = stem.text();
            !text.starts_with(safeFileStem(text)) ||
            text.find_first_not_of("-0123456789", safeFileStem(text).size()) != std::string::npos) {
            stem.refuse("this is no name for a file");
        }
        record.stems[{entry.require("input").text(), entry.require("asset").text()}] = stem.text();
    }
    for (const JsonValue& item : fields.list("exports")) {
        JsonObject entry(item);
        ExportRecord::Key key;
        entry.read("input", key.input);
        entry.read("only", key.only);
        entry.read("formats", key.formats);
        std::set<std::string>& names = record.exports[key];
        for (const JsonValue& name : entry.list("files")) {
            names.insert(readRecordedName(name));
        }
    }
    for (const JsonValue& item : fields.list("files")) {
        JsonObject entry(item);
        record.files[readRecordedName(entry.require("file"))] = {entry.require("name").text(),
                                                                 entry.require("hash").text()};
    }
    return record;
}

} // namespace

Result<ExportRecord> readExportRecord(std::string_view bytes) {
    return parseText(bytes, [](std::string_view text) {
        const JsonIndex index = indexJson(text);
        return readRecordFields(JsonObject(JsonValue(index)));
    });
}

std::string exportRecordText(const ExportRecord& record) {
    JsonWriter json;
    json.object(JsonWriter::Lines, [&] {
        json.field("format", recordFormat);
        json.field("version", 1);
        json.key("names").list(JsonWriter::Lines, record.stems, [&](const auto& entry) {
            json.object(JsonWriter::OneLine, [&] {
                json.field("input", entry.first.first);
                json.field("asset", entry.first.second);
                json.field("name", entry.second);
            });
        });
        json.key("exports").list(JsonWriter::Lines, record.exports, [&](const auto& entry) {
            json.object(JsonWriter::OneLine, [&] {
                json.fieldUnless("input", entry.first.input);
                json.fieldUnless("only", entry.first.only);
                json.field("formats", entry.first.formats);
                json.key("files").values(entry.second);
            });
        });
        json.key("files").list(JsonWriter::Lines, record.files, [&](const auto& entry) {
            json.object(JsonWriter::OneLine, [&] {
                json.field("file", entry.first);
                json.field("name", entry.second.stem);
                json.field("hash", entry.second.hash);
            });
        });
    });
    return json.text() + '\n';
}

} // namespace vx
