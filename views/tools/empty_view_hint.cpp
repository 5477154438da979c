#include "views/tools/empty_view_hint.h"

#include "core/physics/walker.h"
#include "views/session/theme.h"

#include <QVBoxLayout>

namespace vx {

EmptyViewHint::EmptyViewHint(EditorSession& session, QWidget& view) : QLabel(&view), session_(session) {
    setObjectName("emptyViewHint");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setStyleSheet("color: " + theme::canvas.text.name());
    auto* column = new QVBoxLayout(&view);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(16, 16, 16, 28);
    column->addWidget(this);
    const auto follow = [this] {
        setText(advice());
        setVisible(!text().isEmpty());
    };
    connect(&session, &EditorSession::changed, this, follow);
    connect(&session, &EditorSession::editedAssetChanged, this, follow);
    follow();
}

QString EmptyViewHint::advice() const {
    const Project& project = session_.project();
    if (!session_.editedKind()) {
        return tr("There is nothing to edit. Press New in the Assets panel.");
    }
    if (const Object* object = project.objects.find(session_.editedAsset());
        object != nullptr && object->grid.empty() && object->instances->empty()) {
        return tr("This object is empty. Pick a colour, then click or drag on the ground or in the Layer panel.\n"
                  "A block is %1 cells wide, and a person about %2 cells tall.")
            .arg(project.settings.resolution)
            .arg(qRound(walkerHeight / project.settings.blockSize * project.settings.resolution));
    }
    const Level* level = project.levels.find(session_.editedAsset());
    if (level == nullptr || !level->grid.empty() || !level->instances->empty()) {
        return {};
    }
    return tr("This level is empty. Click or drag on the ground to add blocks.\n"
              "Or choose Level > Generate Terrain, or drop models here.") +
           (project.definitions.empty() ? '\n' + tr("For textured blocks: Assets > Blocks from a Tile Sheet.")
                                        : QString());
}

} // namespace vx
