// Traces a painted mask into areas or hotspots, and shows the result before it is written.
#include "editor/rooms/shapes.hpp"
#include "editor/ui/room_form.hpp"

namespace dogear::editor {
namespace {

class MaskForm final : public RoomForm {
public:
    explicit MaskForm(std::string mask) : RoomForm("Trace a painted mask", "Trace it", 560), path_(std::move(mask)) {}

    void show(EditorView& view) override {
        const Content& content = view.world.content;
        const bool is_new = tolerance_ == 0;
        if (is_new) tolerance_ = static_cast<int>(usual_tolerance(content));
        if (const auto picked = asset_picker(view, Type::Form::picture, path_)) {
            path_ = *picked;
            traced_ = false;
        }
        ImGui::SameLine();
        write_text(theme::text, path_.empty() ? "Pick a picture that is painted on black, or on a clear layer" : path_);
        if (!std::exchange(traced_, true)) read_mask(view);
        show_preview(view);
        ImGui::SetNextItemWidth(200);
        ImGui::SliderInt("##tolerance", &tolerance_, 1, 20, "within %d pixels", ImGuiSliderFlags_AlwaysClamp);
        if (ImGui::IsItemDeactivatedAfterEdit()) traced_ = false;
        ImGui::SameLine();
        if (ImGui::Checkbox("Invert", &inverted_)) traced_ = false;
        std::size_t corners = 0;
        std::size_t holes = 0;
        for (const Area& patch : patches_) {
            corners += patch.outline.size();
            holes += patch.holes.size();
        }
        ImGui::SameLine();
        write_text(theme::dim, fmt::format("shapes: {}, corners: {}, holes: {}", patches_.size(), corners, holes));

        for (const Kind kind : {Kind::walkable_area, Kind::hotspot, Kind::region}) {
            if (kind != Kind::walkable_area) ImGui::SameLine();
            if (ImGui::RadioButton(fmt::format("New {}", singular(kind)).c_str(), kind_ == kind)) kind_ = kind;
        }
        const ObjectId selected = view.selected();
        const bool can_replace = selected != ObjectId::none && content[selected].kind != Kind::marker;
        if (is_new && can_replace && among(content[selected].kind, kinds::area)) kind_.reset();
        if (!can_replace && !kind_) kind_ = Kind::walkable_area;
        if (can_replace && ImGui::RadioButton(("The shape of " + content[selected].id).c_str(), !kind_)) kind_.reset();
        if (kind_) form_field("Its id", id_, true);
    }

    RoomChange change(EditorView& view) override {
        if (path_.empty()) fail("pick a picture first");
        return kind_ ? add_shapes(view.model, *kind_, id_, patches_)
                     : replace_shape(view.model, object_at_path(view, view.ui.selected), patches_);
    }

    void written(EditorModel& model, UiState& ui) override {
        if (kind_) select_new_child(model, ui, *kind_, id_);
    }

private:
    void read_mask(const EditorView& view) {
        patches_.clear();
        error.clear();
        if (path_.empty()) return;
        if (id_.empty()) id_ = free_child_id(view.world.content, view.world.room(), id_from_file_name(path_));
        try {
            const Image image = decode_image(asset_bytes(view.world.content, path_));
            patches_ = trace_over_room(view.world, painted_pixels(image, inverted_), tolerance_);
        } catch (const Error& failure) {
            error = failure.what();
        }
    }

    void show_preview(EditorView& view) const {
        const Box box = show_room_picture(view, view.world.room(), 280);
        const double scale = (box.high.x - box.low.x) / view.world.get(view.world.room(), Key::size).point().x;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const auto draw = [&](const Polygon& ring, ImU32 colour) {
            constexpr int most_vertices = 50'000;  // indices have 16 bits
            for (std::size_t i = 0; i < ring.size() && list.VtxBuffer.Size < most_vertices; ++i)
                list.AddLine(vec(box.low + ring[i] * scale), vec(box.low + ring[(i + 1) % ring.size()] * scale), colour,
                             2);
        };
        for (const Area& patch : patches_) {
            draw(patch.outline, theme::of(kind_.value_or(Kind::walkable_area)));
            for (const Polygon& hole : patch.holes) draw(hole, theme::error);
        }
    }

    std::string path_;
    std::string id_;
    std::optional<Kind> kind_ = Kind::walkable_area;  // none to reshape the selected object
    int tolerance_ = 0;
    bool inverted_ = false;
    bool traced_ = false;
    std::vector<Area> patches_;
};

}  // namespace

void open_mask_form(UiState& ui, const std::string& mask) { ui.form = std::make_shared<MaskForm>(mask); }

}  // namespace dogear::editor
