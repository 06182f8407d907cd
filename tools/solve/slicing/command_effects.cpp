// Turns the declarations in a command's row into what one call of it may read, write and start.
#include <algorithm>

#include "solve/slicing/clauses.hpp"
#include "solve/slicing/screen_structure.hpp"

namespace dogear::solver {
namespace {

using Effect = Command::Effect;
using Owner = PropertyUse::Owner;

class CommandEffects {
public:
    CommandEffects(const ValueFlow& flow, Clause& clause, const Expr& call)
        : flow_(flow), content_(flow.content), clause_(clause), call_(call), command_(command_of(content_, call)) {}

    void note_call() {
        clause_.waits = clause_.waits || !command_.is_instant();
        const std::size_t writes_before = clause_.writes.size();
        for (const PropertyUse& use : command_.writes) note_writes(use);
        // What a command reads only in order to show something cannot affect a win.
        if (clause_.writes.size() > writes_before || command_.fails == Command::Failure::by_state) note_reads();
        note_effect();
        // The slice judges a called screen by what is on it.
        if (command_.waits == Command::Wait::player && command_.effect != Effect::calls_screen)
            clause_.always_matters = true;
    }

    void note_result() {
        note_reads();
        for (const PropertyUse& use : command_.writes) std::ranges::copy(refs(use), std::back_inserter(clause_.reads));
        if (command_.uses.clock)
            clause_.unsupported =
                fmt::format("a win may depend on the exact time, through {}(); have a timer set a flag", command_.name);
        // The search takes every request to storage to succeed.
        if (command_.uses.saves && command_.waits != Command::Wait::storage)
            clause_.unsupported = "the player's saves may decide a win";
        if (command_.uses.menu || command_.waits == Command::Wait::rarely)
            clause_.unsupported = fmt::format("the solver cannot reason about {}()", command_.name);
    }

private:
    AbstractValue argument(std::size_t i) const {
        return i < call_.operands.size() ? flow_.of(clause_.routine, call_.operands[i]) : AbstractValue{{Value()}};
    }

    // A marker is found by its name, in the room given before it.
    std::vector<ObjectId> markers(std::size_t i) const {
        const AbstractValue names = argument(i);
        std::vector<ObjectId> found;
        for (const ObjectId room : argument(i - 1).objects()) {
            std::ranges::copy_if(content_[room].children, std::back_inserter(found), [&](ObjectId id) {
                const auto is_namesake = [&](ObjectId other) { return content_[other].id == content_[id].id; };
                return content_[id].kind == Kind::marker &&
                       ((names.loose & any_text) != 0 || names.known.contains(content_[id].id) ||
                        std::ranges::any_of(names.objects(), is_namesake));
            });
        }
        return found;
    }

    std::vector<ObjectId> owners(const PropertyUse& use) const {
        if (use.of == Owner::game) return {ObjectId::game};
        if (use.of == Owner::player) return flow_.heroes();
        if (const auto i = use.argument()) {
            const Type::Form form = command_.parameters[*i].type.form;
            if (form == Type::Form::marker) return markers(*i);
            return (form == Type::Form::list ? argument(*i).entries() : argument(*i)).objects();
        }
        std::vector<ObjectId> everyone;
        for (std::size_t id = 0; id < content_.objects.size(); ++id) everyone.push_back(static_cast<ObjectId>(id));
        return everyone;
    }

    std::vector<PropertyRef> refs(const PropertyUse& use) const {
        std::vector<PropertyRef> found = flow_.named_by({&content_[clause_.routine], &call_}, use);
        for (const Key key : use.keys) {
            for (const ObjectId id : owners(use)) {
                if (property(key).belongs_to(content_[id].kind)) found.push_back({id, key});
            }
        }
        return found;
    }

    void note_reads() {
        for (const PropertyUse& use : command_.reads) {
            for (const PropertyRef ref : refs(use)) note_read(flow_, clause_, ref);
        }
    }

