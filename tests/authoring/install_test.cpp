// An installed or packaged copy of the program works away from the build folder.
#include <unistd.h>

#include <filesystem>

#include "support/command_line_fixture.hpp"

namespace dogear {
namespace {

class Install : public CommandLineFixture {
protected:
    const std::string build = std::filesystem::path(dogear_program()).parent_path();
};

TEST_F(Install, AMovedReadOnlyPrefixWorksForAnOrdinaryUser) {
    const CommandResult installed =
        shell(fmt::format("cmake --install '{}' --prefix first && mv first 'a prefix'", build));
    ASSERT_EQ(installed.status, 0) << installed.err;
    for (const char* file :
         {"dogear/sample/game/game.json", "dogear/schemas/room.schema.json", "dogear/fonts/Cabin-Medium.otf",
          "dogear/fonts/fonts-cabin-licence.txt", "dogear/editors/neovim/dogear.lua", "applications/dogear.desktop",
          "icons/hicolor/128x128/apps/dogear.png", "man/man1/dogear.1", "doc/dogear/docs/example-mod/mod.json"})
        EXPECT_TRUE(std::filesystem::exists(in("a prefix/share/") + file)) << file;

    write_files(folder.path(), {{"run.sh", R"(set -e
export HOME="$PWD/home" PATH="$PWD/a prefix/bin:$PATH" share="$PWD/a prefix/share"
unset XDG_DATA_HOME
cd
test ! -w "$share/dogear/sample"
dogear test "$share/dogear/sample" "$share/doc/dogear/docs/example-mod/plays" --mod "$share/doc/dogear/docs/example-mod"
SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 0.5 dogear || [ $? = 124 ]
printf 'screenshot quay.png' > shot.play
dogear test "$share/dogear/sample" shot.play
test -s quay.png
dogear saves list "$share/dogear/sample"
)"}});
    ASSERT_EQ(shell("mkdir -m 777 home && chmod a+rX . run.sh && chmod -R a-w 'a prefix'").status, 0);
    const CommandResult ran =
        shell(::geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups sh run.sh" : "sh run.sh");
    shell("chmod -R u+w 'a prefix'");
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.err, HasSubstr(in("home/.local/share/dogear/")));
}

TEST_F(Install, EachPackageRunsTheSample) {
    const CommandResult ran = shell(fmt::format(R"(set -e
        umask 077
        cpack --config '{}/CPackConfig.cmake' -B . >&2
        dpkg-deb --field dogear_*.deb Depends
        dpkg-deb --contents dogear_*.deb | cut -c 1-10 | sort -u
        mkdir packed && tar -xf dogear-*.tar.gz -C packed --strip-components 1
        dpkg-deb --extract dogear_*.deb .
        test -f usr/share/man/man1/dogear.1.gz
        for prefix in usr packed; do $prefix/bin/dogear test $prefix/share/dogear/sample '{}'; done)",
                                                build, source_path("tests/sample/plays/walkthrough.play")));
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.out, HasSubstr("libsdl2-2.0-0"));
    EXPECT_THAT(ran.out, Not(HasSubstr("---\n"))) << "others cannot read all of it";
}

}  // namespace
}  // namespace dogear
