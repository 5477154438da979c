#include "views/terrain/terrain_panel.h"

#include "core/base/text.h"
#include "core/operations/operation.h"
#include "views/session/qt_convert.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/parameter_form.h"

#include <QToolButton>

namespace vx {
namespace {
namespace shaping {

using enum Parameter::Type;

constexpr Parameter size{.id = "size",
                         .type = Whole,
                         .title = "Size",
                         .help = "The width of the brush",
                         .standard = {16},
                         .low = 2,
                         .high = 96,
                         .unit = "blocks"};
constexpr Parameter width{.id = "width",
                          .type = Whole,
                          .title = "Width",
                          .help = "Without its banks",
                          .standard = {3},
                          .low = 2,
                          .high = 32,
                          .unit = "blocks"};
constexpr Parameter strength{.id = "strength",
                             .type = Share,
                             .title = "Strength",
                             .help = "How much each touch does",
                             .standard = {0.5},
                             .low = 0.01};
constexpr Parameter pull{.id = "pull",
                         .type = Share,
                         .title = "Strength",
                         .help = "How much of the way to its level each touch takes the ground",
                         .standard = {1},
                         .low = 0.01};
constexpr Parameter falloff{.id = "falloff",
                            .type = Share,
                            .title = "Falloff",
                            .help = "The share of the brush over which it fades out",
                            .standard = {1}};
constexpr Parameter banks{
    .id = "banks", .type = Share, .title = "Banks", .help = "From sheer at 0 % to gentle at 100 %", .standard = {0.8}};
constexpr Parameter step{.id = "step",
                         .type = Number,
                         .title = "Step",
                         .help = "The height of a terrace",
                         .standard = {2},
                         .low = 0.5,
                         .high = 64,
                         .decimals = 1,
                         .unit = "blocks"};
constexpr Parameter paving{
    .id = "paving", .type = Asset, .title = "Paving", .help = "What the road is paved with", .none = "As the ground"};
constexpr Parameter others{
    .id = "others",
    .type = Assets,
    .title = "Also ground",
    .help = "Further definitions that the brushes shape. They leave the ground under any other alone.",
    .none = "Add Definition"};

/// Those of Generate Terrain.
const Parameter& generated(std::string_view id) {
    return operationNamed("terrain").parameter(id);
}

} // namespace shaping
} // namespace

std::span<const TerrainMode> terrainModes() {
    using namespace shaping;
    using enum GroundBrush;
    using enum GroundPath::Kind;
    static const std::vector<TerrainMode> modes{
        {"raise",
         "Raise",
         "Drag or hold to raise the ground · Shift: lower · Ctrl: smooth",
         Raise,
         {&size, &strength, &falloff}},
        {"lower",
         "Lower",
         "Drag or hold to lower the ground · Shift: raise · Ctrl: smooth",
         Lower,
         {&size, &strength, &falloff}},
        {"flatten",
         "Flatten",
         "Click or drag to level the ground to where you begin · Ctrl: smooth",
         Flatten,
         {&size, &pull, &banks}},
        {"smooth", "Smooth", "Drag or hold to even the ground out", Smooth, {&size, &strength, &falloff}},
        {"terrace",
         "Terrace",
         "Drag to cut the ground into steps · Ctrl: smooth",
         Terrace,
         {&size, &pull, &falloff, &step}},
        {"noise", "Noise", "Drag or hold to roughen the ground · Ctrl: smooth", Noise, {&size, &strength, &falloff}},
        {"ramp", "Ramp", "Drag from one height to another", Ramp, {&width, &banks}},
        {"road",
         "Road",
         "Click its points · Double-click: finish · Backspace: take one back",
         Road,
         {&width, &banks, &paving}},
        {"river",
         "River",
         "Click its points · Double-click: finish · Backspace: take one back",
         River,
         {&width, &banks}}};
    return modes;
}

TerrainPanel::TerrainPanel(EditorSession& session, QWidget* parent)
    : QWidget(parent), session_(session), buttons_(new QWidget),
      settings_(new ParameterForm("shaping", {&shaping::size, &shaping::width, &shaping::strength, &shaping::pull,
                                              &shaping::falloff, &shaping::banks, &shaping::step, &shaping::paving})),
      ground_(new ParameterForm("ground", {&shaping::generated("surface"), &shaping::generated("strata"),
                                           &shaping::generated("water"), &shaping::others})) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->addWidget(buttons_);
    column->addWidget(settings_);
    column->addWidget(ground_);
    column->addStretch();
    connect(settings_, &ParameterForm::edited, this, &TerrainPanel::edited);
    connect(ground_, &ParameterForm::edited, this, &TerrainPanel::takeGround);
    connect(&session, &EditorSession::editedAssetChanged, this, &TerrainPanel::showGround);
    connect(&session, &EditorSession::opened, this, [this] {
        Arguments arguments;
        for (const Definition& definition : session_.project().definitions.all()) {
            for (const std::string_view word : {"cobble", "gravel", "path", "road"}) {
                if (lowerCase(definition.name).contains(word) && !arguments.has(shaping::paving)) {
                    arguments.set(shaping::paving, definition.id);
                }
            }
        }
        settings_->showArguments(arguments, session_.project());
        showGround();
    });
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (changes.touches(AssetKind::Definition)) {
            settings_->offer(session_.project());
        }
        if (changes.touches(AssetKind::Definition) || changes.touches(session_.level())) {
            showGround();
        }
    });
    showSettings();
}

