#include "views/palette/material_editor.h"

#include "views/widgets/asset_text.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QFormLayout>

namespace vx {

MaterialEditor::MaterialEditor(EditorSession& session) : session_(session) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    const auto addField = [&](double Material::* part, const char* id, const QString& title, const QString& tip) {
        auto* field = described(new NumberField(0, 1e6, 3), id, title, tip);
        field->setSingleStep(0.1);
        form->addRow(title, field);
        fields_.emplace_back(part, field);
        connect(field, &NumberField::valueChanged, this, [=, this](double value) {
            const QString step = tr("%1 of %2").arg(title, AssetText::name(session_.project(), material_));
            const auto change = [&](Material& material) { material.*part = value; };
            session_.edit(step, [&](Project& project) { project.materials.update(material_, change); }, step);
        });
        connect(field, &NumberField::editingFinished, this, [this] { session_.document().closeStep(); });
        return field;
    };
    NumberField* density =
        addField(&Material::density, "density", tr("Density"), tr("The mass of a cubic metre. Water has 1000."));
    density->setSuffix(tr(" kg/m³"));
    density->setSingleStep(50);
    addField(&Material::hardness, "hardness", tr("Hardness"), tr("How well it resists damage: 0 is soft, 1 is hard"));
    addField(&Material::friction, "friction", tr("Friction"), tr("How much it grips: ice is near 0, rubber near 1"));
}

void MaterialEditor::showAsset(AssetId asset) {
    material_ = asset;
    const Material& material = *session_.project().materials.find(asset);
    for (const auto& [part, field] : fields_) {
        field->showValue(material.*part);
    }
}

} // namespace vx
