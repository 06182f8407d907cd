#include "content/game_size.hpp"

#include <algorithm>
#include <utility>

#include "base/json_scales.hpp"
#include "content/data_reader.hpp"

namespace dogear {
namespace {

// Weighs a file, and in it the author's own properties, and counts a room's objects.
class Survey final : public JsonScales {
public:
    explicit Survey(bool is_room) : is_room_(is_room) {}

    void key(std::string_view name, std::size_t offset) override {
        JsonScales::key(name, offset);
        if (declaring_ != 0) {
            if (depth() == declaring_ + 1) start_ += Value::field_weight + name.size();  // a name is no value
            return;
        }
        if (depth() == 1) in_group_ = is_room_ && group_in(Kind::room, name);
        if (depth() == 2 && in_group_) ++objects;
        declares_ = depth() % 2 == 1 && declares_properties(name);
    }

    void open(Value::Type type, std::size_t offset) override {
        const std::size_t outer = depth();
        JsonScales::open(type, offset);
        if (!std::exchange(declares_, false)) return;
        declaring_ = outer;
        start_ = weight();
    }

    void close(std::size_t offset) override {
        JsonScales::close(offset);
        declares_ = false;
        if (declaring_ == 0 || depth() != declaring_) return;
        values += weight() - start_;
        declaring_ = 0;
    }

    std::size_t values = 0;
    std::size_t objects = 0;

private:
    bool is_room_;
    bool in_group_ = false;
    bool declares_ = false;      // the latest key does
    std::size_t declaring_ = 0;  // the depth of such a key, while its record is open
    std::size_t start_ = 0;
};

bool is_sheet(const std::string& path) { return path.starts_with("assets/") && path.ends_with(".json"); }

}  // namespace

void GameSize::add(std::size_t bytes, const std::string& path) {
    total_ += bytes;
    if (total_ <= most_.files) return;
    throw Refusal(Diagnostic(path, fmt::format("with this file, the game's data files and scripts are past the "
                                               "limit of {} MiB in all, counting what they hold",
                                               most_.files / limit::mebibyte)));
}

void GameSize::count_bytes(const GameFiles& files) {
    for (const Layer& layer : files.layers()) {
        for (const auto& [path, size] : layer.sizes) {
            const bool is_json = is_sheet(path) || (path.starts_with("game/") && path.ends_with(".json"));
            const bool is_script = path.starts_with("game/") && path.ends_with(".script");
            if (!(is_json || is_script) || size > limit::data_file) continue;  // that is refused by itself, unread
            if (is_json) json_bytes_ += size;
            add(size, layer.prefix + path);
        }
    }
}

ParsedScript GameSize::count_script(const Source& source, Diagnostics& diagnostics) {
    const std::size_t room = std::min(most_.files - total_, limit::all_values);
    const std::size_t earlier = diagnostics.size();
    ParsedScript parsed = parse_script(source, diagnostics, room);
    // It was stopped short of its own limit, which it must not be blamed for.
    if (parsed.weight > room && room < limit::all_values)
        diagnostics.erase(diagnostics.begin() + static_cast<std::ptrdiff_t>(earlier), diagnostics.end());
    add(std::min(parsed.weight, limit::all_values), source.path());
    return parsed;
}

void GameSize::count_json(const GameFiles& files, const std::vector<Document>& documents) {
    constexpr std::size_t most_per_byte = 32;
    if (total_ + json_bytes_ * most_per_byte <= std::min(most_.files, most_.values)) return;
    for (const Document& document : documents) {
        // What a mod may have replaced or removed is left for the data reader to count.
        const auto declares = document.data.size() == 1 ? std::optional(document.kind) : std::nullopt;
        for (const Document::File& file : document.data) survey(*file.source, declares);
    }
    for (const std::string& path : files.list("assets/")) {
        std::shared_ptr<const Source> sheet;
        Diagnostics heard_later;
        if (is_sheet(path) && collect(heard_later, [&] { sheet = files.holder(path)->source(path); }))
            survey(*sheet, std::nullopt);
    }
}

void GameSize::survey(const Source& source, std::optional<Kind> declares) {
    Survey found(declares == Kind::room);
    Diagnostics heard_later;
    collect(heard_later, [&] { read_json(source, found); });
    if (declares) {
        require_value_weight(values_ += found.values, {&source, 0}, most_.values);
        require_object_count(objects_ += found.objects, {&source, 0}, most_.objects);
    }
    // Its bytes have been counted. No one file may take all the room.
    const std::size_t bytes = source.text().size();
    add(std::clamp(found.weight(), bytes, limit::all_values) - bytes, source.path());
}

}  // namespace dogear
