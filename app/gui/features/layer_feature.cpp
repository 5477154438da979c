#include "app/gui/features/layer_feature.h"

#include "app/gui/frame/main_window.h"
#include "app/gui/frame/workbench.h"
#include "core/tools/operations.h"
#include "core/tools/selection_edits.h"
#include "views/layer/layer_strip.h"
#include "views/layer/layer_view.h"
#include "views/tools/viewport_link.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QToolButton>

namespace vx {
namespace {

class LayerPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(vx::LayerPanel)

public:
    LayerPanel(MainWindow& window, const EditingParts& parts)
        : actions_(window.actions()), tools_(parts.tools), view_(new LayerView(tools_, parts.input)),
          index_(described(new NumberField(0, 15), "layerIndex", tr("Layer"), tr("The current layer"))),
          count_(described(new NumberField(1, 256), "repeatCount", tr("Repeats"),
                           tr("How many layers Repeat Layer fills"))) {
        setFocusProxy(view_);
        addNavigation();
        addEdits();
        addPlaces(window, parts);
        actions_.addToScope(canvasScope, view_);
        actions_.showKeysInTip(index_, {"layer.next", "layer.previous"});
        arrange();
        connect(index_, &NumberField::valueChanged, this,
                [this] { tools_.setLayer({tools_.layer().axis, index_->wholeValue()}); });
        connect(&window.session(), &EditorSession::layerChanged, this, &LayerPanel::showIndex);
        connect(&tools_, &ToolController::changed, this, &LayerPanel::showIndex);
        connect(&window.session(), &EditorSession::opened, this, [this] {
            copy_ = nullptr;
            count_->showValue(1);
        });
    }

private:
    /// The panel lives in its dock, or beside the 3D view where there is more room to draw.
    void addPlaces(MainWindow& window, const EditingParts& parts) {
        QDockWidget* dock = window.addPanel("layer", tr("Layer"), this, PanelPlace::RightTop);
        const auto isLarge = [=, this] { return parentWidget() != dock; };
        add({.id = "layer.large",
             .text = tr("Large Layer View"),
             .tip = tr("Draw beside the 3D view, at its size"),
             .icon = "layer-large",
             .shortcut = "Shift+L",
             .checkedWhen = isLarge,
             .run =
                 [=, this, &window] {
                     if (isLarge()) {
                         window.showPanel("layer");
                         return;
                     }
                     dock->setWidget(nullptr);
                     parts.bench.addBesideView(this);
                     dock->hide();
                 }},
            Menu::View);
        connect(&window.panels(), &PanelLayout::aboutToBeStored, this, [=, &window] {
            if (isLarge()) {
                window.showPanel("layer");
            }
        });
        connect(dock, &QDockWidget::visibilityChanged, this, [=, this, &link = parts.link](bool visible) {
            if (visible && isLarge()) {
                dock->setWidget(this);
                show();
                actions_.refresh();
            }
            link.setLayerMarked(visible || isLarge());
        });
    }

    void arrange() {
        auto* top = new QHBoxLayout;
        auto* side = new QVBoxLayout;
        const auto addButtons = [this](QBoxLayout* row, const QStringList& ids) {
            for (const QString& id : ids) {
                auto* button = new QToolButton;
                button->setObjectName(id);
                button->setIconSize({18, 18});
                button->setDefaultAction(actions_.find(id));
                button->setFocusPolicy(Qt::TabFocus);
                row->addWidget(button);
            }
        };
        index_->setFixedWidth(64);
        count_->setFixedWidth(56);
        count_->setPrefix("×");
        addButtons(top, {"layer.x", "layer.y", "layer.z"});
        top->addWidget(index_);
        top->addStretch();
        addButtons(top, {"layer.repeat"});
        top->addWidget(count_);
        addButtons(side, {"layer.large", "layer.fit", "layer.cutAway", "layer.copy", "layer.paste", "layer.clear"});
        side->addStretch();
        auto* middle = new QHBoxLayout;
        middle->addWidget(view_, 1);
        middle->addLayout(side);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 2, 4, 4);
        column->setSpacing(2);
        column->addLayout(top);
        column->addLayout(middle, 1);
        column->addWidget(new LayerStrip(tools_));
    }

    void showIndex() {
        const Layer layer = tools_.layer();
        const Box limits = tools_.canvas().limits();
        const QSignalBlocker quiet(index_);
        index_->setRange(limits.low[layer.axis], limits.high[layer.axis] - 1);
        index_->showValue(layer.index);
    }

