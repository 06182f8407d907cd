#include "editor/editor_model.hpp"

#include "editor/console.hpp"

namespace dogear::editor {

using Category = LogLine::Category;

void EditorModel::add_to_log(Category category, std::string text) {
    constexpr std::size_t longest_log = 200;
    if (echo) echo(text);
    log.push_back({category, std::move(text)});
    if (log.size() > longest_log) log.pop_front();
    ++lines_logged;
}

void EditorModel::poll_files(bool announced) {
    const std::optional<ReloadResult> reload = reloader_.poll(session);
    if (!reload) return;
    const bool was_broken = !errors.empty();
    errors = reload->errors;
    for (const Diagnostic& error : errors) {
        if (echo) echo(error.text());
    }
    if (!errors.empty()) return;
    if (announced && (was_broken || !reload->files.empty())) {
        const std::size_t count = reload->files.size();
        add_to_log(Category::success, "reloaded " + (count == 1 ? reload->files[0] : fmt::format("{} files", count)));
    }
    constexpr std::size_t most_notes = 5;
    for (std::size_t i = 0; i < std::min(reload->notes.size(), most_notes); ++i) {
        if (announced) add_to_log(Category::note, reload->notes[i]);
    }
}

void EditorModel::reload() { poll_files(true); }

bool EditorModel::try_or_log(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        add_to_log(Category::error, error.what());
    } catch (const LocatedError& error) {
        add_to_log(Category::error, error.what());
    }
    return false;
}

bool EditorModel::write_and_reload(const std::function<std::string()>& work) {
    return try_or_log([&] {
        const std::string done = work();
        poll_files(false);
        add_to_log(Category::success, done);
    });
}

void EditorModel::write_property(ObjectId id, Key key, const Value& value) {
    const std::shared_ptr<const Content> content = session.shared_content();
    // A character's file holds its position in its starting room. A position in another room must not go there.
    if (key == Key::position && (*content)[id].kind == Kind::character &&
        session.world().get(id, Key::room) != content->default_value(id, Key::room)) {
        assign(id, key, script_literal(*content, value));
        add_to_log(Category::note,
                   fmt::format("{} does not start in this room, so no file has changed", (*content)[id].id));
        return;
    }
    std::string note;
    write_and_reload([&] {
        std::string done = writer.write(*content, set_property(*content, id, key, value));
        const Value& played = session.world().get(id, key);
        if (played != value && played != content->default_value(id, key))
            note = fmt::format("play had set it to {}; it follows the file again", script_literal(*content, played));
        forget_assigned(session, id, key);
        return done;
    });
    if (!note.empty()) add_to_log(Category::note, note);
}

void EditorModel::write_expression(ObjectId id, Key key, const std::string& expression) {
    try_or_log([&] { write_property(id, key, value_of(session, expression)); });
}

void EditorModel::add(Kind kind, const std::string& id, Point middle, Point size) {
    const Content& content = session.content();
    write_and_reload(
        [&] { return writer.write(content, add_child(content, session.world().room(), kind, id, middle, size)); });
}

void EditorModel::remove(ObjectId id) {
    write_and_reload([&] {
        const Content& content = session.content();
        std::string done = writer.write(content, delete_child(content, id));
        // Drop what play assigned to the deleted object, or every later save would keep it.
        State state = session.state();
        for (std::uint32_t page = 0; page < content[id].pages; ++page)
            state.store.replace(content[id].first_page + page, {});
        session.replace_state(std::move(state));
        return done;
    });
}

bool EditorModel::write(const std::string& title, const std::vector<Edit>& edits, FileChanges changes) {
    return write_and_reload([&] { return writer.write(session.content(), title, edits, std::move(changes)); });
}

void EditorModel::undo() {
    write_and_reload([&] { return writer.undo(session.content()); });
}

void EditorModel::redo() {
    write_and_reload([&] { return writer.redo(session.content()); });
}

void EditorModel::run_console_line(const std::string& line) {
    add_to_log(Category::command, "> " + line);
    try_or_log([&] {
        if (std::string answer = run_line(session, line); !answer.empty())
            add_to_log(Category::result, std::move(answer));
    });
}

void EditorModel::assign(ObjectId id, Key key, const std::string& expression) {
    const std::string path = session.content().path(id, key);
    run_console_line(fmt::format("{} = {}", path, expression));
}

void EditorModel::revert_to_file(ObjectId id, Key key) {
    const Content& content = session.content();
    // Assign the file's value first, so that the usual side effects of an assignment happen.
    if (is_custom(key) || property(key).assignable(content[id].kind)) {
        assign(id, key, script_literal(content, content.default_value(id, key)));
        forget_assigned(session, id, key);
    } else {
        add_to_log(Category::error, fmt::format("only commands change {}", content.path(id, key)));
    }
}

void EditorModel::jump(ObjectId room) {
    const std::string name = session.content()[room].id;
    if (try_or_log([&] { jump_to_room(session, room); })) add_to_log(Category::success, "jumped to " + name);
}

}  // namespace dogear::editor
