#include "lsp/descriptions.hpp"

#include "base/text.hpp"
#include "content/compiler/compiler.hpp"
#include "lsp/names.hpp"
#include "lsp/typed_code.hpp"

namespace dogear::lsp {
namespace {

std::string brief_json(const Content& content, const Value& value) {
    constexpr std::size_t longest = 200;
    const std::string whole = content.json(value);
    return whole.size() <= longest ? whole : repair_utf8(whole.substr(0, longest)) + "…";
}

std::string describe_object(const Content& content, ObjectId id) {
    const Object& object = content[id];
    std::string text = fmt::format("{} `{}`", singular(object.kind), content.path(id));
    if (const Value* name = find_property_value(object.defaults, Key::name);
        name != nullptr && *name != Value(object.id))
        text += fmt::format(", named `{}`", brief_json(content, *name));
    if (object.option != RoutineId::none && !content[object.option].offer.wording.is_none())
        text += fmt::format("\n\n`{}`", brief_json(content, content[object.option].offer.wording));
    text += '\n';
    for (const PropertyValue& one : object.defaults) {
        if (is_custom(one.key))
            text += fmt::format("\n- `{} = {}`", content.name_of(one.key), brief_json(content, one.value));
    }
    for (const Handler& handler : object.handlers) text += fmt::format("\n- `{}`", content[handler.routine].name);
    return text;
}

std::string describe_property(const Content& content, const Symbol& symbol) {
    if (is_custom(symbol.key)) {
        return fmt::format("`{}`\n\nIt starts as `{}`.", symbol_path(content, symbol),
                           brief_json(content, content.default_value(symbol.object, symbol.key)));
    }
    const Property& row = property(symbol.key);
    return fmt::format("`{}`: {}\n\n{}", row.name, describe(row.type), row.help);
}

std::string describe_asset(const Content& content, const Symbol& symbol) {
    const std::string path(symbol.text());
    const std::string name = fmt::format("`assets/{}`", path);
    if (!content.files->has_asset(path)) return name + " is missing";
    if (const auto size = symbol.kind == SymbolKind::picture ? content.picture_size(path) : std::nullopt)
        return fmt::format("{}, {} by {} pixels", name, size->x, size->y);
    if (symbol.kind != SymbolKind::sound) return name;
    return fmt::format("{}, {:.1f} seconds", name, content.files->sound_milliseconds(path) / 1000.0);
}

}  // namespace

std::string describe_symbol(const Content& content, const Symbol& symbol) {
    switch (symbol.kind) {
        case SymbolKind::object: return describe_object(content, symbol.object);
        case SymbolKind::property: return describe_property(content, symbol);
        case SymbolKind::function: {
            const RoutineId id = content.routine_named(function_name(content, symbol.object, symbol.text()));
            if (id == RoutineId::none) return "";
            return fmt::format("`func {}`{}\n\n{}", function_signature(content[id]),
                               content[id].waits ? " *Waits.*" : "", function_comment(content[id]));
        }
        case SymbolKind::verb: return fmt::format("verb `{}`", symbol.text());
        case SymbolKind::timer: return fmt::format("timer `{}`", symbol.text());
        case SymbolKind::ending: return fmt::format("ending `{}`", symbol.text());
        default: return symbol.kind >= SymbolKind::picture ? describe_asset(content, symbol) : "";
    }
}

std::string function_signature(const Routine& function) {
    return fmt::format("{}({})", short_name(function),
                       join(std::span(function.locals).first(function.parameters), ", "));
}

std::string function_comment(const Routine& function) {
    std::string comment;
    for (std::size_t at = function.offset; at > 0;) {
        const std::string_view line = function.source->line_at(at - 1);
        if (!line.starts_with('#')) break;
        comment.insert(0, fmt::format("{}\n", without_outer_spaces(line.substr(1))));
        at = static_cast<std::size_t>(line.data() - function.source->text().data());
    }
    return comment;
}

}  // namespace dogear::lsp