    void add(ActionRecord record, Menu menu) {
        record.menu = menu;
        record.section = 3;
        record.submenu = tr("Layer");
        actions_.add(std::move(record));
    }

    void addNavigation() {
        for (const auto& [name, key, text, step] : {std::tuple{"layer.next", "PgUp", tr("Next Layer"), 1},
                                                    {"layer.previous", "PgDown", tr("Previous Layer"), -1}}) {
            add({.id = name,
                 .text = text,
                 .shortcut = key,
                 .run = [this, step] { tools_.setLayer({tools_.layer().axis, tools_.layer().index + step}); }},
                Menu::View);
        }
        for (int axis = 0; axis < 3; ++axis) {
            const QString letter = QChar('x' + axis);
            add({.id = "layer." + letter,
                 .text = tr("Layers Along %1").arg(letter.toUpper()),
                 .icon = "axis-" + letter,
                 .shortcut = "Shift+" + letter.toUpper(),
                 .checkedWhen = [this, axis] { return tools_.session().layerAxis() == axis; },
                 .run = [this, axis] { tools_.setLayerAxis(axis); }},
                Menu::View);
        }
        add({.id = "layer.cutAway",
             .text = tr("Cut Away"),
             .tip = tr("Hide what lies above the current layer in the 3D view"),
             .icon = "cut-away",
             .shortcut = "X",
             .checkedWhen = [this] { return tools_.cutAway(); },
             .run = [this] { tools_.setCutAway(!tools_.cutAway()); }},
            Menu::View);
        add({.id = "layer.fit", .text = tr("Fit Layer in Panel"), .icon = "fit", .run = [this] { view_->fit(); }},
            Menu::View);
    }

    void addEdits() {
        const auto editable = [this] { return tools_.session().editedKind().has_value(); };
        add({.id = "layer.copy",
             .text = tr("Copy Layer"),
             .icon = "layer-copy",
             .shortcut = "Ctrl+Shift+C",
             .enabledWhen = editable,
             .run =
                 [this] {
                     copy_ = currentCopy();
                     copySize_ = tools_.canvas().unitSize() * tools_.canvas().resolution();
                     tools_.session().showStatus(tr("Copied layer %1").arg(tools_.layer().index));
                 }},
            Menu::Edit);
        add({.id = "layer.paste",
             .text = tr("Paste Layer"),
             .tip = tr("Replace this layer with the copied one"),
             .icon = "layer-paste",
             .shortcut = "Ctrl+Shift+V",
             .enabledWhen = [this] { return canPaste(); },
             .run = [this] { tools_.perform(tr("Paste layer"), pasteLayer(tools_.canvas(), copy_, tools_.layer())); }},
            Menu::Edit);
        add({.id = "layer.clear",
             .text = tr("Clear Layer"),
             .icon = "layer-clear",
             .shortcut = "Shift+Del",
             .enabledWhen = editable,
             .run = [this] { tools_.perform(tr("Clear layer"), clearLayer(tools_.canvas(), tools_.layer())); }},
            Menu::Edit);
        add({.id = "layer.repeat",
             .text = tr("Repeat Layer"),
             .tip = tr("Copy this layer onto the next ones, and go to the last of them"),
             .icon = "layer-repeat",
             .shortcut = "Shift+PgUp",
             .enabledWhen = editable,
             .run = [this] { repeat(); }},
            Menu::Edit);
    }

    std::shared_ptr<const LayerClip> currentCopy() const {
        return std::make_shared<const LayerClip>(copyLayer(tools_.canvas(), tools_.layer()));
    }

    /// The copy must be as thick as the layer, and of the same resolution.
    bool canPaste() const {
        return copy_ && copy_->clip.unit() == selectionUnit(tools_.canvas()) &&
               copySize_[copy_->axis] == tools_.canvas().unitSize()[tools_.layer().axis] * tools_.canvas().resolution();
    }

    void repeat() {
        count_->interpretText();
        const Layer layer = tools_.layer();
        const int count = count_->wholeValue();
        tools_.perform(tr("Repeat layer"),
                       pasteLayer(tools_.canvas(), currentCopy(), {layer.axis, layer.index + 1}, count));
        tools_.setLayer({layer.axis, layer.index + count});
    }

    ActionRegistry& actions_;
    ToolController& tools_;
    LayerView* view_;
    NumberField* index_;
    NumberField* count_;
    std::shared_ptr<const LayerClip> copy_;
    glm::ivec3 copySize_{0};
};

} // namespace

void addLayerFeature(MainWindow& window, const EditingParts& parts) {
    new LayerPanel(window, parts);
}

} // namespace vx
