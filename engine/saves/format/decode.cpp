// Reads a save: puts a new State together from its properties, running scripts and checkpoint.
#include <algorithm>
#include <utility>

#include "saves/format/read_properties.hpp"
#include "saves/format/running.hpp"
#include "saves/format/saved_values.hpp"
#include "saves/save_file.hpp"
#include "state/carried.hpp"
#include "state/world.hpp"

namespace dogear {
namespace {

// Sends home whoever's room is gone, and keeps the room on screen the player's.
void fix_rooms(SaveMatcher& matcher, State& state) {
    const Content& content = matcher.content;
    for (const ObjectId who : matcher.lost_their_room) {
        for (const Key key : {Key::room, Key::position, Key::facing}) state.store.erase(content[who].page_of(key), key);
    }
    const World world{content, state};
    const ObjectId players_room = world.player() == ObjectId::none ? ObjectId::none : world.room_of(world.player());
    if (players_room != ObjectId::none && players_room != world.room()) {
        // A room that is gone has been reported, and a new player is reported from the save's context.
        if (matcher.lost_their_room.empty() && state.save_context.is_none()) {
            matcher.warn("game.@room",
                         fmt::format("game.@room is now {}, where the player is", content.path(players_room)));
        }
        state.store.exchange(content[ObjectId::game].page_of(Key::room), Key::room, players_room);
    }
    index_characters(content, state);
}

// Joins two stacks of an item that have one owner. A stack that is too large is only reported, since an update may have
// lowered max_quantity.
void fix_stacks(SaveMatcher& matcher, Store& store) {
    const Content& content = matcher.content;
    for (const ObjectId item : content.all(Kind::item)) {
        const std::uint32_t page = content[item].page_of(Key::stacks);
        const Value* written = store.find(page, Key::stacks);
        if (written == nullptr) continue;
        // A script may lower it under what is held.
        const bool set_by_play = store.find(content[item].page_of(Key::max_quantity), Key::max_quantity) != nullptr;
        const double most = set_by_play ? limit::whole_number : content.default_value(item, Key::max_quantity).number();
        const auto report = [&](const Value& stack, std::string_view what) {
            const std::string path = saved_path(content, item, Key::stacks);
            matcher.warn(fmt::format("{} {}", path, what),
                         fmt::format("{} gives {} {}", path, content.path(stack.list()[0].object()), what));
        };
        List stacks;
        for (const Value& stack : written->list()) {
            const auto same =
                std::ranges::find(stacks, stack.list()[0], [](const Value& one) { return one.list()[0]; });
            if (same == stacks.end()) {
                stacks.push_back(stack);
                continue;
            }
            same->exchange(1, std::min(same->list()[1].number() + stack.list()[1].number(), limit::whole_number));
            report(stack, "more than one stack, so they are joined");
        }
        for (const Value& stack : stacks) {
            if (stack.list()[1].number() > most)
                report(stack,
                       fmt::format("{}, though max_quantity is {}; they are kept", stack.list()[1].whole(), most));
        }
        if (stacks.size() < written->list().size()) store.exchange(page, Key::stacks, std::move(stacks));
    }
}

// A checkpoint is written as its differences from the rest of the save. `later` holds the save's own properties, as
// they were before any carried data was applied.
State restore_checkpoint(SaveMatcher& matcher, const Value& written, const Store& later, const Value& later_carried) {
    State state;
    state.store = later;
    state.begun = true;
    state.history = {};
    const auto forget = [&](const std::string& path) {
        const auto [id, key] = matcher.property_at(path);
        matcher.carried.erase(matcher.current_path(path));
        matcher.carried.erase(matcher.current_path(path).append(carried::lost_entries));
        if (key != Key::none) state.store.erase(matcher.content[id].page_of(key), key);
        if (key == Key::room) matcher.lost_their_room.erase(id);
    };
    for (const Value& path : required_key(written, "unassigned").list()) forget(path.text());
    for (const auto& [path, field] : required_key(written, "values").record()) {
        forget(path);
        matcher.restore(state.store, path, field.value);
    }
    const Value& carried = written.find("carried") != nullptr ? required_key(written, "carried") : later_carried;
    matcher.restore_carried(state.store, carried);
    restore_running(matcher, required_key(written, "running"), carried, "checkpoint.running", state);
    state.foreground.frames.clear();
    fix_rooms(matcher, state);
    fix_stacks(matcher, state.store);
    state.carried = std::move(matcher.carried);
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
    SaveMatcher matcher(content, source, save.header, save.notes);
    save.game_edited = save.header.files != files_hash(content);
    save.file = source.path();
    matcher.may_be_outdated = save.game_edited;
    SaveKeys keys = restore_properties(matcher, source, state.store);

    const auto offset_of = [&](const char* key) { return keys.contains(key) ? keys[key].offset : 0; };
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
        } catch (const Error& error) {
            matcher.report_unused(key, fmt::format("cannot be read: {}", error.what()));
            return false;
        }
    };
    const Store assigned = state.store;
    Record unfit = matcher.carried;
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
    std::string why_stuck;
    const std::size_t running_offset = offset_of("running");
    if (!use("running",
             [&](const Value& written) { why_stuck = restore_running(matcher, written, carried, "running", state); })) {
        fail_at({&source, 0}, "the key 'running' is missing");
    }
    const bool busy = !why_stuck.empty() || !state.foreground.frames.empty();
    if (busy && why_stuck.empty() && matcher.lost_their_room.contains(ObjectId::game))
        why_stuck = "its room is no longer in this game";
    fix_rooms(matcher, state);
    matcher.offset = offset_of("items");
    fix_stacks(matcher, state.store);
    for (const auto& [key, whole] : keys) {
        matcher.offset = whole.offset;
        if (!whole.value.is_none() && !is_header_key(key) && key != "checkpoint")
            matcher.report_unused(key, "is not part of a save");
    }
    state.carried = std::exchange(matcher.carried, std::move(unfit));
    if (!busy) return save;

    const bool has_checkpoint = use("checkpoint", [&](const Value& written) {
        state.checkpoint = std::make_shared<const State>(restore_checkpoint(matcher, written, assigned, carried));
    });
    const SourceLocation running{&source, static_cast<std::uint32_t>(running_offset)};
    if (!has_checkpoint) {
        fail_at(running, "{}, and the save has no checkpoint to return to",
                why_stuck.empty() ? "a script is running" : why_stuck);
    }
    if (!why_stuck.empty()) return_to_checkpoint(content, save, Diagnostic(running, why_stuck));
    return save;
}

void return_to_checkpoint(const Content& content, DecodedSave& save, Diagnostic why) {
    save.state = rolled_back(content, save.state);
    save.at_checkpoint = true;
    why.message =
        fmt::format("returned to the checkpoint before the action in progress, which cannot go on ({})", why.message);
    why.severity = Severity::warning;
    save.notes.push_back(std::move(why));
}

}  // namespace dogear
