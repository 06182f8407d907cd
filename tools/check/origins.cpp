// Follows values back through a Flow, looking at each variable once.
#include <algorithm>

#include "check/flow.hpp"

namespace dogear {

class Tracer {
public:
    Tracer(const Flow& flow, Sites sites, Flow::Parts parts)
        : flow_(flow), content_(flow.content), waiting_(std::move(sites)), parts_(parts) {}

    Origins trace() {
        while (!waiting_.empty()) {
            const Site site = waiting_.back();
            waiting_.pop_back();
            follow(site);
        }
        for (std::size_t index = 0; !members_.empty() && index < content_.objects.size(); ++index) {
            const Object& object = content_.objects[index];
            if (object.parent != ObjectId::none && members_.contains(object.id))
                take(static_cast<ObjectId>(index), object.where);
        }
        return std::move(found_);
    }

private:
    void follow(Site site) {
        using Op = Expr::Op;
        const Expr& expr = *site.expr;
        switch (expr.op) {
            case Op::constant: return take(expr.value, site.where());
            case Op::local:
                found_.unknown |= expr.kinds;  // set for a handler's `target` and `item`
                return follow({site.routine, expr.index});
            case Op::property: return follow(expr.key);
            case Op::member:
                follow(expr.key);
                follow(expr.custom);
                members_.insert(expr.value.text());
                if (content_.field_names.contains(expr.value.text())) waiting_.push_back(site.operand(0));
                return;
            case Op::index: return waiting_.push_back(site.operand(0));
            case Op::list:
            case Op::record: return follow_operands(site);
            case Op::text: return take_built(site);
            case Op::chain:
                if (expr.operators[0] == Operator::add) take_built(site);
                return;
            case Op::routine:
            case Op::original: return follow({&content_.routines[expr.index], Flow::result});
            case Op::command:
                if (content_.commands[expr.index].name == "pick") follow_operands(site);
                return;
            case Op::negative:
            case Op::opposite: return;
        }
    }

    void follow_operands(Site site) {
        for (std::size_t i = 0; i < site.expr->operands.size(); ++i) waiting_.push_back(site.operand(i));
    }

    void follow(Key key) {
        if (key == Key::none) return;
        if (key == Key::player) found_.unknown |= kinds::character;
        if (key == Key::room || key == Key::previous_room) found_.unknown |= kinds::room;
        follow(Flow::variable(key));
    }

    void follow(Flow::Variable variable) {
        const auto entry = flow_.stored_.find(variable);
        if (entry == flow_.stored_.end() || !seen_.insert(variable).second) return;
        const Flow::Stored& stored = entry->second;
        waiting_.insert(waiting_.end(), stored.values.begin(), stored.values.end());
        for (const Flow::Variable& list : stored.lists) follow(list);
        for (const ObjectId id : stored.with_default)
            take(content_.standard(id, static_cast<Key>(variable.second)), content_[id].where);
        if (stored.added_to) found_.built.push_back({{"", ""}, stored.values[0].where()});
    }

    void take(const Value& value, Where where) {
        if (value.is(Value::Type::list)) {
            for (const Value& entry : value.list()) take(entry, where);
        } else if (value.is(Value::Type::record)) {
            for (const auto& entry : value.record()) take(entry.second.value, where);
        } else if (value.is(Value::Type::text) || value.is(Value::Type::object)) {
            found_.constants.push_back({value, where.source != nullptr ? where : content_[ObjectId::game].where});
        }
    }

    void take_built(Site site) {
        std::vector<std::string> pieces(1);
        if (site.expr->op == Expr::Op::text) {
            pieces.clear();
            for (const Value& piece : site.expr->value.list()) pieces.push_back(piece.text());
        }
        for (std::size_t i = 0; site.expr->op == Expr::Op::chain && i < site.expr->operands.size(); ++i) {
            if (site.operand(i).is_text()) {
                pieces.back() += site.expr->operands[i].value.text();
            } else {
                pieces.emplace_back();
            }
        }
        // With no text in sight, it may be lists that are added.
        const bool may_be_lists = std::ranges::all_of(pieces, &std::string::empty);
        for (std::size_t i = 0; i < site.expr->operands.size(); ++i) {
            const bool is_a_piece = site.expr->op == Expr::Op::chain && site.operand(i).is_text();
            if (!is_a_piece && (may_be_lists || parts_ == Flow::Parts::followed)) waiting_.push_back(site.operand(i));
        }
        found_.built.push_back({std::move(pieces), site.where()});
    }

    const Flow& flow_;
    const Content& content_;
    Sites waiting_;
    Flow::Parts parts_;
    std::set<Flow::Variable> seen_;
    std::set<std::string_view> members_;  // any of which may be a child's id, as in `room.door`
    Origins found_;
};

Origins Flow::origins(Sites sites, Parts parts) const { return Tracer(*this, std::move(sites), parts).trace(); }

std::set<ObjectId> Origins::objects() const {
    std::set<ObjectId> found;
    for (const Constant& constant : constants) {
        if (constant.value.is(Value::Type::object)) found.insert(constant.value.object());
    }
    return found;
}

}  // namespace dogear
