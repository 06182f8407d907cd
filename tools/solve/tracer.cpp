#include "solve/tracer.hpp"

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

bool Model::is_of_party(CellId id) const {
    const PropertyRef fact = cells[id].fact;
    if (id == Cells::menu || fact.object == ObjectId::game) return id == Cells::menu || !is_custom(fact.key);
    return !is_custom(fact.key) && slice.content[fact.object].kind == Kind::character && roams(slice.flow, fact.object);
}

Tracer::Tracer(const Model& model, const State& state, const Marks& before, Sets* sets, bool foresees,
               std::span<const std::int64_t> fixed)
    : model_(model),
      state_(state),
      before_(before),
      sets_(sets),
      foresees_(foresees && sets != nullptr),
      fixed_(fixed),
      uses_(model.cells.size()) {}

void Tracer::pin(CellId id) {
    if (uses_[id] != 0) return;
    uses_[id] = pinned;
    trace.read.push_back(id);
    // A list made up for a state may be longer than its length says, if its entries were not chosen to suit.
    const Cell& cell = model_.cells[id];
    if (cell.form != Cell::Form::length || sets_ == nullptr) return;
    if (model_.cells.value({model_.slice.content, state_}, id) == cell.values[before_[id]]) return;
    for (const CellId part : model_.cells.of(cell.fact)) pin(part);
}

void Tracer::write(CellId id) {
    if ((uses_[id] & changed) == 0) trace.written.push_back(id);
    uses_[id] |= changed;
}

void Tracer::block(std::string reason, Where where) {
    if (!trace.obstacle) trace.obstacle = Stuck{std::move(reason), where};
}

const Frame* Tracer::statement() const {
    const std::vector<Frame>& frames = state_.foreground.frames;
    const auto top = std::find_if(frames.rbegin(), frames.rend(),
                                  [](const Frame& frame) { return frame.routine != RoutineId::none; });
    return top == frames.rend() ? nullptr : &*top;
}

Where Tracer::here() const {
    const Frame* top = statement();
    if (top == nullptr) return {};
    const Routine& routine = model_.slice.content[top->routine];
    return routine.where(routine.code[top->at].offset);
}

Where Tracer::blame() const {
    for (const Where where : {here(), last_stir_, trace.handler}) {
        if (where.source != nullptr) return where;
    }
    const World world{model_.slice.content, state_};
    return world.content[world.hero() != ObjectId::none ? world.hero() : world.room()].where;
}

void Tracer::sets_out(ObjectId who, const Polygon& path, Walk::Reason reason) {
    if (whereabouts && offering_ == RoutineId::none) whereabouts->sets_out(who, path, reason);
}

void Tracer::arrives(ObjectId who, Arrival how) {
    if (whereabouts && offering_ == RoutineId::none) whereabouts->arrives(who, how);
}

bool Tracer::is_muted() const {
    if (stretch_ || condition_foreseen_) return true;
    return offering_ == RoutineId::none && std::ranges::any_of(state_.foreground.frames, [this](const Frame& frame) {
               return frame.routine != RoutineId::none && !model_.slice.needs(frame.routine, frame.at);
           });
}

void Tracer::read(ObjectId id, Key key) {
    if (id == ObjectId::none) return;
    const std::span<const CellId> ids = model_.cells.of({id, key});
    if (!ids.empty() && uses_[ids[0]] == 0 && !model_.cells[ids[0]].is_part() && !is_muted()) pin(ids[0]);
}

// The slice is right only if it knows of every statement that writes what matters. What the engine keeps by itself,
// such as visits and where a hero stands, is followed whoever writes it.
void Tracer::check_declared(PropertyRef fact) {
    const Slice& slice = model_.slice;
    const bool engine_keeps = !is_custom(fact.key) &&
                              (property(fact.key).access == Access::tracked || has_trait(fact.key, trait::incidental));
    if (engine_keeps || offering_ != RoutineId::none || statement() == nullptr || !slice.matters(fact)) return;
    const bool roaming = fact.key == Key::position && slice.content[fact.object].kind == Kind::character &&
                         roams(slice.flow, fact.object);
    if (!roaming && !slice.foresees_write(*statement(), fact))
        block("the solver did not foresee that this changes " + slice.content.path(fact.object, fact.key), here());
}

