#include "content/compiler/resolve_names.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "content/screens/built_in_files.hpp"

namespace dogear {
namespace {

using syntax::Node;

// One way to read a path so far: an object, a group of its children, or a property and perhaps members of that.
struct Candidate {
    ObjectId object = ObjectId::none;
    std::optional<Kind> group{};
    Key key = Key::none;
    int rank = 0;  // the lowest wins: a full path, then the author's names, then the engine's extras
    std::size_t members_from = 0;
    const Value* sample = nullptr;  // a default that shows the type
    Kinds kinds = 0;
};

constexpr int screen_rank = 3;
constexpr int control_rank = 5;

class PathResolver {
public:
    PathResolver(const Scope& scope, std::span<const Node> words, Wanted wanted)
        : scope_(scope), content_(scope.content), words_(words), wanted_(wanted) {}

    bool begins() {
        begin();
        return !candidates_.empty();
    }

    Expr resolve() {
        if (!begins()) unknown_name();
        for (at_ = 1; at_ < words_.size(); ++at_) {
            const std::vector<Candidate> before = std::exchange(candidates_, {});
            for (const Candidate& candidate : before) extend(candidate);
            if (candidates_.empty()) unknown_member(before.front());
        }
        if (candidates_.size() == 1 && candidates_[0].group) {
            fail_at(where(at_ - 1), "'{0}' needs an id after it, as in {0}.ID", words_.back().written());
        }
        std::erase_if(candidates_, [](const Candidate& candidate) { return candidate.group.has_value(); });
        narrow();
        Expr found = build(candidates_.front());
        mention_words(candidates_.front());
        return found;
    }

private:
    SourceLocation where(std::size_t word) const { return scope_.where(words_[word].offset); }

    void add_object(ObjectId id, int rank) {
        if (id != ObjectId::none) candidates_.push_back({.object = id, .rank = rank, .kinds = bit(content_[id].kind)});
    }

    void add_property(ObjectId id, Key key, int rank) {
        if (key == Key::none) return;
        Candidate candidate{.object = id,
                            .key = key,
                            .rank = rank,
                            .members_from = at_ + 1,
                            .sample = &content_.default_value(id, key)};
        if (!is_custom(key)) {
            if (among(content_[id].kind, property(key).extra)) ++candidate.rank;
            candidate.kinds = property(key).type.kinds;
        }
        candidates_.push_back(candidate);
    }

    void add_members(ObjectId id, int rank) {
        const std::string_view word = words_[at_].written();
        // A control is often named after what it shows, as a label `score` is, and scripts seldom mean the control.
        add_object(content_.child(id, word), content_[id].kind == Kind::screen ? rank + control_rank : rank);
        add_property(id, content_.property_of(id, word), rank);
    }

    void begin() {
        const std::string_view word = words_[0].written();
        if (word == "this") return add_object(scope_.owner, 0);
        if (word == "player" || word == "room") return add_property(ObjectId::game, built_in_key(word), 0);
        const int full = words_.size() > 1 ? -1000 : 1;
        if (const auto group = group_in(Kind::game, word))
            candidates_.push_back({ObjectId::game, group, Key::none, full});
        if (word == "globals" || word == "profile") add_object(content_.at_path(word), full);
        if (word == "game") add_object(ObjectId::game, scope_.changes_built_in_screen() ? -2 : 1);
        // A screen's own properties come before all else, and screens after all else but their controls.
        const bool in_screen = content_[scope_.owner].kind == Kind::screen;
        const Key own = content_.property_of(scope_.owner, word);
        add_members(scope_.owner, !in_screen ? 0 : own != Key::none && is_custom(own) ? -1 : 1);
        add_object(content_.find(Kind::screen, word), screen_rank);
        if (is_built_in(scope_.source)) return;  // it must mean the same in every game
        add_property(ObjectId::globals, content_.property_of(ObjectId::globals, word), 0);
        for (const Kind kind : file_kinds) {
            if (kind != Kind::screen) add_object(content_.find(kind, word), 0);
        }
    }

