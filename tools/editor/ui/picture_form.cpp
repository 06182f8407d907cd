// Asks what a dropped or chosen picture is to become.
#include "editor/ui/room_form.hpp"

namespace dogear::editor {
namespace {

class PictureForm final : public RoomForm {
public:
    PictureForm(const EditorView& view, ChosenAsset picture, Point at, PictureUse use)
        : RoomForm(fmt::format("{}, {} by {}", picture.path, picture.size.x, picture.size.y), "Make it"),
          picture_(std::move(picture)),
          use_(use),
          middle_(view.host.to_room(at)),
          id_(id_from_file_name(picture_.path)) {
        if (!picture_.copy.empty()) {
            const bool has_image = picture_.sheet && view.world.content.files->has_asset(picture_.sheet->image);
            const std::string image =
                has_image ? asset_bytes(view.world.content, picture_.sheet->image) : *picture_.copy[0].after;
            preview_ = view.ui.thumbnails->from_bytes(image, picture_.sheet ? 2048 : 400);
            preview_.sheet = picture_.sheet;
        }
        const ObjectId selected = view.selected();
        if (selected != ObjectId::none && among(view.world.content[selected].kind, kinds::drawn))
            selected_ = view.ui.selected;
    }

    void show(EditorView& view) override {
        show_picture(preview_.texture ? &preview_ : view.ui.thumbnails->get(picture_.path, 400),
                     {ImGui::GetContentRegionAvail().x, 150});
        const auto offer = [&](PictureUse use, const std::string& label) {
            if (ImGui::RadioButton(label.c_str(), use_ == use)) use_ = use;
        };
        offer(PictureUse::room, "A new room");
        offer(PictureUse::prop, "A new prop in this room");
        offer(PictureUse::background, "This room's background");
        if (!selected_.empty())
            offer(PictureUse::selected, "The picture of " + selected_.substr(selected_.rfind('.') + 1));
        if (!picture_.sheet) offer(PictureUse::mask, "A mask, to trace an area or hotspot from");
        if (!picture_.copy.empty()) offer(PictureUse::asset, "Only a file in assets/");
        if (use_ == PictureUse::room || use_ == PictureUse::prop) form_field("Its id, which scripts use", id_, true);
        if (use_ == PictureUse::mask && picture_.copy.empty()) open_mask_form(view.ui, picture_.path);
    }

    RoomChange change(EditorView& view) override {
        switch (use_) {
            case PictureUse::room: return room_from_picture(view.model, picture_, id_);
            case PictureUse::prop: return prop_from_picture(view.model, picture_, id_, middle_);
            case PictureUse::background: return give_picture(view.model, picture_, view.world.room());
            case PictureUse::selected: return give_picture(view.model, picture_, object_at_path(view, selected_));
            default: return {"add " + picture_.path, {}, picture_.copy};
        }
    }

    void written(EditorModel& model, UiState& ui) override {
        const ObjectId room = model.session.content().find(Kind::room, id_);
        if (use_ == PictureUse::room && room != ObjectId::none) model.jump(room);
        if (use_ == PictureUse::prop) select_new_child(model, ui, Kind::prop, id_);
        if (use_ == PictureUse::mask) open_mask_form(ui, picture_.path);
    }

private:
    ChosenAsset picture_;
    PictureUse use_;
    Point middle_;
    std::string id_;
    std::string selected_;
    Thumbnail preview_;
};

}  // namespace

void open_picture_form(EditorView& view, ChosenAsset picture, Point at, std::optional<PictureUse> use) {
    if (!use) use = looks_like_background(view.world.content, picture.size) ? PictureUse::room : PictureUse::prop;
    if (use == PictureUse::room && id_from_file_name(picture.path) == view.world.content[view.world.room()].id)
        use = PictureUse::background;
    view.ui.form = std::make_shared<PictureForm>(view, std::move(picture), at, *use);
}

void take_dropped_file(EditorView& view) {
    if (view.ui.dropped.empty() || view.ui.form || ImGui::IsPopupOpen("room form")) return;
    view.defer([&view] {
        const UiState::DroppedFile file = view.ui.dropped.front();
        view.ui.dropped.pop_front();
        view.model.try_or_log([&] {
            ChosenAsset asset = imported_asset(view.model, file.path);
            if (asset.size != Point{} && view.model.session.playing())
                return open_picture_form(view, std::move(asset), file.at);
            if (asset.copy.empty()) fail("{} is in assets/ already", asset.path);
            view.model.write("add " + asset.path, {}, asset.copy);
        });
    });
}

}  // namespace dogear::editor
