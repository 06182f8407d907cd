// Decides which calls of screens matter. A called screen is like a conversation, but many only show something. If such
// a screen can always be closed, a player who opens it is none the worse, so that alone is no reason to try an action.
#include <algorithm>

#include "solve/slicing/screen_structure.hpp"
#include "solve/slicing/slice.hpp"

namespace dogear::solver {

bool Slice::is_always_there(ObjectId id) const {
    const Control& control = content.control(id);
    const auto holds = [&](Attr attr) { return control.find(attr) == nullptr || control.fixed(attr) == Value(true); };
    const auto is_safe = [this](RoutineId let) {
        return !clauses.of(let)[0].risky && clauses.of(let)[0].calls.empty();
    };
    return control.lists == 0 && holds(Attr::when) && holds(Attr::enabled) &&
           std::ranges::all_of(control.lets, is_safe) &&
           (control.type == ControlType::screen || is_always_there(control.parent));
}

// That takes a key or a permanent button whose handler closes the screen unconditionally, with no other screen called
// on the way in or out.
bool Slice::can_always_be_closed(ObjectId screen) const {
    const auto closes = [&](RoutineId handler) {
        const auto surely_closes = [](const Clause& one) { return one.closes_screen && one.depends_on.empty(); };
        const auto calls_a_screen = [this](RoutineId id) {
            return !std::ranges::all_of(clauses.of(id), [](const Clause& one) { return one.calls_screens.empty(); });
        };
        // A call inside an expression may be skipped by `and` or `or`.
        const auto is_statement = [&](const Clause& one) {
            const Expr& whole = content[handler].code[one.at].value;
            return surely_closes(one) && command_of(content, whole).effect == Command::Effect::closes_screen;
        };
        return std::ranges::any_of(clauses.of(handler), is_statement) &&
               std::ranges::none_of(
                   reached_from({handler, content.event(screen, "show"), content.event(screen, "hide")}),
                   calls_a_screen);
    };
    const auto is_way_out = [&](ObjectId id) {
        return std::ranges::any_of(content[id].handlers, [&](const Handler& handler) {
            const bool at_hand =
                id == screen ? !key_of(handler).empty() : handler.trigger == "click" && is_always_there(id);
            return at_hand && closes(handler.routine);
        });
    };
    return is_way_out(screen) || std::ranges::any_of(content[screen].children, is_way_out);
}

bool Slice::may_close_screen_later(const Clause& clause) const {
    const auto closes = [this](RoutineId id) { return closers_.contains(id); };
    return std::ranges::any_of(clause.spawns, closes) ||
           (clause.runs_later && std::ranges::any_of(clause.calls, closes));
}

void Slice::mark_screen_calls() {
    closers_ = callers_of(&Clause::closes_screen, true);
    std::set<ObjectId> traps;
    for (const ObjectId screen : content.all(Kind::screen)) {
        if (!can_always_be_closed(screen)) traps.insert(screen);
    }
    for (const Clause& clause : clauses.all) {
        if (may_close_screen_later(clause) ||
            std::ranges::any_of(clause.calls_screens, [&](ObjectId screen) { return traps.contains(screen); }))
            mark_changing(clause.number);
    }
}

void Slice::find_called_screens() {
    for (const Clause& clause : clauses.all) {
        if (needed[clause.number]) called_screens_.insert(clause.calls_screens.begin(), clause.calls_screens.end());
    }
    for (const Frame& frame : start_.foreground.frames) {
        if (frame.role != CommandRole::call_screen) continue;
        const ObjectId screen = frame.values[0].object();
        called_screens_.insert(screen);
        std::ranges::copy(responses_of(content, screen), std::back_inserter(handlers_));
        handlers_.push_back(content.event(screen, "hide"));
    }
}

}  // namespace dogear::solver
