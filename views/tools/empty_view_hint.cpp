#include "tools/empty_view_hint.h"

#include "session/theme.h"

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
        object != nullptr && object->grid.empty()) {
        return tr("This object is empty. Pick a colour, then click or drag on the ground or in the Layer panel.");
    }
    const Level* level = project.levels.find(session_.editedAsset());
    if (level == nullptr || !level->grid.empty() || !level->instances->empty()) {
        return {};
    }
    return tr("This level is empty. Click or drag on the ground to add blocks.\n"
              "Or choose Level > Generate Terrain, or drop models here.");
}

} // namespace vx
