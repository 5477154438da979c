#pragma once

#include "views/render/studio.h"

#include <QWidget>

namespace vx {

class Form;

/// A form whose rows show and change a studio's settings.
class StudioPage : public QWidget {
    Q_OBJECT

protected:
    struct Row {
        const char* name = "";
        QString title;
        QString tip;
        /// It is greyed out while this says no.
        std::function<bool()> applies;
    };
    struct Scale {
        double low = 0;
        double high = 1;
        int decimals = 2;
        /// Where the slider ends, if before the field does.
        std::optional<double> sliderEnd;
        /// Above 1, the slider is finer at its start.
        double curve = 1;
        std::optional<double> sliderStart;
    };
    template <class T>
    struct Setting {
        std::function<T()> get;
        std::function<void(T)> set;
    };

    explicit StudioPage(Studio& shown);

    /// `part(Lighting&)` gives a reference. `step` names its changes in the history.
    template <class T, class Part>
    Setting<T> ofLighting(const QString& step, Part part) {
        return {[=, this] {
                    Lighting lighting = studio.lighting();
                    return static_cast<T>(std::invoke(part, lighting));
                },
                [=, this](T value) {
                    studio.changeLighting(step, [&](Lighting& lighting) {
                        auto& held = std::invoke(part, lighting);
                        held = static_cast<std::remove_reference_t<decltype(held)>>(value);
                    });
                }};
    }

    void addNumber(const Row& row, const Scale& scale, const Setting<double>& setting);
    void addColor(const Row& row, const Setting<Color>& setting);
    void addChoice(const Row& row, const QStringList& choices, const Setting<int>& setting);
    void addSwitch(const Row& row, const Setting<bool>& setting);
    /// `show` is called whenever the studio may have changed.
    void addControl(const Row& row, QWidget* control, const std::function<void()>& show);
    void follow(std::function<void()> show) { shows_.push_back(std::move(show)); }
    void endStep() { studio.session().document().closeStep(); }
    void showEvent(QShowEvent* event) override;

    Studio& studio;
    Form& form;

private:
    void refresh();

    std::vector<std::function<void()>> shows_;
};

} // namespace vx
