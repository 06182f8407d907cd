// The property inspector: an editable row for each of an object's properties, generated from the property table.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/colour.hpp"
#include "base/text.hpp"
#include "content/loader/effect_defaults.hpp"
#include "editor/console.hpp"
#include "editor/ui/room_form.hpp"

namespace dogear::editor {
namespace {

constexpr std::uint64_t largest_field = 1000;  // as Value::size counts

std::optional<std::string> pick_choice(const Type& type, const Value& value) {
    std::optional<std::string> picked;
    if (!ImGui::BeginCombo("##value", value.is_none() ? "(not set)" : value.text().c_str())) return picked;
    if (type.or_none && ImGui::Selectable("(not set)", value.is_none())) picked = "none";
    for (const std::string_view word : split(type.choices, ' ')) {
        if (ImGui::Selectable(std::string(word).c_str(), value == Value(word))) picked = script_text(word);
    }
    ImGui::EndCombo();
    return picked;
}

// Shows a swatch that opens a colour picker. Returns the colour once the picker is let go.
std::optional<std::string> pick_colour(EditorView& view, Colour colour) {
    ImVec4& picking = view.ui.colour;
    const ImColor current(colour.red, colour.green, colour.blue, colour.alpha);
    if (ImGui::ColorButton("##swatch", current, ImGuiColorEditFlags_NoTooltip)) {
        picking = current;
        ImGui::OpenPopup("colour");
    }
    if (!ImGui::BeginPopup("colour")) return std::nullopt;
    std::array channels{picking.x, picking.y, picking.z, picking.w};
    ImGui::ColorPicker4(
        "##picker", channels.data(),
        ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs);
    picking = {channels[0], channels[1], channels[2], channels[3]};
    const bool let_go = ImGui::IsItemDeactivatedAfterEdit();
    if (ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (!let_go) return std::nullopt;
    std::string text = "#";
    for (const float channel : channels) text += fmt::format("{:02x}", std::lround(channel * 255));
    return script_text(text);
}

// Shows a button for choosing the value, if its type has one. For a list of assets, the choice is added to the list.
std::optional<std::string> pick_value(EditorView& view, const Type& type, const Value& value) {
    const bool is_list = type.form == Type::Form::list && value.is(Value::Type::list);
    const Type::Form form = is_list ? type.entry->form : type.form;
    const bool is_text = value.is(Value::Type::text);
    std::optional<std::string> picked;
    if (form == Type::Form::picture || form == Type::Form::sound || form == Type::Form::font) {
        if (const auto path = asset_picker(view, form, is_text ? value.text() : "")) {
            List longer = is_list && !path->empty() ? value.list() : List{};
            if (!path->empty()) longer.emplace_back(*path);
            picked = script_literal(view.world.content, is_list ? Value(longer) : Value(*path));
        }
    } else if (const auto colour = form == Type::Form::colour && is_text ? read_colour(value.text()) : std::nullopt) {
        picked = pick_colour(view, *colour);
    } else {
        return std::nullopt;
    }
    ImGui::SameLine(0, 2);
    return picked;
}

// Shows the widget for a value. If the author has changed it, this returns the new value as script source.
std::optional<std::string> edit_value(EditorView& view, const Type& type, const Value& value) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (type.form == Type::Form::choice) return pick_choice(type, value);
    if (value.is(Value::Type::boolean)) {
        bool truth = value.truth();
        return ImGui::Checkbox("##value", &truth) ? std::optional(truth ? "true" : "false") : std::nullopt;
    }
    if (value.size() > largest_field) {
        write_text(theme::dim, "too long to show here");
        return std::nullopt;
    }
    // Text is typed as it is, with no quotes.
    const bool is_text = value.is(Value::Type::text) && value.text().find('\n') == std::string::npos;
    std::optional<std::string> picked = pick_value(view, type, value);
    ImGui::SetNextItemWidth(-FLT_MIN);
    const std::string shown = is_text ? value.text() : script_literal(view.world.content, value);
    std::string typed = shown;
    if (ImGui::InputText("##value", &typed, ImGuiInputTextFlags_AutoSelectAll)) view.ui.field = typed;
    if (!ImGui::IsItemDeactivatedAfterEdit() || view.ui.field == shown) return picked;
    return is_text ? script_text(view.ui.field) : view.ui.field;
}

// Shows a property's name. If play has overridden the file's value, the name is highlighted, and clicking it offers to
// revert to the file or to write the new value there.
void show_name(EditorView& view, ObjectId id, Key key, bool hides_file) {
    const Content& content = view.world.content;
    const std::string name(content.name_of(key));
    const bool is_set = is_custom(key) || view.world.get(id, key) != property(key).default_value;
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImColor(hides_file ? theme::note : is_set ? theme::text : theme::dim), "%s", name.c_str());
    if (ImGui::IsItemHovered()) {
        std::string help = name + ": " +
                           (is_custom(key) ? "the author's own."
                                           : fmt::format("{}.\n{}", describe(property(key).type), property(key).help));
        if (hides_file)
            help += "\n\nPlay has changed it from " +
                    script_literal(content, content.default_value(id, key)).substr(0, 200) + ".";
        if (hides_file && is_written_in_files(content, id, key)) help += " Click to settle which stays.";
        tooltip(help);
    }
    if (!hides_file || !is_written_in_files(content, id, key)) return;
    if (ImGui::IsItemClicked()) ImGui::OpenPopup("settle");
    if (!ImGui::BeginPopup("settle")) return;
    if (ImGui::MenuItem("Go back to the file's value"))
        view.defer([&view, id, key] { view.model.revert_to_file(id, key); });
    if (ImGui::MenuItem("Write this value to the file"))
        view.defer([&view, id, key, value = view.world.get(id, key)] { view.model.write_property(id, key, value); });
    ImGui::EndPopup();
}

// A thing's name and picture come first, with the settings of its light or particles if it has any.
bool is_leading_row(const World& world, ObjectId id, Key key) {
    if (is_custom(key) || key == Key::name || key == Key::picture) return true;
    if (!is_effect(world.content[id])) return false;
    const std::string_view name = property(key).name;
    return (name.starts_with("light_") && world.get(id, Key::light_radius).number() > 0) ||
           (name.starts_with("particle") && !world.get(id, Key::particles).is_none());
}

}  // namespace

