#include "check/check_context.hpp"
#include "content/loader/documents.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dogear {

CheckContext::CheckContext(const Content& game, Diagnostics loading)
    : content(game), start(new_state(game, 0)), flow(game, start), index(flow), diagnostics(std::move(loading)) {
    std::set<std::string_view> broken;
    bool data_is_broken = false;  // then any script may have lost lines, with no error of its own
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity != Severity::error) continue;
        broken.insert(diagnostic.file);
        note_broken_words(diagnostic.full_message());
        data_is_broken = data_is_broken || diagnostic.file.ends_with(".json");
    }
    for (const auto& source : content.sources) {
        sources_[source->path()] = source.get();
        if (broken.contains(source->path()) || (data_is_broken && source->path().ends_with(".script")))
            note_broken_words(source->text());
    }
}

void CheckContext::note_broken_words(std::string_view text) {
    for (const auto* at = text.begin(); at != text.end();) {
        const auto* const word = std::find_if(at, text.end(), is_id_letter);
        at = std::find_if_not(word, text.end(), is_id_letter);
        broken_words_.emplace(word, at);
    }
}

std::string_view CheckContext::suggestion_for(std::string_view written, std::span<const std::string_view> names) {
    if (names_compared_ >= 500'000) return "";
    names_compared_ += names.size();
    return closest_name(written, names);
}

const Json* CheckContext::data(const Layer& layer, const std::string& path) {
    const auto source = sources_.find(layer.prefix + path);
    if (source == sources_.end()) return nullptr;
    const auto entry = trees_.try_emplace(source->second);
    std::optional<Json>& tree = entry.first->second;
    Diagnostics reported_by_loading;
    if (entry.second) collect_errors(reported_by_loading, [&] { tree = read_json_tree(*source->second); });
    return tree ? &*tree : nullptr;
}

SourceLocation CheckContext::where(ObjectId id, std::initializer_list<std::string_view> keys) {
    const Object& object = content[id];
    const Object& owner = object.parent == ObjectId::none ? object : content[object.parent];
    const std::string path =
        id == ObjectId::game ? "game/game.json" : fmt::format("game/{}/{}.json", group_name(owner.kind), owner.id);
    const auto field = [](const Json* record, std::string_view key) {
        return record != nullptr && record->type == Value::Type::record ? record->find(key) : nullptr;
    };
    const std::vector<Layer>& layers = content.files->layers();
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const Json* json = data(*layer, path_in_layer(*layer, path));
        if (&owner != &object) json = field(field(json, group_name(object.kind)), object.id);
        for (const std::string_view key : keys) json = field(json, key);
        if (json != nullptr) return json->where;
    }
    return object.where;
}

}  // namespace dogear
