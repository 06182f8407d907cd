// Completes statements and expressions, offering only what is of the kind that is wanted at the cursor.
#include "base/text.hpp"
#include "content/screens/keys.hpp"
#include "lsp/names.hpp"
#include "lsp/suggestions.hpp"
#include "lsp/typed_code.hpp"

namespace dogear::lsp {
namespace {

// The locals that are declared before the cursor, and those that the engine gives the handler.
std::vector<std::string_view> locals_in(std::string_view definition, Kind file) {
    std::vector<std::string_view> locals;
    for (const std::string_view line : split(definition.substr(0, definition.rfind('\n') + 1), '\n')) {
        const std::vector<std::string_view> words = words_in_code(line);
        if (words.size() < 2) continue;
        if (words[0] == "let" || words[0] == "for") locals.push_back(words[1]);
        if (line.starts_with("func ")) locals.insert(locals.end(), words.begin() + 2, words.end());
        if (!line.starts_with("on ")) continue;
        const bool is_verb = std::ranges::count(event_words(), words[1], &Term::word) == 0 || words[1] == "unreachable";
        if (file == Kind::screen || words[1] == "press" || is_pointer_event(words[1])) locals.emplace_back("value");
        if (file == Kind::screen) locals.emplace_back("index");
        if ((is_verb && file != Kind::screen) || is_hover_event(words[1]) || words[1] == "drop")
            locals.emplace_back("target");
        if (is_verb && std::ranges::count(words, "on") > 1) locals.emplace_back("item");
    }
    return locals;
}

class CodeCompleter {
public:
    CodeCompleter(Suggestions& suggestions, std::string_view typed, CodePlace place)
        : out_(suggestions),
          content_(out_.content),
          owner_(out_.query.owner),
          code_(read_typed_code(typed)),
          place_(place) {
        if (place == CodePlace::script) locals_ = locals_in(typed, content_[owner_].kind);
        if (out_.query.type() == FileType::data) locals_ = {"value", "index"};
    }

    void suggest() {
        if (code_.in_comment || (!code_.word.empty() && is_digit(code_.word[0]))) return;
        if (code_.in_text()) return suggest_text();
        if (code_.follows_dot) return suggest_members();
        const bool is_condition = code_.statement.starts_with("option ") && contains_text(code_.lead, " if");
        if (place_ == CodePlace::script && !code_.is_indented && !is_condition) {
            if (code_.open.empty()) suggest_first_line(out_, code_.lead);
            return;
        }
        if (code_.open.empty() && (code_.lead == "let" || code_.lead == "for")) return;
        const Parameter* parameter = code_.lead.empty() ? wanted_parameter(0) : nullptr;
        if (parameter != nullptr && parameter->type.form == Type::Form::marker) return suggest_markers();
        const Wanted wanted = parameter != nullptr ? Wanted::for_type(parameter->type) : wanted_by_operator();
        if (wanted.kinds != 0 && wanted.kinds != kinds::all) return suggest_objects(wanted.kinds);
        suggest_anything(wanted);
    }

private:
    // The parameter whose argument the cursor is in, but for this many innermost openings.
    const Parameter* wanted_parameter(std::size_t skipped) const {
        std::span<const Opening> open = std::span(code_.open).first(code_.open.size() - skipped);
        if (!open.empty() && open.back().sign == '[' && open.back().before.empty()) open = open.first(open.size() - 1);
        if (open.empty() || open.back().sign != '(') return nullptr;
        const Command* command = callee_named(content_, owner_, open.back().before).command;
        const std::size_t position = open.back().arguments.size();
        return command != nullptr && position < command->parameters.size() ? &command->parameters[position] : nullptr;
    }

    // The name that is assigned or compared, if the text ends with such an operator.
    static std::string_view left_side(std::string_view text) {
        if (!text.ends_with('=')) return "";
        return trailing_path(without_outer_spaces(text.substr(0, text.find_last_not_of("=!") + 1)));
    }

    // The kinds of object that a local is known to hold.
    Kinds kinds_of_local(std::string_view name) const {
        if (std::ranges::count(locals_, name) == 0) return 0;
        return name == "item" ? kinds::item : name == "target" ? kinds::target : kinds::all;
    }

