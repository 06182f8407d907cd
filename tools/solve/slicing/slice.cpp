#include "solve/slicing/slice.hpp"

#include <algorithm>

namespace dogear::solver {
namespace {

std::size_t number_of(RoutineId id) { return static_cast<std::size_t>(id); }

}  // namespace

Slice::Slice(const ValueFlow& analysed, const Clauses& cut, const State& start, const Assumptions& assumed,
             bool thorough, const Budget& budget)
    : content(analysed.content),
      flow(analysed),
      clauses(cut),
      needed(cut.all.size()),
      occlusion(*this, start),
      start_(start),
      callers_(content.routines.size()),
      changing_clauses_(cut.all.size()),
      changing_(content.routines.size()),
      significant_(content.routines.size()) {
    for (const Clause& clause : clauses.all) {
        for (const PropertyRef ref : clause.writes) writers_[ref].push_back(clause.number);
        for (const RoutineId id : clause.calls) callers_[number_of(id)].push_back(clause.number);
        for (const RoutineId id : clause.spawns) callers_[number_of(id)].push_back(clause.number);
    }
    endless_ = callers_of([this](const Clause& one) { return one.repeats && content[one.routine].waits; }, false);
    for (const Clause& clause : clauses.all) {
        if (clause.always_matters || starts_endless_timer(clause)) mark_changing(clause.number);
    }
    mark_screen_calls();
    find_roamers();
    want({ObjectId::game, Key::room});
    want({ObjectId::game, Key::player});
    for (const ObjectId who : flow.heroes()) want({who, Key::room});
    for (const ObjectId who : content.all(Kind::character)) want({who, Key::playable});
    for (const ObjectId room : content.all(Kind::room)) want({room, Key::hero});
    for (const ObjectId item : thorough ? content.all(Kind::item) : std::vector<ObjectId>()) want({item, Key::stacks});

    // After a menu in `on new_game`, the engine asks whether the room has been entered yet.
    const std::set<RoutineId> in_opening = reached_from({content.event(ObjectId::game, "new_game")});
    const auto asks_in_opening = [&](const Clause& one) {
        return in_opening.contains(one.routine) &&
               ((one.always_matters && one.waits && !one.travels) || !one.calls_screens.empty());
    };
    if (std::ranges::any_of(clauses.all, asks_in_opening)) {
        for (const ObjectId room : content.all(Kind::room)) want({room, Key::visited});
    }

    // Each step below can give the others more to take in, so they repeat until the slice stops growing.
    const std::vector<Interaction> interactions = all_interactions(content, budget);
    const auto extent = [this] {
        return std::tuple(properties.size(), tracked_rooms.size(), divided_rooms_.size(),
                          std::ranges::count(needed, true), std::ranges::count(significant_, true),
                          std::ranges::count(changing_, true), timed_.size());
    };
    for (bool grew = true; grew;) {
        const auto before = extent();
        while (!clauses_to_follow_.empty() || !properties_to_follow_.empty()) {
            for (const std::size_t number : std::exchange(clauses_to_follow_, {})) follow_clause(number);
            for (const PropertyRef ref : std::exchange(properties_to_follow_, {})) follow_property(ref);
        }
        actions.clear();
        handlers_.clear();
        choose_acts(interactions);
        choose_options(thorough);
        choose_screen_actions();
        for (const AssumedPuzzle& puzzle : assumed.puzzles) handlers_.push_back(puzzle.outcome);
        find_processes();
        find_risks();
        find_tracked_rooms(budget);
        budget.check_time();
        grew = before != extent() || !clauses_to_follow_.empty() || !properties_to_follow_.empty();
    }
    choose_other_actions();
    find_footprints();
    find_unsupported();
}

const std::vector<std::size_t>& Slice::writers(PropertyRef ref) const {
    static const std::vector<std::size_t> nobody;
    const auto found = writers_.find(ref);
    return found == writers_.end() ? nobody : found->second;
}

std::set<RoutineId> Slice::reached_from(std::vector<RoutineId> roots) const {
    std::set<RoutineId> reached;
    while (!roots.empty()) {
        const RoutineId id = roots.back();
        roots.pop_back();
        if (id == RoutineId::none || !reached.insert(id).second) continue;
        for (const Clause& clause : clauses.of(id)) {
            roots.insert(roots.end(), clause.calls.begin(), clause.calls.end());
            roots.insert(roots.end(), clause.spawns.begin(), clause.spawns.end());
        }
    }
    return reached;
}

std::set<RoutineId> Slice::callers_of(const std::function<bool(const Clause&)>& wanted, bool spawns_count) const {
    std::set<RoutineId> found;
    const std::function<void(RoutineId)> add = [&](RoutineId id) {
        if (!found.insert(id).second) return;
        for (const std::size_t caller : callers_[number_of(id)]) {
            if (spawns_count || std::ranges::count(clauses.all[caller].calls, id) > 0) add(clauses.all[caller].routine);
        }
    };
    for (const Clause& clause : clauses.all) {
        if (wanted(clause)) add(clause.routine);
    }
    return found;
}

std::set<RoutineId> Slice::spawned_routines() const {
    std::vector<RoutineId> roots;
    for (const Clause& clause : clauses.all) {
        if (clause.runs_later) roots.insert(roots.end(), clause.spawns.begin(), clause.spawns.end());
    }
    return reached_from(std::move(roots));
}

bool Slice::predicts_write(const Frame& frame, PropertyRef ref) const {
    return std::ranges::any_of(writers(ref), [&](std::size_t number) {
        return clauses.all[number].routine == frame.routine && clauses.all[number].at == frame.at;
    });
}

bool Slice::predicts_error(const std::vector<Frame>& frames) const {
    if (frames.back().role == CommandRole::start_dialog) return true;  // the menu tries every risky condition
    std::set<RoutineId> running;
    bool risky = false;
    for (const Frame& frame : frames) {
        if (frame.is_command()) continue;
        // Recursion or a `while` may meet a limit at any statement.
        if (frame.typed || !running.insert(frame.routine).second) return true;
        risky = false;
        for (const Clause& clause : clauses.of(frame.routine)) {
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

void Slice::want(PropertyRef ref) {
    if (properties.insert(ref).second) properties_to_follow_.push_back(ref);
}

void Slice::mark_changing(std::size_t clause) {
    for (std::vector<std::size_t> open{clause}; !open.empty();) {
        const std::size_t number = open.back();
        open.pop_back();
        need(number);
        changing_clauses_[number] = true;
        const std::size_t routine = number_of(clauses.all[number].routine);
        if (!changing_[routine]) open.insert(open.end(), callers_[routine].begin(), callers_[routine].end());
        changing_[routine] = significant_[routine] = true;
    }
}

void Slice::mark_significant(std::size_t clause) {
    need(clause);
    significant_[number_of(clauses.all[clause].routine)] = true;
}

void Slice::follow_clause(std::size_t number) {
    const Clause& clause = clauses.all[number];
    for (const std::size_t other : clause.depends_on) need(other);
    for (const PropertyRef ref : clause.reads) {
        if (!only_heads_for(clause, ref)) want(ref);
    }
    for (const std::uint32_t slot : clause.reads_locals) follow_local(clause.routine, slot);
    for (const RoutineId callee : clause.uses_results) {
        const std::vector<Instruction>& code = content[callee].code;
        for (std::size_t at = 0; at < code.size(); ++at) {
            if (code[at].op == Instruction::Op::return_) need(clauses.first(callee) + at);
        }
    }
    const Expr& call = content[clause.routine].code[clause.at].value;
    if (clause.role != Clause::Role::statement || !calls_routine(call)) return;
    for (const Clause& part : clauses.of(clause.routine)) {
        if (part.role == Clause::Role::argument && part.at == clause.at &&
            local_matters(static_cast<RoutineId>(call.index), part.argument))
            need(part.number);
    }
}

void Slice::follow_local(RoutineId in, std::uint32_t slot) {
    if (!locals_.insert({in, slot}).second) return;
    for (const Clause& clause : clauses.of(in)) {
        if (std::ranges::count(clause.writes_locals, slot) > 0) need(clause.number);
    }
    if (slot >= content[in].parameters) return;
    for (const std::size_t caller : callers_[number_of(in)]) {
        if (needed[caller]) clauses_to_follow_.push_back(caller);
    }
}

void Slice::follow_property(PropertyRef ref) {
    for (const std::size_t writer : writers(ref)) {
        if (!clauses.all[writer].walks_player || ref.key != Key::position) mark_changing(writer);
    }
    // The rest is what the engine itself reads in order to write this property.
    const ObjectId id = ref.object;
    const Kind kind = content[id].kind;
    if (ref.key == Key::visited_first_time) want({id, Key::visited});
    if (ref.key == Key::visible && kind == Kind::prop) {
        const ObjectId item = content.default_value(id, Key::item).object();
        if (item != ObjectId::none) want({item, Key::found});
    }
    if (ref.key == Key::found) want({id, Key::stacks});
    if (ref.key == Key::stacks) {
        want({id, Key::max_quantity});
        const PropertyRef slots{ObjectId::game, Key::inventory_slots};
        want(slots);
        if (flow.of(slots).only(type_bit(Value::Type::none))) return;
        for (const ObjectId item : content.all(Kind::item)) want({item, Key::stacks});
    }
    if (kind == Kind::character &&
        (ref.key == Key::room || ref.key == Key::previous_room || ref.key == Key::position)) {
        want({id, Key::room});
        want({id, Key::follow});
        for (const ObjectId leader : flow.of({id, Key::follow}).objects())
            want({leader, ref.key == Key::position ? Key::position : Key::room});
    }
}

// Marks the clauses that may fail, and those that call or close a screen, which an action that is tried must do just as
// in play. Going depth first shows recursion, and judges a callee before its caller.
void Slice::find_risks_in(RoutineId id, std::vector<std::uint8_t>& progress) {
    enum : std::uint8_t { unseen, open, closed };
    if (id == RoutineId::none || progress[number_of(id)] != unseen) return;
    progress[number_of(id)] = open;
    for (const Clause& clause : clauses.of(id)) {
        bool risky =
            clause.risky || clause.closes_screen || clause.runs_waiting_handler || !clause.calls_screens.empty();
        for (const RoutineId callee : clause.calls) {
            find_risks_in(callee, progress);
            risky = risky || progress[number_of(callee)] == open || significant_[number_of(callee)];
            if (!timed_.contains(callee)) continue;
            need(clause.number);
            timed_.insert(id);
        }
        if (keep_timing_of(clause)) timed_.insert(id);
        if (risky) mark_significant(clause.number);
    }
    progress[number_of(id)] = closed;
}

// Takes in whatever decides an error. That is not needed in a handler that changes nothing, which has nothing to undo.
void Slice::find_risks() {
    std::vector<RoutineId> roots = handlers_;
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
    const std::set<RoutineId> crossed = reached_from(crossings);
    const auto moves_hero = [this](PropertyRef ref) { return is_party_position(flow, ref); };
    for (const Clause& clause : clauses.all) {
        if (crossed.contains(clause.routine) && (clause.waits || std::ranges::any_of(clause.writes, moves_hero)))
            mark_significant(clause.number);
    }
    std::vector<std::uint8_t> progress(content.routines.size());
    for (const RoutineId root : roots) find_risks_in(root, progress);
}

bool Slice::starts_endless_timer(const Clause& clause) const {
    return !clause.runs_later &&
           std::ranges::any_of(clause.spawns, [this](RoutineId id) { return endless_.contains(id); });
}

void Slice::find_unsupported() {
    constexpr std::string_view background =
        "this changes what a win depends on while other things go on; call it without `spawn`";
    const bool hero_blocks = std::ranges::any_of(flow.heroes(), [this](ObjectId who) { return has_obstacle(who); });
    std::vector<RoutineId> operands;
    for (const Clause& clause : clauses.all) {
        if (clause.role != Clause::Role::result) std::ranges::copy(clause.uses_results, std::back_inserter(operands));
    }
    const std::set<RoutineId> in_expression = reached_from(std::move(operands));
    for (const Clause& clause : clauses.all) {
        const std::size_t number = clause.number;
        if (!needed[number]) continue;
        const std::size_t key =
            clause.role == Clause::Role::condition ? number : clauses.first(clause.routine) + clause.at;
        if (!clause.unsupported.empty() && !is_idle_walk(clause)) unsupported[key] = clause.unsupported;
        if (clause.travels && in_expression.contains(clause.routine))
            unsupported[key] = "this may change the room inside an expression, which fails if anything then waits";
        if (clause.runs_waiting_handler && in_expression.contains(clause.routine))
            unsupported[key] = "this may run a screen's handler inside an expression, which fails if it waits";
        if (clause.walks_another && hero_blocks)
            unsupported[key] = "the hero's obstacle may stand in the way of this walk";
        if (starts_endless_timer(clause)) unsupported[key] = "this timer's handler may never let the player act again";
        if (clause.runs_later && changing_clauses_[number] && !spawns_process(clause)) unsupported[key] = background;
        if (may_close_screen_later(clause))
            unsupported[key] = "a timer or a background script may call or close a screen";
    }
    const auto interferes = [this](RoutineId id) { return changes(id) || closers_.contains(id); };
    const auto refuse_if = [this](bool refused, RoutineId id, std::string_view reason) {
        if (refused) throw NoProof{std::string(reason), content[id].where(content[id].offset)};
    };
    std::vector<RoutineId> hooks{content.event(ObjectId::game, "saved"), content.event(ObjectId::game, "loaded")};
    hooks.insert(hooks.end(), content.save_hooks.begin(), content.save_hooks.end());
    hooks.insert(hooks.end(), content.load_hooks.begin(), content.load_hooks.end());
    for (const RoutineId hook : hooks)
        refuse_if(interferes(hook), hook, "saving or loading may change what a win depends on");
    for (const RoutineId hook : content.pointer_hooks)
        refuse_if(interferes(hook), hook, "moving the pointer may change what a win depends on");
    for (const Script& script : start_.background) {
        const Frame& first = script.frames[0];
        const bool is_process = process_of(script).has_value() && script.group == 0;
        refuse_if(closers_.contains(first.routine) || (changes(first.routine) && !is_process), first.routine,
                  background);
        if (!first.is_command()) continue;
        const Command& command = content.commands[first.command];
        if (command.effect == Command::Effect::starts_timer) {
            for (const RoutineId handler : timeouts(content, {{first.values[0]}}))
                refuse_if(closers_.contains(handler) || endless_.contains(handler), handler,
                          "the save has a timer that may call a screen, or never let the player act again");
        }
        if (is_process || command.effect == Command::Effect::starts_timer) continue;
        // Any other command that a save has running is judged as if a script had just called it with these arguments.
        Expr call{
            .op = Expr::Op::command, .index = first.command, .operands = std::vector<Expr>(command.parameters.size())};
        for (std::size_t i = 0; i < call.operands.size(); ++i) call.operands[i].value = first.values[i];
        Clause clause;
        note_command(flow, clause, call);
        if (clause.always_matters || std::ranges::any_of(clause.calls, interferes) ||
            std::ranges::any_of(clause.writes, [this](PropertyRef ref) { return matters(ref); }))
            throw NoProof{std::string(background)};
    }
}

}  // namespace dogear::solver
