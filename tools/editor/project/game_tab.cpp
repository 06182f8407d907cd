// The Game tab: it lists the rooms, characters, items, dialogs and screens, and makes, copies, renames and deletes
// them.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/project/object_actions.hpp"
#include "editor/project/objects.hpp"
#include "editor/project/project_ui.hpp"
#include "editor/text_editor.hpp"
#include "editor/ui/room_form.hpp"

namespace dogear::editor {
namespace {

// Asks for an object's id.
class ObjectIdForm final : public RoomForm {
public:
    using Plan = std::function<RoomChange(EditorView& view, const std::string& id)>;
    using Done = std::function<void(EditorModel& model, UiState& ui, const std::string& id)>;

    ObjectIdForm(std::string heading, std::string button, std::string id, Plan plan, Done done)
        : RoomForm(std::move(heading), std::move(button)),
          id_(std::move(id)),
          plan_(std::move(plan)),
          done_(std::move(done)) {}
    void show(EditorView& /*view*/) override { form_field("Its id, which scripts use", id_, true); }
    RoomChange change(EditorView& view) override { return plan_(view, id_); }
    void written(EditorModel& model, UiState& ui) override { done_(model, ui, id_); }

private:
    std::string id_;
    Plan plan_;
    Done done_;
};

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
            if (button_in_row(label.c_str(), 1, "Ctrl+R")) ask_to_rename(view, selected);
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
            ask_to_create(view);
        }
        if (project_shortcut(view, SDLK_r)) {
            ObjectId id = view.selected() != ObjectId::none ? view.selected() : view.world.room();
            if (is_showing && view.selected() == ObjectId::none) id = chosen(view);
            if (id != ObjectId::none && id != ObjectId::game) ask_to_rename(view, id);
        }
        show_uses_popup(view, needed_, uses_, std::exchange(opens_uses_, false));
    }

private:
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
        if (button_in_row(fmt::format("New {}…", singular(kind_)).c_str(), 1, "Ctrl+N")) ask_to_create(view);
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
            if (button_in_row("Duplicate…", 3, "Copy its data and its script")) ask_to_duplicate(view, id);
            if (button_in_row("Rename…", 2, "Change its id everywhere. Players' saves still load (Ctrl+R)"))
                ask_to_rename(view, id);
            if (button_in_row("Delete", 1, "Remove its files. Undo brings them back")) {
                needed_ = view.world.content.path(id);
                view.defer([this, &view, id] {
                    uses_.clear();
                    write_change(view.model, [&] { return plan_deletion(view.model, id, uses_); });
                    opens_uses_ = !uses_.empty();
                });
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

    void choose_new(Kind kind, const std::string& id) {
        chosen_ = fmt::format("{}.{}", group_name(kind), id);
        filter_.clear();
    }

    void ask_to_create(EditorView& view) {
        const Kind kind = kind_;
        view.ui.form = std::make_shared<ObjectIdForm>(
            fmt::format("A new {}", singular(kind)), "Make it",
            unused_file_id(view.world.content, kind, fmt::format("new_{}", singular(kind))),
            [kind](EditorView& now, const std::string& id) { return plan_new_object(now.model, kind, id); },
            [this, kind](EditorModel& model, UiState& /*ui*/, const std::string& id) {
                choose_new(kind, id);
                const ObjectId made = model.session.content().at_path(chosen_);
                if (kind == Kind::room && made != ObjectId::none) model.jump(made);
            });
    }

    void ask_to_duplicate(EditorView& view, ObjectId object) {
        const Content& content = view.world.content;
        view.ui.form = std::make_shared<ObjectIdForm>(
            "A copy of " + content[object].id, "Copy it", unused_file_id(content, kind_, content[object].id),
            [path = content.path(object)](EditorView& now, const std::string& id) {
                return plan_duplicate(now.model, object_at_path(now, path), id);
            },
            [this](EditorModel& /*model*/, UiState& /*ui*/, const std::string& id) { choose_new(kind_, id); });
    }

    void ask_to_rename(EditorView& view, ObjectId object) {
        const Object& named = view.world.content[object];
        const std::string path = view.world.content.path(object);
        view.ui.form = std::make_shared<ObjectIdForm>(
            fmt::format("Rename the {} {}", singular(named.kind), named.id), "Rename it", named.id,
            [path](EditorView& now, const std::string& id) {
                return plan_rename(now.model, object_at_path(now, path), id);
            },
            [this, path](EditorModel& /*model*/, UiState& ui, const std::string& id) {
                for (std::string* held : {&ui.selected, &chosen_}) {
                    if (*held == path) *held = path.substr(0, path.rfind('.') + 1) + id;
                }
            });
    }

    // Objects are held by path, because a reload invalidates ObjectIds.
    Kind kind_ = Kind::room;
    std::string chosen_;
    std::string listed_;  // the choice when the list was last drawn
    std::string filter_;
    bool is_showing_ = false;

    std::string needed_;  // the object that could not be deleted
    Diagnostics uses_;
    bool opens_uses_ = false;
};

}  // namespace

ShowInGameTab add_game_tab(Tabs& tabs) {
    auto owned = std::make_unique<GameTab>();
    GameTab& tab = *owned;
    tabs.push_back(std::move(owned));
    return [&tab](const Content& content, ObjectId object) { tab.choose(content, object); };
}

}  // namespace dogear::editor
