// `dogear lsp` is the language server that text editors start.
#include "cli.hpp"
#include "lsp/transport.hpp"

namespace dogear {

void add_lsp_command(CLI::App& app) {
    CLI::App& command =
        add_subcommand(app, "lsp", "Serve a text editor, by the Language Server Protocol on standard input and output",
                       "dogear lsp", [] { return lsp::serve(stdin, stdout) ? exit_success : exit_failure; });
    command.add_flag("--stdio")->description("Changes nothing; some editors pass it");
}

}  // namespace dogear
