// The side panel's Assets tab: it shows the game's pictures, sheets and sounds, and puts the chosen one to use.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/ui/room_form.hpp"
#include "editor/ui/tab.hpp"
#include "session/play_recorder.hpp"

namespace dogear::editor {
namespace {

class AssetTab final : public Tab {
public:
    const char* name() const override { return "Assets"; }

    bool update(shell::OverlayHost& /*host*/, EditorModel& /*model*/, UiState& /*ui*/) override {
        return std::exchange(is_animating_, false);
    }

    void show(EditorView& view) override {
        if (toggle_button("Pictures", !shows_sounds_)) shows_sounds_ = false;
        ImGui::SameLine(0, 1);
        if (toggle_button("Sounds", shows_sounds_)) shows_sounds_ = true;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (ImGui::InputTextWithHint("##import", "Drop a file, or type its path", &typed_path_,
                                     ImGuiInputTextFlags_EnterReturnsTrue)) {
            std::erase(typed_path_, '"');  // Windows copies a path with quotes round it
            if (const char* home = SDL_getenv("HOME"); home != nullptr && typed_path_.starts_with("~/"))
                typed_path_.replace(0, 1, home);
            if (!typed_path_.empty())
                view.ui.dropped.push_back({std::exchange(typed_path_, ""), view.viewport.centre()});
        }
        std::string& chosen = shows_sounds_ ? sound_ : picture_;
        if (!chosen.empty() && !view.world.content.files->has_asset(chosen)) chosen.clear();
        const float height = std::max(100.0F, ImGui::GetContentRegionAvail().y - 260);
        chosen = (shows_sounds_ ? sounds_ : pictures_).show(view, chosen, height).value_or(chosen);
        if (chosen.empty()) return write_text(theme::dim, "Click one to see what it can be used for.");
        shows_sounds_ ? show_sound(view) : show_chosen_picture(view);
    }

private:
    void show_sound(EditorView& view) const {
        write_text(theme::text,
                   fmt::format("{}, {:.1f} s", sound_, view.world.content.files->sound_milliseconds(sound_) / 1000.0));
        if (ImGui::Button("Listen"))
            view.defer([&view, sound = sound_] {
                view.model.run_console_line(fmt::format("play_sound({})", script_text(sound)));
            });
        for (const Key key : {Key::music, Key::ambience}) {
            ImGui::SameLine();
            if (!ImGui::Button(fmt::format("This room's {}", property(key).name).c_str())) continue;
            view.defer([&view, key, sound = sound_] { view.model.write_property(view.world.room(), key, sound); });
        }
    }

    void show_chosen_picture(EditorView& view) {
        const auto offer = [&](const char* label, PictureUse use) {
            if (!ImGui::Button(label)) return;
            view.model.try_or_log([&] {
                open_picture_form(view, existing_asset(view.world.content, picture_), view.viewport.centre(), use);
            });
        };
        offer("New room…", PictureUse::room);
        ImGui::SameLine();
        offer("New prop…", PictureUse::prop);
        ImGui::SameLine();
        offer("Use as…", among_drawn(view) ? PictureUse::selected : PictureUse::background);
        tooltip("This room's background, the selected object's picture, or a mask to trace");
        ImGui::SameLine();
        if (ImGui::Button("Slice…")) open_slicer(view, picture_);
        tooltip("Cut it into frames, and name its animations");

        const Thumbnail* thumbnail = view.ui.thumbnails->get(picture_, 400);
        if (thumbnail == nullptr) return;
        if (!thumbnail->texture) return write_text(theme::error, thumbnail->error);
        write_text(theme::dim, fmt::format("{}, {} by {}", picture_, thumbnail->size().x, thumbnail->size().y));
        const std::size_t frame = thumbnail->sheet ? show_animation_chooser(*thumbnail->sheet) : 0;
        show_picture(thumbnail, point(ImGui::GetContentRegionAvail()), frame);
    }

    static bool among_drawn(const EditorView& view) {
        return view.selected() != ObjectId::none && among(view.world.content[view.selected()].kind, kinds::drawn);
    }

    // Returns the frame to show now.
    std::size_t show_animation_chooser(const Sheet& sheet) {
        if (sheet.animations.empty()) return 0;
        if (!sheet.animations.contains(animation_)) animation_ = sheet.animations.begin()->first;
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (ImGui::BeginCombo("##animation", animation_.c_str(), ImGuiComboFlags_HeightLarge)) {
            for (const auto& entry : sheet.animations) {
                if (ImGui::Selectable(entry.first.c_str(), entry.first == animation_)) animation_ = entry.first;
            }
            ImGui::EndCombo();
        }
        const Animation& animation = sheet.animations.at(animation_);
        is_animating_ = animation.cycle.size() > 1;
        return animation.frame_at(ImGui::GetTime() * 1000);
    }

    AssetGrid pictures_{Type::Form::picture};
    AssetGrid sounds_{Type::Form::sound};
    bool shows_sounds_ = false;
    bool is_animating_ = false;
    std::string picture_;
    std::string sound_;
    std::string animation_;
    std::string typed_path_;
};

}  // namespace

void add_asset_tabs(Tabs& tabs) { tabs.push_back(std::make_unique<AssetTab>()); }

}  // namespace dogear::editor
