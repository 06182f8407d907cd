// The player for Windows and Linux: the program that `dogear export` appends a game to. It links no authors' tool.
#include <SDL_messagebox.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <span>

#include "base/files.hpp"
#include "content/files/game_pack.hpp"
#include "media/bytes.hpp"
#include "open_exported.hpp"
#include "platform/system.hpp"
#include "shell/window.hpp"

namespace dogear {
namespace {

// It is volatile because its last 16 bytes are changed after it is compiled.
const volatile char pack_location[sizeof DOGEAR_PACK_MARKER + 15] = DOGEAR_PACK_MARKER;

std::shared_ptr<const Content> open_appended_game() {
    std::string location;
    for (const char byte : std::span(pack_location).last(16)) location += byte;
    const auto number = [&](std::size_t at) {
        return std::uint64_t{little_endian(location, at + 4, 4)} << 32U | little_endian(location, at, 4);
    };
    if (number(0) == 0) fail("this is Dogear's player with no game in it; `dogear export` adds one");
    const std::filesystem::path program = program_file();
    const auto read = [disk = folder_disk(program.parent_path().string()), name = program.filename().string()](
                          std::uint64_t from, std::uint64_t size) { return disk->read(name, from, size); };
    return open_exported(decode_pack_index(read(number(0), number(8))),
                         {[read](const PackedFile& file) { return read(file.offset, file.stored_size); }});
}

// Gives the text to show instead of playing, if the arguments ask for help.
std::string read_arguments(int argc, char** argv, const std::string& title, shell::WindowOptions& options) {
    CLI::App app(title);
    app.add_option("--saves", options.saves, "Keep saves and settings in this folder")->type_name("DIR");
    CLI::Option* fresh = app.add_flag("--new", options.new_game, "Start a new game, without the title screen");
    app.add_option("--load", options.load, "Go on from a slot: a number, quick or auto")
        ->type_name("SLOT")
        ->excludes(fresh);
    app.add_flag("--fullscreen", options.fullscreen, "Fill the screen");
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        return app.help();
    }
    return "";
}

int run_player(int argc, char** argv) {
    std::string title = "Dogear";
    const auto tell = [&](std::FILE* stream, const std::string& text) {
        std::fprintf(stream, "%s\n", text.c_str());
        std::fflush(stream);
        if (has_console(argc - 1)) return;
        SDL_ShowSimpleMessageBox(stream == stderr ? SDL_MESSAGEBOX_ERROR : SDL_MESSAGEBOX_INFORMATION, title.c_str(),
                                 text.c_str(), nullptr);
    };
    try {
        std::shared_ptr<const Content> content = open_appended_game();
        title = content->default_value(ObjectId::game, Key::title).text();
        shell::WindowOptions options;
        const std::string help = read_arguments(argc, argv, title, options);
        help.empty() ? shell::play_in_window(std::move(content), options) : tell(stdout, help);
        return 0;
    } catch (const CLI::ParseError& error) {
        tell(stderr, fmt::format("{}\nRun with --help for more information.", error.what()));
        return 2;
    } catch (const std::exception& error) {
        tell(stderr, failure_text(error));
        return 1;
    }
}

}  // namespace
}  // namespace dogear

int main(int argc, char** argv) {
    dogear::prepare_standard_streams();
    return dogear::run_player(argc, argv);
}
