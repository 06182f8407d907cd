// What each command means to the slice. One that is not named here is trusted only if it is just for show.
#include <algorithm>

#include "solve/clauses.hpp"

namespace dogear::solver {
namespace {

class CommandNotes {
public:
    CommandNotes(const Guesses& guesses, Clause& clause, const Expr& call)
        : guesses_(guesses), content_(guesses.content), clause_(clause), call_(call), name_(guesses.command(call)) {}

    void note_call() {
        const Command& command = content_.commands[call_.index];
        clause_.waits = clause_.waits || !command.is_instant();
        if (items() || movement() || travel() || flow() || for_show()) return;
        if (is({"append",
                "remove",
                "len",
                "keys",
                "random",
                "pick",
                "min",
                "max",
                "abs",
                "floor",
                "round",
                "ending",
                "choices",
                "find_path",
                "distance",
                "timer_left",
                "has_save",
                "saves_count",
                "get_saves_descriptions",
                "save_game",
                "stop_timer"}))
            return;
        clause_.decisive = clause_.decisive || true;
        clause_.obstacle = fmt::format("the solver cannot reason about {}()", name_);
    }

    void note_result() {
        if (is({"prompt"})) clause_.obstacle = "typed text may decide a win";
        if (is({"timer_left"})) clause_.obstacle = "a timer may decide a win";
        if (is({"has_save", "saves_count", "get_saves_descriptions"}))
            clause_.obstacle = "the player's saves may decide a win";
        if (is({"choices"})) clause_.obstacle = "the solver cannot reason about choices()";
        if (is({"walk"})) each(0, [&](ObjectId who) { clause_.reads.push_back({who, Key::position}); });
        if (is({"find_path", "distance"})) {
            read_place(0);
            read_place(1);
        }
        if (!is({"walk", "find_path"})) return;
        for (const ObjectId room : content_.all(Kind::room)) {
            for (const ObjectId child : content_[room].children) read_ground(child);
        }
    }

private:
    bool is(std::initializer_list<std::string_view> names) const {
        return std::ranges::find(names, name_) != names.end();
    }
    Guess argument(std::size_t i) const {
        return i < call_.operands.size() ? guesses_.of(clause_.routine, call_.operands[i]) : Guess{{Value()}};
    }
    void each(std::size_t i, const std::function<void(ObjectId)>& visit) const {
        for (const ObjectId id : argument(i).objects()) visit(id);
    }
    void write(ObjectId id, std::initializer_list<Key> keys) {
        for (const Key key : keys) clause_.writes.push_back({id, key});
    }
    void read_place(std::size_t i) {
        each(i, [&](ObjectId id) {
            note_read(guesses_, clause_, {id, Key::position});
            clause_.reads.push_back({id, Key::walk_to_point});
        });
    }
    void read_ground(ObjectId id) {
        const Kind kind = content_[id].kind;
        const bool blocks = kind == Kind::prop && guesses_.of({id, Key::obstacle}).known != Values{List{}};
        if (!blocks && kind != Kind::walkable_area) return;
        for (const Key key :
             {Key::position, Key::polygon, Key::holes, Key::obstacle, blocks ? Key::visible : Key::enabled})
            clause_.reads.push_back({id, key});
    }

    bool items() {
        if (!is({"add_item", "remove_item", "give_item", "has_item", "item_count"})) return false;
        const bool gives = is({"add_item", "give_item"});
        each(0, [&](ObjectId item) {
            clause_.reads.push_back({item, Key::stacks});
            if (gives || is({"remove_item"})) write(item, {Key::stacks});
            if (!gives) return;
            write(item, {Key::found});
            const auto tied = content_.props_by_item.equal_range(item);
            for (auto prop = tied.first; prop != tied.second; ++prop) write(prop->second, {Key::visible});
        });
        return true;
    }

    bool movement() {
        if (!is({"walk", "wander", "move"})) return false;
        each(0, [&](ObjectId who) { write(who, {Key::position}); });
        const Expr& who = call_.operands[0];
        clause_.walks_player = who.op == Expr::Op::property && who.key == Key::player;
        each(0, [&](ObjectId id) {
            const bool only_hero = guesses_.heroes() == std::vector{id};
            clause_.walks_another = clause_.walks_another || (!is({"move"}) && !only_hero && !clause_.walks_player);
        });
        read_place(1);
        return true;
    }

