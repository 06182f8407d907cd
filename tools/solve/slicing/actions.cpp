// Chooses which of the player's actions the search must try.
#include <algorithm>

#include "sim/interaction/verbs.hpp"
#include "solve/slicing/slice.hpp"

namespace dogear::solver {
namespace {

Key count_of(const std::string& verb) {
    if (verb == "look") return Key::times_right_clicked;
    if (verb == "double_click") return Key::times_double_clicked;
    return verb == "middle_click" ? Key::times_middle_clicked : Key::times_clicked;
}

// The rooms in which a character or item may answer differently: each that has fallbacks, or a handler of its own for
// this target, and one more to stand for all the rest.
std::vector<ObjectId> rooms_to_try(const Content& content, ObjectId target) {
    std::set<ObjectId> with_handlers;
    for (const Handler& handler : content[target].handlers) with_handlers.insert(handler.room);
    // Two items combine in either order, so the handler may be filed under the other one.
    for (const ObjectId item : content.all(Kind::item)) {
        for (const Handler& handler : content[item].handlers) {
            if (handler.item == target || handler.item == any_item) with_handlers.insert(handler.room);
        }
    }
    std::vector<ObjectId> rooms;
    bool has_plain_room = false;
    for (const ObjectId room : content.all(Kind::room)) {
        const bool differs =
            with_handlers.contains(room) || std::ranges::any_of(content[room].handlers, &Handler::is_verb);
        if (differs || !std::exchange(has_plain_room, true)) rooms.push_back(room);
    }
    return rooms;
}

}  // namespace

std::vector<Interaction> all_interactions(const Content& content, const Budget& budget) {
    // These hold every verb that the interface can send. Whether it does send one is for `step` to say in each state.
    std::set<std::string> joining{"use"};
    std::set<std::string> alone{"click", "look", "use", "middle_click", "double_click"};
    for (const std::string& verb : verb_buttons(content)) {
        alone.insert(verb);
        if (takes_an_item(content, verb)) joining.insert(verb);
    }
    std::vector<Interaction> interactions;
    State state;
    const auto set = [&](Key key, ObjectId value) {
        state.store.exchange(content[ObjectId::game].page_of(key), key, value);
    };
    for (std::size_t number = 0; number < content.objects.size(); ++number) {
        const auto target = static_cast<ObjectId>(number);
        const Object& object = content[target];
        if (!among(object.kind, kinds::target)) continue;
        const std::size_t first = interactions.size();
        for (const std::string& verb : alone) interactions.push_back({{verb, target}});
        for (const std::string& verb : joining) {
            for (const ObjectId item : content.all(Kind::item)) interactions.push_back({{verb, target, item}});
        }
        constexpr std::size_t most_interactions = 5'000'000;
        if (interactions.size() > most_interactions)
            throw NoProof{"the game has more than 5 million pairs of item and target"};
        // With the target as the player nothing is handed over, so the fallbacks show.
        if (object.kind == Kind::character) set(Key::player, target);
        for (const ObjectId room :
             object.parent == ObjectId::none ? rooms_to_try(content, target) : std::vector{object.parent}) {
            set(Key::room, room);
            for (Interaction& interaction : std::span(interactions).subspan(first)) {
                const Response response = response_to({content, state}, interaction.act);
                const RoutineId answer = response.routine;
                interaction.swapped = interaction.swapped || response.swapped;
                if (answer != RoutineId::none && std::ranges::count(interaction.handlers, answer) == 0)
                    interaction.handlers.push_back(answer);
            }
            budget.check_time();
        }
    }
    // So that a play names two items in the order that their handler does.
    std::ranges::stable_sort(interactions, {}, &Interaction::swapped);
    return interactions;
}

void Slice::choose_acts(const std::vector<Interaction>& interactions) {
    const std::vector<ObjectId> heroes = flow.heroes();
    const auto counts = [this](RoutineId id) { return changes(id) || endless_.contains(id); };
    const bool unreachable_matters = counts(content.event(ObjectId::game, "unreachable")) && !tracked_rooms.empty();
    std::vector<ObjectId> bare_rooms;
    std::ranges::copy_if(divided_rooms_, std::back_inserter(bare_rooms),
                         [this](ObjectId room) { return !has_ground(room); });
    std::set<PropertyRef> counted;  // click counts raised by an action that does nothing else, of which one is enough
    for (const Interaction& interaction : interactions) {
        const input::Act& act = interaction.act;
        const Object& target = content[act.target];
        const bool with_item = act.item != ObjectId::none;
        const PropertyRef count{act.target, count_of(act.verb)};
        const bool hands_over = with_item && heroes.size() > 1 && std::ranges::count(heroes, act.target) > 0 &&
                                matters({act.item, Key::stacks});
        const bool may_be_cut_off = unreachable_matters && target.kind != Kind::item &&
                                    (target.kind == Kind::character || tracked_rooms.contains(target.parent));
        const bool answered = std::ranges::any_of(interaction.handlers, counts);
        const auto has_point = [&] {
            return target.kind != Kind::item &&
                   !flow.of({act.target, Key::walk_to_point}).only(type_bit(Value::Type::none));
        };
        const auto is_in = [&](ObjectId room) {
            return target.kind == Kind::character ? may_be_in(act.target, room) : room == target.parent;
        };
        // In a room with no walkable areas, the target's walk_to_point may be one that no stroll reaches.
        const bool leads_off_the_floor =
            !with_item && act.verb != "look" && std::ranges::any_of(bare_rooms, is_in) && has_point();
        if (!answered && !hands_over && !may_be_cut_off && !leads_off_the_floor) {
            if (!matters(count) || counted.contains(count)) continue;
            const auto significant = [this](RoutineId id) { return is_significant(id); };
            const bool always_sent = !content.interface_rules.plain_click_walks && target.kind != Kind::item &&
                                     !with_item && (act.verb == "click" || act.verb == "look");
            if (always_sent && tracked_rooms.empty() && std::ranges::none_of(interaction.handlers, significant))
                counted.insert(count);
        }
        actions.push_back({act, target.parent});
        handlers_.insert(handlers_.end(), interaction.handlers.begin(), interaction.handlers.end());
        if (with_item) want({act.item, Key::stacks});
        if (target.kind == Kind::item) {
            want({act.target, Key::stacks});
            continue;
        }
        want({act.target, Key::visible});
        want({act.target, Key::clickable});
        if (target.kind == Kind::prop) want({act.target, Key::attached_to});
        if (target.kind == Kind::character) want({act.target, Key::room});
        for (const ObjectId room :
             target.kind == Kind::character ? content.all(Kind::room) : std::vector{target.parent}) {
            if (!is_in(room)) continue;
            for (const PropertyRef ref : occlusion.properties_deciding(act.target, room)) want(ref);
        }
        if (!std::ranges::any_of(tracked_rooms, is_in) || !has_point()) continue;
        want({act.target, Key::walk_to_point});
        // In a room of one patch, it does not matter where in it the hero ends up.
        if (target.kind != Kind::character || (!roams(act.target) && std::ranges::any_of(divided_rooms_, is_in)))
            want({act.target, Key::position});
    }
}

ObjectId Slice::permanent_option(ObjectId dialog) const {
    const World world{content, start_};
    for (const ObjectId option : content[dialog].children) {
        const Routine& routine = content[content[option].option];
        const auto stays = [&](Key key, bool value) {
            return !is_written({option, key}) && world.get(option, key) == Value(value);
        };
        if (!routine.condition && !routine.once && stays(Key::enabled, true) && stays(Key::retired, false))
            return option;
    }
    return ObjectId::none;
}

// Small talk is an option that changes nothing, on a menu that would stay open without it.
void Slice::choose_options(bool thorough) {
    for (const ObjectId dialog : content.all(Kind::dialog)) {
        const bool stays_open = permanent_option(dialog) != ObjectId::none;
        for (const ObjectId option : content[dialog].children) {
            const RoutineId id = content[option].option;
            const bool small_talk = stays_open && !is_significant(id) && !matters({option, Key::used}) &&
                                    !matters({option, Key::used_times});
            if (small_talk && !thorough) continue;
            actions.push_back({input::Choose{content[option].id}, ObjectId::none, option});
            need(clauses.end(id) - 1);
            want({option, Key::enabled});
            want({option, Key::retired});
            if (content[id].once && !small_talk) want({option, Key::used});
        }
    }
}

void Slice::choose_other_actions() {
    constexpr std::size_t for_any_list = 64;  // the search gives up if it meets a longer menu
    bool prompts = false;
    for (const Site call : flow.calls()) {
        const CommandRole role = flow.command(call).role;
        if (role == CommandRole::choose)
            answers_tried = std::max(answers_tried, most_answers(flow, call).value_or(for_any_list));
        prompts = prompts || role == CommandRole::prompt;
    }
    for (std::size_t i = 0; i < answers_tried; ++i) actions.push_back({input::Choose{std::to_string(i)}});
    if (prompts) actions.push_back({input::Answer{""}});
    for (const ObjectId who : flow.heroes()) {
        if (flow.of({who, Key::playable}).known != Values{false}) actions.push_back({input::SwitchHero{who}});
    }
    for (std::size_t i = 0; i < processes.size(); ++i) actions.push_back({.input = input::Tick{}, .process = i});
    if (!processes.empty()) actions.push_back({.input = input::Tick{}, .resumes = true});
}

}  // namespace dogear::solver
