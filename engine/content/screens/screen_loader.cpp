#include "content/screens/screen_loader.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dogear {
namespace {

using AttributeForm = AttributeRow::Form;

ControlType type_of_control(const Json& json) {
    const std::span<const std::string_view> names = std::span(control_type_names).subspan(1);
    const Json* type = json.find("type");
    if (type == nullptr) fail_at(json.where, "this control needs a 'type', such as \"label\", \"button\" or \"row\"");
    const auto found = std::ranges::find(names, type->text());
    if (found == names.end())
        fail_unknown_name(type->where, fmt::format("there is no type of control named '{}'", type->text()),
                          type->text(), names);
    return static_cast<ControlType>(found - names.begin() + 1);
}

// Keys that authors bring from rooms and from other engines, and what a screen has in their place.
constexpr std::pair<std::string_view, std::string_view> foreign_keys[] = {
    {"visible", "if"},          {"image", "picture"},    {"src", "picture"},     {"label", "text"}, {"name", "text"},
    {"children", "controls"},   {"position", "at"},      {"items", "each"},      {"bind", "binds"}, {"spacing", "gap"},
    {"font_size", "text_size"}, {"text_color", "color"}, {"placeholder", "hint"}};

// With no type, the key is in a style.
const AttributeRow& row_for_key(const Json& field, std::optional<ControlType> type, bool styled_only) {
    const std::string holder = type ? with_article(name_of(*type)) : "a style";
    std::vector<std::string_view> known;
    for (const AttributeRow& row : attribute_rows()) {
        const bool fits = (!type || among(*type, row.controls)) && (!styled_only || row.has(AttributeRow::styled));
        if (row.key == field.key && fits) return row;
        if (row.key == field.key && styled_only && !row.has(AttributeRow::styled))
            fail_at(field.key_where, "'{}' is not part of a look; write it directly on the control", field.key);
        if (row.key == field.key) fail_at(field.key_where, "{} has no '{}'", holder, field.key);
        if (fits) known.push_back(row.key);
    }
    known.insert(known.end(), mood_names.begin() + 1, mood_names.end());
    if (!styled_only) known.insert(known.end(), {"controls", "state", "let"});
    std::string cause = fmt::format("unknown key '{}' for {}", field.key, holder);
    if (field.key.starts_with("on_") || field.key == "action") cause += "; handlers go in the screen's script";
    if (field.key == "before" || field.key == "after") cause += "; it is for a file that patches an earlier one";
    for (const auto& [foreign, ours] : foreign_keys) {
        if (field.key == foreign && std::ranges::count(known, ours) > 0)
            throw LocatedError(
                Diagnostic(field.key_where, cause).suggest(ours, range_of_name(field.key_where, foreign)));
    }
    fail_unknown_name(field.key_where, cause, field.key, known);
}

bool is_mood(std::string_view key) { return !key.empty() && std::ranges::count(mood_names, key) > 0; }

void require_keys(const Control& control, const Json& json) {
    const auto need = [&](std::string_view key, std::string_view what) {
        if (json.find(key) == nullptr)
            fail_at(json.where, "{} needs '{}': {}", with_article(name_of(control.type)), key, what);
    };
    if (control.type == ControlType::list) need("each", "an expression that gives its entries");
    if (among(control.type, control_types::bound)) need("binds", "the property that it shows and sets");
    if (control.type == ControlType::include) need("screen", "the id of the screen to show");
    if (const Value min = control.fixed(Attr::min), max = control.fixed(Attr::max);
        min.is(Value::Type::number) && max.is(Value::Type::number) && min.number() > max.number())
        fail_at(control.find(Attr::max)->where, "'max' must not be less than 'min'");
    if (control.type == ControlType::include && control.lists > 0)
        fail_at(json.where, "a list's entries cannot include a screen");
}

bool includes_screen(const Content& content, ObjectId screen, ObjectId wanted) {
    return screen == wanted || std::ranges::any_of(content[screen].children, [&](ObjectId id) {
               const ObjectId inner = content.control(id).included;
               return inner != ObjectId::none && includes_screen(content, inner, wanted);
           });
}

}  // namespace

std::string unless_hidden(const Content& content, ObjectId screen, std::string_view local) {
    const Key key = content.custom_key(local);
    const auto has_it = [&](ObjectId id) {
        return key != Key::none && find_property_value(content[id].defaults, key) != nullptr;
    };
    // The interface was written without the game's globals in mind.
    const bool hidden = has_it(screen) || (!content.is_interface() && has_it(ObjectId::globals));
    return std::string(local) + (hidden ? "#hidden" : "");
}

