#include "support/games.hpp"

#include <sys/wait.h>

#include <filesystem>

#include "base/files.hpp"

namespace dogear {
namespace {

FilesInMemory changed(FilesInMemory files, const FilesInMemory& changes) {
    for (const auto& [path, text] : changes) files[path] = text;
    return files;
}

}  // namespace

std::string source_path(const std::string& relative) { return DOGEAR_SOURCE_DIR "/" + relative; }

std::string dogear_program() { return DOGEAR_PROGRAM; }

FilesInMemory small_game(const FilesInMemory& changes) {
    return changed({{"game/game.json", R"({"id": "small", "resolution": [640, 360], "player": "hero",
                      "globals": {"n": 0, "word": "", "flag": false, "log": [], "who": null, "mood": {"joy": 1, "fear": 2}},
                      "profile": {"wins": 0}})"},
                    {"game/characters/hero.json", "{}"},
                    {"game/characters/cat.json", R"({"interaction_polygon": [[-9, -20], [9, -20], [9, 0], [-9, 0]]})"},
                    {"game/items/key.json", "{}"},
                    {"game/items/coin.json", R"({"max_quantity": 9})"},
                    {"game/rooms/hall.json", R"({
                      "walkable_areas": {"floor": {"polygon": [[0, 200], [640, 200], [640, 360], [0, 360]]}},
                      "props": {"lamp": {"position": [100, 200], "interaction_polygon": [[-9, -40], [9, -40], [9, 0], [-9, 0]]}},
                      "hotspots": {"door": {"interaction_polygon": [[580, 90], [630, 90], [630, 200], [580, 200]], "walk_to_point": [600, 300]}},
                      "regions": {"rug": {"polygon": [[300, 190], [400, 190], [400, 370], [300, 370]]}},
                      "markers": {"doorway": [600, 300]},
                      "characters": {"hero": {"position": [60, 300]}}})"},
                    {"game/rooms/yard.json",
                     R"({"markers": {"gate": [50, 250]}, "characters": {"cat": {"position": [400, 300]}}})"}},
                   changes);
}

FilesInMemory example_game(const FilesInMemory& changes) {
    const Layer layer = open_layer(source_path("tests/games/example"));
    FilesInMemory files;
    for (const auto& file : layer.sizes) files[file.first] = layer.fetch(file.first);
    return changed(files, changes);
}

std::string edited(std::string text, std::string_view old_part, std::string_view new_part) {
    const std::size_t start = text.find(old_part);
    EXPECT_NE(start, std::string::npos) << old_part;
    return start == std::string::npos ? text : text.replace(start, old_part.size(), new_part);
}

LoadResult load_files(const FilesInMemory& game, const std::vector<FilesInMemory>& mods) {
    std::vector<Layer> layers{layer_in_memory(game)};
    for (const FilesInMemory& mod : mods) {
        layers.push_back(layer_in_memory(mod));
        layers.back().name = fmt::format("mod{}", layers.size() - 1);
        layers.back().prefix = layers.back().name + "/";
    }
    return load_content(std::make_shared<const GameFiles>(std::move(layers)), commands());
}

std::shared_ptr<const Content> content_of(const FilesInMemory& game, const std::vector<FilesInMemory>& mods) {
    const LoadResult loaded = load_files(game, mods);
    if (has_errors(loaded.diagnostics)) throw std::runtime_error(text_of(loaded.diagnostics));
    return loaded.content;
}

std::string text_of(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += diagnostic.text() + "\n";
    return text;
}

PlayResult run_play(const std::shared_ptr<const Content>& content, const std::string& play, std::shared_ptr<Disk> disk,
                    const PlayChecks& checks) {
    return check_play(content, Source("test.play", play), {std::move(disk)}, checks);
}

testing::AssertionResult passes(const PlayResult& result) {
    return testing::AssertionResult(result.passed) << text_of(result.diagnostics) << result.transcript;
}

testing::AssertionResult plays(const FilesInMemory& game, const std::string& play) {
    return passes(run_play(content_of(game), play));
}

std::string failure_of(const FilesInMemory& game, const std::string& play) {
    const PlayResult result = run_play(content_of(game), play, std::make_shared<MemoryDisk>(), {});
    return result.passed ? "passed" : text_of(result.diagnostics);
}

void write_files(const std::string& folder, const FilesInMemory& files) {
    for (const auto& [path, bytes] : files) {
        const std::filesystem::path full = std::filesystem::path(folder) / path;
        std::filesystem::create_directories(full.parent_path());
        write_file(full, bytes);
    }
}

std::string file_text(const std::string& path) { return read_file(path, limit::save_file); }

CommandResult run_command(const std::string& command) {
    const TemporaryFolder scratch;
    const int status = std::system(fmt::format("({0}) >'{1}/out' 2>'{1}/err'", command, scratch.path()).c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128, file_text(scratch.path() + "/out"),
            file_text(scratch.path() + "/err")};
}

CommandResult run_dogear(const std::string& arguments) {
    return run_command(fmt::format("'{}' {}", dogear_program(), arguments));
}

}  // namespace dogear
