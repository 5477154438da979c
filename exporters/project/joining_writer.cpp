#include "exporters/project/joining_writer.h"

#include "core/model/spelling.h"

namespace vx {
namespace {

void writeJoinRule(JsonWriter& json, const JoinRule& rule, const ReferenceWriter& reference) {
    for (int place = 0; const std::string_view layer : {"below", "beside", "above"}) {
        std::string letters;
        for (const int end = place + 9; place < end; ++place) {
            letters.append(letters.empty() || place % 3 != 0 ? 0 : 1, ' ');
            letters += spelling::neighbours[static_cast<int>(rule.pattern[place])];
        }
        json.fieldUnless(layer, letters, "... ... ...");
    }
    json.fieldUnless("turns", rule.turns, true);
    json.fieldUnless("mirrors", rule.mirrors);
    json.key("pieces").list(JsonWriter::OneLine, rule.pieces, [&](const JoinPiece& piece) {
        json.object(JsonWriter::OneLine, [&] {
            reference("shape", piece.shape);
            reference("look", piece.look);
            json.fieldUnless("turn", piece.turn);
            json.fieldUnless("weight", piece.weight, 1);
            json.fields(piece.unknown);
        });
    });
    json.fields(rule.unknown);
}

} // namespace

void writeJoining(JsonWriter& json, const Joining& joining, const ReferenceWriter& reference) {
    if (joining == Joining{}) {
        return;
    }
    json.key("joining").object(JsonWriter::OneLine, [&] {
        json.fieldUnless("group", joining.group);
        json.fieldUnless("joinsSolid", joining.joinsSolid);
        json.fields(joining.unknown);
        json.key("rules").list(JsonWriter::Framed, joining.rules, [&](const JoinRule& rule) {
            json.object(JsonWriter::OneLine, [&] { writeJoinRule(json, rule, reference); });
        });
    });
}

} // namespace vx
