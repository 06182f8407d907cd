// Finds the timers and background scripts that can affect a win, and what each of them touches.
#include "solve/slicing/processes.hpp"

#include <algorithm>

#include "sim/interpreter/script_runner.hpp"
#include "solve/slicing/slice.hpp"

namespace dogear::solver {
namespace {

bool waits_for_time(const Command& command) {
    return (command.waits == Command::Wait::time && command.effect != Command::Effect::changes_room) ||
           command.waits == Command::Wait::storage;
}

// Each list of arguments that a call may have, or nothing if they are too many to list.
std::optional<std::vector<List>> argument_lists(const ValueFlow& flow, RoutineId in, const Expr& call) {
    std::vector<List> lists(1);
    for (const Expr& operand : call.operands) {
        const AbstractValue possible = flow.of(in, operand);
        constexpr std::size_t most_lists = 16;
        if (possible.loose != 0 || lists.size() * possible.known.size() > most_lists) return std::nullopt;
        for (const List& shorter : std::exchange(lists, {})) {
            for (const Value& value : possible.known) lists.emplace_back(shorter).push_back(value);
        }
    }
    return lists;
}

}  // namespace

bool takes_time(const Content& content, const Instruction& instruction) {
    return instruction.op == Instruction::Op::say ||
           (instruction.op == Instruction::Op::call && waits_for_time(command_of(content, instruction.value)));
}

std::optional<Script> after_its_wait(const Content& content, Script script) {
    if (script.frames.empty()) return std::nullopt;
    Frame& top = script.frames.back();
    if (top.role == CommandRole::timer) {
        if (script.foreground_request != Script::ForegroundRequest::none) return std::nullopt;
        top.at = 0;
        top.values[1] = 0;
    } else if (top.is_command() && script.frames.size() > 1 && waits_for_time(content.commands[top.command])) {
        if (content.commands[top.command].fails == Command::Failure::in_foreground) return std::nullopt;  // endless
        script.frames.pop_back();
        ++script.frames.back().at;
    }
    for (Frame& frame : script.frames) frame.until = 0;
    return script;
}

std::optional<std::size_t> Slice::process_of(const Script& script) const {
    if (script.frames.empty() || script.frames[0].typed) return std::nullopt;
    const Frame& first = script.frames[0];
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < processes.size(); ++i) {
        const Process& process = processes[i];
        if (process.routine != first.routine || process.command != first.command) continue;
        if (process.arguments == script.arguments) return i;
        if (!process.arguments) found = i;
    }
    return found;
}

std::span<const std::size_t> Slice::processes_controlled(RoutineId in, std::uint32_t at) const {
    const auto found = controlled_.find(clauses.first(in) + at);
    return found != controlled_.end() ? std::span(found->second) : std::span<const std::size_t>();
}

void Slice::find_timers() {
    constexpr std::string_view prefix = "timeout ";
    const std::uint32_t command = role_frame(content, CommandRole::timer, {}).command;
    for (const Object& object : content.objects) {
        for (const Handler& handler : object.handlers) {
            if (!handler.trigger.starts_with(prefix) || !changes(handler.routine)) continue;
            const std::string name = handler.trigger.substr(prefix.size());
            if (std::ranges::count(processes, name, &Process::name) > 0) continue;
            const Routine& routine = content[handler.routine];
            processes.push_back({.name = name,
                                 .is_timer = true,
                                 .command = command,
                                 .arguments = List{name},
                                 .where = routine.where(routine.offset),
                                 .may_outlast_room = true,
                                 .takes_foreground = true});
        }
    }
    for (const Clause& clause : processes.empty() ? std::span<const Clause>() : std::span(clauses.all)) {
        for (std::size_t i = 0; i < processes.size(); ++i) {
            if (clause.timers.loose == 0 && !clause.timers.known.contains(processes[i].name)) continue;
            controlled_[clauses.first(clause.routine) + clause.at].push_back(i);
            mark_changing(clause.number);
        }
    }
}

// A command that only changes something gradually is no process, and neither is a part of a `together` block.
bool Slice::spawns_process(const Clause& clause) const {
    const Instruction& instruction = content[clause.routine].code[clause.at];
    return clause.runs_later && changing_clauses_[clause.number] && instruction.slot == 0 &&
           !waits_for_time(command_of(content, instruction.value));
}

