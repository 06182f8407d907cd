// The commands that only the interface has. Each file here declares one family, as those in sim/commands/ do.
//
// A query gives something about the game or the program. A request changes something: it waits until the shell has
// carried it out (see interface_runner.hpp), so the compiler keeps it out of expressions.
#pragma once

#include "shell/shell.hpp"
#include "sim/commands/table.hpp"

namespace dogear::shell {

CommandTable hand_commands();
CommandTable scene_commands();
CommandTable menu_commands();
CommandTable save_commands();
CommandTable option_commands();
CommandTable hint_commands();

// The fields of the records that they give, which the compiler must know.
constexpr std::string_view record_fields =
    "id name picture icon item count money fresh who playing target wording values speaker began color portrait "
    "animation emotion mouth style length used chosen slot title state loadable numbered latest description room "
    "date played saves number code version note on refused compact lines";

using Fields = std::initializer_list<std::pair<const char*, Value>>;
Value record_of(Fields fields);

using InterfaceFunction = Value (*)(Shell&, const List& arguments);
void run_query(Call& call, InterfaceFunction function);
void run_request(Call& call, InterfaceFunction function);

// What a row has besides its function.
struct InterfaceRow {
    std::string_view name;
    std::vector<Parameter> parameters;
    std::optional<Type> result;
    std::string_view help;
    std::string_view example;
};
Command interface_command(InterfaceRow row, Command::Wait waits, void (*run)(Call&));

// The function takes the Shell and the arguments. That of a request need give nothing.
template <class Function>
Value call_for_value(Shell& shell, const List& arguments) {
    if constexpr (std::is_void_v<decltype(Function()(shell, arguments))>) {
        Function()(shell, arguments);
        return {};
    } else {
        return Function()(shell, arguments);
    }
}
template <class Function>
Command query(InterfaceRow row, Function /*function*/) {
    return interface_command(std::move(row), Command::Wait::never,
                             [](Call& call) { run_query(call, call_for_value<Function>); });
}
template <class Function>
Command request(InterfaceRow row, Function /*function*/) {
    return interface_command(std::move(row), Command::Wait::time,
                             [](Call& call) { run_request(call, call_for_value<Function>); });
}

// For a query that reads the disk: it is worked out again only after the player has done something.
Value recalled(Shell& shell, const std::string& name, const std::function<Value()>& read);

inline constexpr Type a_record = type::table_of(type::any);
inline constexpr Type records = type::list_of(a_record);

}  // namespace dogear::shell
