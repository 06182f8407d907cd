// Draws the layers, as they come, stay and go.
#include "media/pictures/image_files.hpp"
#include "shell/interface/layers.hpp"
#include "shell/shell.hpp"
#include "shell/ui/text_field.hpp"
#include "shell/widgets/draw_widgets.hpp"

namespace dogear::shell {
namespace {

// Draws a layer that is from 0, gone, to 1, wholly there. One that slides starts just outside the picture.
void draw_part_way(Painter& paint, const Look& look, const DrawList& picture, double shown) {
    const double eased = 1 - (1 - shown) * (1 - shown);
    const bool slides = look.slides != Point{};
    paint.replay(picture, Point{look.slides.x * paint.screen().w, look.slides.y * paint.screen().h} * (eased - 1),
                 slides ? 1 : shown);
    if (shown < 1) paint.redraw_in(0);
}

}  // namespace

ImagePtr ScreenLayers::thumbnail(const std::string& slot) {
    constexpr std::size_t most_kept = 48;
    if (thumbnails_.size() > most_kept) thumbnails_.clear();
    const auto [entry, is_new] = thumbnails_.try_emplace(slot);
    try {
        if (is_new) entry->second = std::make_shared<Image>(decode_image(shell_.session.thumbnail(slot)));
    } catch (const std::exception&) {
        return nullptr;  // a save needs no picture
    }
    return entry->second;
}

void ScreenLayers::draw_field(const Widget& field) {
    const Look& look = field.look;
    std::string text = field.bound.text();
    const TextFieldLook colours{look.text, faded(look.text.colour, 0.4), look.accent, faded(look.accent, 0.4),
                                field.max_length};
    if (text_field(shell_.ui(), field.inside, text, fields_[field.key], colours, field.text,
                   memory_.typing == field.key))
        typed_ = {field.key, text};
}

void ScreenLayers::draw_layer(const Layer& layer, bool is_frame, bool had_menu) {
    Ui& ui = shell_.ui();
    ui.accepts_input = layer.active;
    const WidgetPainter painter{ui, [this](const std::string& slot) { return thumbnail(slot); },
                                [this](const Widget& field) { draw_field(field); }};
    if (!is_frame) return painter.draw(layer.root);

    const Look& look = layer.root.look;
    const bool over_menu = layer.is_menu && interface_->control(layer.screen).fixed(Attr::over_menu) == Value(true);
    auto [entry, is_new] = presences_.try_emplace(layer.screen);
    Presence& presence = entry->second;
    if (is_new || presence.left > 0) {
        // One menu takes another's place at once, or the room would flash between them.
        const bool at_once =
            !has_drawn_ || !look.fades || shell_.settings.reduced_motion || (layer.is_menu && had_menu && !over_menu);
        presence = {at_once ? -HUGE_VAL : shell_.clock};
    }
    presence.look = look;
    if (!layer.modal) presence.look.shade = clear;
    presence.is_menu = layer.is_menu;
    presence.over_menu = over_menu;
    const double shown =
        look.transition_time > 0 ? std::min(1.0, (shell_.clock - presence.since) / look.transition_time) : 1;
    ui.paint.fill(ui.paint.screen(), faded(presence.look.shade, shown));
    presence.picture = ui.paint.capture([&] { painter.draw(layer.root); });
    draw_part_way(ui.paint, look, presence.picture, shown);
}

// A screen that has gone can no longer be built, so its last picture is what fades out.
void ScreenLayers::draw_departed() {
    Painter& paint = shell_.ui().paint;
    const bool has_menu = std::ranges::any_of(layers_, &Layer::is_menu);
    for (auto entry = presences_.begin(); entry != presences_.end();) {
        Presence& presence = entry->second;
        const bool in_view = std::ranges::count(layers_, entry->first, &Layer::screen) > 0;
        if (!in_view && presence.left == 0) presence.left = std::max(shell_.clock, 1e-9);
        const double lasts = presence.look.fades && !shell_.settings.reduced_motion ? presence.look.transition_time : 0;
        const double shown =
            lasts > 0 && (!has_menu || presence.over_menu) ? 1 - (shell_.clock - presence.left) / lasts : 0;
        if (!in_view && shown > 0) {
            paint.fill(paint.screen(), faded(presence.look.shade, shown));
            draw_part_way(paint, presence.look, presence.picture, std::min(shown, 0.999));
        }
        entry = in_view || shown > 0 ? std::next(entry) : presences_.erase(entry);
    }
}

void ScreenLayers::draw(bool is_frame) {
    Ui& ui = shell_.ui();
    const bool had_menu = std::ranges::any_of(
        presences_, [](const auto& entry) { return entry.second.is_menu && entry.second.left == 0; });
    for (const Layer& layer : layers_) draw_layer(layer, is_frame, had_menu);
    ui.accepts_input = true;
    if (!is_frame) return;
    draw_departed();
    has_drawn_ = true;
    if (!carried_ || !ui.paint.screen().contains(ui.pointer.at)) return;

    // Dragged, it keeps its place under the pointer. Carried, it sits beside the pointer and hides no target.
    const bool dragged = grab_ && grab_->moved && ui.pointer.grabbed_at;
    const Point corner{carried_->rect.x, carried_->rect.y};
    const DrawList picture = ui.paint.capture([&] {
        WidgetPainter{ui, [](const std::string&) { return nullptr; }, [](const Widget&) {}}.draw(*carried_);
    });
    ui.paint.replay(picture, ui.pointer.at - (dragged ? *ui.pointer.grabbed_at : corner - Point{14, 14}), 0.85);
}

RectF ScreenLayers::draw_label(std::string_view style, const Text& text,
                               const std::function<RectF(Point size)>& place) {
    Ui& ui = shell_.ui();
    Widget label = styled_label(stylist(), style, text);
    WidgetLayout layout{ui, ui.paint.screen()};
    layout.arrange(label, place(layout.size_of(label)));
    WidgetPainter{ui}.draw(label);
    return label.rect;
}

}  // namespace dogear::shell
