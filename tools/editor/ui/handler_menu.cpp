// The menu that opens an object's handlers and data in the author's text editor.
#include "editor/rooms/behaviours.hpp"
#include "editor/text_editor.hpp"
#include "editor/ui/room_form.hpp"

namespace dogear::editor {
namespace {

void open_source_at(EditorModel& model, SourceLocation where) {
    const std::string& file = where.source->path();
    const int line = where.source->line_of(where.offset);
    if (model.try_or_log([&] { open_in_text_editor(model.session.content(), file, line); }))
        model.add_to_log(LogLine::Category::success, fmt::format("opened {}:{}", file, line));
}

void make_and_open_handler(EditorModel& model, ObjectId id, const std::string& trigger) {
    const std::string path = model.session.content().path(id);
    if (!write_change(model, [&] { return add_empty_handler(model, id, trigger); })) return;
    const Content& content = model.session.content();
    const ObjectId reloaded = content.at_path(path);
    const RoutineId made = reloaded == ObjectId::none ? RoutineId::none : own_handler(content, reloaded, trigger);
    if (made != RoutineId::none) open_source_at(model, content[made].where(content[made].offset));
}

}  // namespace

void show_handler_menu_items(EditorView& view, ObjectId id) {
    const Content& content = view.world.content;
    const auto offer = [&](const std::string& label, SourceLocation where) {
        const std::string place = fmt::format("{}:{}", where.source->path(), where.source->line_of(where.offset));
        if (ImGui::MenuItem(fmt::format("{}##{}", label, place).c_str(), place.substr(place.rfind('/') + 1).c_str()))
            open_source_at(view.model, where);
    };
    for (const Handler& handler : content[id].handlers) {
        const Routine& routine = content[handler.routine];
        const std::string item = handler.item == ObjectId::none ? ""
                                 : handler.item == any_item     ? " any"
                                                                : " " + content[handler.item].id;
        offer("on " + handler.trigger + item, routine.where(routine.offset));
    }
    for (const std::string& trigger : triggers_for(content, id)) {
        if (own_handler(content, id, trigger) == RoutineId::none && ImGui::MenuItem(("on " + trigger).c_str(), "new"))
            view.defer([&view, id, trigger] { make_and_open_handler(view.model, id, trigger); });
    }
    if (content[id].where.source != nullptr) offer("Its data", content[id].where);
}

}  // namespace dogear::editor