void show_properties(EditorView& view, ObjectId id, Destination destination) {
    const Content& content = view.world.content;
    const bool to_file = destination == Destination::file;
    if (!ImGui::BeginTable(content.path(id).c_str(), 2, ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchProp))
        return;
    ImGui::TableSetupColumn("name", 0, 0.42F);
    ImGui::TableSetupColumn("value", 0, 0.58F);
    std::vector<Key> keys = keys_of(content, id);
    const auto hides_file = [&](Key key) { return view.world.get(id, key) != content.default_value(id, key); };
    std::erase_if(keys, [&](Key key) {
        return to_file ? !is_written_in_files(content, id, key) : view.ui.only_assigned && !hides_file(key);
    });
    if (to_file)
        std::stable_partition(keys.begin(), keys.end(), [&](Key key) { return is_leading_row(view.world, id, key); });
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(keys.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const Key key = keys[static_cast<std::size_t>(row)];
            const bool locked = !to_file && !is_custom(key) && !property(key).assignable(content[id].kind);
            ImGui::PushID(std::string(content.name_of(key)).c_str());
            ImGui::TableNextColumn();
            show_name(view, id, key, hides_file(key));
            ImGui::TableNextColumn();
            ImGui::BeginDisabled(locked);
            const auto typed =
                edit_value(view, is_custom(key) ? type::any : property(key).type, view.world.read(id, key));
            ImGui::EndDisabled();
            ImGui::PopID();
            if (!typed) continue;
            view.defer([&view, id, key, to_file, expression = *typed] {
                to_file ? view.model.write_expression(id, key, expression) : view.model.assign(id, key, expression);
            });
        }
    }
    ImGui::EndTable();
}

}  // namespace dogear::editor
