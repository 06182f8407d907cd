// Streams a save into a new State. Properties go straight into the store; the few other keys are read whole.
#include <algorithm>
#include <utility>

#include "base/json_stream.hpp"
#include "saves/running.hpp"
#include "saves/save_file.hpp"
#include "state/world.hpp"

namespace dogear {
namespace {

class SaveReader final : public JsonListener {
public:
    struct Whole {
        Value value;
        std::size_t offset = 0;
    };

    SaveReader(Matcher& matcher, Store& store) : matcher_(matcher), content_(matcher.content), store_(store) {}

    void key(std::string_view name, std::size_t offset) override {
        if (builder_.building()) return builder_.key(name, offset);
        name_ = name;
        matcher_.offset = offset;
        if (levels_.size() == 1 && !wholes.try_emplace(name_).second) fail("the key '{}' is repeated", name);
    }

    void scalar(Value value, std::size_t offset) override {
        if (builder_.building()) return builder_.scalar(std::move(value), offset);
        take(std::move(value));
    }

    void open(Value::Type type, std::size_t offset) override {
        if (levels_.empty()) return levels_.push_back({});
        const std::optional<Level> inner =
            builder_.building() || type != Value::Type::record ? std::nullopt : inner_level();
        if (!inner) return builder_.open(type, offset);
        flush();
        levels_.push_back(*inner);
        latest_ = inner->object;
        levels_.back().path_size = path_.size();
        path_.append(path_.empty() ? "" : ".").append(name_ == "stage" && levels_.size() == 2 ? "game" : name_);
    }

    void close(std::size_t offset) override {
        if (builder_.building()) {
            builder_.close(offset);
            if (!builder_.building()) take(builder_.take());
            return;
        }
        flush();
        path_.resize(levels_.back().path_size);
        levels_.pop_back();
    }

    std::map<std::string, Whole, std::less<>>
        wholes;  // every top-level key; the value is none for one that was streamed

private:
    // A record that is part of the save's shape: an object, or a group of objects under one.
    struct Level {
        Kind kind = Kind::game;
        ObjectId object = ObjectId::game;  // or the group's parent; none if the game has no such thing
        bool is_group = false;
        std::size_t path_size = 0;
    };

    std::optional<Level> inner_level() const {
        const Level& outer = levels_.back();
        if (outer.is_group) {
            const bool findable = outer.object != ObjectId::none && !matcher_.has_renames();
            return Level{outer.kind, findable ? member_of(outer) : ObjectId::none};
        }
        if (levels_.size() == 1 && name_ == "stage") return Level{};
        if (levels_.size() == 1 && name_ == "globals")
            return Level{Kind::globals, matcher_.has_renames() ? ObjectId::none : ObjectId::globals};
        if (levels_.size() > 1 && outer.kind != Kind::room && outer.kind != Kind::dialog) return std::nullopt;
        const auto kind = group_in(outer.kind, name_);
        return kind ? std::optional(Level{*kind, outer.object, true}) : std::nullopt;
    }

    // Objects are written in the order of their numbers, so it is often the one after the last.
    ObjectId member_of(const Level& group) const {
        if (const std::size_t next = static_cast<std::size_t>(latest_) + 1; next < content_.objects.size()) {
            const Object& guess = content_.objects[next];
            if (guess.parent == group.object && guess.kind == group.kind && guess.id == name_)
                return static_cast<ObjectId>(next);
        }
        return content_.child(group.object, group.kind, name_);
    }

    void take(Value value) {
        const Level& level = levels_.back();
        if (levels_.size() == 1) {
            if (inner_level()) fail("'{}' must be a record", name_);
            wholes[name_] = {std::move(value), matcher_.offset};
            return;
        }
        const Key key = level.is_group || level.object == ObjectId::none ? Key::none : key_here(level.object);
        if (key == Key::none || !matcher_.fits_as_it_is(level.object, key, value)) {
            flush();
            return matcher_.restore(store_, fmt::format("{}.{}", path_, name_), value);
        }
        if (!pending_.empty() && key <= pending_.back().key) flush();
        pending_.push_back({key, std::move(value)});
    }

    // Neighbouring objects mostly have the same keys in the same order, so the last one's are tried first.
    Key key_here(ObjectId id) {
        const Kind kind = content_[id].kind;
        if (pending_.size() >= recent_.size()) recent_.resize(pending_.size() + 1);
        Recent& recent = recent_[pending_.size()];
        const bool same = recent.kind == kind && recent.key != Key::none && recent.name == name_;
        if (!same || (is_custom(recent.key) && find_setting(content_[id].defaults, recent.key) == nullptr))
            recent = {name_, kind, matcher_.key_of(id, name_)};
        return recent.key;
    }

    void flush() {
        if (pending_.empty()) return;
        const Object& object = content_[levels_.back().object];
        if (object.pages == 1 && store_.page(object.first_page) == nullptr) {
            store_.replace(object.first_page,
                           Store::Page(std::move_iterator(pending_.begin()), std::move_iterator(pending_.end())));
        } else {
            for (Setting& setting : pending_)
                store_.exchange(object.page_of(setting.key), setting.key, std::move(setting.value));
        }
        pending_.clear();
    }

    struct Recent {
        std::string name;
        Kind kind = Kind::game;
        Key key = Key::none;
    };

    Matcher& matcher_;
    const Content& content_;
    Store& store_;
    ValueBuilder builder_;
    std::vector<Level> levels_;
    ObjectId latest_ = ObjectId::none;
    std::string path_;
    std::string name_;
    Store::Page pending_;  // of the innermost object
    std::vector<Recent> recent_;
};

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
    SaveReader reader(matcher, state.store);
    read_json(source, reader);
    if (state.store.weight() > limit::all_values) refuse({&source, 0}, "its values are past the limit of 1 GiB");

    // Gives whether the key was there and could be read.
    const auto use = [&](std::string_view key, const auto& restore) {
        const auto found = reader.wholes.find(key);
        if (found == reader.wholes.end()) return false;
        const SaveReader::Whole whole = std::move(found->second);
        reader.wholes.erase(found);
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
    const std::size_t running_offset = reader.wholes.contains("running") ? reader.wholes["running"].offset : 0;
    if (!use("running", [&](const Value& written) { stuck = restore_running(matcher, written, "running", state); })) {
        refuse({&source, 0}, "the key 'running' is missing");
    }
    const bool busy = !stuck.empty() || !state.foreground.frames.empty();
    if (busy && stuck.empty() && matcher.roomless.contains(ObjectId::game))
        stuck = "its room is no longer in this game";
    settle_places(matcher, state);
    for (const auto& [key, whole] : reader.wholes) {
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
    if (!has_checkpoint && (!stuck.empty() || !state.foreground.frames.empty())) {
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
