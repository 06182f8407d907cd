// The Game tab: it lists the rooms, characters, items, dialogs and screens, and makes, copies, renames and deletes
// them.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/project/object_actions.hpp"
#include "editor/project/objects.hpp"
#include "editor/project/project_ui.hpp"
#include "editor/text_editor.hpp"

namespace dogear::editor {
namespace {

class GameTab final : public Tab {
public:
    const char* name() const override { return "Game"; }

    void choose(const Content& content, ObjectId object) {
        kind_ = object <= ObjectId::profile ? Kind::game : content[object].kind;
        chosen_ = content.path(object);
        filter_.clear();
        wants_to_be_chosen = true;
    }

    void show(EditorView& view) override {
        is_showing_ = true;
        show_kinds();
        if (kind_ != Kind::game) show_list(view);
        const ObjectId id = chosen(view);
        if (id == ObjectId::none) return;
        show_actions(view, id);
        if (const ObjectId selected = view.selected(); selected != ObjectId::none && kind_ == Kind::room) {
            const Object& object = view.world.content[selected];
            const std::string label = fmt::format("Rename the selected {} {}…", singular(object.kind), object.id);
            if (button_in_row(label.c_str(), 1, "Ctrl+R")) ask(view, Question::rename, selected);
        }
        show_properties(view, id, Destination::file);
    }

    void show_windows(EditorView& view) override {
        const bool is_showing = std::exchange(is_showing_, false);
        if (!view.model.session.playing()) return;
        if (project_shortcut(view, SDLK_g)) wants_to_be_chosen = true;
        if (project_shortcut(view, SDLK_n)) {
            if (!is_showing || kind_ == Kind::game) kind_ = Kind::room;
            wants_to_be_chosen = true;
            ask(view, Question::create, ObjectId::none);
        }
        if (project_shortcut(view, SDLK_r)) {
            ObjectId id = view.selected() != ObjectId::none ? view.selected() : view.world.room();
            if (is_showing && (kind_ != Kind::room || view.selected() == ObjectId::none)) id = chosen(view);
            if (id != ObjectId::none && id != ObjectId::game) ask(view, Question::rename, id);
        }
        show_question(view);
        show_uses(view);
    }

private:
    enum class Question : std::uint8_t { create, duplicate, rename };

    // With nothing chosen, it is the current room, or else the first of the kind.
    ObjectId chosen(const EditorView& view) const {
        const Content& content = view.world.content;
        if (kind_ == Kind::game) return ObjectId::game;
        const ObjectId id = content.at_path(chosen_);
        if (id != ObjectId::none && content[id].kind == kind_) return id;
        if (kind_ == Kind::room) return view.world.room();
        return content.all(kind_).empty() ? ObjectId::none : content.all(kind_)[0];
    }

    void show_kinds() {
        constexpr std::array<std::pair<Kind, const char*>, 6> labels{{{Kind::room, "Rooms"},
                                                                      {Kind::character, "Cast"},
                                                                      {Kind::item, "Items"},
                                                                      {Kind::dialog, "Dialogs"},
                                                                      {Kind::screen, "Screens"},
                                                                      {Kind::game, "Settings"}}};
        for (const auto& [kind, label] : labels) {
            if (toggle_button(label, kind == kind_)) kind_ = kind;
            if (kind != Kind::game) ImGui::SameLine(0, 3);
        }
    }