    void note_writes(const PropertyUse& use) {
        for (const PropertyRef ref : refs(use)) {
            if (!has_trait(ref.key, trait::incidental)) note_write(flow_, clause_, ref);
        }
        if (use.change == PropertyUse::Change::resets) {
            for (const ObjectId id : owners(use)) note_reset(id);
        }
        if (use.keys != std::vector{Key::position} || use.of != Owner::first) return;
        const Expr& who = call_.operands[0];
        const bool is_player = who.op == Expr::Op::property && who.key == Key::player;
        clause_.walks_player = is_player && command_.writes.size() == 1;
        clause_.walks_another = command_.effect == Effect::walks && !is_player &&
                                (flow_.heroes().size() != 1 || owners(use) != flow_.heroes());
    }

    void note_reset(ObjectId id) {
        const Object& object = content_[id];
        const auto forget = [&](Key key) {
            clause_.writes.push_back(clause_.forgets.emplace_back(PropertyRef{id, key}));
        };
        for (const PropertyValue& setting : object.defaults) {
            if (is_custom(setting.key)) forget(setting.key);
        }
        for (const Property& row : properties()) {
            if (row.belongs_to(object.kind) && row.saved() && row.key != Key::stacks) forget(row.key);
        }
        for (const ObjectId child : object.children) note_reset(child);
        if (object.kind != Kind::character) return;
        for (const ObjectId item : content_.all(Kind::item)) clause_.writes.push_back({item, Key::stacks});
    }

    // The room changes only if the call may replace the player, or move a hero or someone whom a hero follows.
    void note_room_change() {
        const std::vector<ObjectId> heroes = flow_.heroes();
        const auto is_moved = [&](ObjectId who) {
            return std::ranges::count(clause_.writes, PropertyRef{who, Key::room}) > 0;
        };
        const auto is_of_argument = [](const PropertyUse& use) { return use.argument().has_value(); };
        if (std::ranges::all_of(command_.writes, is_of_argument) && std::ranges::none_of(heroes, is_moved)) return;
        clause_.always_matters = clause_.travels = true;
        for (const ObjectId hero : heroes) note_write(flow_, clause_, {hero, Key::room});
        for (std::size_t i = 1; i < command_.parameters.size(); ++i) {
            if (command_.parameters[i].type.form == Type::Form::marker && argument(i).known.contains(Value()))
                clause_.enters_unmarked = argument(i - 1).objects();
        }
    }

    void note_dialog(ObjectId dialog) {
        if (content_[dialog].kind != Kind::dialog) return;
        if (const RoutineId start = content_.event(dialog, "start"); start != RoutineId::none)
            clause_.calls.push_back(start);
        for (const ObjectId option : content_[dialog].children) clause_.calls.push_back(content_[option].option);
    }

    std::vector<ObjectId> screens_given() const {
        std::vector<ObjectId> screens = argument(0).objects();
        std::erase_if(screens, [this](ObjectId id) { return content_[id].kind != Kind::screen; });
        return screens;
    }

    // The handler runs only if the screen was not shown, or hidden, already.
    void note_screen_event(std::string_view event) {
        for (const ObjectId screen : screens_given()) {
            const RoutineId handler = content_.event(screen, event);
            if (handler == RoutineId::none) continue;
            clause_.calls.push_back(handler);
            clause_.reads.push_back({screen, Key::shown});
            clause_.runs_waiting_handler = clause_.runs_waiting_handler || content_[handler].waits;
        }
    }

    void note_screen_call() {
        for (const ObjectId screen : screens_given()) {
            clause_.calls_screens.push_back(screen);
            std::ranges::copy(responses_of(content_, screen), std::back_inserter(clause_.calls));
            for (const RoutineId handler : {content_.event(screen, "show"), content_.event(screen, "hide")}) {
                if (handler != RoutineId::none) clause_.calls.push_back(handler);
            }
        }
    }

