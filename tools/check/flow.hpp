// Where the values in a game's scripts can come from, followed through variables, lists, calls and properties.
//
// It ignores the order of statements, and which object a property belongs to. So it finds every origin, and now and
// then one too many: good for saying "this never happens", and for collecting text.
#pragma once

#include <functional>

#include "content/content.hpp"

namespace dogear {

struct Site {
    const Routine* routine = nullptr;
    const Expr* expr = nullptr;

    Where where() const { return routine->where(expr->offset); }
    Site operand(std::size_t i) const { return {routine, &expr->operands[i]}; }
    bool is_text() const { return expr->op == Expr::Op::constant && expr->value.is(Value::Type::text); }
    // The object that it names outright, if it does.
    ObjectId object() const {
        return expr->op == Expr::Op::constant && expr->value.is(Value::Type::object) ? expr->value.object()
                                                                                     : ObjectId::none;
    }
};
using Sites = std::vector<Site>;

struct Origins {
    struct Constant {
        Value value;  // text or an object; lists and records are taken apart
        Where where;
    };
    // Text that is put together as the script runs.
    struct Built {
        std::vector<std::string> pieces;  // with a value between each two
        Where where;
    };
    std::vector<Constant> constants;
    std::vector<Built> built;
    Kinds unknown = 0;  // any object of these kinds, such as whatever was clicked

    std::set<ObjectId> objects() const;
};

class Flow {
public:
    struct Assignment {
        Site target;
        Site value;
    };

    explicit Flow(const Content& game);

    // Whether the values inside built text count as origins too.
    enum class Parts : bool { left, followed };
    // Costs at most the size of the game, so ask about many sites at once.
    Origins origins(Sites sites, Parts parts = Parts::left) const;

    const Sites& calls(std::string_view command) const;
    // That argument of each call that has it.
    Sites arguments(std::string_view command, std::size_t index) const;
    Sites arguments(const std::function<bool(const Parameter&)>& wanted) const;
    const std::vector<Assignment>& assignments(Key key) const;
    Sites assigned_values(Key key) const;
    // The objects that these assignments may change.
    std::set<ObjectId> changed_by(std::span<const Assignment> assignments) const;

    const Content& content;

private:
    friend class Tracer;
    // A routine's local or result; or, with no routine, a property.
    using Variable = std::pair<const Routine*, std::uint32_t>;
    struct Stored {
        Sites values;
        std::vector<Variable> lists;  // that a `for` takes it from
        std::vector<ObjectId> with_default;
        bool added_to = false;
    };
    static constexpr std::uint32_t result = UINT32_MAX;
    static Variable variable(Key key) { return {nullptr, static_cast<std::uint32_t>(key)}; }

    void note(const Routine& routine, const Instruction& instruction);
    void note_call(Site call);
    void note_store(Site target, Site value, bool adds);

    std::map<Variable, Stored> stored_;
    std::map<std::string_view, Sites> calls_;
    std::map<Key, std::vector<Assignment>> assignments_;
};

}  // namespace dogear
