#include "solve/slice.hpp"

#include <algorithm>

namespace dogear::solver {
namespace {

std::size_t number_of(RoutineId id) { return static_cast<std::size_t>(id); }

}  // namespace

Slice::Slice(const ValueFlow& analysed, const Clauses& cut, const State& start, bool thorough, const Budget& budget)
    : content(analysed.content),
      flow(analysed),
      clauses(cut),
      needed(cut.all.size()),
      cover(*this, start),
      start_(start),
      callers_(content.routines.size()),
      effective_(cut.all.size()),
      changing_(content.routines.size()),
      weighty_(content.routines.size()) {
    for (std::size_t number = 0; number < clauses.all.size(); ++number) {
        const Clause& clause = clauses.all[number];
        for (const PropertyRef fact : clause.writes) writers_[fact].push_back(number);
        for (const RoutineId id : clause.calls) callers_[number_of(id)].push_back(number);
        for (const RoutineId id : clause.spawns) callers_[number_of(id)].push_back(number);
    }
    for (std::size_t number = 0; number < clauses.all.size(); ++number) {
        if (clauses.all[number].decisive) mark_changing(number);
    }
    want({ObjectId::game, Key::room});
    want({ObjectId::game, Key::player});
    for (const ObjectId who : flow.heroes()) want({who, Key::room});
    for (const ObjectId who : content.all(Kind::character)) want({who, Key::playable});
    for (const ObjectId room : content.all(Kind::room)) want({room, Key::hero});
    for (const ObjectId item : thorough ? content.all(Kind::item) : std::vector<ObjectId>()) want({item, Key::stacks});

    // After a menu in `on new_game`, the engine asks whether the room has been entered yet.
    const std::vector<bool> in_opening = reached_from({content.event(ObjectId::game, "new_game")});
    const auto asks_in_opening = [&](const Clause& one) {
        return in_opening[number_of(one.routine)] && one.decisive && one.waits && !one.travels;
    };
    if (std::ranges::any_of(clauses.all, asks_in_opening)) {
        for (const ObjectId room : content.all(Kind::room)) want({room, Key::visited});
    }

    find_endless_waits();
    for (std::size_t number = 0; number < clauses.all.size(); ++number) {
        if (starts_endless_timer(clauses.all[number])) mark_changing(number);
    }
    const std::vector<Attempt> attempts = all_attempts(content, budget);
    const auto extent = [this] {
        return std::tuple(facts.size(), mapped_rooms.size(), parted_rooms_.size(), std::ranges::count(needed, true),
                          std::ranges::count(weighty_, true), std::ranges::count(changing_, true));
    };
    for (bool grew = true; grew;) {
        const auto before = extent();
        while (!clauses_to_follow_.empty() || !facts_to_follow_.empty()) {
            for (const std::size_t number : std::exchange(clauses_to_follow_, {})) follow_clause(number);
            for (const PropertyRef fact : std::exchange(facts_to_follow_, {})) follow_fact(fact);
        }
        actions.clear();
        answers_.clear();
        choose_acts(attempts);
        choose_options(thorough);
        find_risks();
        map_rooms(budget);
        budget.check_time();
        grew = before != extent() || !clauses_to_follow_.empty() || !facts_to_follow_.empty();
    }
    choose_other_actions();
    find_obstacles();
}

const std::vector<std::size_t>& Slice::writers(PropertyRef fact) const {
    static const std::vector<std::size_t> nobody;
    const auto found = writers_.find(fact);
    return found == writers_.end() ? nobody : found->second;
}

bool Slice::foresees_write(const Frame& frame, PropertyRef fact) const {
    return std::ranges::any_of(writers(fact), [&](std::size_t number) {
        return clauses.all[number].routine == frame.routine && clauses.all[number].at == frame.at;
    });
}

bool Slice::foresees_error(const std::vector<Frame>& frames) const {
    if (frames.back().role == CommandRole::start_dialog) return true;  // the menu tries every risky condition
    std::set<RoutineId> running;
    bool risky = false;
    for (const Frame& frame : frames) {
        if (frame.is_command()) continue;
        // Recursion or a `while` may meet a limit at any statement.
        if (frame.typed || !running.insert(frame.routine).second) return true;
        risky = false;
        for (std::size_t number = clauses.first(frame.routine); number < clauses.end(frame.routine); ++number) {
            const Clause& clause = clauses.all[number];
            if (clause.repeats) return true;
            risky = risky || (clause.at == frame.at && clause.risky);
        }
    }
    return risky;
}

void Slice::need(std::size_t clause) {
    if (!needed[clause]) clauses_to_follow_.push_back(clause);
    needed[clause] = true;
}

void Slice::want(PropertyRef fact) {
    if (facts.insert(fact).second) facts_to_follow_.push_back(fact);
}

void Slice::mark_changing(std::size_t clause) {
    for (std::vector<std::size_t> open{clause}; !open.empty();) {
        const std::size_t number = open.back();
        open.pop_back();
        need(number);
        effective_[number] = true;
        const std::size_t routine = number_of(clauses.all[number].routine);
        if (!changing_[routine]) open.insert(open.end(), callers_[routine].begin(), callers_[routine].end());
        changing_[routine] = weighty_[routine] = true;
    }
}

void Slice::mark_weighty(std::size_t clause) {
    need(clause);
    weighty_[number_of(clauses.all[clause].routine)] = true;
}

void Slice::follow_clause(std::size_t number) {
    const Clause& clause = clauses.all[number];
    for (const std::size_t other : clause.depends_on) need(other);
    for (const PropertyRef fact : clause.reads) want(fact);
    for (const std::uint32_t slot : clause.reads_locals) follow_local(clause.routine, slot);
    for (const RoutineId callee : clause.uses_results) {
        const std::vector<Instruction>& code = content[callee].code;
        for (std::size_t at = 0; at < code.size(); ++at) {
            if (code[at].op == Instruction::Op::give_back) need(clauses.first(callee) + at);
        }
    }
    const Expr& call = content[clause.routine].code[clause.at].value;
    if (clause.role != Clause::Role::statement || (call.op != Expr::Op::routine && call.op != Expr::Op::original))
        return;
    for (std::size_t other = clauses.first(clause.routine); other < clauses.end(clause.routine); ++other) {
        const Clause& part = clauses.all[other];
        if (part.role == Clause::Role::argument && part.at == clause.at &&
            local_matters(static_cast<RoutineId>(call.index), part.argument))
            need(other);
    }
}

void Slice::follow_local(RoutineId in, std::uint32_t slot) {
    if (!locals_.insert({in, slot}).second) return;
    for (std::size_t number = clauses.first(in); number < clauses.end(in); ++number) {
        if (std::ranges::count(clauses.all[number].writes_locals, slot) > 0) need(number);
    }
    if (slot >= content[in].parameters) return;
    for (const std::size_t caller : callers_[number_of(in)]) {
        if (needed[caller]) clauses_to_follow_.push_back(caller);
    }
}

void Slice::follow_fact(PropertyRef fact) {
    for (const std::size_t writer : writers(fact)) {
        if (!clauses.all[writer].walks_player || fact.key != Key::position) mark_changing(writer);
    }
    // What the engine reads in order to write it.
    const ObjectId id = fact.object;
    const Kind kind = content[id].kind;
    if (fact.key == Key::visited_first_time) want({id, Key::visited});
    if (fact.key == Key::visible && kind == Kind::prop) {
        const ObjectId item = content.standard(id, Key::item).object();
        if (item != ObjectId::none) want({item, Key::found});
    }
    if (fact.key == Key::found) want({id, Key::stacks});
    if (fact.key == Key::stacks) {
        want({id, Key::max_quantity});
        const PropertyRef slots{ObjectId::game, Key::inventory_slots};
        want(slots);
        if (flow.of(slots).only(type_bit(Value::Type::none))) return;
        for (const ObjectId item : content.all(Kind::item)) want({item, Key::stacks});
    }
    if (kind == Kind::character &&
        (fact.key == Key::room || fact.key == Key::previous_room || fact.key == Key::position)) {
        want({id, Key::room});
        want({id, Key::follow});
        for (const ObjectId leader : flow.of({id, Key::follow}).objects())
            want({leader, fact.key == Key::position ? Key::position : Key::room});
    }
}

// Depth first, so that a call back into a routine in progress shows, and a callee is judged before its caller.
void Slice::enter(RoutineId id, std::vector<std::uint8_t>& progress) {
    enum : std::uint8_t { unseen, open, closed };
    if (id == RoutineId::none || progress[number_of(id)] != unseen) return;
    progress[number_of(id)] = open;
    for (std::size_t number = clauses.first(id); number < clauses.end(id); ++number) {
        bool risky = clauses.all[number].risky;
        for (const RoutineId callee : clauses.all[number].calls) {
            enter(callee, progress);
            risky = risky || progress[number_of(callee)] == open || weighty_[number_of(callee)];
        }
        if (risky) mark_weighty(number);
    }
    progress[number_of(id)] = closed;
}

// A handler that changes nothing may fail as it likes: undone or not, it has changed nothing.
void Slice::find_risks() {
    std::vector<RoutineId> roots = answers_;
    std::vector<RoutineId> crossings;
    for (const Object& object : content.objects) {
        for (const Handler& handler : object.handlers) {
            const bool in_play = handler.trigger == "enter" || handler.trigger == "exit" ||
                                 handler.trigger == "new_game" || handler.trigger == "unreachable";
            if (!handler.is_verb && in_play) roots.push_back(handler.routine);
            if (object.kind == Kind::region) crossings.push_back(handler.routine);
        }
    }
    for (const Frame& frame : start_.foreground.frames) roots.push_back(frame.routine);
    // A region's handler cancels a walk if it waits or moves the player.
    const std::vector<bool> crossed = reached_from(crossings);
    for (std::size_t number = 0; number < clauses.all.size(); ++number) {
        const Clause& clause = clauses.all[number];
        const auto moves_hero = [&](PropertyRef fact) {
            return fact.key == Key::position && content[fact.object].kind == Kind::character &&
                   roams(flow, fact.object);
        };
        if (crossed[number_of(clause.routine)] && (clause.waits || std::ranges::any_of(clause.writes, moves_hero)))
            mark_weighty(number);
    }
    std::vector<std::uint8_t> progress(content.routines.size());
    for (const RoutineId root : roots) enter(root, progress);
}

bool Slice::starts_endless_timer(const Clause& clause) const {
    return !clause.runs_later &&
           std::ranges::any_of(clause.spawns, [this](RoutineId id) { return endless_.contains(id); });
}

void Slice::find_obstacles() {
    constexpr std::string_view background = "a background script may change what a win depends on";
    constexpr std::string_view timer = "a timer may change what a win depends on";
    const bool hero_blocks = std::ranges::any_of(flow.heroes(), [this](ObjectId who) { return has_obstacle(who); });
    std::vector<RoutineId> operands;
    for (const Clause& clause : clauses.all) {
        if (clause.role != Clause::Role::result) std::ranges::copy(clause.uses_results, std::back_inserter(operands));
    }
    const std::vector<bool> in_expression = reached_from(std::move(operands));
    for (std::size_t number = 0; number < clauses.all.size(); ++number) {
        const Clause& clause = clauses.all[number];
        if (!needed[number]) continue;
        const std::size_t key =
            clause.role == Clause::Role::condition ? number : clauses.first(clause.routine) + clause.at;
        const bool starts_change = std::ranges::any_of(clause.spawns, [this](RoutineId id) { return changes(id); });
        if (!clause.obstacle.empty()) obstacles[key] = clause.obstacle;
        if (clause.travels && in_expression[number_of(clause.routine)])
            obstacles[key] = "this may change the room inside an expression, which fails if anything then waits";
        if (clause.walks_another && hero_blocks)
            obstacles[key] = "the hero's obstacle may stand in the way of this walk";
        if (starts_endless_timer(clause)) obstacles[key] = "this timer's handler may never let the player act again";
        if (starts_change || (clause.runs_later && effective_[number]))
            obstacles[key] = clause.runs_later ? background : timer;
    }
    const auto refuse_if = [this](bool refused, RoutineId id, std::string_view reason) {
        if (refused) throw Stuck{std::string(reason), content[id].where(content[id].offset)};
    };
    std::vector<RoutineId> hooks{content.event(ObjectId::game, "saved"), content.event(ObjectId::game, "loaded")};
    hooks.insert(hooks.end(), content.save_hooks.begin(), content.save_hooks.end());
    hooks.insert(hooks.end(), content.load_hooks.begin(), content.load_hooks.end());
    for (const RoutineId hook : hooks)
        refuse_if(changes(hook), hook, "saving or loading may change what a win depends on");
    for (const Script& script : start_.background) {
        const Frame& first = script.frames[0];
        refuse_if(changes(first.routine), first.routine, background);
        if (!first.is_command()) continue;
        const Command& command = content.commands[first.command];
        if (command.effect == Command::Effect::starts_timer) {
            for (const RoutineId handler : timeouts(content, {{first.values[0]}}))
                refuse_if(changes(handler) || endless_.contains(handler), handler, timer);
            continue;
        }
        // The rest are judged as if a script had just called them with these arguments.
        Expr call{
            .op = Expr::Op::command, .index = first.command, .operands = std::vector<Expr>(command.parameters.size())};
        for (std::size_t i = 0; i < call.operands.size(); ++i) call.operands[i].value = first.values[i];
        Clause clause;
        note_command(flow, clause, call);
        if (clause.decisive || std::ranges::any_of(clause.writes, [this](PropertyRef fact) { return matters(fact); }))
            throw Stuck{std::string(background)};
    }
}

}  // namespace dogear::solver
