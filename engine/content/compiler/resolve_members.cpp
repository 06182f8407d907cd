// Resolves the name after a dot, where the value before the dot is known only as the script runs.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "content/compiler/resolve_names.hpp"

namespace dogear {
namespace {

Kinds declared_by(const Content& content, Key custom) {
    if (custom == Key::none) return 0;
    return content.custom_kinds[static_cast<std::size_t>(custom) - static_cast<std::size_t>(Key::first_custom)];
}

bool is_group(std::string_view name) {
    return group_in(Kind::room, name) || group_in(Kind::dialog, name) || group_in(Kind::screen, name);
}

template <class Test>
bool any_parent(const Content& content, Kinds kinds, Test test) {
    return std::ranges::any_of(file_kinds, [&](Kind kind) {
        return among(kind, kinds & parent_kinds) && std::ranges::any_of(content.all(kind), test);
    });
}

bool names_a_child(const Content& content, Kinds kinds, std::string_view name) {
    return any_parent(content, kinds, [&](ObjectId parent) { return content.child(parent, name) != ObjectId::none; });
}

// In room.size.visible, `size` is a prop: the room's own size has nothing that a dot could reach.
void prefer_child(const Content& content, Expr& member) {
    if ((member.key == Key::none && member.custom == Key::none) ||
        !names_a_child(content, kinds::all, member.value.text()))
        return;
    if (member.key != Key::none && property(member.key).type.kinds == 0 &&
        !property(member.key).default_value.is(Value::Type::record))
        member.key = Key::none;
    const auto has_members = [&](ObjectId parent) {
        const Value* default_value = find_property_value(content[parent].defaults, member.custom);
        return default_value != nullptr && (default_value->is_none() || default_value->is(Value::Type::record));
    };
    const bool only_parents_have_it = (declared_by(content, member.custom) & ~parent_kinds) == 0;
    if (only_parents_have_it && !any_parent(content, kinds::all, has_members)) member.custom = Key::none;
}

[[noreturn]] void fail_unknown_member(const Scope& scope, Kinds holder, const syntax::Node& name) {
    std::vector<std::string_view> known(scope.content.custom_names.begin(), scope.content.custom_names.end());
    known.insert(known.end(), scope.content.field_names.begin(), scope.content.field_names.end());
    for (const Property& row : properties()) known.push_back(row.name);
    fail_unknown_name(scope.where(name.offset),
                      fmt::format("no {} has a property named '{}'", describe_kinds(holder == 0 ? kinds::all : holder),
                                  name.written()),
                      name.written(), known);
}

}  // namespace

bool anything_has(const Content& content, Kinds known, std::string_view name) {
    const Kinds kinds = known == 0 ? kinds::all : known;
    const Key built_in = built_in_key(name);
    if (built_in != Key::none && property(built_in).access != Access::inner &&
        ((property(built_in).core | property(built_in).extra) & kinds) != 0) {
        return true;
    }
    if ((declared_by(content, content.custom_key(name)) & kinds) != 0) return true;
    if (known == 0 && content.field_names.contains(name)) return true;
    return std::ranges::any_of(file_kinds, [&](Kind kind) { return among(kind, kinds) && group_in(kind, name); }) ||
           names_a_child(content, kinds, name);
}

Expr resolve_members(const Scope& scope, Expr holder, std::span<const syntax::Node> names) {
    const Content& content = scope.content;
    bool after_group = false;
    for (const syntax::Node& word : names) {
        const std::string_view name = word.written();
        const Value* default_value = default_of(content, holder);
        const bool is_record =
            holder.op == Expr::Op::record || (default_value != nullptr && default_value->is(Value::Type::record));
        if (!is_record && !anything_has(content, holder.kinds, name)) fail_unknown_member(scope, holder.kinds, word);
        Expr member{.op = Expr::Op::member, .offset = holder.offset, .index = word.offset, .value = name};
        if (!std::exchange(after_group, false)) {
            member.key = built_in_key(name);
            member.custom = content.custom_key(name);
            const bool engines_word = !is_record && member.custom == Key::none && !content.field_names.contains(name);
            // In room.props.vase the group says only that a child follows: a room's children have different ids.
            after_group = engines_word && is_group(name);
            if (after_group) continue;
            if (engines_word && member.key != Key::none) member.kinds = property(member.key).type.kinds;
            if (&word != &names.back()) prefer_child(content, member);
        }
        member.operands.push_back(std::exchange(holder, {}));
        holder = std::move(member);
    }
    return holder;
}

std::vector<std::string_view> member_names(const Content& content, ObjectId id) {
    std::vector<std::string_view> names;
    for (const ObjectId child : content[id].children) names.emplace_back(content[child].id);
    for (const PropertyValue& setting : content[id].defaults) {
        if (is_custom(setting.key)) names.push_back(content.name_of(setting.key));
    }
    for (const Property& row : properties()) {
        if (row.belongs_to(content[id].kind) && row.access != Access::inner) names.push_back(row.name);
    }
    return names;
}

const Value* default_of(const Content& content, const Expr& expr) {
    if (expr.op == Expr::Op::property) return &content.default_value(expr.object, expr.key);
    if (expr.op != Expr::Op::member) return nullptr;
    const Value* holder = default_of(content, expr.operands[0]);
    return holder != nullptr && holder->is(Value::Type::record) ? holder->find(expr.value.text()) : nullptr;
}

}  // namespace dogear
