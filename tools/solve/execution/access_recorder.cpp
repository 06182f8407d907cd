#include "solve/execution/access_recorder.hpp"

#include <algorithm>

#include "sim/dialogs.hpp"

namespace dogear::solver {
namespace {

bool bears_on_footing(Kind kind, Key key) {
    if (key == Key::enabled) return kind == Kind::walkable_area;
    return has_trait(key, trait::shapes_ground | trait::switches_ground) || key == Key::player || key == Key::follow ||
           key == Key::size;
}

}  // namespace

AccessRecorder::AccessRecorder(const Model& model, const State& state, const Valuation& before, Mdd* mdd, bool symbolic,
                               std::span<const std::int64_t> fixed)
    : model_(model),
      state_(state),
      before_(before),
      mdd_(mdd),
      symbolic_(symbolic && mdd != nullptr),
      fixed_(fixed),
      uses_(model.vars.size()) {}

void AccessRecorder::record_read(VarId id) {
    if (uses_[id] != 0) return;
    uses_[id] = was_read;
    trace.read.push_back(id);
    // In a made-up state, a list's entries may outnumber its length variable. The run then depends on them all.
    const Variable& var = model_.vars[id];
    if (var.form != Variable::Form::length || mdd_ == nullptr) return;
    if (model_.vars.value({model_.content, state_}, id) == var.values[before_[id]]) return;
    for (const VarId part : model_.vars.of(var.ref)) record_read(part);
}

void AccessRecorder::record_write(VarId id) {
    if ((uses_[id] & changed) == 0) trace.written.push_back(id);
    uses_[id] |= changed;
}

void AccessRecorder::give_up(std::string reason, SourceLocation where) {
    if (!trace.no_proof) trace.no_proof = NoProof{std::move(reason), where};
}

void AccessRecorder::distrust(std::string reason, SourceLocation where) {
    if (!trace.no_proof) trace.no_proof = NoProof{std::move(reason), where, NoProof::Kind::distrust};
}

void AccessRecorder::takes_turn(const Script* script) {
    running_ = script;
    if (interleaving && script != nullptr) interleaving->takes_turn(*script);
}

bool AccessRecorder::holds(const Script& script) {
    return interleaving && dry_run_ == RoutineId::none && interleaving->holds(script);
}

const Frame* AccessRecorder::statement() const {
    const std::vector<Frame>& frames = running().frames;
    const auto top = std::find_if(frames.rbegin(), frames.rend(),
                                  [](const Frame& frame) { return frame.routine != RoutineId::none; });
    return top == frames.rend() ? nullptr : &*top;
}

SourceLocation AccessRecorder::here() const {
    const Frame* top = statement();
    if (top == nullptr) return {};
    const Routine& routine = model_.content[top->routine];
    return routine.where(routine.code[top->at].offset);
}

SourceLocation AccessRecorder::blame() const {
    for (const SourceLocation where : {here(), last_move_, trace.handler}) {
        if (where.source != nullptr) return where;
    }
    const World world{model_.content, state_};
    return world.content[world.hero() != ObjectId::none ? world.hero() : world.room()].where;
}

void AccessRecorder::walk_planned(ObjectId who, const Polygon& path, Walk::Reason reason) {
    if (positions && dry_run_ == RoutineId::none) positions->walk_planned(who, path, reason);
    if (interleaving && dry_run_ == RoutineId::none) interleaving->stopwatch.walk_planned(who, path);
}

void AccessRecorder::arrives(ObjectId who, Arrival how) {
    if (positions && dry_run_ == RoutineId::none) positions->arrives(who, how);
    if (interleaving && dry_run_ == RoutineId::none) interleaving->stopwatch.arrives(who, how);
}

bool AccessRecorder::is_muted() const { return block_ || condition_evaluated_ || is_outside_slice(); }

bool AccessRecorder::is_outside_slice() const {
    return dry_run_ == RoutineId::none && std::ranges::any_of(running().frames, [this](const Frame& frame) {
               return frame.routine != RoutineId::none && !model_.slice.needs(frame.routine, frame.at);
           });
}

void AccessRecorder::read(ObjectId id, Key key) {
    if (id == ObjectId::none) return;
    const std::span<const VarId> ids = model_.vars.of({id, key});
    if (interleaving && !ids.empty() && !is_outside_slice()) interleaving->accesses({id, key}, false);
    if (ids.empty() || uses_[ids[0]] != 0 || model_.vars[ids[0]].is_part() || is_muted()) return;
    id == ObjectId::game&& key == Key::room ? read_room() : record_read(ids[0]);
}

// The room's variable may only say that it is the player's room.
void AccessRecorder::read_room() {
    const Variables& vars = model_.vars;
    const auto record = [&](PropertyRef ref) {
        for (const VarId id : vars.of(ref)) record_read(id);
    };
    record({ObjectId::game, Key::room});
    if (!vars.room_follows_player()) return;
    record({ObjectId::game, Key::player});
    const ObjectId player = vars.object_in(before_, {ObjectId::game, Key::player});
    if (player != ObjectId::none) record({player, Key::room});
}

// Whether it does say that can change with the room, the player, or the player's room.
void AccessRecorder::write_room_with(PropertyRef ref) {
    const Variables& vars = model_.vars;
    if (!vars.room_follows_player() || (ref.key != Key::room && ref.key != Key::player)) return;
    if (ref.object != ObjectId::game && !model_.slice.flow.of({ObjectId::game, Key::player}).known.contains(ref.object))
        return;
    read_room();
    if (dry_run_ == RoutineId::none) record_write(*vars.whole({ObjectId::game, Key::room}));
    const ObjectId player = World{model_.content, state_}.player();
    if (player == ObjectId::none || ref.key != Key::player) return;
    for (const VarId id : vars.of({player, Key::room})) record_read(id);
}

// The slice is right only if it knows of every statement that writes a property in it. What the engine keeps by itself,
// such as visits and where a hero stands, is tracked whoever writes it.
void AccessRecorder::check_declared(PropertyRef ref) {
    const Slice& slice = model_.slice;
    const bool engine_keeps =
        !is_custom(ref.key) && (property(ref.key).access == Access::tracked || has_trait(ref.key, trait::incidental));
    if (engine_keeps || dry_run_ != RoutineId::none || statement() == nullptr || !slice.matters(ref)) return;
    if (!is_party_position(slice.flow, ref) && !slice.predicts_write(*statement(), ref))
        distrust("the solver did not foresee that this changes " + slice.content.path(ref.object, ref.key), here());
}

void AccessRecorder::check_ground(ObjectId id) {
    const Slice& slice = model_.slice;
    if (&running() == &state_.foreground || slice.tracked_rooms.empty()) return;
    if (among(slice.content[id].kind, kinds::area) || slice.is_obstacle(id) || is_in_party(slice.flow, id))
        give_up("a background script may move a hero, or change the ground under a walk; use a timer", here());
}

void AccessRecorder::wrote(ObjectId id, Key key, bool forgotten) {
    const Content& content = model_.content;
    if (!forgotten || std::ranges::count(content[id].visit_keys, key) == 0) check_declared({id, key});
    if (key == Key::visited && !forgotten) trace.reached.insert(id);
    if (key == Key::stacks && !World{content, state_}.get(id, key).list().empty()) trace.reached.insert(id);
    const std::span<const VarId> ids = model_.vars.of({id, key});
    if (ids.empty()) return;
    write_room_with({id, key});
    if (interleaving && dry_run_ == RoutineId::none) interleaving->accesses({id, key}, true);
    if (positions && dry_run_ == RoutineId::none && bears_on_footing(content[id].kind, key)) {
        check_ground(id);
        positions->note_change();
        if (here().source != nullptr) last_move_ = here();
        if (key == Key::position) positions->moved(id, forgotten);
    }
    for (const VarId var : ids) {
        if (dry_run_ != RoutineId::none) {
            record_read(var);  // a condition or attribute works on a copy of the state, so its writes do not last
        } else if (forgotten || uses_[var] != 0 || !model_.vars[var].is_part()) {
            record_write(var);
            trace.lines[var] = here();
        }
    }
    if (key == Key::stacks && model_.vars.keeps_inventory_order()) {
        for (const ObjectId item : content.all(Kind::item)) {
            for (const VarId var : model_.vars.of({item, key})) {
                record_read(var);
                if (dry_run_ == RoutineId::none) record_write(var);
            }
        }
    }
    // The engine finds followers through an index, and so does not report that it read `follow`.
    if (content[id].kind == Kind::character && (key == Key::room || key == Key::position)) {
        for (const ObjectId who : content.all(Kind::character)) {
            for (const VarId follow : model_.vars.of({who, Key::follow})) record_read(follow);
        }
    }
    const bool by_script =
        is_custom(key) || key == Key::stacks || key == Key::room || property(key).access == Access::writable;
    handler_known_ = handler_known_ || (by_script && key != Key::position && trace.handler.source != nullptr);
}

void AccessRecorder::evaluated(const Expr& expr, const Value& value) {
    const Variables& vars = model_.vars;
    if (dry_run_ != RoutineId::none && command_of(model_.content, expr).uses.chance) {
        const Routine& routine = model_.content[dry_run_];
        const bool is_option = routine.form == syntax::Definition::Form::option;
        give_up(fmt::format("chance in {} cannot be fixed by a play",
                            is_option ? "an option's condition" : "a screen's expression"),
                routine.where(routine.offset));
    }
    if (vars.part_uses().empty() || is_muted()) return;
    const auto part_uses = vars.part_uses().equal_range(&expr);
    for (auto one = part_uses.first; one != part_uses.second; ++one) {
        const PartUse& part_use = one->second;
        for (const VarId id : vars.of(part_use.ref)) {
            const bool is_length = vars[id].form == Variable::Form::length;
            const bool named =
                !is_length && vars[id].part == (part_use.which == PartUse::Which::fixed ? part_use.part : value);
            if (part_use.which == PartUse::Which::all || (part_use.which == PartUse::Which::length ? is_length : named))
                record_read(id);
        }
    }
}

void AccessRecorder::reached(const Script& script) {
    const Frame& frame = script.frames.back();
    const Slice& slice = model_.slice;
    const bool in_background = &script != &state_.foreground && dry_run_ == RoutineId::none;
    if (frame.routine == RoutineId::none || (in_background && !(interleaving && slice.process_of(script)))) return;
    if (interleaving && dry_run_ == RoutineId::none) interleaving->reached(script);
    const Routine& routine = slice.content[frame.routine];
    if (!handler_known_ && dry_run_ == RoutineId::none && routine.form != syntax::Definition::Form::function)
        trace.handler = routine.where(routine.offset);
    if (dry_run_ == RoutineId::none && frame.at == 0) trace.handlers.insert(frame.routine);
    if (symbolic_ && dry_run_ == RoutineId::none && !in_background) follow_block(script);
    const auto unsupported = slice.unsupported.find(slice.clauses.first(frame.routine) + frame.at);
    if (unsupported != slice.unsupported.end() && !is_muted())
        give_up(unsupported->second, routine.where(routine.code[frame.at].offset));
}

// The slice takes in what decides an error only where it predicted one, so any other error spoils the proof.
void AccessRecorder::failed(const Script& script) {
    const bool in_foreground = &script == &state_.foreground;
    if (!in_foreground && !(interleaving && model_.slice.process_of(script))) return;
    if (statement() != nullptr && !model_.slice.predicts_error(script.frames))
        distrust("the solver did not foresee an error here", here());
    const auto asked = [](const Script& one) { return one.foreground_request == Script::ForegroundRequest::asked; };
    if (interleaving && in_foreground && state_.checkpoint && std::ranges::any_of(state_.checkpoint->background, asked))
        give_up("this fails, and a timer or background script began it; mend the error", here());
}

SymbolicEvaluator& AccessRecorder::evaluator() {
    if (!evaluator_) {
        evaluator_ = std::make_unique<SymbolicEvaluator>(model_.slice, model_.vars, *mdd_,
                                                         World{model_.content, state_, this}, [this](VarId id) {
                                                             if (uses_[id] == 0) trace.consulted.insert(id);
                                                             if (interleaving)
                                                                 interleaving->accesses(model_.vars[id].ref, false);
                                                             return uses_[id] != 0;
                                                         });
    }
    return *evaluator_;
}

void AccessRecorder::require(StateSet states) {
    if (!mdd_->contains(states, before_)) distrust("the solver misjudged what this does; please report it", here());
    trace.condition = mdd_->intersect(trace.condition, states);
}

// Evaluates each run of read-only statements symbolically as it begins. When the real run leaves it, the rule is
// narrowed to the states that leave it in the same way.
void AccessRecorder::follow_block(const Script& script) {
    const Frame& frame = script.frames.back();
    const Instruction& instruction = model_.content[frame.routine].code[frame.at];
    const bool goes_on = instruction.op != Instruction::Op::return_ && evaluator().only_reads(frame.routine, frame.at);
    if (block_ && script.frames.size() == block_depth_ && !goes_on) {
        require(evaluator().same_exit(*block_, frame));
        block_.reset();
    }
    constexpr int most_failures = 8;
    if (!goes_on || is_muted() || failed_blocks_ >= most_failures) return;
    block_ = evaluator().evaluate_block(frame);
    block_depth_ = script.frames.size();
    failed_blocks_ += block_ ? 0 : 1;
}

std::int64_t AccessRecorder::roll(std::int64_t low, std::int64_t high, std::int64_t rolled) {
    if (is_muted()) return all_rolls_.emplace_back(rolled);
    constexpr std::size_t most_in_one_action = 64;
    constexpr std::int64_t most_outcomes = 4096;
    if (trace.random_rolls.size() >= most_in_one_action || high - low >= most_outcomes) {
        give_up("chance has too many outcomes here to try them all; use fewer", here());
        return rolled;
    }
    const std::size_t nth = trace.random_rolls.size();
    trace.random_rolls.push_back({low, high,
                                  nth < fixed_.size() ? std::clamp(fixed_[nth], low, high)
                                  : rolls_freely      ? rolled
                                                      : low});
    all_rolls_.push_back(trace.random_rolls.back().result);
    trace.rolls = all_rolls_;
    trace.last_roll = here();
    return all_rolls_.back();
}

std::int64_t AccessRecorder::background_roll(std::int64_t low, std::int64_t high, std::int64_t rolled) {
    if (!interleaving || is_muted() || !model_.slice.process_of(running())) return rolled;
    trace.in_background.insert(trace.random_rolls.size());
    return roll(low, high, rolled);
}

std::size_t AccessRecorder::choose(double count, SourceLocation where) {
    constexpr double most_ways = 4000;
    ways_ *= count;
    if (ways_ > most_ways) give_up("this control can be used in too many ways to try them all", where);
    if (count <= 1 || ways_ > most_ways) return 0;
    const std::size_t nth = trace.random_rolls.size();
    const auto last = static_cast<std::int64_t>(count) - 1;
    trace.random_rolls.push_back({0, last, nth < fixed_.size() ? std::min(fixed_[nth], last) : 0});
    return static_cast<std::size_t>(trace.random_rolls.back().result);
}

std::vector<std::int64_t> AccessRecorder::take_rolls() {
    all_rolls_.clear();
    return std::exchange(trace.rolls, {});
}

bool AccessRecorder::is_offered(const Sim& sim, ObjectId option) {
    const Slice& slice = model_.slice;
    dry_run_ = slice.content[option].option;
    const Routine& routine = slice.content[dry_run_];
    const std::size_t clause = slice.clauses.end(dry_run_) - 1;
    if (slice.unsupported.contains(clause)) give_up(slice.unsupported.at(clause), routine.where(routine.offset));
    if (symbolic_ && routine.condition && !slice.clauses.all[clause].risky && !slice.unsupported.contains(clause)) {
        if (const auto holds = evaluator().same_result(dry_run_, *routine.condition, before_)) {
            for (const Key key : {Key::enabled, Key::retired, Key::used}) read(option, key);
            require(*holds);
            condition_evaluated_ = true;
        }
    }
    bool found = false;
    try {
        found = !offered(sim, std::array{option}, this).empty();
    } catch (const LocatedError&) {
        found = false;  // the menu itself meets the same error
    }
    dry_run_ = RoutineId::none;
    condition_evaluated_ = false;
    return found;
}

Value AccessRecorder::read_attribute(ScreenReader& reader, const Attribute& attribute, const List& locals) {
    const Slice& slice = model_.slice;
    const Routine& routine = slice.content[attribute.routine];
    const Expr& expr = routine.code[0].value;
    const std::size_t clause = slice.clauses.first(attribute.routine);
    const bool supported = !slice.unsupported.contains(clause);
    if (!supported) give_up(slice.unsupported.at(clause), routine.where(routine.offset));
    dry_run_ = attribute.routine;
    condition_evaluated_ = slice.reads_one_entry(attribute.routine).has_value();  // the caller records that entry
    if (symbolic_ && supported && !condition_evaluated_ && !slice.clauses.all[clause].risky) {
        if (const auto same = evaluator().same_result(attribute.routine, expr, before_, locals)) {
            require(*same);
            condition_evaluated_ = true;
        }
    }
    const auto finish = [this] {
        dry_run_ = RoutineId::none;
        condition_evaluated_ = false;
    };
    try {
        Value value = reader.read(attribute, locals);
        finish();
        return value;
    } catch (const LocatedError&) {
        finish();
        throw;
    }
}

// At a called screen the search goes on only by the actions that the slice chose for it.
void AccessRecorder::check_called_screen() {
    const World world{model_.content, state_};
    if (situation(world) == Situation::screen &&
        (is_muted() || !model_.slice.may_be_called(called_screens(world).back())))
        distrust("the solver did not foresee that this calls a screen", here());
}

// A menu stays open if any one option is on it, and fails if any one condition does. No other condition need be read.
void AccessRecorder::listed_options(const Sim& sim, ObjectId dialog) {
    const Slice& slice = model_.slice;
    if (choosing) return;
    bool open = slice.permanent_option(dialog) != ObjectId::none;
    for (const ObjectId option : slice.content[dialog].children) {
        const Clause& condition = slice.clauses.all[slice.clauses.end(slice.content[option].option) - 1];
        const bool risky = condition.risky ||
                           std::ranges::any_of(condition.calls, [&](RoutineId id) { return slice.is_significant(id); });
        if (!open || risky) open = is_offered(sim, option) || open;
    }
}

void AccessRecorder::counted_slots(ObjectId who, bool one_is_free) {
    if (mdd_ == nullptr || is_muted()) return;
    require(evaluator().with_slots(who, one_is_free));
}

}  // namespace dogear::solver
