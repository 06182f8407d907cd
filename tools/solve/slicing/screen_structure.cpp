#include "solve/slicing/screen_structure.hpp"

#include <algorithm>

namespace dogear::solver {

std::vector<ObjectId> includers_of(const Content& content, ObjectId screen) {
    std::vector<ObjectId> found;
    for (const ObjectId other : content.all(Kind::screen)) {
        std::ranges::copy_if(content[other].children, std::back_inserter(found),
                             [&](ObjectId id) { return content.control(id).included == screen; });
    }
    return found;
}

std::vector<ObjectId> hosts_of(const Content& content, ObjectId screen) {
    std::vector<ObjectId> hosts{screen};
    for (std::size_t i = 0; i < hosts.size(); ++i) {
        for (const ObjectId includer : includers_of(content, hosts[i])) {
            if (std::ranges::count(hosts, content[includer].parent) == 0) hosts.push_back(content[includer].parent);
        }
    }
    return hosts;
}

std::vector<RoutineId> responses_of(const Content& content, ObjectId screen) {
    std::vector<RoutineId> found;
    for (const Handler& handler : content[screen].handlers) {
        if (!key_of(handler).empty()) found.push_back(handler.routine);
    }
    std::vector<ObjectId> screens{screen};
    for (std::size_t i = 0; i < screens.size(); ++i) {
        for (const ObjectId id : content[screens[i]].children) {
            const Control& control = content.control(id);
            for (const Handler& handler : content[id].handlers) {
                if (!is_hover_event(handler.trigger)) found.push_back(handler.routine);  // those run in the background
            }
            if (control.setter != RoutineId::none) found.push_back(control.setter);
            if (control.included != ObjectId::none && std::ranges::count(screens, control.included) == 0)
                screens.push_back(control.included);
        }
    }
    return found;
}

std::vector<ObjectId> lists_around(const Content& content, ObjectId control) {
    std::vector<ObjectId> lists;
    for (ObjectId id = control; content.control(id).lists > 0; id = content.control(id).parent) {
        if (content.control(id).type == ControlType::list) lists.insert(lists.begin(), id);
    }
    return lists;
}

std::uint32_t count_locals(const Content& content, ObjectId control) {
    const Control& own = content.control(control);
    return (own.type == ControlType::screen ? 0 : count_locals(content, own.parent)) +
           (own.type == ControlType::list ? 2 : 0) + static_cast<std::uint32_t>(own.lets.size());
}

RoutineId attribute_routine(const Content& content, ObjectId control, Attr attr) {
    const Attribute* attribute = content.control(control).find(attr);
    return attribute != nullptr ? attribute->routine : RoutineId::none;
}

const Expr* listed_property(const Content& content, ObjectId list) {
    const RoutineId each = attribute_routine(content, list, Attr::each);
    if (each == RoutineId::none) return nullptr;
    const Expr& expr = content[each].code[0].value;
    const bool of_player =
        expr.op == Expr::Op::member && expr.operands[0].op == Expr::Op::property && expr.operands[0].key == Key::player;
    const bool is_inventory = of_player && expr.key == Key::inventory && expr.custom == Key::none;
    return is_inventory || (expr.op == Expr::Op::property && is_custom(expr.key)) ? &expr : nullptr;
}

}  // namespace dogear::solver
