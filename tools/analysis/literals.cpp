#include "analysis/literals.hpp"

namespace dogear {
namespace {

void add_objects(Literals& found, const Value& value) {
    if (value.is(Value::Type::object)) found.objects.insert(value.object());
    for (const Value& part : contents_of(value)) add_objects(found, part);
}

TextPattern pattern_at(Site site) {
    TextPattern pattern{.where = site.where()};
    const bool is_sum = site.expr->op == Expr::Op::chain;
    for (const Value& piece : is_sum ? List{""} : site.expr->value.list()) pattern.pieces.push_back(piece.text());
    for (std::size_t i = 0; i < site.expr->operands.size(); ++i) {
        if (is_sum && site.operand(i).is_text()) {
            pattern.pieces.back() += site.expr->operands[i].value.text();
            continue;
        }
        if (is_sum) pattern.pieces.emplace_back();
        pattern.blanks.push_back(site.operand(i));
    }
    return pattern;
}

void add_constant(Literals& found, Site constant) {
    add_objects(found, constant.expr->value);
    for_each_expr(*constant.expr, [&](const Expr& part) {
        if (!part.value.is(Value::Type::text)) return;
        const SourceRange range = range_of_name(constant.routine->where(part.offset), part.value.text());
        found.texts.push_back({part.value, constant.where(), range});
    });
}

void add_defaults(Literals& found, const Content& content, const std::set<PropertyRef>& properties) {
    const auto declared = [&](ObjectId id) {
        return content[content[id].where.source != nullptr ? id : ObjectId::game].where;
    };
    std::set<PropertyRef> written;
    for (const Mention& mention : content.mentions) {
        const PropertyRef holder{mention.symbol.object, mention.symbol.key};
        if (mention.symbol.kind != SymbolKind::text || !properties.contains(holder)) continue;
        found.texts.push_back({mention.symbol.name, declared(holder.object), mention.range});
        written.insert(holder);
    }
    for (const PropertyRef holder : properties) {
        const Value& value = content.default_value(holder.object, holder.key);
        add_objects(found, value);
        if (value.is(Value::Type::text) && !written.contains(holder))
            found.texts.push_back({value, declared(holder.object), {}});
    }
}

}  // namespace

Literals literals_in(const Content& content, const AbstractValue& value) {
    Literals found;
    std::set<PropertyRef> defaults;
    bool looks_up_objects = false;
    for (const Origin& origin : value.origins) {
        if (origin.site.expr == nullptr) {
            defaults.insert(origin.property);
        } else if (origin.appended) {
            found.patterns.push_back({{"", ""}, {}, origin.site.where()});
        } else if (origin.site.expr->op == Expr::Op::constant) {
            add_constant(found, origin.site);
        } else if (origin.site.expr->op == Expr::Op::command) {
            looks_up_objects = true;
        } else {
            found.patterns.push_back(pattern_at(origin.site));
        }
    }
    if (looks_up_objects) {
        for (const Values* values : {&value.known, &value.parts}) {
            for (const Value& one : *values) add_objects(found, one);
        }
    }
    if (!defaults.empty()) add_defaults(found, content, defaults);
    return found;
}

}  // namespace dogear
