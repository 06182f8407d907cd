// Shows assets as thumbnails, in the Assets tab and wherever one is picked.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/ui/room_form.hpp"
#include "sim/interaction/picking.hpp"

namespace dogear::editor {
namespace {

constexpr ImU32 picture_backing = IM_COL32(68, 73, 85, 255);
constexpr Point asset_cell{108, 88};

bool show_asset_cell(EditorView& view, const std::string& path, bool chosen) {
    const Point low = point(ImGui::GetCursorScreenPos());
    ImGui::PushID(path.c_str());
    const bool clicked = ImGui::Selectable("##cell", chosen, ImGuiSelectableFlags_DontClosePopups, vec(asset_cell));
    ImGui::PopID();
    tooltip(path);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Box box{low + Point{2, 2}, low + asset_cell - Point{2, ImGui::GetTextLineHeight() + 3}};
    list.AddRectFilled(vec(box.low), vec(box.high), picture_backing);
    const Thumbnail* thumbnail = view.ui.thumbnails->get(path, 128);
    if (thumbnail != nullptr) thumbnail->draw(list, box);
    if (thumbnail != nullptr && !thumbnail->texture) list.AddText(vec(box.low + Point{4, 4}), theme::error, "broken");
    const ImVec4 clip(static_cast<float>(low.x), static_cast<float>(low.y), static_cast<float>(box.high.x), FLT_MAX);
    list.AddText(nullptr, 0, vec({box.low.x, box.high.y + 2}), theme::text, path.substr(path.rfind('/') + 1).c_str(),
                 nullptr, 0, &clip);
    return clicked;
}

// From back to front.
std::vector<ObjectId> pictured_props(const World& world, ObjectId room) {
    std::vector<ObjectId> props = world.content[room].children;
    std::erase_if(props, [&](ObjectId id) {
        return world.content[id].kind != Kind::prop || !world.get(id, Key::visible).truth() ||
               world.get(id, Key::picture).text().empty();
    });
    std::ranges::sort(props, {}, [&](ObjectId id) { return depth_of(world, id); });
    return props;
}

}  // namespace

Box show_picture(const Thumbnail* thumbnail, Point size, std::size_t frame) {
    const Point low = point(ImGui::GetCursorScreenPos());
    const Box box{low, low + size};
    ImGui::InvisibleButton("##picture", vec({std::max(1.0, size.x), std::max(1.0, size.y)}));
    ImGui::GetWindowDrawList()->AddRectFilled(vec(box.low), vec(box.high), picture_backing);
    return thumbnail != nullptr && thumbnail->texture ? thumbnail->draw(*ImGui::GetWindowDrawList(), box, frame) : box;
}

Box show_room_picture(EditorView& view, ObjectId room, double height) {
    const Point size = view.world.get(room, Key::size).point();
    const Box box = fitted_in(show_picture(nullptr, {ImGui::GetContentRegionAvail().x, height}), size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(vec(box.low), vec(box.high), theme::panel);
    const std::string& background = view.world.get(room, Key::background).text();
    const double scale = (box.high.x - box.low.x) / size.x;
    list.PushClipRect(vec(box.low), vec(box.high), true);
    if (const Thumbnail* picture = background.empty() ? nullptr : view.ui.thumbnails->get(background, 640))
        picture->draw(list,
                      {box.low, box.low + (have_same_shape(picture->size(), size) ? size : picture->size()) * scale});
    for (const ObjectId prop : pictured_props(view.world, room)) {
        const Thumbnail* picture = view.ui.thumbnails->get(view.world.get(prop, Key::picture).text(), 640);
        if (picture == nullptr) continue;
        const Box placed =
            placement_of(view.world, prop).upright_box(picture->size(), view.world.get(prop, Key::anchor).point());
        picture->draw(list, {box.low + placed.low * scale, box.low + placed.high * scale});
    }
    list.PopClipRect();
    return box;
}

std::optional<std::string> AssetGrid::show(EditorView& view, const std::string& chosen, float height) {
    const std::shared_ptr<const Content> content = view.model.session.shared_content();
    if (std::exchange(listed_for_, content).lock() != content) paths_ = assets_of_form(*content, form_);
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool entered =
        ImGui::InputTextWithHint("##find", "Find by name", &filter_, ImGuiInputTextFlags_EnterReturnsTrue);
    std::vector<const std::string*> listed;
    for (const std::string& path : paths_) {
        if (matches(path, filter_)) listed.push_back(&path);
    }
    std::optional<std::string> clicked;
    if (entered && !listed.empty()) clicked = *listed[0];

    ImGui::BeginChild("assets", {0, height}, true);
    if (paths_.empty()) write_text(theme::dim, "There are none yet. Drop a file on the window, or put it in assets/.");
    const bool as_list = form_ != Type::Form::picture;
    const double spacing = ImGui::GetStyle().ItemSpacing.x;
    const auto across =
        static_cast<std::size_t>((ImGui::GetContentRegionAvail().x + spacing) / (asset_cell.x + spacing));
    const std::size_t columns = as_list ? 1 : std::max<std::size_t>(1, across);
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>((listed.size() + columns - 1) / columns));
    while (rows.Step()) {
        const std::size_t end = std::min(listed.size(), static_cast<std::size_t>(rows.DisplayEnd) * columns);
        for (std::size_t i = static_cast<std::size_t>(rows.DisplayStart) * columns; i < end; ++i) {
            const std::string& path = *listed[i];
            if (i % columns != 0) ImGui::SameLine();
            if (as_list ? ImGui::Selectable(path.c_str(), path == chosen, ImGuiSelectableFlags_DontClosePopups)
                        : show_asset_cell(view, path, path == chosen))
                clicked = path;
        }
    }
    ImGui::EndChild();
    return clicked;
}

std::optional<std::string> asset_picker(EditorView& view, Type::Form form, const std::string& current) {
    if (ImGui::Button("…")) {
        view.ui.picker = std::make_shared<AssetGrid>(form);
        ImGui::OpenPopup("pick asset");
    }
    tooltip("Pick from assets/");
    ImGui::SetNextWindowSize({500, 0});
    if (!ImGui::BeginPopup("pick asset")) return std::nullopt;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    std::optional<std::string> picked = view.ui.picker->show(view, current, 300);
    if (ImGui::Button("None")) picked = "";
    if (picked || ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return picked;
}

}  // namespace dogear::editor
