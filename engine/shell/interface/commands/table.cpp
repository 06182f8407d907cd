#include "shell/interface/commands/table.hpp"

namespace dogear::shell {

Value record_of(Fields fields) {
    Record record;
    for (const auto& [name, value] : fields) record[name].value = value;
    return record;
}

void run_query(Call& call, InterfaceFunction function) {
    call.give(function(call.sim.context.host->shell, call.frame.values));
}

void run_request(Call& call, InterfaceFunction function) {
    InterfaceHost& host = *call.sim.context.host;
    if (call.phase() == 0)
        host.requests.emplace_back(
            [&host, function, arguments = call.frame.values] { return function(host.shell, arguments); });
    host.requests.empty() ? call.give(host.answer) : call.wait(1);
}

Command interface_command(InterfaceRow row, Command::Wait waits, void (*run)(Call&)) {
    return {.name = row.name,
            .parameters = std::move(row.parameters),
            .result = row.result,
            .waits = waits,
            .help = row.help,
            .example = row.example,
            .run = run};
}

Value recalled(Shell& shell, const std::string& name, const std::function<Value()>& read) {
    std::map<std::string, Value>& known = shell.runner.context().host->recalled;
    const auto found = known.find(name);
    return found != known.end() ? found->second : known[name] = read();
}

}  // namespace dogear::shell
