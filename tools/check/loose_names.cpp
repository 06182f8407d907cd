// Names that loading takes on trust: verbs, timers, endings, cursors, and the paths in `renamed`.
#include <algorithm>

#include "base/text.hpp"
#include "check/inspection.hpp"
#include "saves/matcher.hpp"

namespace dogear {
namespace {

using Words = std::vector<std::string_view>;

Words with_keys_of(const Content& content, Key table, Words words = {}) {
    for (const auto& entry : content.standard(ObjectId::game, table).record()) words.emplace_back(entry.first);
    std::ranges::sort(words);
    return words;
}

bool is_among(std::string_view word, const Words& sorted) { return std::ranges::binary_search(sorted, word); }

// Any word after `on` makes a verb, so a slip makes a handler that never runs.
void check_verbs(Inspection& inspection) {
    const Content& content = inspection.content;
    const Words known =
        with_keys_of(content, Key::verbs,
                     split("click look use give middle_click double_click open close push pull pick_up take talk walk "
                           "enter exit start save load saved loaded new_game unreachable timeout",
                           ' '));
    for (const Object& object : content.objects) {
        for (const Handler& handler : object.handlers) {
            if (!handler.is_verb || is_among(handler.trigger, known)) continue;
            const std::string_view guess = inspection.guess(handler.trigger, known);
            if (guess.empty()) continue;
            const Routine& routine = content[handler.routine];
            const auto word = routine.source->text().find(handler.trigger, routine.offset + 2);
            const Where where = routine.where(static_cast<std::uint32_t>(word));
            inspection.warn(where, fmt::format("'{}' is not among game.json's verbs", handler.trigger))
                .suggest(guess, range_of_name(where, handler.trigger));
        }
    }
}

std::set<std::string_view> texts_in(const Origins& origins) {
    std::set<std::string_view> texts;
    for (const Origins::Constant& constant : origins.constants) {
        if (constant.value.is(Value::Type::text)) texts.insert(constant.value.text());
    }
    return texts;
}

void check_timers(Inspection& inspection) {
    const Content& content = inspection.content;
    const Origins started = inspection.flow.origins(inspection.flow.arguments("start_timer", 0));
    const Origins watched = inspection.flow.origins(inspection.flow.arguments("timer_left", 0));
    const std::set<std::string_view> started_names = texts_in(started);
    std::set<std::string_view> heeded = texts_in(watched);
    constexpr std::string_view lead = "timeout ";
    for (const Object& object : content.objects) {
        for (const Handler& handler : object.handlers) {
            if (!handler.trigger.starts_with(lead)) continue;
            const std::string_view name = std::string_view(handler.trigger).substr(lead.size());
            heeded.insert(name);
            if (started_names.contains(name) || !started.built.empty() || inspection.in_doubt(name)) continue;
            const Routine& routine = content[handler.routine];
            inspection.warn(routine.where(routine.offset), fmt::format("no script starts a timer named '{}'", name));
        }
    }
    const Words known(heeded.begin(), heeded.end());
    for (const Site& site : inspection.flow.arguments("start_timer", 0)) {
        if (!site.is_text() || !watched.built.empty()) continue;
        const std::string& name = site.expr->value.text();
        if (heeded.contains(name) || inspection.in_doubt(name)) continue;
        inspection
            .warn(site.where(),
                  fmt::format("nothing happens when this timer ends: no script has 'on timeout {}'", name))
            .suggest(inspection.guess(name, known), range_of_name(site.where(), name));
    }
}

// An ending needs no entry, so only a near miss is reported.
void check_endings(Inspection& inspection) {
    const Words known = with_keys_of(inspection.content, Key::endings);
    for (const char* command : {"end_game", "game_over"}) {
        for (const Site& site : inspection.flow.arguments(command, 0)) {
            if (!site.is_text()) continue;
            const std::string_view name = site.expr->value.text();
            const std::string_view guess = is_among(name, known) ? "" : inspection.guess(name, known);
            if (guess.empty()) continue;
            inspection.warn(site.where(), fmt::format("'{}' is not among game.json's endings", name))
                .suggest(guess, range_of_name(site.where(), name));
        }
    }
}

void check_cursors(Inspection& inspection) {
    const Content& content = inspection.content;
    const Words known = with_keys_of(content, Key::cursors, {"", "pointer", "hover", "exit", "talk", "wait"});
    for (std::size_t index = 0; index < content.objects.size(); ++index) {
        const Value* cursor = find_setting(content.objects[index].defaults, Key::cursor);
        if (cursor == nullptr || is_among(cursor->text(), known) || inspection.in_doubt(cursor->text())) continue;
        const Where where = inspection.where(static_cast<ObjectId>(index), {"cursor"});
        inspection.warn(where, fmt::format("'{}' is not among game.json's cursors", cursor->text()))
            .suggest(inspection.guess(cursor->text(), known), range_of_name(where, cursor->text()));
    }
}

void check_renames(Inspection& inspection) {
    const Content& content = inspection.content;
    const Source no_save("", "");
    Diagnostics no_notes;
    const Matcher matcher(content, no_save, {}, no_notes);
    for (const auto& [old_path, field] : content.standard(ObjectId::game, Key::renamed).record()) {
        const std::string path = matcher.current_path(old_path);
        const std::size_t dot = path.rfind('.');
        const ObjectId holder = content.at_path(path.substr(0, dot));
        const bool is_property =
            holder != ObjectId::none && content.property_of(holder, path.substr(dot + 1)) != Key::none;
        const bool in_same_record =
            matcher.current_path(old_path.substr(0, old_path.rfind('.'))) == path.substr(0, dot);
        if (is_property || matcher.object_at(old_path) != ObjectId::none || (in_same_record && matcher.exists(path)))
            continue;
        inspection.flaw(
            inspection.where(ObjectId::game, {"renamed", old_path}),
            fmt::format(
                "'{}' is not the full path of an object or property in this game, or of a field in the same record",
                field.value.text()));
    }
}

}  // namespace

void check_loose_names(Inspection& inspection) {
    for (const auto check : {check_verbs, check_timers, check_endings, check_cursors, check_renames}) check(inspection);
}

}  // namespace dogear
