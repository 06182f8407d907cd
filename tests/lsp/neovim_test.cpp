// The server as a real client meets it.
#include "lsp_fixture.hpp"

namespace dogear::lsp {
namespace {

TEST_F(LanguageServer, ServesNeovim) {
    const CommandResult ran = run_command(fmt::format(
        R"(cd '{0}' && HOME='{1}' XDG_CACHE_HOME='{1}' nvim --headless --clean -n --cmd "let g:dogear_program='{2}'" )"
        "--cmd 'luafile {3}' -c 'luafile {4}' </dev/null",
        root, folder.path(), dogear_program(), source_path("tools/editors/neovim/dogear.lua"),
        source_path("tests/lsp/neovim_session.lua")));
    ASSERT_EQ(ran.status, 0) << ran.out << ran.err;
    for (const char* line : {"underlined: kye\n", "offered: gate\n", "signature: goto(", "Rings the bell.",
                             "defined: func chime(times, loud):\n"})
        EXPECT_THAT(ran.out, HasSubstr(line));
    EXPECT_THAT(ran.out, Not(HasSubstr("offered: mat")));
    EXPECT_THAT(file_text(root + "/plays/win.play"), HasSubstr("room == garden"));
    EXPECT_EQ(run_dogear(fmt::format("test '{0}' '{0}/plays'", root)).status, 0);
}

}  // namespace
}  // namespace dogear::lsp