void Slice::find_spawned_processes() {
    std::vector<const Clause*> spawns;
    const auto root_of = [this](const Clause& clause) {
        const Routine& routine = content[clause.routine];
        const Expr& call = routine.code[clause.at].value;
        Process root{.where = routine.where(routine.code[clause.at].offset)};
        if (call.op == Expr::Op::command) {
            root.command = call.index;
            root.name = content.commands[call.index].name;
        } else {
            root.routine = static_cast<RoutineId>(call.index);
            root.name = content[root.routine].name.substr(content[root.routine].name.find_last_of(" .") + 1);
        }
        return std::pair(root, argument_lists(flow, clause.routine, call));
    };
    const auto same_root = [](const Process& a, const Process& b) {
        return a.routine == b.routine && a.command == b.command;
    };
    for (const Clause& clause : clauses.all) {
        if (!spawns_process(clause)) continue;
        spawns.push_back(&clause);
        auto [root, lists] = root_of(clause);
        for (std::size_t i = 0; i < (lists ? lists->size() : 1); ++i) {
            if (lists) root.arguments = (*lists)[i];
            const auto is_it = [&, &root = root](const Process& other) {
                return same_root(root, other) && other.arguments == root.arguments;
            };
            if (std::ranges::none_of(processes, is_it)) processes.push_back(root);
        }
    }
    for (const Clause* clause : spawns) {
        const auto [root, lists] = root_of(*clause);
        // Spawning a call again replaces it, so all its arguments matter.
        for (const Clause& part : clauses.of(clause->routine)) {
            if (part.at == clause->at && part.role == Clause::Role::argument) need(part.number);
        }
        for (std::size_t i = 0; i < processes.size(); ++i) {
            Process& process = processes[i];
            if (!same_root(root, process) || (lists && std::ranges::count(*lists, process.arguments) == 0)) continue;
            controlled_[clause->number].push_back(i);
            const bool by_room = content[content[clause->routine].owner].kind == Kind::room;
            (by_room ? process.may_end_with_room : process.may_outlast_room) = true;
        }
    }
}

void Slice::find_processes() {
    processes.clear();
    controlled_.clear();
    find_timers();
    find_spawned_processes();
    if (processes.empty()) return;
    for (const Process& process : processes) {
        handlers_.push_back(process.routine);
        if (process.is_timer) std::ranges::copy(timeouts(content, {{process.name}}), std::back_inserter(handlers_));
    }
    // These decide how long an action takes.
    want({ObjectId::game, Key::transition});
    for (const ObjectId room : content.all(Kind::room)) want({room, Key::transition});
    for (const ObjectId who : flow.heroes()) want({who, Key::speed});
}

// Where time matters, so does whatever decides whether an action waits. Gives whether this clause may wait.
// A player can cut speech short, so a timer can always be beaten to it, but a script can run in the middle of it.
bool Slice::keep_timing_of(const Clause& clause) {
    const Instruction& instruction = content[clause.routine].code[clause.at];
    if (processes.empty() || clause.role != Clause::Role::statement || !takes_time(content, instruction)) return false;
    if (instruction.op == Instruction::Op::say && processes.back().is_timer) return false;
    for (const std::size_t other : clause.depends_on) need(other);
    const Command& command = command_of(content, instruction.value);
    const bool only_waits = command.role == CommandRole::none && command.writes.empty() && command.reads.empty();
    if (instruction.op == Instruction::Op::call && only_waits) need(clause.number);
    return true;
}

// `visited` holds each clause that has been added, with whether that was for the background.
void Slice::add_footprint(Process& process, const Clause& clause, bool in_background,
                          std::set<std::pair<std::size_t, bool>>& visited) const {
    if (!needed[clause.number] || !visited.emplace(clause.number, in_background).second) return;
    process.takes_foreground = process.takes_foreground || clause.always_matters;
    for (const std::size_t other : processes_controlled(clause.routine, clause.at)) {
        process.controls.insert(other);
        process.takes_foreground = process.takes_foreground || processes[other].is_timer;
    }
    process.all.reads.insert(clause.reads.begin(), clause.reads.end());
    process.all.writes.insert(clause.writes.begin(), clause.writes.end());
    if (clause.travels) process.all.writes.insert({ObjectId::game, Key::room});
    if (in_background) process.in_background.reads.insert(clause.reads.begin(), clause.reads.end());
    for (const PropertyRef ref : in_background ? clause.writes : std::vector<PropertyRef>()) {
        const bool is_player = ref.object == ObjectId::game || flow.heroes() == std::vector{ref.object};
        if (!clause.travels || !is_player) process.in_background.writes.insert(ref);
    }
    const auto add_routines = [&](const std::vector<RoutineId>& ids, bool they_are) {
        for (const RoutineId id : ids) {
            for (const Clause& inner : clauses.of(id)) add_footprint(process, inner, they_are, visited);
        }
    };
    add_routines(clause.calls, in_background && !clause.always_matters);
    add_routines(clause.spawns, in_background && clause.runs_later);
    if (!clause.travels) return;
    for (const ObjectId room : content.all(Kind::room)) {
        for (const char* event : {"enter", "exit"}) {
            if (content.event(room, event) != RoutineId::none) add_routines({content.event(room, event)}, false);
        }
    }
}

void Slice::find_footprints() {
    for (std::size_t i = 0; i < processes.size(); ++i) {
        Process& process = processes[i];
        // Any command may read these.
        process.all.reads = process.in_background.reads = {{ObjectId::game, Key::room}, {ObjectId::game, Key::player}};
        std::set<std::pair<std::size_t, bool>> visited;
        if (process.is_timer) {
            process.in_background = {};
            for (const RoutineId handler : timeouts(content, {{process.name}})) {
                for (const Clause& clause : clauses.of(handler)) add_footprint(process, clause, false, visited);
            }
            continue;
        }
        for (const auto& [number, controlled] : controlled_) {
            if (std::ranges::count(controlled, i) > 0) add_footprint(process, clauses.all[number], true, visited);
        }
    }
}

}  // namespace dogear::solver
