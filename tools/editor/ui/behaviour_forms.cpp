// The buttons and forms that give a thing something to do, with no script typed.
#include "editor/rooms/behaviours.hpp"
#include "editor/ui/room_form.hpp"
#include "sim/interaction/picking.hpp"

namespace dogear::editor {
namespace {

// The ids of the game's items, to choose from.
bool show_item_chooser(const Content& content, std::string& item, const std::string& preview) {
    bool chosen = false;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::BeginCombo("##item", preview.c_str(), ImGuiComboFlags_HeightLarge)) return false;
    for (const ObjectId id : content.all(Kind::item)) {
        if (!ImGui::Selectable(content[id].id.c_str(), content[id].id == item)) continue;
        item = content[id].id;
        chosen = true;
    }
    ImGui::EndCombo();
    return chosen;
}

class LookForm final : public RoomForm {
public:
    LookForm(const Content& content, ObjectId thing)
        : RoomForm("Looking at " + content[thing].id, "Write it"),
          path_(content.path(thing)),
          line_(look_line_of(content, thing)) {}
    void show(EditorView& /*view*/) override { form_field("The player says", line_, true); }
    RoomChange change(EditorView& view) override {
        return set_look_line(view.model, object_at_path(view, path_), line_);
    }

private:
    std::string path_;
    std::string line_;
};

class PickUpForm final : public RoomForm {
public:
    PickUpForm(const Content& content, ObjectId thing)
        : RoomForm("Picking up " + content[thing].id, "Write it"),
          path_(content.path(thing)),
          is_prop_(content[thing].kind == Kind::prop),
          pick_up_{content[thing].id, "", "I'll take that."} {}

    void show(EditorView& view) override {
        const Content& content = view.world.content;
        form_field("The item's id", pick_up_.item, true);
        const bool is_new = content.find(Kind::item, pick_up_.item) == ObjectId::none;
        show_item_chooser(content, pick_up_.item, is_new ? "This makes a new item" : "The game has this item already");
        if (is_new) form_field("Its name for players, if not the id", pick_up_.name);
        form_field("The player says", pick_up_.line);
        if (is_prop_) ImGui::Checkbox("The prop disappears", &pick_up_.disappears);
    }
    RoomChange change(EditorView& view) override {
        return add_pick_up(view.model, object_at_path(view, path_), pick_up_);
    }

private:
    std::string path_;
    bool is_prop_;
    PickUp pick_up_;
};

class ItemLockForm final : public RoomForm {
public:
    ItemLockForm(const Content& content, ObjectId thing)
        : RoomForm(content[thing].id + " needs an item", "Write it"), path_(content.path(thing)) {
        if (!content.all(Kind::item).empty()) lock_.item = content[content.all(Kind::item)[0]].id;
    }

    void show(EditorView& view) override {
        form_field("The item that must first be used on it", lock_.item, true);
        show_item_chooser(view.world.content, lock_.item, "Choose from the game's items");
        form_field("Until then, the player says", lock_.refusal);
        form_field("On using the item, the player says", lock_.success);
        ImGui::Checkbox("The item is used up", &lock_.uses_up);
    }
    RoomChange change(EditorView& view) override {
        return add_item_lock(view.model, object_at_path(view, path_), lock_);
    }

private:
    std::string path_;
    ItemLock lock_{"", "I need something for that.", "That did it."};
};

class EndingForm final : public RoomForm {
public:
    EndingForm(const Content& content, ObjectId thing)
        : RoomForm(content[thing].id + " wins the game", "Write it"),
          path_(content.path(thing)),
          ending_{content[thing].id, "The end", ""} {}

    void show(EditorView& view) override {
        if (view.world.content.default_value(ObjectId::game, Key::endings).find(ending_.id) == nullptr) {
            form_field("The title of the last screen", ending_.title, true);
            form_field("The words under it", ending_.text);
        }
        form_field("The ending's id", ending_.id);
    }
    RoomChange change(EditorView& view) override {
        return add_ending(view.model, object_at_path(view, path_), ending_);
    }

private:
    std::string path_;
    NewEnding ending_;
};

template <class Form>
void open_thing_form(EditorView& view, ObjectId thing) {
    view.ui.form = std::make_shared<Form>(view.world.content, thing);
}

void open_exit_form_for(EditorView& view, ObjectId thing) {
    open_exit_form(view, thing, hit_shape(view.world, thing).box);
}

// Scenery, lights and particles are not, so no handler of theirs would ever run.
bool can_be_clicked(const EditorView& view, ObjectId thing) { return view.world.get(thing, Key::clickable).truth(); }

struct BehaviourOffer {
    const char* button;
    const char* menu_item;
    Kinds kinds;
    void (*open)(EditorView&, ObjectId);
};
constexpr std::array<BehaviourOffer, 5> behaviour_offers{{
    {"Look", "Say a line when it is looked at…", kinds::thing, open_thing_form<LookForm>},
    {"Pick up", "Let it be picked up, or give an item…", kinds::thing, open_thing_form<PickUpForm>},
    {"Exit", "Lead to another room…", kinds::prop | kinds::hotspot, open_exit_form_for},
    {"Needs item", "Need an item first…", kinds::thing, open_thing_form<ItemLockForm>},
    {"Win", "Win the game…", kinds::thing, open_thing_form<EndingForm>},
}};

}  // namespace

void show_behaviour_buttons(EditorView& view, ObjectId id) {
    if (!among(view.world.content[id].kind, kinds::thing)) return;
    ImGui::BeginDisabled(!can_be_clicked(view, id));
    for (const BehaviourOffer& offer : behaviour_offers) {
        if (!among(view.world.content[id].kind, offer.kinds)) continue;
        if (ImGui::Button(offer.button)) offer.open(view, id);
        tooltip(offer.menu_item);
        ImGui::SameLine(0, 3);
    }
    ImGui::EndDisabled();
    if (ImGui::Button("Script", {-FLT_MIN, 0})) ImGui::OpenPopup("handlers");
    tooltip("Open a handler in your text editor");
    if (!ImGui::BeginPopup("handlers")) return;
    show_handler_menu_items(view, id);
    if (ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void show_behaviour_menu_items(EditorView& view, ObjectId id) {
    const Kind kind = view.world.content[id].kind;
    for (const BehaviourOffer& offer : behaviour_offers) {
        if (among(kind, offer.kinds) && ImGui::MenuItem(offer.menu_item, nullptr, false, can_be_clicked(view, id)))
            offer.open(view, id);
    }
    if (!ImGui::BeginMenu(kind == Kind::room ? "Open the room's script" : "Open in a text editor")) return;
    show_handler_menu_items(view, id);
    ImGui::EndMenu();
}

}  // namespace dogear::editor
