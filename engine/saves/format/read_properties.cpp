#include "saves/format/read_properties.hpp"

#include "base/json_stream.hpp"

namespace dogear {
namespace {

class SaveReader final : public JsonListener {
public:
    SaveReader(SaveMatcher& matcher, Store& store) : matcher_(matcher), content_(matcher.content), store_(store) {}

    void key(std::string_view name, std::size_t offset) override {
        if (builder_.building()) return builder_.key(name, offset);
        name_ = name;
        matcher_.offset = offset;
        if (levels_.size() == 1 && !keys.try_emplace(name_).second) fail("the key '{}' is repeated", name);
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

    SaveKeys keys;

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
        if (levels_.size() > 1 && !among(outer.kind, parent_kinds)) return std::nullopt;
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
            keys[name_] = {std::move(value), matcher_.offset};
            return;
        }
        const Key key = level.is_group || level.object == ObjectId::none ? Key::none : key_here(level.object);
        if (key == Key::none || !matcher_.fits_as_it_is(level.object, key, value)) {
            flush();
            matcher_.restore(store_, fmt::format("{}.{}", path_, name_), value);
            return;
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
        if (!same || (is_custom(recent.key) && find_property_value(content_[id].defaults, recent.key) == nullptr))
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
            for (PropertyValue& setting : pending_)
                store_.exchange(object.page_of(setting.key), setting.key, std::move(setting.value));
        }
        pending_.clear();
    }

    struct Recent {
        std::string name;
        Kind kind = Kind::game;
        Key key = Key::none;
    };

    SaveMatcher& matcher_;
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

}  // namespace

SaveKeys restore_properties(SaveMatcher& matcher, const Source& source, Store& store) {
    SaveReader reader(matcher, store);
    read_json(source, reader);
    return std::move(reader.keys);
}

}  // namespace dogear
