#include "shell/ui/notices.hpp"

namespace dogear::shell {

void Notices::add(Text text, double now) {
    constexpr std::size_t max_shown = 4;
    const std::string words = string_of(text);
    std::erase_if(shown_, [&](const Shown& other) { return string_of(other.text) == words; });
    shown_.push_back({std::move(text), now, now + std::min(12.0, 1.8 + 0.06 * static_cast<double>(words.size()))});
    if (shown_.size() > max_shown) shown_.pop_front();
}

void Notices::show(Ui& ui, double now, const Settings& settings, double top, const DrawLabel& draw_label) {
    constexpr double fade = 0.2;
    std::erase_if(shown_, [now](const Shown& notice) { return notice.ends <= now; });
    Painter& paint = ui.paint;
    for (const Shown& notice : shown_) {
        const double from_edge = std::min(now - notice.began, notice.ends - now);
        paint.opacity = settings.reduced_motion ? 1 : std::min(1.0, from_edge / fade);
        paint.redraw_in(from_edge < fade ? 0 : notice.ends - fade - now);
        top = draw_label(notice.text,
                         [&](Point size) {
                             return RectF{(paint.screen().w - size.x) / 2, top, size.x, size.y};
                         })
                  .bottom() +
              8;
    }
    paint.opacity = 1;
}

}  // namespace dogear::shell
