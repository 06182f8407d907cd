// Rewrites each reference to the new name, and makes sure that every name still means what it did.
#include "base/text.hpp"
#include "refactor/json_layout.hpp"
#include "refactor/rename_plan.hpp"

namespace dogear {
namespace {

// One place where the old name or the new one is written today.
struct Occurrence {
    std::uint32_t size = 0;
    std::set<std::string> meanings;  // the full paths that it must have afterwards
    std::string written;             // what will be there
    bool can_be_qualified = false;   // it begins a path, and has one meaning
};
using Occurrences = std::map<const Source*, std::map<std::uint32_t, Occurrence>>;

Occurrences find_occurrences(const RenamePlan& plan) {
    Occurrences found;
    const auto add = [&](const Reference& one) {
        if (one.range.empty()) return;
        Occurrence& occurrence = found[one.range.source][one.range.start];
        occurrence.size = one.range.end - one.range.start;
        occurrence.meanings.insert(plan.new_path(one.symbol));
        occurrence.written = plan.new_name;
        const bool follows_dot = one.range.start > 0 && one.range.source->text()[one.range.start - 1] == '.';
        occurrence.can_be_qualified = !follows_dot && occurrence.meanings.size() == 1 &&
                                      one.role != MentionRole::definition && one.symbol.object != ObjectId::none;
    };
    for (const Symbol& symbol : plan.symbols) std::ranges::for_each(plan.before.to(symbol), add);
    std::ranges::for_each(plan.before.named(plan.new_name), add);
    return found;
}

// An occurrence that no longer means what it did.
struct LostMeaning {
    Occurrence* occurrence = nullptr;
    SourceLocation was;
    bool has_error = false;  // an error also hides the names after it, so these are mended first
};

std::vector<LostMeaning> find_lost_meanings(const RenamePlan& plan, Occurrences& occurrences, const GameIndex& after) {
    std::map<std::pair<const Source*, std::uint32_t>, std::set<std::string>> meanings;  // by where each word ends
    for (const Reference& one : after.named(plan.new_name))
        meanings[{one.range.source, one.range.end}].insert(symbol_path(after.content(), one.symbol));
    std::vector<LostMeaning> lost;
    for (auto& [old_source, places] : occurrences) {
        const Source* source = after.source(plan.after_moves(plan.before.file_of(old_source->path()).value()));
        std::uint32_t shift = 0;
        for (auto& [start, occurrence] : places) {
            const std::uint32_t new_start = start + shift;
            const auto length = static_cast<std::uint32_t>(occurrence.written.size());
            shift += length - occurrence.size;
            if (source == nullptr || std::ranges::includes(meanings[{source, new_start + length}], occurrence.meanings))
                continue;
            const bool has_error = std::ranges::any_of(after.diagnostics(), [&](const Diagnostic& one) {
                return one.severity == Severity::error && one.file == source->path() &&
                       one.line == source->line_of(new_start) && one.column == source->column_of(new_start);
            });
            lost.push_back({&occurrence, {old_source, start}, has_error});
        }
    }
    return lost;
}

void write_occurrences(RenamePlan& plan, const Occurrences& occurrences) {
    plan.result.rewritten.clear();
    for (const auto& [source, places] : occurrences) {
        std::string& text = *plan.text_of(plan.before.file_of(source->path()).value());
        if (!text.ends_with(source->text())) fail("another program has just changed {}; try again", source->path());
        const std::size_t byte_order_mark = text.size() - source->text().size();
        Splices splices;
        for (const auto& [start, occurrence] : places)
            splices.push_back({byte_order_mark + start, byte_order_mark + start + occurrence.size, occurrence.written});
        text = spliced(text, std::move(splices));
    }
    std::ranges::sort(plan.result.rewritten, {}, &FileChange::file);
}

}  // namespace

std::unique_ptr<GameIndex> rewrite_references(RenamePlan& plan) {
    Occurrences occurrences = find_occurrences(plan);
    while (true) {
        write_occurrences(plan, occurrences);
        std::unique_ptr<GameIndex> after = plan.load();
        const Diagnostic* error = first_error(after->diagnostics());
        const std::vector<LostMeaning> lost = find_lost_meanings(plan, occurrences, *after);
        if (lost.empty() && error == nullptr) return after;

        // One wrong step stops a play, so only its first lost name is sure to need mending.
        std::set<const Source*> mended_plays;
        bool mended = false;
        for (const LostMeaning& one : lost) {
            Occurrence& occurrence = *one.occurrence;
            if (!occurrence.can_be_qualified || (error != nullptr && !one.has_error)) continue;
            if (one.was.source->path().ends_with(".play") && !mended_plays.insert(one.was.source).second) continue;
            occurrence.written = *occurrence.meanings.begin();
            occurrence.can_be_qualified = false;
            mended = true;
        }
        if (mended) continue;
        if (error != nullptr) fail("with that name, the game would no longer load: {}", error->text());
        const SourceLocation where = lost[0].was;
        fail("at {}:{}, '{}' would no longer mean {}", where.source->path(), where.source->line_of(where.offset),
             plan.new_name, *lost[0].occurrence->meanings.begin());
    }
}

}  // namespace dogear