void ScreenLoader::read_screen(ObjectId screen, const MergedScreen& merged) {
    screen_ = screen;
    in_interface_units_ = merged.in_interface_units;
    content_.controls[screen];
    read_control(screen, merged.json, {});
}

void ScreenLoader::read_control(ObjectId id, const Json& json, std::vector<std::string> locals) {
    Control& control = content_.controls.at(id);
    const std::vector<std::string> outer_locals = locals;
    const bool is_list = control.type == ControlType::list;
    if (is_list) locals.insert(locals.end(), {"value", "index"});
    if (const Json* lets = json.find("let")) {
        for (const Json& let : lets->fields()) {
            require_id(let);
            pending_.push_back({.role = PendingCode::Role::let, .control = id, .json = let, .locals = locals});
            locals.push_back(let.key);
        }
    }

    Json properties{.type = Value::Type::record};
    for (const Json& field : json.fields()) {
        collect_errors(diagnostics_, [&] {
            if (field.key == "let" || (field.key == "type" && id != screen_)) return;
            if (field.key == "state" || (id == screen_ && field.key == "shown"))
                return properties.children.push_back(field);
            if (is_mood(field.key)) return read_mood(control.own, field, id, is_list ? outer_locals : locals);
            if (field.key == "controls") return add_controls(id, field, locals);
            const AttributeRow& row = row_for_key(field, control.type, false);
            const bool outside = row.attr == Attr::when || (is_list && !row.has(AttributeRow::per_entry));
            read_attribute(control.own, Mood::normal, row, field, id, outside ? outer_locals : locals);
        });
    }
    data_.read(id, properties);
    require_keys(control, json);
    if (control.type == ControlType::include && control.find(Attr::screen) != nullptr) includes_.push_back(id);
}

void ScreenLoader::add_controls(ObjectId parent, const Json& group, const std::vector<std::string>& locals) {
    Control& holder = content_.controls.at(parent);
    if (!among(holder.type, control_types::holder))
        fail_at(group.key_where, "{} cannot hold controls; put them in a row, a column or a stack",
                with_article(name_of(holder.type)));
    if (group.type == Value::Type::list)
        fail_at(group.where,
                R"('controls' holds controls by id, as in {{ "ok": {{ "type": "button" }} }}, and not a list)");
    for (const Json& entry : group.fields()) {
        collect_errors(diagnostics_, [&] {
            require_id(entry);
            entry.fields();
            // It is added even if its type is wrong, so that each use of it is not one more error.
            const ObjectId id = data_.add(Kind::control, entry.key, screen_, entry.key_where);
            holder.children.push_back(id);
            Control& control =
                content_.controls[id] = {.type = ControlType::button, .parent = parent, .lists = holder.lists};
            control.type = type_of_control(entry);
            if (control.type == ControlType::list) ++control.lists;
            read_control(id, entry, locals);
        });
    }
}

void ScreenLoader::read_mood(Style& style, const Json& field, ObjectId control,
                             const std::vector<std::string>& locals) {
    const auto mood = static_cast<Mood>(std::ranges::find(mood_names, field.key) - mood_names.begin());
    for (const Json& inner : field.fields())
        collect_errors(diagnostics_, [&] {
            read_attribute(style, mood, row_for_key(inner, std::nullopt, true), inner, control, locals);
        });
}