    void show_list(EditorView& view) {
        const Content& content = view.world.content;
        ImGui::SetNextItemWidth(-136);
        ImGui::InputTextWithHint("##filter", "Find", &filter_);
        ImGui::SameLine();
        if (button_in_row(fmt::format("New {}…", singular(kind_)).c_str(), 1, "Ctrl+N"))
            ask(view, Question::create, ObjectId::none);
        ImGui::BeginChild("objects", {0, ImGui::GetContentRegionAvail().y * 0.3F}, true);
        const ObjectId current = chosen(view);
        for (const ObjectId id : content.all(kind_)) {
            const std::string& shown_name = content.default_value(id, Key::name).text();
            if (!matches(content[id].id + " " + shown_name, filter_)) continue;
            if (ImGui::Selectable(content[id].id.c_str(), id == current)) chosen_ = content.path(id);
            if (id == current && std::exchange(listed_, chosen_) != chosen_ && !ImGui::IsItemVisible())
                ImGui::SetScrollHereY();
            if (kind_ == Kind::room && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
                view.defer([&view, id] { view.model.jump(id); });
            if (shown_name == content[id].id) continue;
            ImGui::SameLine(std::max(170.F, ImGui::CalcTextSize(content[id].id.c_str()).x + 20));
            ImGui::TextColored(ImColor(id == current ? theme::text : theme::dim), "%s", shown_name.c_str());
        }
        ImGui::EndChild();
    }

    void show_actions(EditorView& view, ObjectId id) {
        if (kind_ != Kind::game) {
            if (button_in_row("Duplicate…", 3, "Copy its data and its script")) ask(view, Question::duplicate, id);
            if (button_in_row("Rename…", 2, "Change its id everywhere. Players' saves still load (Ctrl+R)"))
                ask(view, Question::rename, id);
            if (button_in_row("Delete", 1, "Remove its files. Undo brings them back")) {
                needed_ = view.world.content.path(id);
                view.defer([this, &view, id] { uses_ = delete_file_object(view.model, id); });
            }
        }
        const bool is_room = kind_ == Kind::room;
        if (is_room && button_in_row("Go there", 3, "Or double-click it in the list"))
            view.defer([&view, id] { view.model.jump(id); });
        if (kind_ == Kind::character && view.world.content.default_value(id, Key::room) != Value(view.world.room()) &&
            button_in_row("Start it here", 3, "Place it in this room at the start of the game")) {
            view.defer([&view, id] { view.model.try_or_log([&] { start_character_here(view.model, id); }); });
        }
        const Source* data = view.world.content[id].where.source;
        if (data != nullptr && data->path().ends_with(".json") && button_in_row("Open its data", 2, data->path()))
            open_place_later(view, data->path(), 1);
        if (button_in_row("Open its script", 1, "In your text editor. It is made if there is none")) {
            view.defer([&view, id] {
                const std::string file = script_of(view.model, id);
                if (!file.empty())
                    view.model.try_or_log([&] { open_in_text_editor(view.model.session.content(), file, 1); });
            });
        }
    }

    void ask(const EditorView& view, Question question, ObjectId about) {
        const Content& content = view.world.content;
        question_ = question;
        about_ = about == ObjectId::none ? "" : content.path(about);
        const std::string stem = about == ObjectId::none ? fmt::format("new_{}", singular(kind_)) : content[about].id;
        typed_id_ = question == Question::rename ? stem : unused_file_id(content, kind_, stem);
        refusal_.clear();
        opens_question_ = true;
    }

    void answer(EditorView& view, ObjectId about) {
        EditorModel& model = view.model;
        const std::string path = question_ == Question::create      ? create_file_object(model, kind_, typed_id_)
                                 : question_ == Question::duplicate ? duplicate_file_object(model, about, typed_id_)
                                                                    : rename_any_object(model, about, typed_id_);
        if (path.empty()) {
            refusal_ = model.log.back().text;
            opens_question_ = true;
            return;
        }
        if (question_ == Question::rename && view.ui.selected == about_) view.ui.selected = path;
        if (question_ != Question::rename || chosen_ == about_) chosen_ = path;
        filter_.clear();
        if (question_ == Question::create && kind_ == Kind::room) model.jump(model.session.content().at_path(path));
    }

    static bool begin_centred_popup(const EditorView& view, const char* id, float width) {
        if (!ImGui::IsPopupOpen(id)) return false;
        ImGui::SetNextWindowPos(vec(view.viewport.centre()), ImGuiCond_Always, {0.5F, 0.5F});
        ImGui::SetNextWindowSizeConstraints({width, 0}, {width, static_cast<float>(view.viewport.high.y)});
        return ImGui::BeginPopup(id);
    }

    void show_question(EditorView& view) {
        if (std::exchange(opens_question_, false)) ImGui::OpenPopup("object id");
        if (!begin_centred_popup(view, "object id", 380)) return;
        const ObjectId about = view.world.content.at_path(about_);
        write_text(theme::text,
                   question_ == Question::create      ? fmt::format("The new {}'s id, then Enter:", singular(kind_))
                   : question_ == Question::duplicate ? "The copy's id, then Enter:"
                                                      : fmt::format("A new id for {}, then Enter:", about_));
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        const bool entered = ImGui::InputText("##id", &typed_id_,
                                              ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        if (!refusal_.empty()) write_text(theme::error, refusal_);
        const bool is_gone = question_ != Question::create && about == ObjectId::none;
        if (entered && !is_gone) view.defer([this, &view, about] { answer(view, about); });
        if (entered || is_gone || ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }

    void show_uses(EditorView& view) {
        if (!uses_.empty()) {
            shown_uses_ = std::exchange(uses_, {});
            ImGui::OpenPopup("object uses");
        }
        if (!begin_centred_popup(view, "object uses", 520)) return;
        write_text(theme::text,
                   fmt::format("{} was not deleted. Without it, the game would have these errors:", needed_));
        ImGui::Separator();
        for (const Diagnostic& use : shown_uses_) {
            if (show_finding(view, use)) open_place_later(view, use.file, use.line);
        }
        if (ImGui::Button("Close") || ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }

    // Objects are held by path, because a reload invalidates ObjectIds.
    Kind kind_ = Kind::room;
    std::string chosen_;
    std::string listed_;  // the choice when the list was last drawn
    std::string filter_;
    bool is_showing_ = false;

    Question question_ = Question::create;
    bool opens_question_ = false;
    std::string about_;
    std::string typed_id_;
    std::string refusal_;

    std::string needed_;  // the object that could not be deleted
    Diagnostics uses_;
    Diagnostics shown_uses_;
};

}  // namespace

ShowInGameTab add_game_tab(Tabs& tabs) {
    auto owned = std::make_unique<GameTab>();
    GameTab& tab = *owned;
    tabs.push_back(std::move(owned));
    return [&tab](const Content& content, ObjectId object) { tab.choose(content, object); };
}

}  // namespace dogear::editor