    Wanted wanted_by_operator() const {
        const std::string_view left = left_side(code_.lead);
        if (left.empty()) return Wanted::anything();
        if (kinds_of_local(left) != 0) return {kinds_of_local(left), true};
        const std::vector<Reading> readings = readings_of(content_, owner_, left);
        return readings.size() == 1 && readings[0].expr.kinds != 0 ? Wanted::object(readings[0].expr.kinds)
                                                                   : Wanted::anything();
    }

    std::vector<ObjectId> objects_meant(std::string_view path) const {
        std::vector<ObjectId> objects;
        for (const Reading& reading : readings_of(content_, owner_, path)) {
            const Expr& expr = reading.expr;
            if (expr.value.is(Value::Type::object)) objects.push_back(expr.value.object());
            if (expr.op != Expr::Op::property) continue;
            // In a room's script, `room` is nearly always that room.
            if (expr.key == Key::room && expr.object == ObjectId::game && content_[owner_].kind == Kind::room)
                return {owner_};
            objects = out_.query.index.flow().of(PropertyRef{expr.object, expr.key}).objects();
        }
        return objects;
    }

    // What the argument before the one at the cursor may be.
    std::vector<ObjectId> previous_argument() const {
        const Opening* call = code_.call();
        return call == nullptr || call->arguments.empty() ? std::vector<ObjectId>()
                                                          : objects_meant(call->arguments.back());
    }

    void add_locals() {
        for (auto local = locals_.rbegin(); local != locals_.rend(); ++local)
            out_.add(*local, ItemKind::variable, "local");
    }

    // With `holding_objects`, only those of the author's that can hold one.
    void add_own_properties(ObjectId id, bool holding_objects = false) {
        for (const PropertyValue& one : content_[id].defaults) {
            if (is_custom(one.key) && (!holding_objects || one.value.is_none())) out_.add_property(id, one.key);
        }
    }

    void add_built_in_properties(Kinds kinds) {
        for (const Property& row : properties()) {
            if (((row.core | row.extra) & kinds) != 0 && row.access != Access::inner)
                out_.add_property(ObjectId::none, row.key);
        }
    }

    void suggest_markers() {
        std::vector<ObjectId> rooms = previous_argument();
        std::erase_if(rooms, [&](ObjectId id) { return content_[id].kind != Kind::room; });
        for (const ObjectId room : rooms.empty() ? content_.all(Kind::room) : rooms)
            out_.add_objects(content_[room].children, kinds::marker);
    }

    void suggest_objects(Kinds kinds) {
        out_.add_objects_in_scope(kinds);
        if (among(Kind::character, kinds)) out_.add_property(ObjectId::game, Key::player);
        if (among(Kind::room, kinds)) out_.add_property(ObjectId::game, Key::room);
        if (among(content_[owner_].kind, kinds)) out_.add("this", ItemKind::keyword);
        for (const std::string_view local : locals_) {
            if ((kinds_of_local(local) & kinds) != 0) out_.add(local, ItemKind::variable, "local");
        }
        add_own_properties(owner_, true);
        add_own_properties(ObjectId::globals, true);
    }

    void suggest_anything(Wanted wanted) {
        const bool begins_statement = place_ != CodePlace::expression && code_.open.empty() && code_.lead.empty();
        const bool is_spawned = code_.open.empty() && code_.lead == "spawn";
        if (!is_spawned) {
            add_locals();
            add_own_properties(owner_);
            add_own_properties(ObjectId::globals);
            out_.add_property(ObjectId::game, Key::player);
            out_.add_property(ObjectId::game, Key::room);
        }
        if (wanted.kinds != 0 && !is_spawned) out_.add_objects_in_scope(kinds::all);
        out_.add_functions(owner_);
        out_.add_functions(ObjectId::game);
        for (const Command& command : content_.commands) {
            if (begins_statement || is_spawned || command.result) out_.add_command(command);
        }
        if (is_spawned) return;
        if (begins_statement) out_.add_terms(statement_words());
        out_.add_terms(value_words());
        for (const Kind kind : file_kinds) out_.add(group_name(kind), ItemKind::group);
        if (owner_ != ObjectId::game) add_built_in_properties(bit(content_[owner_].kind));
    }

