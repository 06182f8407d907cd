// Renders a session's current frame to a PNG file with no window, for the `screenshot` step of a play.
#include "base/files.hpp"
#include "base/limits.hpp"
#include "render/canvas.hpp"
#include "shell/shell.hpp"
#include "shell/window.hpp"

namespace dogear::shell {

namespace {

// A step that changes room ends before the new room fades in. This removes the fade, or the picture would be black.
State with_room_showing(const Content& content, State state) {
    const bool rising = std::ranges::any_of(state.tweens, [&](const Tween& tween) {
        return tween.key == Key::curtain && tween.to == Value(0) && tween.began == state.tick;
    });
    if (rising) state.store.erase(content[ObjectId::game].page_of(Key::curtain), Key::curtain);
    return state;
}

}  // namespace

void write_screenshot(const Session& played, const std::string& file) {
    Session session(played.shared_content(), {});
    session.replace_state(with_room_showing(played.content(), played.state()));
    const Point size = session.content().default_value(ObjectId::game, Key::resolution).point();
    const auto side = [](double pixels) {
        return static_cast<int>(std::clamp<double>(pixels, 1, limit::picture_side));
    };
    Shell shell(session, {.log_diagnostic = [](const Diagnostic& one) { print_diagnostics({one}); }});
    Canvas canvas(side(size.x), side(size.y));
    shell.resize(side(size.x), side(size.y));
    canvas.show(shell.frame());
    write_file(file, encode_png(canvas.image()));
}

}  // namespace dogear::shell
