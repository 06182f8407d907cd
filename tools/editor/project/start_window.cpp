#include "editor/project/start_window.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/ui/editor_view.hpp"
#include "session/open_game.hpp"
#include "shell/window/display.hpp"

namespace dogear::editor {
namespace {

// The start window's two pages: one to make or open a game, and one for the errors of a game that does not load.
class StartPages {
public:
    explicit StartPages(GameChooser& chooser) : chooser_(chooser) {}

    void go_to(const std::string& path) {
        attempt([&] { chooser_.go_to(path); });
    }

    void show() {
        begin_panel("start", {{}, point(ImGui::GetIO().DisplaySize)});
        ImGui::BeginChild("page", {0, -2 * ImGui::GetTextLineHeightWithSpacing()});
        chooser_.errors().empty() ? show_choices() : show_load_errors();
        ImGui::EndChild();
        write_text(theme::error, message_);
        ImGui::End();
    }

private:
    void attempt(const std::function<void()>& work) {
        try {
            work();
            message_.clear();
        } catch (const std::runtime_error& error) {
            message_ = error.what();
            std::fputs((message_ + '\n').c_str(), stderr);
            focuses_name_ = true;
        }
    }

    void show_choices() {
        ImGui::AlignTextToFramePadding();
        ImGui::TextUnformatted("Folder");
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-60);
        std::string typed = chooser_.folder().string();
        if (ImGui::InputText("##folder", &typed)) typed_folder_ = typed;
        if (ImGui::IsItemDeactivatedAfterEdit()) go_to(typed_folder_);
        ImGui::SameLine();
        if (ImGui::Button("Up", {-FLT_MIN, 0})) go_to("..");
        ImGui::Spacing();
        ImGui::BeginChild("new", {ImGui::GetContentRegionAvail().x * 0.6F, 0}, true);
        show_new_game();
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("open", {0, 0}, true);
        show_subfolders();
        ImGui::EndChild();
    }

    void show_new_game() {
        write_text(theme::note, "Make a new game in this folder");
        ImGui::Spacing();
        ImGui::AlignTextToFramePadding();
        ImGui::TextUnformatted("Name");
        ImGui::SameLine();
        if (std::exchange(focuses_name_, false)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        const bool entered = ImGui::InputText("##name", &chooser_.name,
                                              ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        ImGui::Spacing();
        ImGui::TextUnformatted("How the player acts");
        for (const BuiltInInterface& one : built_in_interfaces) {
            if (toggle_button(one.name, options_.interface_id == one.id)) options_.interface_id = one.id;
            ImGui::SameLine(104);
            write_text(theme::dim, one.description);
        }
        ImGui::Spacing();
        bool has_example = !options_.empty;
        if (ImGui::Checkbox("Start with an example puzzle", &has_example)) options_.empty = !has_example;
        ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), ImGui::GetWindowContentRegionMax().y - 32));
        ImGui::PushStyleColor(ImGuiCol_Button, theme::accent);
        if (ImGui::Button("Create", {-FLT_MIN, 32}) || entered) attempt([&] { chooser_.create(options_); });
        ImGui::PopStyleColor();
    }

    void show_subfolders() {
        write_text(theme::note, "Open a game");
        write_text(theme::dim, "Click it, or drop its folder on this window.");
        ImGui::BeginChild("subfolders");
        std::optional<std::string> clicked;
        for (const GameChooser::Subfolder& one : chooser_.subfolders()) {
            ImGui::PushStyleColor(ImGuiCol_Text, one.is_game ? theme::success : theme::text);
            if (ImGui::Selectable((one.name + (one.is_game ? "   (a game)" : "/")).c_str())) clicked = one.name;
            ImGui::PopStyleColor();
        }
        ImGui::EndChild();
        if (clicked) go_to(*clicked);
    }

    void show_load_errors() {
        write_text(theme::note, chooser_.game() + " does not load. It opens as soon as these errors are mended.");
        const bool gives_up = ImGui::Button("Choose another game");
        ImGui::BeginChild("errors", {0, 0}, true);
        for (const Diagnostic& error : chooser_.errors()) {
            ImGui::PushID(&error);
            if (ImGui::Button(fmt::format("{}:{}", error.file, error.line).c_str()))
                attempt([&] { chooser_.open_in_text_editor(error); });
            tooltip("Open this line in your text editor");
            ImGui::PopID();
            write_text(theme::error, error.full_message());
            write_text(theme::dim, error.source_line);
            ImGui::Separator();
        }
        ImGui::EndChild();
        if (gives_up) chooser_.give_up_on_game();
    }

    GameChooser& chooser_;
    StarterOptions options_{.empty = true};
    std::string typed_folder_;
    std::string message_;
    bool focuses_name_ = true;
};

// A Display takes its title and size from a game, and there is none yet.
std::shared_ptr<const Content> start_window_content() {
    FilesInMemory files = starter_files("Dogear", {.empty = true});
    files["game/game.json"] = edit_json("game/game.json", files["game/game.json"], {"resolution"}, Point{840, 420});
    return open_game(std::vector{layer_in_memory(std::move(files))}).content;
}

}  // namespace

void run_start_window(GameChooser& chooser) {
    constexpr int frames_to_settle = 4;  // ImGui shows what an event did a few frames later
    constexpr int milliseconds_between_retries = 250;
    const std::shared_ptr<const Content> stand_in = start_window_content();
    const shell::Display display(*stand_in, false, true);
    const Point size = stand_in->default_value(ObjectId::game, Key::resolution).point();
    SDL_SetWindowSize(display.window(), static_cast<int>(size.x), static_cast<int>(size.y));
    SDL_SetWindowPosition(display.window(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    Gui gui(display.window(), display.renderer());
    StartPages pages(chooser);
    for (int frames_due = frames_to_settle; !chooser.content();) {
        gui.font.want_letters_of(chooser.folder().string());
        for (const GameChooser::Subfolder& one : chooser.subfolders()) gui.font.want_letters_of(one.name);
        gui.begin_frame();
        pages.show();
        SDL_RenderClear(display.renderer());
        gui.end_frame();
        SDL_RenderPresent(display.renderer());

        if (ImGui::GetFrameCount() < frames_to_settle) continue;  // typing must wait until the name has the focus
        frames_due = gui.has_events() ? frames_to_settle : std::max(0, frames_due - 1);
        if (frames_due == 0 && SDL_WaitEventTimeout(nullptr, milliseconds_between_retries) == 0)
            chooser.retry_if_changed();
        for (SDL_Event event; SDL_PollEvent(&event) != 0; frames_due = frames_to_settle) {
            if (event.type == SDL_QUIT) return;
            if (event.type == SDL_RENDER_DEVICE_RESET) gui.forget_textures();
            if (event.type != SDL_DROPFILE && event.type != SDL_DROPTEXT) {
                gui.queue(event);
                continue;
            }
            pages.go_to(event.drop.file);
            SDL_free(event.drop.file);
        }
    }
}

}  // namespace dogear::editor
