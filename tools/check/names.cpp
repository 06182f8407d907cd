// Checks the names that loading accepts unchecked: verbs, timers, endings, cursors, and the paths in `renamed`.
#include <algorithm>

#include "base/text.hpp"
#include "check/check_context.hpp"
#include "saves/matching/save_matcher.hpp"

namespace dogear {
namespace {

// A kind of name that game.json lists.
struct Listing {
    SymbolKind kind;
    std::string_view key;
    std::string_view built_in;  // with spaces between
    bool is_optional;           // a name need not be listed, so only a near miss is reported
};

// Any word after `on` makes a verb, so a slip in a verb or in an event makes a handler that never runs.
constexpr Listing listings[] = {
    {SymbolKind::verb, "verbs",
     "click look use give middle_click double_click open close push pull pick_up take talk walk "
     "enter exit start save load saved loaded new_game unreachable timeout",
     true},
    {SymbolKind::ending, "endings", "", true},
    {SymbolKind::cursor, "cursors", "pointer hover exit talk wait", false},
};

void check_listed(CheckContext& context, const Listing& listing) {
    std::vector<std::string_view> known;
    if (!listing.built_in.empty()) known = split(listing.built_in, ' ');
    for (const Reference& listed : context.index.all(listing.kind)) {
        if (listed.role == MentionRole::definition) known.push_back(listed.symbol.text());
    }
    if (listing.kind == SymbolKind::verb)
        known.insert(known.end(), context.content.interface_rules.verbs.begin(),
                     context.content.interface_rules.verbs.end());
    std::ranges::sort(known);
    for (const Reference& use : context.index.all(listing.kind)) {
        const std::string_view name = use.symbol.text();
        if (use.role != MentionRole::use || std::ranges::binary_search(known, name)) continue;
        const std::string_view suggestion = context.suggestion_for(name, known);
        if (listing.is_optional ? suggestion.empty() : context.is_in_broken_file(name)) continue;
        context.warn(use.where, fmt::format("'{}' is not among game.json's {}", name, listing.key))
            .suggest(suggestion, use.range);
    }
}

std::set<std::string_view> texts_in(const Literals& literals) {
    std::set<std::string_view> texts;
    for (const TextLiteral& literal : literals.texts) texts.insert(literal.text.text());
    return texts;
}

void check_timers(CheckContext& context) {
    const ValueFlow& flow = context.flow;
    std::vector<Site> starts;
    std::vector<Site> reads;
    for (const Site& call : flow.calls()) {
        const Command& command = flow.command(call);
        if (call.expr->operands.empty() || command.parameters[0].names != Parameter::Names::timer) continue;
        if (command.effect == Command::Effect::starts_timer) starts.push_back(call.operand(0));
        if (command.uses.clock) reads.push_back(call.operand(0));
    }
    const Literals started = literals_in(flow.content, flow.of(starts));
    const Literals watched = literals_in(flow.content, flow.of(reads));
    const std::set<std::string_view> started_names = texts_in(started);
    std::set<std::string_view> handled = texts_in(watched);
    for (const Reference& handler : context.index.all(SymbolKind::timer)) {
        if (handler.role != MentionRole::definition) continue;
        const std::string_view name = handler.symbol.text();
        handled.insert(name);
        if (started_names.contains(name) || !started.patterns.empty() || context.is_in_broken_file(name)) continue;
        SourceLocation line_start = handler.where;
        line_start.offset -= static_cast<std::uint32_t>(line_start.source->column_of(line_start.offset) - 1);
        context.warn(line_start, fmt::format("no script starts a timer named '{}'", name));
    }
    const std::vector<std::string_view> known(handled.begin(), handled.end());
    for (const Site& site : starts) {
        if (!site.is_text() || !watched.patterns.empty()) continue;
        const std::string& name = site.expr->value.text();
        if (handled.contains(name) || context.is_in_broken_file(name)) continue;
        context
            .warn(site.where(),
                  fmt::format("nothing happens when this timer ends: no script has 'on timeout {}'", name))
            .suggest(context.suggestion_for(name, known), range_of_name(site.where(), name));
    }
}

void check_renames(CheckContext& context) {
    const Content& content = context.content;
    const Source no_save("", "");
    Diagnostics no_notes;
    const SaveMatcher matcher(content, no_save, {}, no_notes);
    for (const auto& [old_path, field] : content.default_value(ObjectId::game, Key::renamed).record()) {
        const std::string path = matcher.current_path(old_path);
        const std::size_t dot = path.rfind('.');
        const ObjectId holder = content.at_path(path.substr(0, dot));
        const bool is_property =
            holder != ObjectId::none && content.property_of(holder, path.substr(dot + 1)) != Key::none;
        const bool in_same_record =
            matcher.current_path(old_path.substr(0, old_path.rfind('.'))) == path.substr(0, dot);
        if (is_property || matcher.object_at(old_path) != ObjectId::none || (in_same_record && matcher.exists(path)))
            continue;
        context.error(
            context.where(ObjectId::game, {"renamed", old_path}),
            fmt::format(
                "'{}' is not the full path of an object or property in this game, or of a field in the same record",
                field.value.text()));
    }
}

}  // namespace

void check_names(CheckContext& context) {
    for (const Listing& listing : listings) check_listed(context, listing);
    check_timers(context);
    check_renames(context);
}

}  // namespace dogear
