// Turns clicks on the room and on items into actions. The "hand" is the verb and item that the player has selected; the
// interfaces differ only in how a verb is selected.
#include "shell/paint/icons.hpp"
#include "shell/play/verbs.hpp"
#include "shell/shell.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

// A double click hurries the walk that its first click began, unless the target has a `double_click` handler.
bool handle_double_click(Shell& shell, ObjectId target) {
    const bool answers = target != ObjectId::none && is_offered(shell.session.world(), {"double_click", target});
    const bool just_taken = answers && shell.play.hand.item == target;
    if (!shell.ui().press.double_click ||
        (std::exchange(shell.play.last_clicked, std::nullopt) != target && !just_taken))
        return false;
    if (answers) {
        shell.session.send(input::Act{"double_click", target});
        empty_hand(shell);
    } else {
        shell.session.tick(0);
        shell.session.send(input::DoubleClick{target});
    }
    return true;
}

void click_target(Shell& shell, ObjectId target) {
    const World world = shell.session.world();
    Hand& hand = shell.play.hand;
    const RoutineId on_pick = shell.runner.content()->event(shell.runner.main_screen(), "pick");
    if (on_pick != RoutineId::none && hand.verb.empty() && hand.item == ObjectId::none &&
        world.content[target].kind != Kind::item) {
        shell.runner.start(on_pick, {target});
    } else if (const std::optional<input::Act> act = action_of_click(world, hand, target)) {
        start_action(shell, *act, target);
    } else if (takes_in_hand(world.content, hand, target)) {
        hand.item = target;
        shell.play_ui_sound("click");
    } else if (hand.item == target) {
        empty_hand(shell);
    } else {
        const Point under_pointer = shell.play.view.to_room(shell.ui().pointer.at);
        start_action(shell, input::WalkTo{world.point(target, Key::walk_to_point).value_or(under_pointer)}, target);
    }
}

// Unlike a right click, a long press looks in every interface and whatever is in the hand.
void look_by_touch(Shell& shell, ObjectId target) {
    const World world = shell.session.world();
    shell.play.looked_at = shell.name_of(target);
    if (const input::Act look{"look", target}; is_offered(world, look)) start_action(shell, look, target);
}

void select_next_verb(Shell& shell) {
    const std::vector<Verb> verbs = verbs_of(shell.session.content());
    if (verbs.empty()) return;
    const auto now = std::ranges::find(verbs, shell.play.hand.verb, &Verb::id);
    shell.play.hand = {now == verbs.end() || now + 1 == verbs.end() ? verbs[0].id : (now + 1)->id};
}

}  // namespace

void empty_hand(Shell& shell) {
    Hand& hand = shell.play.hand;
    hand = {shell.session.content().interface_rules.right_click_cycles ? hand.verb : ""};
}

bool start_action(Shell& shell, const Input& action, ObjectId target) {
    const auto* act = std::get_if<input::Act>(&action);
    const Response response = act != nullptr ? response_to(shell.session.world(), *act) : Response{};
    const bool unanswered = act != nullptr && response.routine == RoutineId::none && !response.hands_over;
    const bool started = shell.session.send(action).empty();
    // A plain click on a thing with no handler is still a walk to it, and a click on the floor needs no answer.
    if (act != nullptr && (!started || (unanswered && (act->verb != "click" || act->item != ObjectId::none))))
        shell.show_notice(started ? words::nothing_happens : words::cannot_do);
    if (started) shell.play.last_clicked = target;
    shell.play.hotspots_shown = false;
    empty_hand(shell);
    return started;
}

void point_at_target(Shell& shell, ObjectId target) {
    Ui& ui = shell.ui();
    const World world = shell.session.world();
    shell.play.pointed_at = target;
    const bool is_item = world.content[target].kind == Kind::item;
    const std::string own_cursor = is_item ? "" : world.get(target, Key::cursor).text();
    ui.cursor.name = own_cursor.empty() || shell.play.hand.item != ObjectId::none ? "hover" : own_cursor;
    if (ui.consume(Button::act) && !handle_double_click(shell, target)) click_target(shell, target);
    if (ui.consume(Button::middle) && is_offered(world, {"middle_click", target}))
        start_action(shell, input::Act{"middle_click", target}, target);
    if (ui.press.device == Device::touch && ui.consume(Button::look)) look_by_touch(shell, target);
    const bool looks =
        shell.play.hand.item == ObjectId::none && (is_item || !world.content.interface_rules.right_click_cycles);
    if (looks && ui.consume(Button::look)) start_action(shell, input::Act{"look", target}, target);
}

void point_into_room(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    const World world = shell.session.world();
    const bool cycles = world.content.interface_rules.right_click_cycles;
    if (shell.play.hand.item == ObjectId::none) {
        const Verb verb = verb_named(world.content, shell.play.hand.verb);
        ui.cursor.picture = verb.cursor;
        if (cycles && !verb.icon.empty()) ui.cursor.icon = icon_named(verb.icon);
    }
    if (shell.play.pointed_at != ObjectId::none) point_at_target(shell, shell.play.pointed_at);
    if (scene.view.viewport().contains(ui.pointer.at) && ui.consume(Button::act) &&
        !handle_double_click(shell, ObjectId::none)) {
        const Point goal = scene.view.to_room(ui.pointer.at);
        start_action(shell, input::WalkTo{{std::round(goal.x * 8) / 8, std::round(goal.y * 8) / 8}}, ObjectId::none);
    }
    if (cycles && shell.play.hand.item == ObjectId::none && ui.press.device != Device::touch &&
        ui.consume(Button::look))
        select_next_verb(shell);
}

void handle_verb_keys(Shell& shell) {
    Ui& ui = shell.ui();
    Hand& hand = shell.play.hand;
    const std::vector<Verb> verbs = verbs_of(shell.session.content());
    if (const auto others =
            ui.consume(Button::switch_hero) ? other_heroes(shell.session.world()) : std::vector<ObjectId>();
        !others.empty()) {
        const auto next = std::ranges::upper_bound(others, shell.session.world().player());
        shell.session.send(input::SwitchHero{next == others.end() ? others[0] : *next});
    }
    if (ui.consume(Button::next_verb)) select_next_verb(shell);
    if (ui.consume(Button::number) && ui.press.number < verbs.size()) hand = {verbs[ui.press.number].id};
    if (ui.consume(Button::look) || ui.consume(Button::cancel) ||
        (hand.item != ObjectId::none && ui.consume(Button::back)))
        empty_hand(shell);
}

Text sentence(Shell& shell) {
    Ui& ui = shell.ui();
    const Hand& hand = shell.play.hand;
    const ObjectId target = shell.play.pointed_at;
    const auto name = [&](ObjectId id) { return id == ObjectId::none ? "" : string_of(shell.name_of(id)); };
    const bool holds = hand.item != ObjectId::none;
    const World world = shell.session.world();
    const bool bare = hand.verb.empty() && !holds && target != ObjectId::none &&
                      (takes_in_hand(world.content, hand, target) || action_of_click(world, hand, target));
    if (bare) return shell.name_of(target);
    const Verb verb = verb_named(shell.session.content(), holds && hand.verb.empty() ? "use" : hand.verb);
    const std::string doing = ui.language.translate_text(verb.name);
    if (!holds || target == hand.item) return ui.localize(words::sentence, {doing, name(target)});
    const std::string joins = ui.language.translate_text(verb.joins.empty() ? words::joins_on : verb.joins);
    return ui.localize(words::sentence_with_item, {doing, name(hand.item), joins, name(target)});
}

}  // namespace dogear::shell