void TerrainPanel::addModeButtons() {
    constexpr int perRow = 3;
    auto* grid = new QGridLayout(buttons_);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (const TerrainMode& each : terrainModes()) {
        auto* button = new QToolButton;
        button->setDefaultAction(session_.actions().find("terrain." + toQt(each.id)));
        button->setObjectName(button->defaultAction()->objectName());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(button, grid->count() / perRow, grid->count() % perRow);
    }
}

void TerrainPanel::showEvent(QShowEvent* /*event*/) {
    showGround();
}

void TerrainPanel::setMode(const TerrainMode& mode) {
    mode_ = &mode;
    showSettings();
    emit edited();
}

void TerrainPanel::showSettings() {
    settings_->showOnly(mode_->options);
}

void TerrainPanel::changeSize(int steps) {
    const Parameter& size = *mode_->options.front();
    Arguments arguments = settings_->arguments();
    const double now = arguments.number(size);
    arguments.setNumber(size, std::clamp(now + steps * std::max(std::round(now / 8), 1.0), size.low, size.high));
    settings_->showArguments(arguments, session_.project());
    emit edited();
}

GroundDab TerrainPanel::dab() const {
    using namespace shaping;
    const Arguments& arguments = settings_->arguments();
    const auto either = [&](const Parameter& first, const Parameter& second) {
        return arguments.number(std::ranges::count(mode_->options, &first) > 0 ? first : second);
    };
    return {.brush = std::holds_alternative<GroundBrush>(mode_->work) ? std::get<GroundBrush>(mode_->work)
                                                                      : GroundBrush::Smooth,
            .radius = either(shaping::size, shaping::width) / 2,
            .strength = either(pull, strength),
            .falloff = either(banks, falloff),
            .step = arguments.number(step)};
}

GroundPath TerrainPanel::path() const {
    const Arguments& arguments = settings_->arguments();
    GroundPath path{.kind = std::get<GroundPath::Kind>(mode_->work),
                    .width = arguments.number(shaping::width),
                    .falloff = arguments.number(shaping::banks),
                    .definition = arguments.get<AssetId>(shaping::paving)};
    if (const Level* level = session_.project().levels.find(session_.level());
        level != nullptr && path.kind == GroundPath::Kind::River) {
        path.definition = groundOf(session_.project(), *level).water;
    }
    return path;
}

void TerrainPanel::showGround() {
    const Level* level = session_.document().committed().levels.find(session_.level());
    ground_->setEnabled(level != nullptr);
    if (level == nullptr || !isVisible() ||
        std::exchange(shownRevision_, {level->id, session_.document().revision()}) ==
            std::pair(level->id, session_.document().revision())) {
        return;
    }
    const Ground ground = groundOf(session_.project(), *level);
    std::vector<AssetShare> strata;
    std::ranges::transform(ground.strata, std::back_inserter(strata), [](const Stratum& each) {
        return AssetShare{each.definition, static_cast<double>(each.depth)};
    });
    Arguments arguments;
    arguments.setNumber(shaping::generated("surface"), static_cast<int>(ground.surface));
    arguments.set(shaping::generated("strata"), strata);
    arguments.set(shaping::generated("water"), ground.water);
    std::vector<AssetShare> others;
    std::ranges::transform(ground.others, std::back_inserter(others), [](AssetId id) { return AssetShare{id}; });
    arguments.set(shaping::others, others);
    ground_->showArguments(arguments, session_.project());
}

void TerrainPanel::takeGround() {
    const Arguments arguments = ground_->arguments();
    session_.edit(tr("Say what is ground"), [&](Project& project) {
        project.levels.update(session_.level(), [&](Level& level) {
            Ground ground{.surface = arguments.choice<TerrainSurface>(shaping::generated("surface")),
                          .water = arguments.get<AssetId>(shaping::generated("water")),
                          .unknown = level.ground.value_or(Ground{}).unknown};
            for (const auto& [definition, depth] :
                 arguments.get<std::vector<AssetShare>>(shaping::generated("strata"))) {
                ground.strata.push_back({definition, static_cast<int>(depth)});
            }
            ground.strata.resize(std::max<std::size_t>(ground.strata.size(), 1));
            std::ranges::transform(arguments.get<std::vector<AssetShare>>(shaping::others),
                                   std::back_inserter(ground.others), &AssetShare::asset);
            level.ground = ground;
        });
    });
}

} // namespace vx
