#include "views/level/walk_hand.h"

#include "core/brushes/brushes.h"

namespace vx {

WalkHand::WalkHand(EditorSession& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &EditorSession::definitionChanged, this, &WalkHand::restock);
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (changes.touches(AssetKind::Definition)) {
            restock();
        }
    });
    connect(&session, &EditorSession::opened, this, [this] {
        hotbar_.clear();
        lastSlot_ = 0;
        restock();
    });
}

void WalkHand::restock() {
    const AssetTable<Definition>& definitions = session_.project().definitions;
    std::erase_if(hotbar_, [&](AssetId id) { return definitions.find(id) == nullptr; });
    for (std::size_t next = 0; next < definitions.size() && hotbar_.size() < slotCount; ++next) {
        if (std::ranges::count(hotbar_, definitions[next].id) == 0) {
            hotbar_.push_back(definitions[next].id);
        }
    }
    // One that was chosen elsewhere takes the place of the one in hand.
    if (slot() < 0 && definitions.find(session_.definition()) != nullptr) {
        hotbar_[lastSlot_] = session_.definition();
    }
    lastSlot_ = slot() >= 0 ? slot() : lastSlot_;
    emit changed();
}

int WalkHand::slot() const {
    const auto found = std::ranges::find(hotbar_, session_.definition());
    return found != hotbar_.end() ? static_cast<int>(found - hotbar_.begin()) : -1;
}

void WalkHand::chooseSlot(int slot) {
    if (slot < std::ssize(hotbar_)) {
        session_.setDefinition(hotbar_[slot]);
    }
}

void WalkHand::stepSlot(int steps) {
    if (const auto count = static_cast<int>(hotbar_.size()); count > 0 && steps != 0) {
        chooseSlot(((lastSlot_ + steps) % count + count) % count);
    }
}

void WalkHand::stepDefinition(int steps) {
    std::vector<AssetId> offered;
    for (const Definition& definition : session_.project().definitions.all()) {
        if (definition.id == session_.definition() || std::ranges::count(hotbar_, definition.id) == 0) {
            offered.push_back(definition.id);
        }
    }
    if (const auto count = std::ssize(offered); count > 0 && steps != 0) {
        const auto current = std::ranges::find(offered, session_.definition()) - offered.begin();
        session_.setDefinition(offered[((current + steps) % count + count) % count]);
    }
}

void WalkHand::setTool(Tool tool) {
    tool_ = tool;
    emit changed();
}

void WalkHand::turnOnce() {
    turn_ = (turn_ + 1) % 4;
    emit changed();
}

int WalkHand::size() const {
    return tool_ == Tool::Cell ? cellSize_ : (tool_ == Tool::Spray ? spraySize_ : 0);
}

void WalkHand::changeSize(int steps) {
    constexpr int largest = 32;
    if (size() > 0) {
        (tool_ == Tool::Cell ? cellSize_ : spraySize_) = std::clamp(size() + steps, 1, largest);
        emit changed();
    }
}

ToolContext WalkHand::context() const {
    constexpr std::array units{Unit::Block, Unit::Slab, Unit::Cell, Unit::Cell, Unit::Block};
    const bool colored = size() > 0 && session_.color() != ownMaterial;
    ToolContext context{.canvas = {session_.project(), session_.level(), units[static_cast<int>(tool_)]},
                        .settings = {.brush = &brushNamed(tool_ == Tool::Spray ? "spray" : "voxel"), .turn = turn_},
                        .ink = {colored ? session_.color() : ownMaterial, colored ? session_.palette() : AssetId::None,
                                session_.definition()},
                        .seed = session_.document().revision()};
    context.settings.options.setNumber(*context.settings.brush->sizeOption, std::max(size(), 1));
    return context;
}

} // namespace vx
