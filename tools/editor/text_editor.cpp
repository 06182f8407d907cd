#include "editor/text_editor.hpp"

#include <filesystem>

#include "base/text.hpp"
#include "content/files/game_files.hpp"
#include "platform/programs.hpp"

namespace dogear::editor {
namespace {

// A backslash is an ordinary character, because Windows' paths are full of them.
std::vector<std::string> words_of_setting(std::string_view setting) {
    std::vector<std::string> words(1);
    char quote = 0;
    for (const char c : setting) {
        if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else if (quote == 0 && c == ' ') {
            words.emplace_back();
        } else {
            words.back() += c;
        }
    }
    std::erase(words, "");
    return words;
}

std::string path_on_disk(const Content& content, const std::string& file) {
    const std::vector<Layer>& layers = content.files->layers();
    for (std::size_t index = layers.size(); index-- > 0;) {
        const Layer& layer = layers[index];
        if (!file.starts_with(layer.prefix) || !layer.sizes.contains(file.substr(layer.prefix.size()))) continue;
        if (layer.folder.empty()) fail("{} is in a zip; unzip it to edit it", file);
        return (std::filesystem::absolute(layer.folder) / file.substr(layer.prefix.size())).lexically_normal().string();
    }
    fail("{} is not one of the game's files", file);
}

}  // namespace

EditorCommand editor_command(std::string_view setting, const std::string& path, int line) {
    std::vector<std::string> words = words_of_setting(setting);
    if (words.empty()) return {};
    std::string name = lower_case(words[0].substr(words[0].find_last_of("/\\") + 1));
    name = name.substr(0, name.find('.'));
    const auto is_one_of = [&](std::string_view names) {
        return std::ranges::count(split(names, ' '), std::string_view(name)) > 0;
    };
    const std::string place = fmt::format("{}:{}", path, line);
    if (is_one_of("code code-insiders codium")) {
        words.insert(words.end(), {"-g", place});
    } else if (is_one_of("subl sublime_text zed hx")) {
        words.push_back(place);
    } else if (is_one_of("kate kwrite")) {
        words.insert(words.end(), {"-l", std::to_string(line), path});
    } else if (is_one_of("notepad++")) {
        words.insert(words.end(), {fmt::format("-n{}", line), path});
    } else if (is_one_of("vi vim nvim gvim nano micro kak emacs emacsclient gedit geany pluma xed")) {
        words.insert(words.end(), {fmt::format("+{}", line), path});
    } else {
        words.push_back(path);
    }
    return {words, is_one_of("vi vim nvim nano micro kak hx") || std::ranges::count(words, "-nw") > 0};
}

void open_in_text_editor(const Content& content, const std::string& file, int line) {
    const std::string path = path_on_disk(content, file);
    const std::array<const char*, 3> settings{std::getenv("VISUAL"), std::getenv("EDITOR"), "code"};
    for (const char* setting : settings) {
        const EditorCommand command = editor_command(setting != nullptr ? setting : "", path, line);
        if (command.needs_terminal ? start_program_in_terminal(command.words) : start_program(command.words)) return;
    }
    if (!open_text_file(path)) fail("no text editor would start for {}:{}; set VISUAL to yours", file, line);
}

}  // namespace dogear::editor
