// Puts a new State together from the parts of a save.
#include <algorithm>
#include <utility>

#include "saves/properties_in.hpp"
#include "saves/running.hpp"
#include "saves/save_file.hpp"
#include "saves/writing.hpp"
#include "state/world.hpp"

namespace dogear {
namespace {

// Sends home whoever's room is gone, and keeps the room on screen the player's.
void settle_places(const Matcher& matcher, State& state) {
    const Content& content = matcher.content;
    for (const ObjectId who : matcher.roomless) {
        for (const Key key : {Key::room, Key::position, Key::facing}) state.store.erase(content[who].page_of(key), key);
    }
    const World world{content, state};
    const ObjectId players_room = world.player() == ObjectId::none ? ObjectId::none : world.room_of(world.player());
    if (players_room != ObjectId::none && players_room != world.room())
        state.store.exchange(content[ObjectId::game].page_of(Key::room), Key::room, players_room);
    index_characters(content, state);
}

State restore_checkpoint(Matcher& matcher, const Value& written, const Store& later) {
    State state;
    state.store = later;
    state.begun = true;
    state.history = {};
    const Value* unassigned = written.find("unassigned");
    const Value* values = written.find("values");
    const Value* running = written.find("running");
    if (unassigned == nullptr || values == nullptr || running == nullptr)
        fail("it needs 'values', 'unassigned' and 'running'");
    const auto forget = [&](const std::string& path) {
        const auto [id, key] = matcher.property_at(path);
        matcher.undone.push_back(matcher.current_path(path));
        if (key != Key::none) state.store.erase(matcher.content[id].page_of(key), key);
        if (key == Key::room) matcher.roomless.erase(id);
    };
    for (const Value& path : unassigned->list()) forget(path.text());
    for (const auto& [path, field] : values->record()) {
        forget(path);
        matcher.restore(state.store, path, field.value);
    }
    restore_running(matcher, *running, "checkpoint.running", state);
    state.foreground.frames.clear();
    return state;
}

bool is_history_line(const Value& line) {
    const auto is_text = [](const Value& value) { return value.is(Value::Type::text); };
    if (!line.is(Value::Type::list) || line.list().size() != 4) return false;
    const List& parts = line.list();
    return is_text(parts[0]) && is_text(parts[1]) && parts[2].is(Value::Type::list) &&
           std::ranges::all_of(parts[2].list(), is_text) && parts[3].is(Value::Type::boolean);
}

}  // namespace

DecodedSave decode_save(const Content& content, const Source& source) {
    DecodedSave save{read_own_header(source, content.game_id()), {}, {}};
    State& state = save.state;
    Matcher matcher(content, source, save.header, save.notes);
    save.game_edited = save.header.files != files_hash(content);
    SaveKeys keys = restore_properties(matcher, source, state.store);
    if (state.store.weight() > limit::all_values) refuse({&source, 0}, "its values are past the limit of 1 GiB");

    // Gives whether the key was there and could be read.
    const auto use = [&](std::string_view key, const auto& restore) {
        const auto found = keys.find(key);
        if (found == keys.end()) return false;
        const SaveKey whole = std::move(found->second);
        keys.erase(found);
        matcher.offset = whole.offset;
        try {
            restore(whole.value);
            return true;
        } catch (const Problem& problem) {
            matcher.note(key, fmt::format("cannot be read: {}", problem.what()));
            return false;
        }
    };
    Store assigned = state.store;
    Value carried = Record{};
    use("carried", [&](const Value& written) {
        matcher.restore_carried(state.store, written);
        carried = written;
    });
    use("history", [&](const Value& written) {
        if (written.list().size() > 1000 || !std::ranges::all_of(written.list(), is_history_line))
            fail("it is not a list of lines");
        state.history = written;
    });
    state.begun = true;
    std::string stuck;
    const std::size_t running_offset = keys.contains("running") ? keys["running"].offset : 0;
    if (!use("running", [&](const Value& written) { stuck = restore_running(matcher, written, "running", state); })) {
        refuse({&source, 0}, "the key 'running' is missing");
    }
    const bool busy = !stuck.empty() || !state.foreground.frames.empty();
    if (busy && stuck.empty() && matcher.roomless.contains(ObjectId::game))
        stuck = "its room is no longer in this game";
    settle_places(matcher, state);
    for (const auto& [key, whole] : keys) {
        matcher.offset = whole.offset;
        if (!whole.value.is_none() && !is_header_key(key) && key != "checkpoint")
            matcher.note(key, "is not part of a save");
    }
    state.carried = std::exchange(matcher.carried, {});
    if (!busy) return save;

    const bool has_checkpoint = use("checkpoint", [&](const Value& written) {
        State earlier = restore_checkpoint(matcher, written, assigned);
        matcher.restore_carried(earlier.store, carried);
        settle_places(matcher, earlier);
        earlier.carried = state.carried;
        state.checkpoint = std::make_shared<const State>(std::move(earlier));
    });
    const Where running{&source, static_cast<std::uint32_t>(running_offset)};
    if (!has_checkpoint) {
        refuse(running, "{}, and the save has no checkpoint to return to",
               stuck.empty() ? "a script is running" : stuck);
    }
    if (stuck.empty()) return save;

    // What the abandoned action assigned must not come back later from among the carried values.
    Record still_carried = state.carried.record();
    for (const auto& path : matcher.undone) still_carried.erase(path);
    for (const auto& [path, field] : matcher.carried) still_carried[path] = field;
    state = rolled_back(content, state);
    state.carried = std::move(still_carried);
    save.at_checkpoint = true;
    save.notes.emplace_back(
        running,
        fmt::format("returned to the checkpoint before the action in progress, which cannot go on ({})", stuck),
        Severity::warning);
    return save;
}

}  // namespace dogear
