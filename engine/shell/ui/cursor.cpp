#include "shell/ui/cursor.hpp"

namespace dogear::shell {
namespace {

CursorImage pictured_cursor(Ui& ui, const Content& content, const std::string& path, const Value* tip) {
    static constexpr double largest = 256;
    const Sprite sprite = ui.paint.pictures.sprite(path);
    if (!sprite.image || sprite.from.empty()) return {};
    const double of_game = ui.paint.screen().w * ui.paint.pixels_per_unit() /
                           content.default_value(ObjectId::game, Key::resolution).point().x;
    const double scale = std::min(of_game, largest / std::max(sprite.from.w, sprite.from.h));
    const auto scaled = [scale](double length) { return static_cast<int>(std::clamp(length * scale, 0.0, largest)); };
    const Rect to{0, 0, std::max(1, scaled(sprite.from.w)), std::max(1, scaled(sprite.from.h))};
    const DrawCommand command{
        sprite.image, sprite.from, to, to, {}, false, content.default_value(ObjectId::game, Key::smooth).truth()};
    const Point point = (tip != nullptr ? tip->point() : sprite.size * 0.5) - sprite.inset;
    return {ui.paint.cached_image(fmt::format("cursor {} {}", path, to.w),
                                  [&] { return std::make_shared<const Image>(transformed_image(command, to)); }),
            std::min(scaled(point.x), to.w - 1), std::min(scaled(point.y), to.h - 1)};
}

CursorImage drawn_cursor(Ui& ui) {
    const std::string& name = ui.cursor.name;
    std::string_view path = ui.cursor.icon;
    if (path.empty()) path = name == "wait" ? icon::hourglass : name == "talk" ? icon::talk : icon::pointer;
    const bool is_plain = path == icon::pointer;
    const bool lit = name != "pointer" && name != "wait";
    const Colour colour = lit ? ui.theme.accent : ui.theme.text;
    const int side = std::clamp(static_cast<int>((is_plain ? 28 : 36) * ui.paint.pixels_per_unit()), 22, 128);
    const int tip = is_plain ? side / 8 : side / 2;
    const auto draw = [&] { return draw_icon(path, side, colour, is_plain ? colour : clear, ui.theme.sunk()); };
    return {ui.paint.cached_image(fmt::format("cursor {} {} {}", path, side, lit), draw), tip, tip};
}

}  // namespace

CursorImage cursor_image(Ui& ui, const Content& content) {
    CursorImage cursor = pictured_cursor(ui, content, ui.cursor.picture, nullptr);
    const std::string& name = ui.cursor.name;
    for (const std::string& candidate :
         {name, std::string(name == "wait" || name == "pointer" ? "" : "hover"), std::string("pointer")}) {
        const Value* given = content.default_value(ObjectId::game, Key::cursors).find(candidate);
        if (!cursor.image && ui.cursor.icon.empty() && given != nullptr)
            cursor = pictured_cursor(ui, content, text_field(given, "picture"), given->find("tip"));
    }
    return cursor.image ? cursor : drawn_cursor(ui);
}

}  // namespace dogear::shell