void ScreenLoader::read_attribute(Style& style, Mood mood, const AttributeRow& row, const Json& field, ObjectId control,
                                  const std::vector<std::string>& locals) {
    const bool is_text = field.type == Value::Type::text;
    const bool has_code =
        is_text && row.form != AttributeForm::fixed &&
        (row.form == AttributeForm::expression || field.text().find_first_of("{\\") != std::string::npos);
    Attribute attribute{row.attr, field.value(), RoutineId::none,
                        std::ranges::count(in_interface_units_, field.where.source) == 0, field.where};
    if (has_code && control == ObjectId::none && field.text().find('{') != std::string::npos)
        fail_at(field.where, "a style cannot hold an expression; write '{}' directly on the control", row.key);
    if (has_code && control != ObjectId::none) {
        pending_.push_back({PendingCode::Role::attribute, control, mood, style[mood].size(), field, locals});
        if (row.attr == Attr::binds)
            pending_.push_back(
                {.role = PendingCode::Role::setter, .control = control, .json = field, .locals = locals});
        return style[mood].push_back(std::move(attribute));
    }
    if (row.attr == Attr::binds) fail_at(field.where, "'binds' must be the name of a property, in quotes");
    try {
        check_attribute(content_, row, attribute.constant);
    } catch (const Error& error) {
        const std::vector<std::string_view> words =
            row.form == AttributeForm::paint ? std::vector(theme_colour_names.begin(), theme_colour_names.end())
                                             : split(row.type.choices, ' ');
        const std::string_view written = is_text ? std::string_view(field.text()) : "";
        throw LocatedError(
            Diagnostic(field.where, fmt::format("'{}' {}", row.key, error.what()))
                .suggest(is_text ? closest_name(written, words) : "", range_of_name(field.where, written)));
    }
    if (const Type::Form form = row.type.form;
        (form == Type::Form::picture || form == Type::Form::sound || form == Type::Form::font) && !field.text().empty())
        content_.asset_uses.push_back({field.text(), form, field.where, range_of_name(field.where, field.text())});
    style[mood].push_back(std::move(attribute));
}

void ScreenLoader::read_styles(const MergedScreen& merged) {
    in_interface_units_ = merged.in_interface_units;
    for (const Json& entry : merged.json.children) {
        collect_errors(diagnostics_, [&] {
            require_id(entry);
            Style& style = content_.styles[entry.key];
            for (const Json& field : entry.fields()) {
                collect_errors(diagnostics_, [&] {
                    if (is_mood(field.key)) return read_mood(style, field, ObjectId::none, {});
                    read_attribute(style, Mood::normal, row_for_key(field, std::nullopt, true), field, ObjectId::none,
                                   {});
                });
            }
        });
    }
}

void ScreenLoader::resolve_include(ObjectId id) {
    const Attribute& given = *content_.control(id).find(Attr::screen);
    const std::string& name = given.constant.text();
    const ObjectId screen = content_.find(Kind::screen, name);
    if (screen == ObjectId::none || (content_.is_interface() && !content_.in_interface(screen))) {
        throw LocatedError(no_such(content_, kinds::screen, name, given.where));
    }
    if (includes_screen(content_, screen, content_[id].parent))
        fail_at(given.where, "with this, '{}' would include itself", name);
    content_.mentions.push_back({Symbol::of(screen), range_of_name(given.where, name)});
    content_.controls.at(id).included = screen;
}

void ScreenLoader::finish(Diagnostics& diagnostics) {
    for (const ObjectId id : includes_) collect_errors(diagnostics, [&] { resolve_include(id); });
    for (const PendingCode& code : pending_) collect_errors(diagnostics, [&] { compile(code, diagnostics); });
}

void read_interface_rules(Content& content, Diagnostics& diagnostics) {
    const std::string& name = content.default_value(ObjectId::game, Key::interface).text();
    Diagnostics reported_with_the_interface;
    std::vector<Document> documents = interface_documents(content.files.get(), reported_with_the_interface);
    const auto found = std::ranges::find(documents, name, &Document::id);
    if (found == documents.end()) {
        const auto given = std::ranges::find(content.mentions, Key::interface, [](const Mention& mention) {
            return mention.symbol.kind == SymbolKind::text ? mention.symbol.key : Key::none;
        });
        const SourceRange range = given == content.mentions.end() ? SourceRange{} : given->range;
        const std::vector<std::string_view> ours{"two_click", "verbs", "icon_bar", "verb_coin"};
        diagnostics
            .emplace_back(
                range.empty() ? content[ObjectId::game].where : range.with_quote(),
                fmt::format(
                    R"('interface' must be "two_click", "verbs", "icon_bar", "verb_coin" or a screen in game/interface, not "{}")",
                    name))
            .suggest(closest_name(name, ours), range);
        return;
    }
    // Where a file is broken, the rules are those of the layers before it.
    for (bool read = false; !read && !found->data.empty(); found->data.pop_back()) {
        read = collect_errors(reported_with_the_interface, [&] {
            const Json json = merged_screen(*found).json;
            const auto is = [&](std::string_view key, const char* word) {
                return json.find(key) != nullptr && json.find(key)->text() == word;
            };
            InterfaceRules rules{{}, is("plain_click", "walk"), is("right_click", "next_verb")};
            if (const Json* verbs = json.find("verbs")) {
                for (const Json& verb : verbs->entries()) rules.verbs.push_back(verb.text());
            }
            content.interface_rules = std::move(rules);
        });
    }
}

}  // namespace dogear