void Tracer::wrote(ObjectId id, Key key, bool forgotten) {
    const Content& content = model_.slice.content;
    if (!forgotten || std::ranges::count(content[id].visit_keys, key) == 0) check_declared({id, key});
    if (key == Key::visited && !forgotten) trace.reached.insert(id);
    if (key == Key::stacks && !World{content, state_}.get(id, key).list().empty()) trace.reached.insert(id);
    const std::span<const CellId> ids = model_.cells.of({id, key});
    if (ids.empty()) return;
    if (whereabouts && offering_ == RoutineId::none && bears_on_footing(content[id].kind, key)) {
        whereabouts->stir();
        if (here().source != nullptr) last_stir_ = here();
        if (key == Key::position) whereabouts->moved(id, forgotten);
    }
    for (const CellId cell : ids) {
        if (offering_ != RoutineId::none) {
            pin(cell);  // a condition works on a copy
        } else if (forgotten || uses_[cell] != 0 || !model_.cells[cell].is_part()) {
            write(cell);
            trace.lines[cell] = here();
        }
    }
    if (key == Key::stacks && model_.cells.keeps_inventory_order()) {
        for (const ObjectId item : content.all(Kind::item)) {
            for (const CellId cell : model_.cells.of({item, key})) {
                pin(cell);
                if (offering_ == RoutineId::none) write(cell);
            }
        }
    }
    // Followers are found through an index, so that reading them is not reported.
    if (content[id].kind == Kind::character && (key == Key::room || key == Key::position)) {
        for (const ObjectId who : content.all(Kind::character)) {
            for (const CellId follow : model_.cells.of({who, Key::follow})) pin(follow);
        }
    }
    const bool by_script =
        is_custom(key) || key == Key::stacks || key == Key::room || property(key).access == Access::given;
    handler_known_ = handler_known_ || (by_script && key != Key::position && trace.handler.source != nullptr);
}

void Tracer::evaluated(const Expr& expr, const Value& value) {
    const Cells& cells = model_.cells;
    if (offering_ != RoutineId::none && command_of(model_.slice.content, expr).uses.chance) {
        const Routine& option = model_.slice.content[offering_];
        block("chance in an option's condition cannot be fixed by a play", option.where(option.offset));
    }
    if (cells.touches().empty() || is_muted()) return;
    const auto touches = cells.touches().equal_range(&expr);
    for (auto one = touches.first; one != touches.second; ++one) {
        const Touch& touch = one->second;
        for (const CellId id : cells.of(touch.fact)) {
            const bool is_length = cells[id].form == Cell::Form::length;
            const bool named =
                !is_length && cells[id].part == (touch.which == Touch::Which::fixed ? touch.part : value);
            if (touch.which == Touch::Which::all || (touch.which == Touch::Which::length ? is_length : named)) pin(id);
        }
    }
}

void Tracer::reached(const Script& script) {
    const Frame& frame = script.frames.back();
    const Slice& slice = model_.slice;
    if (frame.routine == RoutineId::none || (&script != &state_.foreground && offering_ == RoutineId::none)) return;
    const Routine& routine = slice.content[frame.routine];
    if (!handler_known_ && offering_ == RoutineId::none && routine.form != syntax::Definition::Form::function)
        trace.handler = routine.where(routine.offset);
    if (offering_ == RoutineId::none && frame.at == 0) trace.handlers.insert(frame.routine);
    if (foresees_ && offering_ == RoutineId::none) follow_stretch(script);
    const auto obstacle = slice.obstacles.find(slice.clauses.first(frame.routine) + frame.at);
    if (obstacle != slice.obstacles.end() && !is_muted())
        block(obstacle->second, routine.where(routine.code[frame.at].offset));
}

// The slice takes in what decides an error only where it foresaw one.
void Tracer::failed(const Script& script) {
    if (&script == &state_.foreground && statement() != nullptr && !model_.slice.foresees_error(script.frames))
        block("the solver did not foresee an error here", here());
}

