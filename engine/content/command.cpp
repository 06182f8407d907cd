#include "content/command.hpp"

#include "content/content.hpp"

namespace dogear {

std::string signature(const Command& command) {
    std::string text;
    for (const Parameter& parameter : command.parameters) {
        const char* comma = text.empty() ? "" : ", ";
        text += parameter.optional ? fmt::format("[{}{}]", comma, parameter.name)
                                   : fmt::format("{}{}", comma, parameter.name);
    }
    return fmt::format("{}({})", command.name, text);
}

void check_arguments(const Content& content, const Command& command, const List& values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Parameter& parameter = command.slot(i);
        if (parameter.changed || (values[i].is_none() && (parameter.optional || i >= command.parameters.size())))
            continue;
        try {
            check_type(content, parameter.type, values[i]);
        } catch (const Error& error) {
            fail("{}'s {} {}", command.name, parameter.name, error.what());
        }
    }
}

Value computed_result(const Content& content, const Command& command, List arguments) {
    check_arguments(content, command, arguments);
    arguments.resize(command.slots());
    if (command.check != nullptr) command.check(content, arguments);
    return command.compute(content, arguments);
}

std::vector<ObjectId> objects_named(const Content& content, std::string_view name) {
    if (const ObjectId at_path = content.at_path(name); at_path != ObjectId::none) return {at_path};
    std::vector<ObjectId> found;
    const auto add = [&](ObjectId id) {
        if (id != ObjectId::none) found.push_back(id);
    };
    const std::size_t dot = name.find('.');
    for (const Kind kind : file_kinds) {
        const ObjectId top = content.find(kind, name.substr(0, dot));
        add(top == ObjectId::none || dot == std::string_view::npos ? top : content.child(top, name.substr(dot + 1)));
    }
    for (const Kind kind : file_kinds) {
        for (const ObjectId parent : content.all(kind)) add(content.child(parent, name));
    }
    return found;
}

ObjectId find_marker(const Content& content, ObjectId room, const Value& marker) {
    if (room == ObjectId::none || marker.is_none() || marker.is_point()) return ObjectId::none;
    const std::string& name = marker.is(Value::Type::text) ? marker.text() : content[marker.object()].id;
    const ObjectId found = content.child(room, Kind::marker, name);
    if (found == ObjectId::none) fail("no marker named '{}' in {}", name, content.path(room));
    return found;
}

}  // namespace dogear
