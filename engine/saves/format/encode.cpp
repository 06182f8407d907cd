// Writes a save, streaming straight from the property store to text. Objects are numbered in the order in which they
// are written, each followed by its children, so one pass over the store gives the nesting.
#include <algorithm>

#include "base/json_stream.hpp"
#include "content/files/game_files.hpp"
#include "saves/format/running.hpp"
#include "saves/format/saved_values.hpp"
#include "saves/save_file.hpp"
#include "state/differences.hpp"
#include "state/world.hpp"

namespace dogear {
namespace {

class ObjectsWriter {
public:
    ObjectsWriter(std::string& out, const Content& content) : out_(out), content_(content) {}

    void write(const Store& store) {
        store.compare(Store(), [this](std::uint32_t number, const Store::Page& page, const Store::Page& /*none*/) {
            const ObjectId id = content_.page_owners[number];
            if (page.empty() || id == ObjectId::profile) return;
            if (id != current_) move_to(id);
            const Object& object = content_[id];
            for (const PropertyValue& setting : page) {
                const bool first = out_.back() == '{';
                if (!first && object.parent == ObjectId::none) out_ += object.kind < Kind::room ? ",\n    " : ", ";
                out_ += opening(object.kind, setting.key).substr(first || object.parent == ObjectId::none ? 1 : 0);
                append_assigned(out_, content_, id, setting.key, setting.value);
            }
        });
        out_.append(open_.size(), '}');
    }

private:
    // `,"name":`, made once for each kind and key.
    std::string_view opening(Kind kind, Key key) {
        const std::size_t index = 2 * static_cast<std::size_t>(key) + (saved_as_extra(kind, key) ? 1 : 0);
        if (index >= openings_.size()) openings_.resize(index + 1);
        if (openings_[index].empty())
            openings_[index].append(index % 2 == 1 ? ",\"@" : ",\"").append(content_.name_of(key)).append("\":");
        return openings_[index];
    }

    // Closes and opens records until the object's own is the innermost.
    void move_to(ObjectId id) {
        current_ = id;
        const Object& object = content_[id];
        wanted_.clear();
        if (object.parent != ObjectId::none)
            wanted_ = {group_name(content_[object.parent].kind), content_[object.parent].id};
        wanted_.push_back(id == ObjectId::game ? "stage" : group_name(object.kind));
        if (among(object.kind, kinds::named)) wanted_.emplace_back(object.id);
        const auto shared = static_cast<std::size_t>(std::ranges::mismatch(open_, wanted_).in1 - open_.begin());
        out_.append(open_.size() - shared, '}');
        for (std::size_t level = shared; level < wanted_.size(); ++level) {
            out_.append(out_.back() == '{' ? "\n" : ",\n")
                .append(2 * level + 2, ' ')
                .append(1, '"')
                .append(wanted_[level])
                .append("\": {");
        }
        open_.swap(wanted_);
    }

    std::string& out_;
    const Content& content_;
    ObjectId current_ = ObjectId::none;
    std::vector<std::string_view> open_;
    std::vector<std::string_view> wanted_;
    std::vector<std::string> openings_;
};

void append_carried(std::string& out, const Value& carried, int indent) {
    RecordWriter record(out, indent);
    for (const auto& [path, field] : carried.record()) append_json(record.key(path), field.value);
}

// Only what differs from the state beside it, so that it costs what the action has changed.
void append_checkpoint(std::string& out, const Content& content, const State& state) {
    RecordWriter checkpoint(out, 2);
    List unassigned;
    {
        RecordWriter values(checkpoint.key("values"), 4);
        compare_assignments(content, state.checkpoint->store, state.store,
                            [&](ObjectId id, Key key, const Value* then, const Value* /*now*/) {
                                if (id == ObjectId::profile) return;
                                if (then == nullptr) {
                                    unassigned.emplace_back(saved_path(content, id, key));
                                } else {
                                    append_assigned(values.key(saved_path(content, id, key)), content, id, key, *then);
                                }
                            });
    }
    append_saved(checkpoint.key("unassigned"), content, std::move(unassigned));
    append_running(checkpoint.key("running"), content, *state.checkpoint, 4);
    if (state.checkpoint->carried != state.carried)
        append_carried(checkpoint.key("carried"), state.checkpoint->carried, 4);
}

}  // namespace

SaveHeader header_for(const Content& content, const State& state) {
    const World world{content, state};
    SaveHeader header;
    header.format = save_format;
    header.game = content.game_id();
    header.version = content.default_value(ObjectId::game, Key::version).text();
    header.files = files_hash(content);
    header.room = world.get(world.room(), Key::name).text();
    header.play_seconds = state.tick / ticks_per_second;
    for (const Layer& layer : std::span(content.files->layers()).subspan(1)) header.mods.push_back(layer.name);
    header.renamed = renamed_paths(content);
    return header;
}

std::string encode_save(const Content& content, const State& state, const SaveHeader& header) {
    std::string out;
    constexpr std::size_t besides_properties = 16 * 1024;
    out.reserve(static_cast<std::size_t>(std::min<std::uint64_t>(24 * state.store.size(), limit::save_file)) +
                besides_properties);
    append_header(out, header);
    ObjectsWriter(out, content).write(state.store);
    append_running(out += ",\n  \"running\": ", content, state, 2);
    if (state.checkpoint) append_checkpoint(out += ",\n  \"checkpoint\": ", content, state);
    out += ",\n  \"history\": [";
    for (const Value& line : state.history.list()) append_json(out += out.back() == '[' ? "\n    " : ",\n    ", line);
    out += ']';
    if (!state.carried.record().empty()) append_carried(out += ",\n  \"carried\": ", state.carried, 2);
    out += "\n}\n";
    return out;
}

}  // namespace dogear