    void extend(Candidate candidate) {
        const std::string_view word = words_[at_].written();
        if (candidate.group)
            return add_object(content_.child(candidate.object, *candidate.group, word), candidate.rank);
        if (candidate.key == Key::none) {
            if (const auto group = group_in(content_[candidate.object].kind, word)) {
                candidates_.push_back({candidate.object, group, Key::none, candidate.rank - 1});
            }
            return add_members(candidate.object, candidate.rank);
        }
        const Value* sample = candidate.sample;
        if (sample != nullptr && sample->is(Value::Type::record)) {
            candidate.sample = sample->find(word);
            if (candidate.sample == nullptr && !sample->record().empty()) return;
        } else {
            const bool holds_objects = sample == nullptr || sample->is_none() || sample->is(Value::Type::object);
            if (!holds_objects || !anything_has(content_, candidate.kinds, word)) return;
            candidate.sample = nullptr;
        }
        candidate.kinds = 0;
        candidates_.push_back(candidate);
    }

    bool suits(const Candidate& candidate) const {
        if (wanted_.kinds == kinds::control) return candidate.kinds == kinds::control;
        if (candidate.kinds != 0)
            return (candidate.kinds & wanted_.kinds) != 0 || (candidate.key != Key::none && wanted_.kinds == 0);
        return wanted_.values || candidate.sample == nullptr || candidate.sample->is_none();
    }

    void narrow() {
        const auto suitable = [this](const Candidate& candidate) { return suits(candidate); };
        if (std::ranges::any_of(candidates_, suitable)) {
            std::erase_if(candidates_, std::not_fn(suitable));
        } else if (!wanted_.values && candidates_[0].key == Key::none) {
            fail_at(where(0), "no {} named '{}'; {} is {}", describe_kinds(wanted_.kinds), words_.back().written(),
                    full_path(candidates_[0]), with_article(singular(content_[candidates_[0].object].kind)));
        }
        // A screen's id as a plain value, or its name, is more likely to mean something of the game's.
        const auto is_interfaces = [this](const Candidate& one) {
            return content_.in_interface(one.object) &&
                   (one.key == Key::none ? !wanted_.values : is_custom(one.key) || one.key == Key::shown);
        };
        if (candidates_.size() > 1 && std::ranges::any_of(candidates_, is_interfaces) &&
            scope_.changes_built_in_screen())
            std::erase_if(candidates_, std::not_fn(is_interfaces));
        const int least = std::ranges::min(candidates_, {}, &Candidate::rank).rank;
        std::erase_if(candidates_, [least](const Candidate& candidate) { return candidate.rank > least; });
        if (candidates_.size() == 1) return;
        std::vector<std::string> paths;
        for (const Candidate& candidate : candidates_) paths.push_back(full_path(candidate));
        fail_at(where(0), "'{}' is ambiguous: it could be {}; write the full path", words_[0].written(),
                join(paths, " or "));
    }

    std::string full_path(const Candidate& candidate) const {
        if (candidate.key == Key::none) return content_.path(candidate.object);
        std::string path = content_.path(candidate.object, candidate.key);
        for (const Node& word : words_.subspan(candidate.members_from, at_ - candidate.members_from))
            path.append(".").append(word.written());
        return path;
    }

    Expr build(const Candidate& candidate) const {
        const std::uint32_t offset = words_[0].offset;
        if (candidate.key == Key::none) return {.kinds = candidate.kinds, .offset = offset, .value = candidate.object};
        Expr expr{.op = Expr::Op::property, .offset = offset, .object = candidate.object, .key = candidate.key};
        expr.kinds = is_custom(candidate.key) ? 0 : property(candidate.key).type.kinds;
        return resolve_members(scope_, std::move(expr), words_.subspan(candidate.members_from));
    }

    // A path names at most a parent, an object and a property. Its other words, such as `rooms` and `this`, are not
    // names.
    void mention_words(const Candidate& candidate) const {
        std::span<const Node> naming = words_;
        if (candidate.key != Key::none) {
            naming = words_.first(candidate.members_from - 1);
            scope_.mention(Symbol::of(candidate.object, candidate.key), words_[naming.size()]);
        }
        const Object& object = content_[candidate.object];
        if (naming.empty() || !among(object.kind, kinds::named) || !naming.back().is_word(object.id)) return;
        scope_.mention(Symbol::of(candidate.object), naming.back());
        if (naming.size() == 1 || object.parent == ObjectId::none) return;
        const Object& parent = content_[object.parent];
        const Node& word = naming[naming.size() > 2 && naming[1].is_word(parent.id) ? 1 : 0];
        if (word.is_word(parent.id)) scope_.mention(Symbol::of(object.parent), word);
    }