    void note_effect() {
        switch (command_.effect) {
            case Effect::shows_screen: return note_screen_event("show");
            case Effect::hides_screen: return note_screen_event("hide");
            case Effect::calls_screen: return note_screen_call();
            case Effect::closes_screen: clause_.closes_screen = true; return;
            case Effect::none:
            case Effect::walks: return;
            case Effect::stops_timer: clause_.timers.merge(argument(0)); return;
            case Effect::changes_room: return note_room_change();
            case Effect::starts_timer:
                clause_.timers.merge(argument(0));
                std::ranges::copy(timeouts(content_, argument(0)), std::back_inserter(clause_.spawns));
                return;
            case Effect::runs_dialog:
                for (const ObjectId dialog : argument(0).objects()) note_dialog(dialog);
                break;
            case Effect::loads_save: clause_.unsupported = "a script loads a save, which may hold anything"; break;
            case Effect::ends_dialog:
            case Effect::ends_game: break;
        }
        clause_.always_matters = true;
    }

    const ValueFlow& flow_;
    const Content& content_;
    Clause& clause_;
    const Expr& call_;
    const Command& command_;
};

}  // namespace

void note_command(const ValueFlow& flow, Clause& clause, const Expr& call) {
    CommandEffects(flow, clause, call).note_call();
}

void note_result(const ValueFlow& flow, Clause& clause, const Expr& call) {
    CommandEffects(flow, clause, call).note_result();
}

void note_write(const ValueFlow& flow, Clause& clause, PropertyRef ref) {
    const Content& content = flow.content;
    if (std::ranges::count(clause.writes, ref) > 0) return;
    clause.writes.push_back(ref);
    if (ref.key == Key::stacks) {
        clause.writes.push_back({ref.object, Key::found});
        const auto tied = content.props_by_item.equal_range(ref.object);
        for (auto prop = tied.first; prop != tied.second; ++prop) clause.writes.push_back({prop->second, Key::visible});
    }
    if (ref.key != Key::room) return;
    clause.writes.insert(clause.writes.end(), {{ref.object, Key::previous_room}, {ref.object, Key::position}});
    for (const ObjectId who : content.all(Kind::character)) {
        if (flow.of({who, Key::follow}).known.contains(ref.object)) note_write(flow, clause, {who, Key::room});
    }
}

void note_read(const ValueFlow& flow, Clause& clause, PropertyRef ref) {
    const Content& content = flow.content;
    clause.reads.push_back(ref);
    if (ref.key == Key::inventory) {
        for (const ObjectId item : content.all(Kind::item)) clause.reads.push_back({item, Key::stacks});
    }
    // Any stroll ends the `animation` of a hero or follower.
    const bool ends_by_walking = ref.key == Key::animation && is_in_party(flow, ref.object);
    if (has_trait(ref.key, trait::incidental) || is_party_position(flow, ref) || ends_by_walking) {
        clause.unsupported =
            fmt::format("a win may depend on {}, which the solver does not follow exactly; test a flag or use a region",
                        content.path(ref.object, ref.key));
    }
}

bool is_in_party(const ValueFlow& flow, ObjectId who) {
    if (flow.content[who].kind != Kind::character) return false;
    return flow.of({ObjectId::game, Key::player}).known.contains(who) || !flow.of({who, Key::follow}).objects().empty();
}

bool is_party_position(const ValueFlow& flow, PropertyRef ref) {
    return ref.key == Key::position && is_in_party(flow, ref.object);
}

std::vector<RoutineId> timeouts(const Content& content, const AbstractValue& name) {
    constexpr std::string_view prefix = "timeout ";
    std::vector<RoutineId> found;
    for (const Object& object : content.objects) {
        for (const Handler& handler : object.handlers) {
            if (handler.trigger.starts_with(prefix) &&
                (name.loose != 0 || name.known.contains(handler.trigger.substr(prefix.size()))))
                found.push_back(handler.routine);
        }
    }
    return found;
}

}  // namespace dogear::solver
