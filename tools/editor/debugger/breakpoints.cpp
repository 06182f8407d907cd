#include "editor/debugger/breakpoints.hpp"

#include <algorithm>

namespace dogear::editor {
namespace {

struct StatementPlace {
    RoutineId routine;
    std::uint32_t at;
    const std::string& file;
    int line;
    std::string_view text;
};

void for_each_statement(const Content& content, const std::function<void(const StatementPlace&)>& visit) {
    for (std::size_t index = 0; index < content.routines.size(); ++index) {
        const Routine& routine = content.routines[index];
        if (routine.form == syntax::Definition::Form::attribute) continue;
        for (std::uint32_t at = 0; at < routine.code.size(); ++at) {
            if (!is_statement(routine, at)) continue;
            const Source& source = *routine.source;
            const std::uint32_t offset = routine.code[at].offset;
            visit({static_cast<RoutineId>(index), at, source.path(), source.line_of(offset), source.line_at(offset)});
        }
    }
}

}  // namespace

void Breakpoints::use_content(std::shared_ptr<const Content> content) {
    content_ = std::move(content);
    statement_lines_.clear();
    for_each_statement(*content_,
                       [&](const StatementPlace& place) { statement_lines_[place.file].insert(place.line); });
    for (Line& line : std::exchange(lines_, {})) {
        // The nearest line that reads the same, or else whatever the old line has been edited into.
        std::optional<int> nearest;
        std::optional<std::string> edited;
        for_each_statement(*content_, [&](const StatementPlace& place) {
            if (place.file != line.file) return;
            if (place.line == line.number) edited = place.text;
            const bool is_nearer = !nearest || std::abs(place.line - line.number) < std::abs(*nearest - line.number);
            if (place.text == line.text && is_nearer) nearest = place.line;
        });
        if (!nearest && !edited) continue;
        if (!nearest) line.text = *edited;
        line.number = nearest.value_or(line.number);
        if (!has(line.file, line.number)) lines_.push_back(std::move(line));
    }
    find_instructions();
}

void Breakpoints::toggle(const std::string& file, int number) {
    if (std::erase_if(lines_, [&](const Line& line) { return line.file == file && line.number == number; }) == 0) {
        for_each_statement(*content_, [&](const StatementPlace& place) {
            if (place.line == number && place.file == file && !has(file, number))
                lines_.push_back({file, number, std::string(place.text)});
        });
        if (!has(file, number)) fail("line {} of {} has no statement to stop at", number, file);
    }
    find_instructions();
}

bool Breakpoints::has(const std::string& file, int number) const {
    return std::ranges::any_of(lines_, [&](const Line& line) { return line.number == number && line.file == file; });
}

void Breakpoints::find_instructions() {
    routines_.clear();
    instructions_.clear();
    if (lines_.empty()) return;
    for_each_statement(*content_, [&](const StatementPlace& place) {
        if (!has(place.file, place.line)) return;
        routines_.insert(place.routine);
        instructions_.emplace(place.routine, place.at);
    });
}

}  // namespace dogear::editor
