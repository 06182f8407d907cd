#include "refactor/data_references.hpp"

#include "base/json_tree.hpp"
#include "base/text.hpp"
#include "content/screens/built_in_files.hpp"
#include "content/screens/screen_files.hpp"
#include "refactor/step_names.hpp"

namespace dogear {
namespace {

class DataFinder {
public:
    explicit DataFinder(const Content& content) : content_(content) {}

    void visit_file(const Source& source, ObjectId owner, bool with_children) {
        const Json root = read_json_tree(source);
        if (const Json* hints = root.find("hint_lines")) visit_hints(*hints, owner);
        if (!with_children) return;
        for (const Json& group : root.children) {
            if (group_in(content_[owner].kind, group.key)) visit_children(group, owner);
        }
    }

    std::vector<Reference> found;

private:
    void add(ObjectId id, SourceLocation where) {
        if (id == ObjectId::none) return;
        const SourceRange range = range_of_name(where, content_[id].id);
        const SourceLocation defined = content_[id].where;
        if (!range.empty() && (where.source != defined.source || where.offset != defined.offset))
            found.push_back({Symbol::of(id), MentionRole::use, range, where});
    }

    void visit_hints(const Json& hints, ObjectId owner) {
        for (const Json& hint : hints.children) {
            const std::uint32_t start = hint.key_where.offset + 1;
            const auto size = static_cast<std::uint32_t>(std::min(hint.key.find('"'), hint.key.size()));
            const ObjectId room = owner == ObjectId::game ? ObjectId::none : owner;
            for (const StepName& name : parts_of_step(content_, {hint.key_where.source, start, start + size}).names)
                add_step_references(content_, name, object_in_step(content_, name, room), found);
            const Json* speaker = hint.find("speaker");
            if (speaker != nullptr && speaker->type == Value::Type::text)
                add(content_.find(Kind::character, speaker->text()), speaker->where);
        }
    }

    void visit_children(const Json& group, ObjectId owner) {
        for (const Json& child : group.children) {
            add(content_.child(owner, child.key), child.key_where);
            if (content_[owner].kind != Kind::screen) continue;
            for (const Json& field : child.children) {
                if (field.key == "controls") visit_children(field, owner);
                if ((field.key == "before" || field.key == "after") && field.type == Value::Type::text)
                    add(content_.child(owner, field.text()), field.where);
            }
        }
    }

    const Content& content_;
};

}  // namespace

std::vector<Reference> references_in_data(const Content& content) {
    DataFinder finder(content);
    Diagnostics reported_by_loading;
    for (const auto& source : content.sources) {
        if (!source->path().ends_with(".json") || is_built_in(*source)) continue;
        const ObjectId owner = owner_of_file(content, source->path());
        const bool may_patch = content.files->layers().size() > 1 || content[owner].kind == Kind::screen;
        if (may_patch || contains_text(source->text(), "hint_lines"))
            collect_errors(reported_by_loading,
                           [&] { finder.visit_file(*source, owner, may_patch && owner != ObjectId::game); });
    }
    return std::move(finder.found);
}

ObjectId owner_of_file(const Content& content, std::string_view path) {
    const std::vector<Layer>& layers = content.files->layers();
    const auto layer = std::find_if(layers.rbegin(), layers.rend(),
                                    [&](const Layer& one) { return path.starts_with(one.prefix + "game/"); });
    if (layer == layers.rend()) return ObjectId::game;
    path.remove_prefix(layer->prefix.size());
    const std::vector<std::string_view> parts = split(path, '/');
    const bool in_interface = path.starts_with(interface_folder);
    const std::optional<Kind> kind = in_interface ? Kind::screen : group_in(Kind::game, parts[1]);
    if (!kind || parts.size() < 3) return ObjectId::game;
    const std::string_view id = parts.back().substr(0, parts.back().rfind('.'));
    const auto id_of = [&](ObjectId object) { return std::string_view(content[object].id); };
    const std::vector<ObjectId>& all = content.all(*kind);
    for (auto at = std::ranges::lower_bound(all, id, {}, id_of); at != all.end() && id_of(*at) == id; ++at) {
        if (content.in_interface(*at) == in_interface) return *at;
    }
    return ObjectId::game;
}

}  // namespace dogear
