#include "refactor/text_references.hpp"

#include "base/text.hpp"

namespace dogear {
namespace {

class TextFinder {
public:
    TextFinder(const ValueFlow& flow, const Routine& routine, RoutineId in, ObjectId dialog)
        : flow_(flow), content_(flow.content), routine_(routine), in_(in), dialog_(dialog) {}

    void visit(const Expr& expr) {
        if (expr.op == Expr::Op::command) visit_call(expr);
        if (expr.op != Expr::Op::chain || expr.operands.size() != 2) return;
        const Operator op = expr.operators[0];
        if (op != Operator::equal && op != Operator::unequal && op != Operator::in && op != Operator::not_in) return;
        visit_comparison(expr.operands[0], expr.operands[1]);
        visit_comparison(expr.operands[1], expr.operands[0]);
    }

    std::vector<Reference> found;

private:
    static bool is_text(const Expr& expr) { return Site{nullptr, &expr}.is_text(); }

    // `skipped` is how far into the text the name begins.
    void add(const Symbol& symbol, const Expr& text, std::string_view name, std::size_t skipped = 0) {
        SourceRange range = range_of_name(routine_.where(text.offset), text.value.text());
        if (range.empty()) return;
        range.start += static_cast<std::uint32_t>(skipped);
        range.end = range.start + static_cast<std::uint32_t>(name.size());
        found.push_back({symbol, MentionRole::possible_use, range, range.with_quote()});
    }

    void add_lookup(const Expr& text) {
        const std::string& path = text.value.text();
        const std::vector<ObjectId> objects = objects_named(content_, path);
        if (objects.empty() || !among(content_[objects[0]].kind, kinds::named)) return;
        const Object& object = content_[objects[0]];
        add(Symbol::of(objects[0]), text, object.id, path.size() - object.id.size());
        const std::vector<std::string_view> words = split(path, '.');
        if (object.parent == ObjectId::none || words.size() < 2) return;
        const std::size_t word = words.size() == 2 ? 0 : 1;
        add(Symbol::of(object.parent), text, words[word], word == 0 ? 0 : words[0].size() + 1);
    }

    void visit_call(const Expr& call) {
        const Command& command = content_.commands[call.index];
        for (std::size_t i = 0; i < std::min(call.operands.size(), command.parameters.size()); ++i) {
            const Expr& text = call.operands[i];
            if (!is_text(text)) continue;
            if (i == 0 && command.formula == Command::Formula::named) add_lookup(text);
            if (i == 0 || command.parameters[i].names != Parameter::Names::property) continue;
            for (const ObjectId owner : flow_.of(in_, call.operands[i - 1]).objects()) {
                const Key key = content_.property_of(owner, text.value.text());
                if (key != Key::none) add(Symbol::of(owner, key), text, text.value.text());
            }
        }
    }

    void visit_comparison(const Expr& subject, const Expr& texts) {
        bool is_menu = false;
        std::vector<ObjectId> holders;
        for_each_expr(subject, [&](const Expr& part) {
            is_menu = is_menu || (part.op == Expr::Op::command && content_.commands[part.index].uses.menu);
        });
        if (subject.op == Expr::Op::property && subject.key == Key::id) holders = {subject.object};
        if (subject.op == Expr::Op::member && subject.key == Key::id)
            holders = flow_.of(in_, subject.operands[0]).objects();
        if (!is_menu && holders.empty()) return;
        for_each_expr(texts, [&](const Expr& text) {
            if (!is_text(text)) return;
            const std::string& id = text.value.text();
            const ObjectId option = is_menu ? option_named(content_, dialog_, id) : ObjectId::none;
            if (option != ObjectId::none) add(Symbol::of(option), text, id);
            for (const ObjectId holder : holders) {
                if (content_[holder].id == id) add(Symbol::of(holder), text, id);
            }
        });
    }

    const ValueFlow& flow_;
    const Content& content_;
    const Routine& routine_;
    RoutineId in_;
    ObjectId dialog_;
};

}  // namespace

std::vector<Reference> references_in_texts(const ValueFlow& flow, const Routine& routine, RoutineId in,
                                           ObjectId dialog) {
    TextFinder finder(flow, routine, in, dialog);
    for_each_site(routine, [&](Site site) { finder.visit(*site.expr); });
    return std::move(finder.found);
}

ObjectId option_named(const Content& content, ObjectId dialog, std::string_view id) {
    const ObjectId own = dialog == ObjectId::none ? dialog : content.child(dialog, Kind::option, id);
    if (own != ObjectId::none) return own;
    std::vector<ObjectId> options = objects_named(content, id);
    std::erase_if(options, [&](ObjectId one) { return content[one].kind != Kind::option; });
    return options.size() == 1 ? options[0] : ObjectId::none;
}

}  // namespace dogear
