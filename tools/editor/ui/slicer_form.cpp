// Slices a picture into a grid, and builds its animations by clicks on the frames.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/rooms/sheets.hpp"
#include "editor/ui/room_form.hpp"

namespace dogear::editor {
namespace {

class SlicerForm final : public RoomForm {
public:
    SlicerForm(GridSheet sheet, Point image_size)
        : RoomForm("Slice " + sheet.image, "Write " + sheet.path, 760),
          sheet_(std::move(sheet)),
          image_size_(image_size) {
        if (sheet_.animations.empty()) sheet_.animations.push_back({"idle", {0}});
    }

    bool is_animated() const override { return sheet_.animations[chosen_].frames.size() > 1; }
    RoomChange change(EditorView& view) override { return write_grid_sheet(view.model, sheet_); }

    void show(EditorView& view) override {
        show_grid_fields();
        const Thumbnail* picture = view.ui.thumbnails->get(sheet_.image, 1024);
        show_frames(picture);
        write_text(theme::dim,
                   "Click a frame to add it to the animation or take it out. Shift+click adds all up to it.");
        show_animation_list();
        ImGui::SameLine();
        show_cycle_fields();
        ImGui::SameLine();
        ImGui::PushID("preview");
        const Box box = show_picture(nullptr, {ImGui::GetContentRegionAvail().x, lower_height});
        ImGui::PopID();
        const GridSheet::Cycle& cycle = sheet_.animations[chosen_];
        if (picture == nullptr || cycle.frames.empty()) return;
        const int frame = cycle.frames[static_cast<std::size_t>(ImGui::GetTime() * cycle.fps) % cycle.frames.size()];
        picture->draw_frame(*ImGui::GetWindowDrawList(), fitted_in(box, sheet_.frame_size),
                            {{Cel{corner_of(frame), sheet_.frame_size}}, sheet_.frame_size});
    }

private:
    static constexpr float lower_height = 150;

    int columns() const { return std::max(1, static_cast<int>(image_size_.x / sheet_.frame_size.x)); }
    int rows() const { return std::max(1, static_cast<int>(image_size_.y / sheet_.frame_size.y)); }
    Point corner_of(int frame) const {
        const int row = frame / columns();
        return {frame % columns() * sheet_.frame_size.x, row * sheet_.frame_size.y};
    }

    void show_grid_fields() {
        const auto field = [](const char* label, int value, double most) -> std::optional<double> {
            ImGui::SetNextItemWidth(110);
            const bool changed = ImGui::InputInt(label, &value);
            ImGui::SameLine(0, 14);
            return changed ? std::optional(std::clamp<double>(value, 1, most)) : std::nullopt;
        };
        Point& size = sheet_.frame_size;
        if (const auto count = field("columns", columns(), image_size_.x)) size.x = std::floor(image_size_.x / *count);
        if (const auto count = field("rows", rows(), image_size_.y)) size.y = std::floor(image_size_.y / *count);
        size.x = field("wide", static_cast<int>(size.x), image_size_.x).value_or(size.x);
        size.y = field("high", static_cast<int>(size.y), image_size_.y).value_or(size.y);
        ImGui::NewLine();
    }

    void show_frames(const Thumbnail* picture) {
        const Box box = show_picture(picture, {ImGui::GetContentRegionAvail().x, 290});
        const double scale = (box.high.x - box.low.x) / image_size_.x;
        const Point cell = sheet_.frame_size * scale;
        std::vector<int>& frames = sheet_.animations[chosen_].frames;
        const Point mouse = point(ImGui::GetMousePos()) - box.low;
        const Point at{std::floor(mouse.x / cell.x), std::floor(mouse.y / cell.y)};
        if (ImGui::IsItemClicked() && Box{{}, {columns() - 1.0, rows() - 1.0}}.contains(at)) {
            const int frame = static_cast<int>(at.y) * columns() + static_cast<int>(at.x);
            if (ImGui::GetIO().KeyShift && !frames.empty()) {
                while (frames.back() != frame) frames.push_back(frames.back() + (frame > frames.back() ? 1 : -1));
            } else if (std::erase(frames, frame) == 0) {
                frames.push_back(frame);
            }
        }
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const Point extent{cell.x * columns(), cell.y * rows()};
        const auto rule = [&](Point from, Point size) {
            list.AddRectFilled(vec(box.low + from), vec(box.low + from + size), theme::dim);
        };
        for (int i = 0; cell.x > 3 && i <= columns(); ++i) rule({std::round(i * cell.x), 0}, {1, extent.y});
        for (int i = 0; cell.y > 3 && i <= rows(); ++i) rule({0, std::round(i * cell.y)}, {extent.x, 1});
        constexpr std::size_t most_marked = 500;
        for (std::size_t i = 0; i < std::min(frames.size(), most_marked); ++i) {
            if (frames[i] >= columns() * rows()) continue;
            const Point low = whole_pixels(box.low + corner_of(frames[i]) * scale);
            list.AddRect(vec(low), vec(low + cell), theme::note, 0, 0, 2);
            list.AddText(vec(low + Point{3, 1}), theme::note, std::to_string(i + 1).c_str());
        }
    }

    void show_animation_list() {
        ImGui::BeginChild("animations", {200, lower_height}, true);
        for (std::size_t i = 0; i < sheet_.animations.size(); ++i) {
            const std::string label = fmt::format("{}##{}", sheet_.animations[i].name, i);
            if (ImGui::Selectable(label.c_str(), i == chosen_)) chosen_ = i;
        }
        ImGui::EndChild();
    }

    void show_cycle_fields() {
        ImGui::BeginChild("cycle", {320, lower_height});
        GridSheet::Cycle& cycle = sheet_.animations[chosen_];
        ImGui::PushID(static_cast<int>(chosen_));
        form_field("Its name. The engine plays idle, walk and talk, as in walk_right", cycle.name);
        auto fps = static_cast<float>(cycle.fps);
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (ImGui::SliderFloat("##fps", &fps, 1, 30, "%.0f frames a second", ImGuiSliderFlags_AlwaysClamp))
            cycle.fps = fps;
        ImGui::PopID();
        if (ImGui::Button("New animation")) {
            chosen_ = sheet_.animations.size();
            sheet_.animations.push_back({unused_name(), {}});
        }
        ImGui::SameLine();
        if (sheet_.animations.size() > 1 && ImGui::Button("Remove this one")) {
            sheet_.animations.erase(sheet_.animations.begin() + static_cast<std::ptrdiff_t>(chosen_));
            chosen_ = 0;
        }
        ImGui::EndChild();
    }

    std::string unused_name() const {
        for (const char* name : {"idle", "walk", "talk"}) {
            if (std::ranges::count(sheet_.animations, name, &GridSheet::Cycle::name) == 0) return name;
        }
        return fmt::format("animation_{}", sheet_.animations.size() + 1);
    }

    GridSheet sheet_;
    Point image_size_;
    std::size_t chosen_ = 0;
};

}  // namespace

void open_slicer(EditorView& view, const std::string& asset) {
    view.model.try_or_log([&] {
        const GridSheet sheet = sheet_to_slice(view.world.content, asset);
        view.ui.form = std::make_shared<SlicerForm>(sheet, existing_asset(view.world.content, sheet.image).size);
    });
}

}  // namespace dogear::editor
