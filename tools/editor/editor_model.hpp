// Every action that the editor can perform on a game, independent of any window. An action reports its result or its
// error as a line in the log.
#pragma once

#include <chrono>

#include "editor/files/edit_writer.hpp"
#include "editor/files/reloader.hpp"

namespace dogear::editor {

struct LogLine {
    enum class Category : std::uint8_t { command, result, success, note, error };
    Category category = Category::success;
    std::string text;
    std::chrono::steady_clock::time_point when = std::chrono::steady_clock::now();
};

class EditorModel {
public:
    EditorModel(Session& played, Reloader reloader) : session(played), reloader_(std::move(reloader)) {}

    // Reloads the game if its files have changed. This, and every action below that writes a file, may replace the
    // Content, which invalidates every ObjectId.
    void reload();
    // Writes the value to its data file, and drops any value assigned by play, which would override it.
    void write_property(ObjectId id, Key key, const Value& value);
    void write_expression(ObjectId id, Key key, const std::string& expression);
    void add(Kind kind, const std::string& id, Point middle, Point size);
    void remove(ObjectId id);
    // Writes several files as one step of undo (see EditWriter::write), and says whether that worked.
    bool write(const std::string& title, const std::vector<Edit>& edits, FileChanges changes = {});
    void undo();
    void redo();

    // These change only the running game.
    void run_console_line(const std::string& line);
    void assign(ObjectId id, Key key, const std::string& expression);
    void revert_to_file(ObjectId id, Key key);
    void jump(ObjectId room);

    // Runs `work`. If it throws an Error or a LocatedError, this logs the message and returns false.
    bool try_or_log(const std::function<void()>& work);
    void add_to_log(LogLine::Category category, std::string text);
    const Reloader& reloader() const { return reloader_; }

    Session& session;
    EditWriter writer;
    Diagnostics errors;  // why the files on disk do not load; empty if they do
    std::deque<LogLine> log;
    std::size_t lines_logged = 0;
    std::function<void(const std::string&)> echo;  // called with each log line and each load error

private:
    bool write_and_reload(const std::function<std::string()>& work);
    void poll_files(bool announced);

    Reloader reloader_;
};

}  // namespace dogear::editor
