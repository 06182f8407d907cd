#include "testing/coverage.hpp"

#include <algorithm>

namespace dogear {
namespace {

// Each line that holds a statement: where it starts, and whether it was reached.
std::map<int, std::pair<std::uint32_t, bool>> lines_of(const Routine& routine, const std::vector<bool>& reached) {
    std::map<int, std::pair<std::uint32_t, bool>> lines;
    for (std::size_t i = 0; i + 1 < routine.code.size(); ++i) {
        const Instruction& instruction = routine.code[i];
        if (instruction.op == Instruction::Op::mark || instruction.op == Instruction::Op::jump) continue;
        auto& line =
            lines.try_emplace(routine.source->line_of(instruction.offset), instruction.offset, false).first->second;
        line.second = line.second || reached[i];
    }
    return lines;
}

bool any_reached(const std::vector<bool>& reached) { return std::ranges::find(reached, true) != reached.end(); }

}  // namespace

Coverage::Coverage(const Content& content) : content_(&content) {
    for (const Routine& routine : content.routines) {
        const Routine* before = reached_.empty() ? nullptr : &routine - 1;
        const bool twin = before != nullptr && before->source == routine.source && before->offset == routine.offset;
        counted_as_.push_back(twin ? counted_as_.back() : reached_.size());
        reached_.emplace_back(twin ? 0 : routine.code.size());
    }
}

void Coverage::watch(Session& session) {
    session.bench().on_instruction = [this](const Routine& routine, std::uint32_t instruction) {
        const Routine* const first = content_->routines.data();
        const bool is_typed = std::less()(&routine, first) || !std::less()(&routine, first + reached_.size());
        if (!is_typed) reached_[counted_as_[static_cast<std::size_t>(&routine - first)]][instruction] = true;
    };
}

void Coverage::add(const Coverage& other) {
    for (std::size_t routine = 0; routine < reached_.size(); ++routine) {
        for (std::size_t i = 0; i < reached_[routine].size(); ++i)
            reached_[routine][i] = reached_[routine][i] || other.reached_[routine][i];
    }
}

Diagnostics Coverage::unreached() const {
    Diagnostics found;
    for (std::size_t index = 0; index < reached_.size(); ++index) {
        if (counted_as_[index] != index) continue;
        const Routine& routine = content_->routines[index];
        if (!any_reached(reached_[index])) {
            found.emplace_back(routine.where(routine.offset), fmt::format("no play reached '{}'", routine.name),
                               Severity::warning);
            continue;
        }
        for (const auto& [number, line] : lines_of(routine, reached_[index])) {
            if (!line.second)
                found.emplace_back(routine.where(line.first), "no play reached this line", Severity::warning);
        }
    }
    return found;
}

std::string Coverage::summary() const {
    struct Tally {
        int reached = 0;
        int all = 0;
        void count(bool was_reached) {
            reached += was_reached ? 1 : 0;
            ++all;
        }
    };
    Tally handlers;
    Tally options;
    Tally lines;
    for (std::size_t index = 0; index < reached_.size(); ++index) {
        if (counted_as_[index] != index) continue;
        const Routine& routine = content_->routines[index];
        (routine.form == syntax::Definition::Form::option ? options : handlers).count(any_reached(reached_[index]));
        for (const auto& line : lines_of(routine, reached_[index])) lines.count(line.second.second);
    }
    return fmt::format("coverage: {} of {} handlers and functions, {} of {} options, {} of {} lines", handlers.reached,
                       handlers.all, options.reached, options.all, lines.reached, lines.all);
}

}  // namespace dogear
