#include "analysis/references.hpp"

#include <algorithm>

#include "content/media/media_checks.hpp"

namespace dogear {
namespace {

// The kind of symbol that a text of this type names. Most name nothing, and are just text.
SymbolKind kind_named(const Type& type) {
    switch ((type.entry != nullptr ? *type.entry : type).form) {
        case Type::Form::picture: return SymbolKind::picture;
        case Type::Form::sound: return SymbolKind::sound;
        case Type::Form::font: return SymbolKind::font;
        default: return SymbolKind::text;
    }
}

SymbolKind kind_named(const Parameter& parameter) {
    switch (parameter.names) {
        case Parameter::Names::timer: return SymbolKind::timer;
        case Parameter::Names::ending: return SymbolKind::ending;
        case Parameter::Names::animation: return SymbolKind::animation;
        default: return kind_named(parameter.type);
    }
}

SymbolKind kind_named(Key key) {
    if (key == Key::cursor) return SymbolKind::cursor;
    if (key == Key::animation) return SymbolKind::animation;
    return is_custom(key) ? SymbolKind::text : kind_named(property(key).type);
}

SymbolKind kind_named(Attr attr) {
    if (attr == Attr::cursor) return SymbolKind::cursor;
    return attr == Attr::animation ? SymbolKind::animation : kind_named(row_of(attr).type);
}

bool is_asset(SymbolKind kind) { return kind >= SymbolKind::picture; }

auto symbol_order(const Symbol& symbol) { return std::tuple(symbol.kind, symbol.object, symbol.key, symbol.text()); }

auto symbol_and_place(const Reference& one) {
    return std::tuple(symbol_order(one.symbol), std::string_view(one.range.source->path()), one.range.start);
}

// The compiler turns `a.n = a.n + 1` into `a.n += 1`. For such a line, this gives how far the second `a.n` is from the
// first, and for any other it gives 0.
std::uint32_t repeated_target_shift(const Routine& routine, const Instruction& instruction) {
    if (!instruction.target || instruction.assignment != Operator::add) return 0;
    const std::string_view line = std::string_view(routine.source->text()).substr(instruction.offset);
    const std::size_t sign = line.find_first_of("+=");
    if (sign == std::string_view::npos || line[sign] == '+') return 0;
    return static_cast<std::uint32_t>(line.find_first_not_of(" \t", sign + 1));
}

}  // namespace

std::vector<Symbol> symbols_of_member(const ValueFlow& flow, RoutineId in, const Expr& member) {
    std::vector<Symbol> symbols;
    bool is_built_in = false;
    for (const ObjectId holder : flow.of(in, member.operands[0]).objects()) {
        const Key key = flow.content.property_of(holder, member.key, member.custom);
        const ObjectId child = flow.content.child(holder, member.value.text());
        if (child != ObjectId::none) symbols.push_back(Symbol::of(child));
        if (key != Key::none && is_custom(key)) symbols.push_back(Symbol::of(holder, key));
        is_built_in = is_built_in || !is_custom(key);
    }
    if (is_built_in) symbols.push_back(Symbol::of(ObjectId::none, member.key));
    return symbols;
}

ReferenceIndex::Section::Section(const ValueFlow& flow, SymbolKind indexed)
    : kind(indexed), attribute_places(flow.content) {
    add_mentions(flow.content);
    if (kind == SymbolKind::object || kind == SymbolKind::property) {
        for (std::size_t in = 0; in < flow.content.routines.size(); ++in) add_members(flow, static_cast<RoutineId>(in));
    } else if (kind != SymbolKind::text) {
        add_texts(flow);
    }
    // The same words can be found twice: a handler for two verbs is compiled for each. The surest finding came first.
    std::ranges::stable_sort(references, {}, symbol_and_place);
    const auto same = [](const Reference& a, const Reference& b) { return symbol_and_place(a) == symbol_and_place(b); };
    references.erase(std::unique(references.begin(), references.end(), same), references.end());
}

void ReferenceIndex::Section::add(Symbol symbol, MentionRole role, SourceRange range, SourceLocation where) {
    if (symbol.kind != kind || range.source == nullptr || (!symbol.name.is_none() && symbol.text().empty())) return;
    if (const SourceRange in_file = attribute_places.in_file(range); in_file.source != range.source) {
        range = in_file;
        where = {};
    }
    references.push_back({std::move(symbol), role, range, where.source != nullptr ? where : range.with_quote()});
}

void ReferenceIndex::Section::add_mentions(const Content& content) {
    for (std::size_t index = 0; kind == SymbolKind::object && index < content.objects.size(); ++index) {
        const Object& object = content.objects[index];
        const bool has_own_file = object.parent == ObjectId::none;
        add(Symbol::of(static_cast<ObjectId>(index)), MentionRole::definition,
            has_own_file ? SourceRange{object.where.source} : range_of_name(object.where, object.id));
    }
    for (const AssetUse& use : content.asset_uses) {
        if (kind_named(Type{use.form}) == kind)
            add(Symbol::named(kind, use.path), MentionRole::use, use.range, use.where);
    }
    for (const Mention& mention : content.mentions) {
        const Symbol& symbol = mention.symbol;
        if (symbol.kind == kind) {
            add(symbol, mention.role, mention.range);
        } else if (symbol.kind == SymbolKind::text && !is_asset(kind) && kind_named(symbol.key) == kind) {
            add(Symbol::named(kind, symbol.name), MentionRole::use, mention.range);
        }
    }
}

void ReferenceIndex::Section::add_members(const ValueFlow& flow, RoutineId in) {
    const Routine& routine = flow.content[in];
    const auto add_member = [&](const Expr& expr, std::uint32_t shift) {
        if (expr.op != Expr::Op::member) return;
        const SourceRange range = range_of_name(routine.where(expr.index + shift), expr.value.text());
        for (Symbol& symbol : symbols_of_member(flow, in, expr))
            add(std::move(symbol), MentionRole::possible_use, range);
    };
    for_each_site(routine, [&](Site site) { add_member(*site.expr, 0); });
    for (const Instruction& instruction : routine.code) {
        if (const std::uint32_t shift = repeated_target_shift(routine, instruction); shift > 0)
            for_each_expr(*instruction.target, [&](const Expr& expr) { add_member(expr, shift); });
    }
}

// Adds the names that controls' attributes give outright, and returns the expressions that give the rest.
std::vector<Site> ReferenceIndex::Section::add_attributes(const Content& content) {
    std::vector<Site> sites;
    const auto add_style = [&](const Style& style) {
        for (const Attributes& look : style.moods) {
            for (const Attribute& attribute : look) {
                if (kind_named(attribute.attr) != kind) continue;
                if (attribute.routine != RoutineId::none) {
                    sites.push_back({&content[attribute.routine], &content[attribute.routine].code[0].value});
                } else if (!is_asset(kind) && attribute.constant.is(Value::Type::text)) {
                    add(Symbol::named(kind, attribute.constant), MentionRole::use,
                        range_of_name(attribute.where, attribute.constant.text()));
                }
            }
        }
    };
    for (const auto& [id, control] : content.controls) add_style(control.own);
    for (const auto& [name, style] : content.styles) add_style(style);
    return sites;
}

// Finds the texts that reach a parameter, a property or an attribute which takes such a name.
void ReferenceIndex::Section::add_texts(const ValueFlow& flow) {
    std::vector<Site> sites = flow.arguments([&](const Parameter& one) { return kind_named(one) == kind; });
    std::ranges::copy(add_attributes(flow.content), std::back_inserter(sites));
    for (const Property& row : properties()) {
        if (kind_named(row.key) == kind) std::ranges::copy(flow.values_written(row.key), std::back_inserter(sites));
    }
    // The compiler has already listed the assets that are named outright.
    for (const Site& site : sites) {
        const Value& name = site.expr->value;
        if (site.is_text() && !is_asset(kind))
            add(Symbol::named(kind, name), MentionRole::use, range_of_name(site.where(), name.text()));
    }
    Literals literals = literals_in(flow.content, flow.of(sites));
    for (const TextLiteral& literal : literals.texts) {
        // A record brings all its texts along, and only those that end like a file's name can be assets.
        const auto form = media_form(literal.text.text());
        if (!is_asset(kind) || (form && kind_named(Type{*form}) == kind))
            add(Symbol::named(kind, literal.text), MentionRole::possible_use, literal.range, literal.where);
    }
    patterns = std::move(literals.patterns);
}

std::span<const Reference> ReferenceIndex::to(const Symbol& symbol) const {
    const std::span<const Reference> sorted = all(symbol.kind);
    const auto order = [](const Reference& one) { return symbol_order(one.symbol); };
    return {std::ranges::lower_bound(sorted, symbol_order(symbol), {}, order),
            std::ranges::upper_bound(sorted, symbol_order(symbol), {}, order)};
}

}  // namespace dogear
