// All that the editor can do to a game, with no window: each action ends with a line in the log.
#pragma once

#include <chrono>

#include "editor/files/reloader.hpp"
#include "editor/files/writer.hpp"

namespace dogear::editor {

struct LogLine {
    enum class Tone : std::uint8_t { typed, answer, done, note, refused };
    Tone tone = Tone::done;
    std::string text;
    std::chrono::steady_clock::time_point when = std::chrono::steady_clock::now();
};

class Desk {
public:
    Desk(Session& played, Reloader reloader) : session(played), reloader_(std::move(reloader)) {}

    // Takes in whatever has been saved. This and every write may replace the content, and so every ObjectId.
    void reload();
    // Writes the value to its file, and drops any that play assigned, which would hide it.
    void write_property(ObjectId id, Key key, const Value& value);
    void write_expression(ObjectId id, Key key, const std::string& expression);
    void add(Kind kind, const std::string& id, Point middle, Point size);
    void remove(ObjectId id);
    void undo();
    void redo();

    // These change only the running game.
    void type(const std::string& line);
    void assign(ObjectId id, Key key, const std::string& expression);
    void follow_file(ObjectId id, Key key);
    void jump(ObjectId room);

    // Logs the Problem that the work throws, if any, and then gives false.
    bool tries(const std::function<void()>& work);
    void tell(LogLine::Tone tone, std::string text);
    const Reloader& reloader() const { return reloader_; }

    Session& session;
    Writer writer;
    Diagnostics errors;  // that keep the files from loading
    std::deque<LogLine> log;
    std::size_t lines_told = 0;
    std::function<void(const std::string&)> echo;  // is given each line of the log, and each error

private:
    void writes(const std::function<std::string()>& work);
    void take_in(bool announced);

    Reloader reloader_;
};

}  // namespace dogear::editor
