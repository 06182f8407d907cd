#include "editor/console.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/loader/load.hpp"
#include "refactor/json_edit.hpp"
#include "script/parser.hpp"

namespace dogear::editor {
namespace {

// An error in the foreground would roll a whole conversation back, so the statement is tried on a copy first.
void run_statement(Session& session, std::shared_ptr<const Routine> statement) {
    if (session.shows_past()) fail("the past cannot be changed: in the Debug tab, press Now or Play from here");
    const input::Run run{std::move(statement)};
    State copy = session.state();
    Events events;
    step(session.content(), copy, run, events, session.context());
    if (events.rolled_back) throw LocatedError(events.errors.front());
    session.send(run);
}

template <class Parse>
int column_reached(const Source& line, Parse parse) {
    Diagnostics errors;
    Cursor cursor(line);
    const bool whole = collect_errors(errors, [&] {
        parse(cursor);
        cursor.expect_line_end();
    });
    return whole ? std::numeric_limits<int>::max() : errors[0].column;
}

// Compiles the line as an expression. Returns null if it should run as a statement instead, because it waits or is not
// an expression. Throws if it is a faulty expression.
std::shared_ptr<const Routine> as_expression(const Content& content, const std::shared_ptr<const Source>& line) {
    try {
        auto expression = compile_expression(content, line);
        return expression->waits ? nullptr : expression;
    } catch (const LocatedError&) {
        // Report the error of whichever parser gets further into the line.
        const int as_statement = column_reached(*line, parse_simple_statement);
        if (as_statement >= column_reached(*line, parse_expression)) return nullptr;
        throw;
    }
}

template <class Work>
auto with_line(const Session& session, const std::string& line, Work work) {
    if (!session.playing()) fail("no game is running: start one first");
    const auto source = std::make_shared<const Source>("console", without_indent(line));
    try {
        return work(source);
    } catch (const LocatedError& error) {
        throw Error(error.diagnostic.file == source->path() ? error.diagnostic.full_message() : error.what());
    }
}

}  // namespace

std::string without_indent(std::string_view line) {
    return std::string(line.substr(std::min(line.size(), line.find_first_not_of(" \t"))));
}

std::string script_literal(const Content& content, const Value& value) {
    return one_line(value,
                    {.none = "none",
                     .text = script_text,
                     .key = [](std::string_view key) { return is_id(key) ? std::string(key) : script_text(key); },
                     .object = [&](ObjectId id) { return content.path(id); }});
}

std::string run_line(Session& session, const std::string& line) {
    return with_line(session, line, [&](const auto& source) {
        if (const auto expression = as_expression(session.content(), source)) {
            const Value value = session.evaluate(expression);
            return script_literal(session.content(), value);
        }
        run_statement(session, compile_statement(session.content(), source));
        return std::string();
    });
}

Value value_of(Session& session, const std::string& expression) {
    return with_line(session, expression, [&](const auto& source) {
        return session.evaluate(compile_expression(session.content(), source));
    });
}

void jump_to_room(Session& session, ObjectId room) {
    session.show_past(nullptr);
    if (!session.playing() || session.world().ended()) fail("no game is running: start one first");
    const std::string path = session.content().path(room);
    const std::vector<ObjectId>& children = session.content()[room].children;
    const auto marker =
        std::ranges::find(children, Kind::marker, [&](ObjectId id) { return session.content()[id].kind; });
    const std::string line = marker == children.end()
                                 ? fmt::format("goto({})", path)
                                 : fmt::format("goto({}, {})", path, session.content().path(*marker));
    session.finish();
    State state = session.state();
    state.foreground.frames.clear();
    state.checkpoint.reset();
    session.replace_state(std::move(state));
    run_line(session, line);
    // Run to the end of the room transition, which would never finish in a paused game.
    session.run_while([&] {
        const World world = session.world();
        const auto is_curtain = [](const Tween& tween) {
            return tween.key == Key::curtain || tween.key == Key::dissolve;
        };
        return std::ranges::any_of(world.state.tweens, is_curtain) ||
               (world.room() != room && !waits_for_player(world));
    });
}

void forget_assigned(Session& session, ObjectId id, Key key) {
    session.show_past(nullptr);
    State state = session.state();
    state.store.erase(session.content()[id].page_of(key), key);
    std::erase_if(state.tweens, [&](const Tween& tween) { return tween.object == id && tween.key == key; });
    if (key == Key::position) std::erase_if(state.walks, [&](const Walk& walk) { return walk.who == id; });
    index_characters(session.content(), state);
    session.replace_state(std::move(state));
}

std::vector<Key> keys_of(const Content& content, ObjectId id) {
    std::vector<Key> keys;
    for (const PropertyValue& setting : content[id].defaults) {
        if (is_custom(setting.key)) keys.push_back(setting.key);
    }
    for (const Property& row : properties()) {
        if (row.key != Key::id && content.property_of(id, row.name) == row.key) keys.push_back(row.key);
    }
    return keys;
}

std::vector<StackEntry> stack_trace(const World& world, const Script& script) {
    std::vector<StackEntry> entries;
    for (const Frame& frame : script.frames) {
        StackEntry& entry = entries.emplace_back();
        std::vector<std::string> values;
        if (frame.is_command()) {
            const Command& command = world.content.commands[frame.command];
            entry.name = command.name;
            for (std::size_t i = 0; i < std::min(command.parameters.size(), frame.values.size()); ++i) {
                if (!frame.values[i].is_none()) values.push_back(script_literal(world.content, frame.values[i]));
            }
            entry.detail = join(values, ", ");
            continue;
        }
        const Routine& routine = frame.code(world.content);
        const std::uint32_t offset = frame.at < routine.code.size() ? routine.code[frame.at].offset : routine.offset;
        entry.name = routine.name;
        entry.source = routine.source;
        entry.line = routine.source->line_of(offset);
        entry.location = fmt::format("{}:{}", routine.source->path(), entry.line);
        entry.detail = without_indent(routine.source->line_at(offset));
        for (std::size_t i = 0; i < std::min(routine.locals.size(), frame.values.size()); ++i) {
            if (is_id(routine.locals[i]) && !frame.values[i].is_none())
                values.push_back(routine.locals[i] + " = " + script_literal(world.content, frame.values[i]));
        }
        entry.locals = join(values, ", ");
    }
    return entries;
}

}  // namespace dogear::editor
