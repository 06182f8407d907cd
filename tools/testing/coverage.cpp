#include "testing/coverage.hpp"

#include <algorithm>

#include "base/files.hpp"

namespace dogear {
namespace {

struct CoveredLine {
    std::uint32_t offset = 0;
    bool reached = false;
};

// The lines that hold a statement, by number.
std::map<int, CoveredLine> lines_of(const Routine& routine, std::span<const std::atomic<bool>> reached) {
    std::map<int, CoveredLine> lines;
    for (std::size_t i = 0; i + 1 < routine.code.size(); ++i) {
        const Instruction& instruction = routine.code[i];
        if (instruction.op == Instruction::Op::block_end || instruction.op == Instruction::Op::jump) continue;
        const int number = routine.source->line_of(instruction.offset);
        lines.try_emplace(number, CoveredLine{instruction.offset}).first->second.reached |= reached[i];
    }
    return lines;
}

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
    session.context().on_instruction = [this](const Routine& routine, std::uint32_t instruction) {
        const Routine* const first = content_->routines.data();
        const bool is_typed = std::less()(&routine, first) || !std::less()(&routine, first + reached_.size());
        if (is_typed) return;
        reached_[counted_as_[static_cast<std::size_t>(&routine - first)]][instruction].store(true,
                                                                                             std::memory_order_relaxed);
    };
}

void Coverage::print_report() const {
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
    Diagnostics found;
    for (std::size_t index = 0; index < reached_.size(); ++index) {
        const Routine& routine = content_->routines[index];
        if (counted_as_[index] != index || routine.form == syntax::Definition::Form::attribute) continue;
        const bool ran = std::ranges::any_of(reached_[index], [](bool reached) { return reached; });
        (routine.form == syntax::Definition::Form::option ? options : handlers).count(ran);
        if (!ran)
            found.emplace_back(routine.where(routine.offset), fmt::format("no play reached '{}'", routine.name),
                               Severity::warning);
        for (const auto& [number, line] : lines_of(routine, reached_[index])) {
            lines.count(line.reached);
            if (ran && !line.reached)
                found.emplace_back(routine.where(line.offset), "no play reached this line", Severity::warning);
        }
    }
    print_diagnostics(found);
    fmt::print(stderr, "coverage: {} of {} handlers and functions, {} of {} options, {} of {} lines\n",
               handlers.reached, handlers.all, options.reached, options.all, lines.reached, lines.all);
}

}  // namespace dogear