    void move_to_rooms(ObjectId who) {
        write(who, {Key::room, Key::previous_room, Key::position});
        for (const ObjectId other : content_.all(Kind::character)) {
            if (!guesses_.of({other, Key::follow}).objects().empty())
                write(other, {Key::room, Key::previous_room, Key::position});
        }
    }

    void reset(ObjectId id) {
        const Object& object = content_[id];
        for (const Setting& setting : object.defaults) {
            if (is_custom(setting.key)) clause_.forgets.push_back({id, setting.key});
        }
        for (const Property& row : properties()) {
            if (row.belongs_to(object.kind) && row.saved() && row.key != Key::stacks)
                clause_.forgets.push_back({id, row.key});
        }
        for (const ObjectId child : object.children) reset(child);
        if (object.kind != Kind::character) return;
        for (const ObjectId item : content_.all(Kind::item)) write(item, {Key::stacks});
    }

    bool travel() {
        if (is({"reset"})) {
            each(0, [&](ObjectId id) { reset(id); });
            clause_.writes.insert(clause_.writes.end(), clause_.forgets.begin(), clause_.forgets.end());
            return true;
        }
        if (!is({"goto", "place", "switch_to"})) return false;
        bool moves_player = !is({"place"});
        if (is({"place"})) {
            each(0, [&](ObjectId who) {
                move_to_rooms(who);
                for (const ObjectId hero : guesses_.heroes())
                    moves_player = moves_player || hero == who || !guesses_.of({hero, Key::follow}).objects().empty();
            });
        }
        if (!moves_player) return true;
        clause_.decisive = clause_.travels = true;
        for (const ObjectId hero : guesses_.heroes()) move_to_rooms(hero);
        if (is({"switch_to"})) return true;
        const std::size_t room = is({"place"}) ? 1 : 0;
        read_place(room + 1);
        if (argument(room + 1).known.contains(Value())) clause_.enters_unmarked = argument(room).objects();
        return true;
    }

    bool flow() {
        if (is({"start_timer"})) {
            for (const RoutineId handler : timeouts(content_, argument(0))) clause_.spawns.push_back(handler);
            return true;
        }
        if (is({"start_dialog"})) {
            each(0, [&](ObjectId dialog) {
                if (const RoutineId start = content_.event(dialog, "start"); start != RoutineId::none)
                    clause_.calls.push_back(start);
                for (const ObjectId option : content_[dialog].children)
                    clause_.calls.push_back(content_[option].option);
            });
        }
        if (is({"load_game"})) clause_.obstacle = "a script loads a save, which may hold anything";
        const bool decides =
            is({"start_dialog", "stop_dialog", "choose", "prompt", "end_game", "game_over", "load_game"});
        clause_.decisive = clause_.decisive || decides;
        return decides;
    }

    bool for_show() {
        if (is({"fade"})) each(0, [&](ObjectId id) { write(id, {Key::opacity}); });
        return content_.commands[call_.index].effect == Command::Effect::none;
    }

    const Guesses& guesses_;
    const Content& content_;
    Clause& clause_;
    const Expr& call_;
    std::string_view name_;
};

}  // namespace

void note_command(const Guesses& guesses, Clause& clause, const Expr& call) {
    CommandNotes(guesses, clause, call).note_call();
}

void note_result(const Guesses& guesses, Clause& clause, const Expr& call) {
    CommandNotes(guesses, clause, call).note_result();
}

void note_read(const Guesses& guesses, Clause& clause, Fact fact) {
    const Content& content = guesses.content;
    clause.reads.push_back(fact);
    if (fact.key == Key::inventory) {
        for (const ObjectId item : content.all(Kind::item)) clause.reads.push_back({item, Key::stacks});
    }
    const bool staged = fact.object == ObjectId::game && !is_custom(fact.key) &&
                        (fact.key == Key::zoom || property(fact.key).access > Access::started) &&
                        fact.key != Key::room && fact.key != Key::ending && fact.key != Key::won;
    if (staged || fact.key == Key::facing || fact.key == Key::times_double_clicked ||
        (fact.key == Key::position && content[fact.object].kind == Kind::character && roams(guesses, fact.object))) {
        clause.obstacle = fmt::format("a win may depend on {}, which the solver does not follow exactly",
                                      content.path(fact.object, fact.key));
    }
}

bool roams(const Guesses& guesses, ObjectId who) {
    return guesses.of({ObjectId::game, Key::player}).known.contains(who) ||
           !guesses.of({who, Key::follow}).objects().empty();
}

std::vector<RoutineId> timeouts(const Content& content, const Guess& name) {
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
