#include "editor/desk.hpp"

#include "editor/console.hpp"

namespace dogear::editor {

using Tone = LogLine::Tone;

void Desk::tell(Tone tone, std::string text) {
    constexpr std::size_t longest_log = 200;
    if (echo) echo(text);
    log.push_back({tone, std::move(text)});
    if (log.size() > longest_log) log.pop_front();
    ++lines_told;
}

void Desk::take_in(bool announced) {
    const std::optional<Reload> reload = reloader_.poll(session);
    if (!reload) return;
    const bool was_broken = !errors.empty();
    errors = reload->errors;
    for (const Diagnostic& error : errors) {
        if (echo) echo(error.text());
    }
    if (!errors.empty()) return;
    if (announced && (was_broken || !reload->files.empty())) {
        const std::size_t count = reload->files.size();
        tell(Tone::done, "reloaded " + (count == 1 ? reload->files[0] : fmt::format("{} files", count)));
    }
    constexpr std::size_t most_notes = 5;
    for (std::size_t i = 0; i < std::min(reload->notes.size(), most_notes); ++i) {
        if (announced) tell(Tone::note, reload->notes[i]);
    }
}

void Desk::reload() { take_in(true); }

bool Desk::tries(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Problem& problem) {
        tell(Tone::refused, problem.what());
        return false;
    }
}

void Desk::writes(const std::function<std::string()>& work) {
    tries([&] {
        const std::string done = work();
        take_in(false);
        tell(Tone::done, done);
    });
}

void Desk::write_property(ObjectId id, Key key, const Value& value) {
    const std::shared_ptr<const Content> content = session.shared_content();
    // Its file gives its place in the room where it starts, which would make no sense of a place in this one.
    if (key == Key::position && (*content)[id].kind == Kind::character &&
        session.world().get(id, Key::room) != content->standard(id, Key::room)) {
        assign(id, key, literal(*content, value));
        tell(Tone::note, fmt::format("{} does not start in this room, so no file has changed", (*content)[id].id));
        return;
    }
    std::string note;
    writes([&] {
        std::string done = writer.write(*content, set_property(*content, id, key, value));
        const Value& played = session.world().get(id, key);
        if (played != value && played != content->standard(id, key))
            note = fmt::format("play had set it to {}; it follows the file again", literal(*content, played));
        forget_assigned(session, id, key);
        return done;
    });
    if (!note.empty()) tell(Tone::note, note);
}

void Desk::write_expression(ObjectId id, Key key, const std::string& expression) {
    tries([&] { write_property(id, key, value_of(session, expression)); });
}

void Desk::add(Kind kind, const std::string& id, Point middle, Point size) {
    const Content& content = session.content();
    writes([&] { return writer.write(content, add_child(content, session.world().room(), kind, id, middle, size)); });
}

void Desk::remove(ObjectId id) {
    writes([&] {
        const Content& content = session.content();
        std::string done = writer.write(content, delete_child(content, id));
        // Or every later save would carry what play assigned to it.
        State state = session.state();
        for (std::uint32_t page = 0; page < content[id].pages; ++page)
            state.store.replace(content[id].first_page + page, {});
        session.replace_state(std::move(state));
        return done;
    });
}

void Desk::undo() {
    writes([&] { return writer.undo(session.content()); });
}

void Desk::redo() {
    writes([&] { return writer.redo(session.content()); });
}

void Desk::type(const std::string& line) {
    tell(Tone::typed, "> " + line);
    tries([&] {
        if (std::string answer = run_line(session, line); !answer.empty()) tell(Tone::answer, std::move(answer));
    });
}

void Desk::assign(ObjectId id, Key key, const std::string& expression) {
    const std::string path = session.content().path(id, key);
    type(fmt::format("{} = {}", path, expression));
}

void Desk::follow_file(ObjectId id, Key key) {
    const Content& content = session.content();
    // As an assignment first, for all that follows from one.
    if (is_custom(key) || property(key).assignable(content[id].kind)) {
        assign(id, key, literal(content, content.standard(id, key)));
        forget_assigned(session, id, key);
    } else {
        tell(Tone::refused, fmt::format("only commands change {}", content.path(id, key)));
    }
}

void Desk::jump(ObjectId room) {
    const std::string name = session.content()[room].id;
    if (tries([&] { jump_to_room(session, room); })) tell(Tone::done, "jumped to " + name);
}

}  // namespace dogear::editor
