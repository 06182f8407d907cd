// What each property, local and result might ever hold, worked out from the scripts without running them.
// A guess may allow too much, which costs the search time. It never allows too little.
#pragma once

#include <map>
#include <set>

#include "state/world.hpp"

namespace dogear::solver {

struct ValueOrder {
    bool operator()(const Value& left, const Value& right) const;
};
using Values = std::set<Value, ValueOrder>;

// One property of one object.
struct Fact {
    ObjectId object = ObjectId::none;
    Key key = Key::none;
    auto operator<=>(const Fact&) const = default;  // NOLINT(modernize-use-nullptr)
};

using Types = unsigned;
constexpr Types type_bit(Value::Type type) { return 1U << static_cast<unsigned>(type); }
constexpr Types any_boolean = type_bit(Value::Type::boolean), any_number = type_bit(Value::Type::number),
                any_text = type_bit(Value::Type::text), any_list = type_bit(Value::Type::list),
                any_record = type_bit(Value::Type::record), any_holder = any_list | any_record;

struct Guess {
    Values known;
    Types loose = 0;  // any value of these types, too. Objects are always known.
    // What a loose list or record may hold, at any depth, and the least that such a list holds.
    Values parts;
    Types loose_parts = 0;
    std::size_t shortest = SIZE_MAX;

    // These give whether anything was new.
    bool merge(const Guess& other);
    bool may_hold(const Guess& entry);

    Types types() const;
    bool only(Types allowed) const { return (types() & ~allowed) == 0; }
    bool numbers_known() const { return loose == 0 && only(any_number); }
    std::size_t least_length() const;
    std::vector<ObjectId> objects() const;
    Guess entries() const;
};

// What an assignment may change.
struct Targets {
    std::optional<std::uint32_t> local;
    std::vector<Fact> facts;
    bool inside = false;  // an entry or field, rather than the whole
};

class Guesses {
public:
    Guesses(const Content& game, const State& start);

    Guess of(RoutineId in, const Expr& expr) const;
    Guess of(Fact fact) const;
    // The properties that a name or a member may be.
    std::vector<Fact> facts_named(RoutineId in, const Expr& expr) const;
    Targets targets(RoutineId in, const Expr& place) const;
    // The characters that can ever be the player.
    std::vector<ObjectId> heroes() const { return of({ObjectId::game, Key::player}).objects(); }
    // The name of the command that it calls, or "".
    std::string_view command(const Expr& expr) const {
        return expr.op == Expr::Op::command ? content.commands[expr.index].name : "";
    }

    const Content& content;

private:
    Guess at_first(Fact fact) const;
    Guess of_member(RoutineId in, const Expr& expr) const;
    Guess of_literal(RoutineId in, const Expr& expr) const;
    Guess of_chain(RoutineId in, const Expr& expr) const;
    Guess of_command(RoutineId in, const Expr& call) const;

    void seed_handlers();
    void learn_call(RoutineId in, const Expr& call);
    void learn(RoutineId in, const Instruction& instruction);
    void store(RoutineId in, const Expr& place, const Guess& value, bool inside);
    void widen(Guess& guess, const Guess& more) { grew_ = guess.merge(more) || grew_; }
    Guess& edit(Fact fact);
    Guess& local(RoutineId in, std::size_t slot) { return locals_[static_cast<std::size_t>(in)][slot]; }

    const State& start_;
    std::map<Fact, Guess> facts_;
    std::vector<std::vector<Guess>> locals_;
    std::vector<Guess> results_;
    bool grew_ = false;
};

}  // namespace dogear::solver