    void suggest_members() {
        const std::string_view holder = code_.holder;
        const std::size_t dot = holder.rfind('.');
        if (!holder.empty() && is_digit(holder[0])) return;
        if (const auto kind = group_in(Kind::game, holder)) return out_.add_objects(content_.all(*kind));
        if (dot != std::string_view::npos) {
            for (const ObjectId parent : objects_meant(holder.substr(0, dot))) {
                if (const auto kind = group_in(content_[parent].kind, holder.substr(dot + 1)))
                    return out_.add_objects(content_[parent].children, bit(*kind));
            }
        }
        if (holder.empty() || kinds_of_local(holder.substr(0, holder.find('.'))) != 0)
            return suggest_members_of_any(kinds_of_local(holder) != 0 ? kinds_of_local(holder) : kinds::all);
        for (const ObjectId id : objects_meant(holder)) {
            out_.add_objects(content_[id].children);
            add_own_properties(id);
            out_.add_functions(id);
            add_built_in_properties(bit(content_[id].kind));
            for (const ObjectId child : content_[id].children)
                out_.add(group_name(content_[child].kind), ItemKind::group);
        }
        for (const Reading& reading : readings_of(content_, owner_, holder)) {
            const Value* sample = default_of(content_, reading.expr);
            if (reading.expr.op == Expr::Op::member && sample == nullptr) suggest_members_of_any(kinds::all);
            if (sample == nullptr || !sample->is(Value::Type::record)) continue;
            for (const auto& field : sample->record()) out_.add(field.first, ItemKind::field);
        }
    }

    void suggest_members_of_any(Kinds kinds) {
        for (std::size_t i = 0; i < content_.custom_names.size(); ++i) {
            if ((content_.custom_kinds[i] & kinds & kinds::named) != 0)
                out_.add(content_.custom_names[i], ItemKind::variable);
        }
        add_built_in_properties(kinds);
    }

    void suggest_text() {
        const std::string_view typed = code_.open.back().rest;
        out_.start = out_.query.offset - static_cast<std::uint32_t>(typed.size());
        const std::string_view before =
            without_outer_spaces(code_.statement.substr(0, code_.statement.size() - typed.size() - 1));
        if (before.starts_with("on press")) return out_.add_texts(type::choice(named_keys));
        if (before.ends_with("\" voice")) return out_.add_texts(type::sound);
        if (const std::string_view left = left_side(before); !left.empty()) {
            const Key key = built_in_key(left.substr(left.rfind('.') + 1));
            if (key == Key::animation) add_animations(objects_meant(left.substr(0, left.rfind('.'))));
            if (key != Key::none) out_.add_texts(property(key).type);
            return;
        }
        const Parameter* parameter = wanted_parameter(1);
        if (parameter == nullptr) return;
        out_.add_texts(parameter->type);
        if (parameter->names == Parameter::Names::timer) out_.add_names(SymbolKind::timer, true);
        if (parameter->names == Parameter::Names::ending) out_.add_names(SymbolKind::ending);
        if (parameter->names == Parameter::Names::direction) out_.add_texts(type::facing);
        if (parameter->names == Parameter::Names::animation) add_animations(previous_argument());
        if (parameter->names != Parameter::Names::property) return;
        for (const ObjectId id : previous_argument()) {
            add_own_properties(id);
            add_built_in_properties(bit(content_[id].kind));
        }
    }

    void add_animations(std::span<const ObjectId> things) {
        for (const ObjectId id : things) {
            const Value* picture = find_property_value(content_[id].defaults, Key::picture);
            const Sheet* sheet =
                picture != nullptr && picture->is(Value::Type::text) ? content_.sheet(picture->text()) : nullptr;
            if (sheet == nullptr) continue;
            for (const auto& animation : sheet->animations) out_.add(animation.first, ItemKind::value, "animation");
        }
    }

    Suggestions& out_;
    const Content& content_;
    ObjectId owner_;
    TypedCode code_;
    CodePlace place_;
    std::vector<std::string_view> locals_;
};

}  // namespace

void suggest_code(Suggestions& suggestions, std::string_view typed, CodePlace place) {
    CodeCompleter(suggestions, typed, place).suggest();
}

}  // namespace dogear::lsp