Foresight& Tracer::foresight() {
    if (!foresight_) {
        foresight_ = std::make_unique<Foresight>(
            model_.slice, model_.cells, *sets_, World{model_.slice.content, state_, this},
            [this](CellId id) { return uses_[id] != 0; }, trace.foreseen);
    }
    return *foresight_;
}

void Tracer::require(Set states) {
    if (!sets_->has(states, before_)) block("the solver misjudged what this does; please report it", here());
    trace.condition = sets_->both(trace.condition, states);
}

void Tracer::follow_stretch(const Script& script) {
    const Frame& frame = script.frames.back();
    const Instruction& instruction = model_.slice.content[frame.routine].code[frame.at];
    const bool goes_on =
        instruction.op != Instruction::Op::give_back && foresight().only_reads(frame.routine, frame.at);
    if (stretch_ && script.frames.size() == stretch_depth_ && !goes_on) {
        require(foresight().same_exit(*stretch_, frame));
        stretch_.reset();
    }
    constexpr int most_failures = 8;
    if (!goes_on || is_muted() || failed_stretches_ >= most_failures) return;
    stretch_ = foresight().foresee(frame);
    stretch_depth_ = script.frames.size();
    failed_stretches_ += stretch_ ? 0 : 1;
}

std::int64_t Tracer::roll(std::int64_t low, std::int64_t high, std::int64_t rolled) {
    if (is_muted()) return all_rolls_.emplace_back(rolled);
    constexpr std::size_t most_in_one_action = 64;
    constexpr std::int64_t most_outcomes = 4096;
    if (trace.chances.size() >= most_in_one_action || high - low >= most_outcomes) {
        block("chance has too many outcomes here to try them all", here());
        return rolled;
    }
    const std::size_t nth = trace.chances.size();
    trace.chances.push_back({low, high,
                             nth < fixed_.size() ? std::clamp(fixed_[nth], low, high)
                             : rolls_freely      ? rolled
                                                 : low});
    all_rolls_.push_back(trace.chances.back().result);
    trace.rolls = all_rolls_;
    trace.last_roll = here();
    return all_rolls_.back();
}

std::vector<std::int64_t> Tracer::take_rolls() {
    all_rolls_.clear();
    return std::exchange(trace.rolls, {});
}

bool Tracer::is_offered(const Sim& sim, ObjectId option) {
    const Slice& slice = model_.slice;
    offering_ = slice.content[option].option;
    const Routine& routine = slice.content[offering_];
    const std::size_t clause = slice.clauses.end(offering_) - 1;
    if (slice.obstacles.contains(clause)) block(slice.obstacles.at(clause), routine.where(routine.offset));
    if (foresees_ && routine.condition && !slice.clauses.all[clause].risky && !slice.obstacles.contains(clause)) {
        if (const auto holds = foresight().same_result(offering_, *routine.condition, before_)) {
            for (const Key key : {Key::enabled, Key::retired, Key::used}) read(option, key);
            require(*holds);
            condition_foreseen_ = true;
        }
    }
    bool found = false;
    try {
        found = !offered(sim, std::array{option}, this).empty();
    } catch (const Refusal&) {
        found = false;  // the menu itself meets the same error
    }
    offering_ = RoutineId::none;
    condition_foreseen_ = false;
    return found;
}

// A menu stays open if any one option is on it, and fails if any one condition does.
void Tracer::listed_options(const Sim& sim, ObjectId dialog) {
    const Slice& slice = model_.slice;
    if (choosing) return;
    bool open = slice.standing_option(dialog) != ObjectId::none;
    for (const ObjectId option : slice.content[dialog].children) {
        const Clause& condition = slice.clauses.all[slice.clauses.end(slice.content[option].option) - 1];
        const bool risky =
            condition.risky || std::ranges::any_of(condition.calls, [&](RoutineId id) { return slice.may_fail(id); });
        if (!open || risky) open = is_offered(sim, option) || open;
    }
}

void Tracer::counted_slots(ObjectId who, bool one_is_free) {
    if (sets_ == nullptr || is_muted()) return;
    require(foresight().with_slots(who, one_is_free));
}

}  // namespace dogear::solver
