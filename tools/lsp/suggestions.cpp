#include "lsp/suggestions.hpp"

#include "base/text.hpp"
#include "content/media/media_checks.hpp"
#include "lsp/descriptions.hpp"
#include "lsp/names.hpp"
#include "lsp/typed_code.hpp"

namespace dogear::lsp {

void Suggestions::add(std::string_view label, ItemKind kind, std::string detail, std::string help) {
    if (labels_.emplace(label).second) items_.push_back({std::string(label), kind, std::move(detail), std::move(help)});
}

void Suggestions::add_terms(std::span<const Term> terms, ItemKind kind) {
    for (const Term& term : terms) {
        if (among(content[query.owner].kind, term.files)) add(term.word, kind, "", std::string(term.help));
    }
}

void Suggestions::add_object(ObjectId id) { add(content[id].id, ItemKind::object, content.path(id)); }

void Suggestions::add_objects(std::span<const ObjectId> objects, Kinds kinds) {
    for (const ObjectId id : objects) {
        if (among(content[id].kind, kinds) && (!content.in_interface(id) || content.in_interface(query.owner)))
            add_object(id);
    }
}

void Suggestions::add_objects_in_scope(Kinds kinds) {
    add_objects(content[query.owner].children, kinds);
    for (const Kind kind : file_kinds) add_objects(content.all(kind), kinds);
}

void Suggestions::add_property(ObjectId owner, Key key) {
    if (is_custom(key))
        return add(content.name_of(key), ItemKind::variable, "", describe_symbol(content, Symbol::of(owner, key)));
    add(property(key).name, ItemKind::property, describe(property(key).type), std::string(property(key).help));
}

void Suggestions::add_functions(ObjectId owner) {
    for (const Routine& routine : content.routines) {
        if (routine.form == syntax::Definition::Form::function && routine.owner == owner)
            add(short_name(routine), ItemKind::function, function_signature(routine), function_comment(routine));
    }
}

void Suggestions::add_command(const Command& command) {
    if (command.visibility != Command::Visibility::inner)
        add(command.name, ItemKind::function, signature(command), std::string(command.help));
}

void Suggestions::add_texts(const Type& type) {
    if (type.entry != nullptr) return add_texts(*type.entry);
    for (const std::string_view word : split(type.choices, ' ')) {
        if (!word.empty()) add(word, ItemKind::value);
    }
    if (type.form != Type::Form::picture && type.form != Type::Form::sound && type.form != Type::Form::font) return;
    for (const std::string& file : content.files->list("assets/")) {
        const std::string path = file.substr(file.find('/') + 1);
        const bool is_found_by_name = path.starts_with("voices/") || path.starts_with("languages/");
        const bool fits = path.ends_with(".json") ? type.form == Type::Form::picture && content.sheet(path) != nullptr
                                                  : media_form(path) == type.form;
        if (fits && !is_found_by_name) add(path, ItemKind::file);
    }
}

void Suggestions::add_names(SymbolKind kind, bool used) {
    for (const Reference& one : query.index.scripts_and_data().all(kind)) {
        const bool is_being_typed = one.range.source == &query.source && one.range.start == start;
        if ((used || one.role == MentionRole::definition) && !is_being_typed) add(one.symbol.text(), ItemKind::value);
    }
}

Message Suggestions::list() const {
    const Message range = query.positions.range({&query.source, start, query.offset});
    Message items = Message::array();
    for (const Item& one : items_) {
        Message item{{"label", one.label},
                     {"kind", static_cast<int>(one.kind)},
                     {"sortText", fmt::format("{:05}", items.size())},
                     {"textEdit", {{"range", range}, {"newText", in_quotes ? Message(one.label).dump() : one.label}}}};
        if (!one.detail.empty()) item["detail"] = one.detail;
        if (!one.help.empty()) item["documentation"] = {{"kind", "markdown"}, {"value", one.help}};
        items.push_back(std::move(item));
    }
    return {{"isIncomplete", false}, {"items", std::move(items)}};
}

Message completion(const Query& query) {
    Suggestions suggestions(query);
    if (query.type() == FileType::script)
        suggest_code(suggestions, current_definition(query.text_before()), CodePlace::script);
    if (query.type() == FileType::play) suggest_step(suggestions);
    if (query.type() == FileType::data) suggest_data(suggestions);
    return suggestions.list();
}

}  // namespace dogear::lsp
