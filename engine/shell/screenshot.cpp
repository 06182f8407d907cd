#include <filesystem>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "shell/paint/canvas.hpp"
#include "shell/shell.hpp"
#include "shell/window.hpp"

namespace dogear::shell {

void write_screenshot(Session& session, const std::string& file) {
    const Point size = session.content().standard(ObjectId::game, Key::resolution).point();
    const auto side = [](double pixels) {
        return static_cast<int>(std::clamp<double>(pixels, 1, limit::picture_side));
    };
    Shell shell(session, {.complain = [](const Diagnostic& one) { print_diagnostics({one}); }});
    Canvas canvas(side(size.x), side(size.y));
    shell.resize(side(size.x), side(size.y));
    canvas.show(shell.frame());
    write_file(file, encode_png(canvas.image()));
}

std::string sample_game() {
    const std::string installed = installed_path("sample");
    std::error_code absent;
    return std::filesystem::exists(installed, absent) ? installed : DOGEAR_CHECKOUT;
}

}  // namespace dogear::shell
