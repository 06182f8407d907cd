// The screens that are in view, the game's and the interface's together, as layers from back to front.
//
// Each pass of the shell calls arrange(), draw() and handle_press(), in that order. A press on a control becomes an
// Input for the session or for the InterfaceRunner, whichever the control's screen belongs to.
#pragma once

#include "shell/play/caption_placer.hpp"
#include "shell/ui/text_editing.hpp"
#include "shell/widgets/build_widgets.hpp"
#include "shell/widgets/layout.hpp"

namespace dogear::shell {

class Shell;

// Screens in game/screens are at 0 unless they say otherwise. The interface's bars are below `called`, and what speaks
// or asks is above it.
namespace layer_order {
constexpr std::int64_t under_bars = 5, bars = 10, called = 20, menus = 10'000;
}

class ScreenLayers {
public:
    explicit ScreenLayers(Shell& shell) : shell_(shell) {}

    // layers.cpp
    // Forgets what it remembers by id, but for how far lists are scrolled. Call it when the content has changed.
    void reset();
    // The look of the game's `interface`, which says where the room goes.
    Look main_look();
    // Builds and lays out the layers, and finds what is under the pointer. `scene` is null unless the room is in view.
    void arrange(const Scene* scene);
    // The item or character that the control under the pointer stands for, or none.
    ObjectId pointed_target() const { return hit_.widget != nullptr ? hit_.widget->target : ObjectId::none; }
    ControlRef pointed_control() const { return hit_.widget != nullptr ? hit_.widget->key.ref() : ControlRef{}; }
    Text tooltip() const { return hit_.tipped != nullptr && !memory_.carried ? hit_.tipped->tooltip : Text(); }
    // Visits each screen of the latest pass, from back to front, and says whether it takes input.
    void for_each_screen(const std::function<void(const Widget& root, bool active)>& visit) const {
        for (const Layer& layer : layers_) visit(layer.root, layer.active);
    }

    // layers_draw.cpp. `is_frame` is false for a pass whose drawing is thrown away.
    void draw(bool is_frame);
    // Draws a label in a style, where `place` puts a rectangle of its size. Returns that.
    RectF draw_label(std::string_view style, const Text& text, const std::function<RectF(Point size)>& place);
    void forget_thumbnails() { thumbnails_.clear(); }

    // layers_input.cpp
    void handle_press();
    // For the on-screen keyboard, which a gamepad opens on a field.
    std::string keyboard_text() const { return keyboard_for_ ? keyboard_for_->bound.text() : ""; }
    void finish_keyboard(const std::string& text);

private:
    struct Layer {
        ObjectId screen = ObjectId::none;
        std::int64_t order = 0;
        bool active = false;  // it takes input
        bool modal = false;   // nothing behind it does
        bool is_menu = false;
        Widget root{};
    };
    // What is at a point. These point into the layers, and last for one pass.
    struct Hit {
        const Layer* layer = nullptr;
        const Widget* widget = nullptr;    // that can be pressed
        const Widget* tipped = nullptr;    // that has a tooltip
        const Widget* scroller = nullptr;  // that has more than it shows
    };
    // A place that the keyboard's focus can go. It may have been scrolled out of view.
    struct Stop {
        const Widget* widget = nullptr;
        const Widget* scroller = nullptr;
    };
    // What a mouse button or a finger that is held down has taken hold of.
    struct Grab {
        enum class Kind : std::uint8_t { nothing, slider, scroll_bar, swipe, drag };
        Kind kind = Kind::nothing;
        Widget widget{};  // as it was then, so that a slider that changes the layout does not slip away
        double offset = 0;
        bool moved = false;
    };
    // A layer's latest picture, for its transitions.
    struct Presence {
        double since = 0;
        double left = 0;  // when it went out of view, or 0
        Look look{};
        DrawList picture{};
        bool is_menu = false;
        bool over_menu = false;
    };

    // layers.cpp
    bool is_games(ObjectId id) const;
    const Content& content_of(ObjectId id) const;
    Stylist stylist() const;
    void with_builder(bool of_game, const std::function<void(WidgetBuilder&)>& use);
    std::vector<Layer> layers_in_view() const;
    bool build(Layer& layer, const Scene* scene);
    RectF space_for(ObjectId screen);
    void keep_clear_of_bars(const Scene* scene);
    void keep_speech_clear(const Scene* scene);

    // layers_focus.cpp
    bool is_usable(const Layer& layer, const Widget& widget) const;
    bool find_hit(const Layer& layer, const Widget& widget, Point at, Hit& hit) const;
    Hit hit_at(Point at) const;
    void note_layers();
    void note_widgets(const Layer& layer, const Widget& widget, const Widget* scroller);
    void choose_typing_field();
    bool move_focus_within_scroller();
    void focus_first_item();
    const Widget* usable_widget(const WidgetKey& key) const;

    // layers_draw.cpp
    void draw_layer(const Layer& layer, bool is_frame, bool had_menu);
    void draw_departed();
    void draw_field(const Widget& field);
    ImagePtr thumbnail(const std::string& slot);

    // layers_input.cpp
    // Returns false if the game refused it.
    bool send(ObjectId control, const Input& input);
    void fill(const WidgetKey& key, Value value);
    bool handle_key();
    bool run_key_handler(const Layer& layer, const std::string& key);
    bool handle_scrolling();
    void handle_slider_keys(const Widget& slider);
    void submit_field();
    void press_widget(const Widget& widget);
    void play_sound_of(const Widget& widget);

    // layers_drag.cpp
    void begin_grab();
    void follow_grab();
    void pick_up(const Widget& widget);
    bool handle_carrying();

    Shell& shell_;
    std::shared_ptr<const Content> interface_;  // whose ids are remembered below
    std::vector<Layer> layers_;
    Hit hit_;
    std::vector<Stop> stops_;
    std::set<ObjectId> were_active_;  // the screens that took input in the last pass
    WidgetMemory memory_;
    std::map<ObjectId, CaptionPlacer> placers_;
    std::map<ObjectId, Presence> presences_;
    bool has_drawn_ = false;
    std::map<std::string, ImagePtr> thumbnails_;
    std::set<ObjectId> beside_bars_;  // the game's screens that would otherwise lie under a button of the bars
    std::set<std::string> reported_;
    std::map<WidgetKey, TextFieldState> fields_;
    std::optional<std::pair<WidgetKey, Value>> typed_;  // in this pass
    std::optional<WidgetKey> last_filled_;
    std::optional<Widget> keyboard_for_;
    std::optional<Grab> grab_;
    std::optional<Widget> carried_;
};

}  // namespace dogear::shell
