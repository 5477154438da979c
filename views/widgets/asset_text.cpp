#include "views/widgets/asset_text.h"

namespace vx {

QString AssetText::kind(AssetKind kind) {
    return QStringList{tr("physical material"), tr("palette"), tr("profile"), tr("shape"),
                       tr("definition"),        tr("object"),  tr("level")}
        .value(static_cast<int>(kind));
}

QString AssetText::kindTitle(AssetKind kind) {
    return QStringList{tr("Physical Material"), tr("Palette"), tr("Profile"), tr("Shape"),
                       tr("Definition"),        tr("Object"),  tr("Level")}
        .value(static_cast<int>(kind));
}

QString AssetText::kinds(AssetKind kind) {
    return QStringList{tr("Physical materials"), tr("Palettes"), tr("Profiles"), tr("Shapes"),
                       tr("Definitions"),        tr("Objects"),  tr("Levels")}
        .value(static_cast<int>(kind));
}

QString AssetText::name(const Project& project, AssetId asset) {
    const Asset* found = project.findAsset(asset);
    if (found == nullptr) {
        return {};
    }
    return found->name.empty() ? tr("(unnamed)") : QString::fromStdString(found->name);
}

QString AssetText::nameAndKind(const Project& project, AssetId asset) {
    const auto found = project.kindOf(asset);
    return found ? tr("%1 (%2)").arg(name(project, asset), kind(*found)) : QString();
}

QString AssetText::refusal(NameProblem problem, AssetKind kind, const QString& name) {
    switch (problem) {
    case NameProblem::Empty: return tr("A name cannot be empty.");
    case NameProblem::ControlCharacter: return tr("A name cannot hold tabs, line breaks or other control characters.");
    case NameProblem::Taken: break;
    }
    return tr("Another %1 is already named “%2”.").arg(AssetText::kind(kind), name);
}

QStringList AssetText::renderModes() {
    return {tr("Opaque"), tr("Cut-out"), tr("Transparent"), tr("Billboard")};
}

QString AssetText::face(FaceSlot slot) {
    return QStringList{tr("Right"), tr("Left"), tr("Top"), tr("Bottom"), tr("Front"), tr("Back"), tr("Side")}.value(
        static_cast<int>(slot));
}

QString AssetText::map(MapKind map) {
    return QStringList{tr("Colour"),     tr("Normal"),    tr("Displacement"), tr("Metallic"),
                       tr("Smoothness"), tr("Occlusion"), tr("Emission")}
        .value(static_cast<int>(map));
}

} // namespace vx
