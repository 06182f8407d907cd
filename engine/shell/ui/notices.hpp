// Toasts: short messages that appear at the top of the screen and fade by themselves. They never take a click.
#pragma once

#include <deque>

#include "shell/ui/ui.hpp"

namespace dogear::shell {

class Notices {
public:
    struct Shown {
        Text text;
        double began = 0;
        double ends = 0;
    };

    void add(Text text, double now);
    using DrawLabel = std::function<RectF(const Text& text, const std::function<RectF(Point size)>& place)>;
    void show(Ui& ui, double now, const Settings& settings, double top, const DrawLabel& draw_label);
    const std::deque<Shown>& all() const { return shown_; }

private:
    std::deque<Shown> shown_;
};

}  // namespace dogear::shell
