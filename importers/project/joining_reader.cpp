#include "importers/project/joining_reader.h"

#include "core/base/message.h"

namespace vx {
namespace {

/// One layer of a pattern: three rows of three letters, with a space between the rows.
void readPatternLayer(const JsonValue& value, int y, NeighbourPattern& pattern) {
    std::string letters = value.text();
    std::erase(letters, ' ');
    if (letters.size() != 9 || letters.find_first_not_of(spelling::neighbours) != std::string::npos) {
        value.refuse(say("expected three rows of three of the letters %1", inQuotes(spelling::neighbours)));
    }
    for (int place = 0; place < 9; ++place) {
        pattern[9 * (y + 1) + place] = static_cast<Neighbour>(spelling::neighbours.find(letters[place]));
    }
}

JoinPiece readPiece(JsonObject fields, const AssetNames& names) {
    JoinPiece piece{names.find(AssetKind::Shape, fields.take("shape")),
                    names.find(AssetKind::Definition, fields.take("look"))};
    fields.read("turn", piece.turn, 0, 3);
    fields.read("weight", piece.weight, 0, JoinPiece::heaviest);
    piece.unknown = fields.rest();
    return piece;
}

JoinRule readJoinRule(JsonObject fields, const AssetNames& names) {
    JoinRule rule;
    for (int y = -1; const std::string_view layer : {"below", "beside", "above"}) {
        if (const auto letters = fields.take(layer)) {
            readPatternLayer(*letters, y, rule.pattern);
        }
        ++y;
    }
    rule.pattern[placeInPattern({0, 0, 0})] = Neighbour::Any;
    fields.read("turns", rule.turns);
    fields.read("mirrors", rule.mirrors);
    if (const std::vector<JsonValue> pieces = fields.list("pieces"); !pieces.empty()) {
        rule.pieces.clear();
        for (const JsonValue& piece : pieces) {
            rule.pieces.push_back(readPiece(JsonObject(piece), names));
        }
    }
    rule.unknown = fields.rest();
    return rule;
}

} // namespace

Joining readJoining(const JsonValue& value, const AssetNames& names) {
    JsonObject fields(value);
    Joining joining;
    fields.read("group", joining.group);
    fields.read("joinsSolid", joining.joinsSolid);
    const std::vector<JsonValue> rules = fields.list("rules");
    if (rules.size() > Joining::mostRules) {
        value.refuse(say("a definition can have at most %1 rules", Joining::mostRules));
    }
    for (const JsonValue& rule : rules) {
        joining.rules.push_back(readJoinRule(JsonObject(rule), names));
    }
    joining.unknown = fields.rest();
    return joining;
}

} // namespace vx