    [[noreturn]] void unknown_name() const {
        const bool by_kind = !wanted_.values && words_.size() == 1;
        const Kinds kinds = by_kind ? wanted_.kinds : kinds::all;
        std::vector<std::string_view> known;
        const auto offer = [&](const std::vector<ObjectId>& objects) {
            for (const ObjectId id : objects) {
                if (among(content_[id].kind, kinds)) known.emplace_back(content_[id].id);
            }
        };
        offer(content_[scope_.owner].children);
        for (const Kind kind : file_kinds) offer(content_.all(kind));
        if (among(Kind::character, kinds)) known.insert(known.end(), {"player", "narrator"});
        if (!by_kind) {
            for (const ObjectId holder : {ObjectId::globals, scope_.owner}) {
                std::ranges::copy(member_names(content_, holder), std::back_inserter(known));
            }
            known.insert(known.end(), {"this", "room", "rooms", "characters", "items", "dialogs", "screens", "globals",
                                       "profile", "true", "false", "none"});
        }
        fail_unknown_name(where(0),
                          fmt::format("no {} named '{}'", by_kind ? describe_kinds(kinds) : "variable or object",
                                      words_[0].written()),
                          words_[0].written(), known);
    }

    [[noreturn]] void unknown_member(const Candidate& holder) const {
        const std::string_view word = words_[at_].written();
        std::vector<std::string_view> known;
        if (holder.group) {
            const bool top = holder.object == ObjectId::game;
            for (const ObjectId id : top ? content_.all(*holder.group) : content_[holder.object].children)
                known.emplace_back(content_[id].id);
            fail_unknown_name(where(at_), fmt::format("no {} named '{}'", singular(*holder.group), word), word, known);
        }
        if (holder.key == Key::none) {
            known = member_names(content_, holder.object);
        } else if (holder.sample != nullptr && holder.sample->is(Value::Type::record)) {
            for (const auto& field : holder.sample->record()) known.emplace_back(field.first);
        } else {
            std::ranges::copy(content_.custom_names, std::back_inserter(known));
            for (const Property& row : properties()) known.push_back(row.name);
        }
        const bool is_attribute =
            word == "visible" || std::ranges::count(attribute_rows(), word, &AttributeRow::key) > 0;
        if (holder.key == Key::none && is_attribute && among(content_[holder.object].kind, kinds::widget)) {
            fail_at(where(at_),
                    "scripts cannot read or set a control's '{}'; in the screen's file, give '{}' an expression that "
                    "reads a property, and change that",
                    word, word == "visible" ? std::string_view("if") : std::string_view(word));
        }
        const bool by_word = holder.object == ObjectId::game && at_ == 1;
        fail_unknown_name(
            where(at_),
            fmt::format("{} has nothing named '{}'", by_word ? words_[0].written() : full_path(holder), word), word,
            known);
    }

    const Scope& scope_;
    const Content& content_;
    std::span<const Node> words_;
    Wanted wanted_;
    std::size_t at_ = 0;
    std::vector<Candidate> candidates_;
};

}  // namespace

void Scope::mention(Symbol symbol, const Node& word, MentionRole role) const {
    // The compiler makes up some words, such as the `player` who says an option's text.
    const SourceRange range = range_of_name(where(word.offset), word.written());
    if (range.start == word.offset && !range.empty()) mentions.push_back({std::move(symbol), range, role});
}

Wanted Wanted::for_type(const Type& type) {
    if (type.form == Type::Form::any) return anything();
    if (type.form == Type::Form::list) return {for_type(*type.entry).kinds, true};
    return {type.kinds, type.form != Type::Form::object};
}

bool Scope::changes_built_in_screen() const {
    return content.in_interface(owner) && !is_built_in(source) && is_built_in_screen(content[owner].id);
}

Expr resolve_path(const Scope& scope, std::span<const Node> words, Wanted wanted) {
    return PathResolver(scope, words, wanted).resolve();
}

bool is_known_name(const Scope& scope, const Node& word) {
    return PathResolver(scope, word.words(), Wanted::anything()).begins();
}

bool is_full_path(const Content& content, std::span<const Node> words) {
    if (words.size() < 2) return false;
    if (const auto kind = group_in(Kind::game, words[0].written()))
        return content.find(*kind, words[1].written()) != ObjectId::none;
    const bool scope = words[0].written() == "globals" || words[0].written() == "profile";
    return scope && content.property_of(content.at_path(words[0].written()), words[1].written()) != Key::none;
}

}  // namespace dogear
