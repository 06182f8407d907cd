#include "content/properties.hpp"

#include <unordered_map>

#include "base/json_stream.hpp"

namespace dogear {
namespace type {
namespace {

constexpr Type transition_style = choice("none fade wipe iris dissolve");
constexpr Type blend_mode = choice("normal add multiply");
constexpr Type screen_edge = choice("top bottom");
constexpr std::array verb_fields{FieldType{"name", text}, FieldType{"icon", picture}, FieldType{"cursor", picture},
                                 FieldType{"joins", text}};
constexpr std::array theme_fields{FieldType{"panel", colour},
                                  FieldType{"edge", colour},
                                  FieldType{"text", colour},
                                  FieldType{"dim", colour},
                                  FieldType{"accent", colour},
                                  FieldType{"shade", colour},
                                  FieldType{"text_size", between(4, 400)},
                                  FieldType{"bar", screen_edge},
                                  FieldType{"pixel_grid", boolean}};
constexpr std::array cursor_fields{FieldType{"picture", picture}, FieldType{"tip", point}};
constexpr std::array sound_fields{FieldType{"click", sound}, FieldType{"item", sound}, FieldType{"save", sound}};
constexpr std::array ending_fields{FieldType{"title", text}, FieldType{"text", text}, FieldType{"picture", picture}};
constexpr std::array hint_line_fields{FieldType{"speaker", text}, FieldType{"where", text}, FieldType{"what", text},
                                      FieldType{"how", text}};
constexpr Type hint_line = record(hint_line_fields);
constexpr Type verb = record(verb_fields), cursor = record(cursor_fields), ending = record(ending_fields);
constexpr Type prop_id = object(kinds::prop), sound_variants = list_of(sound);
constexpr Type stack{Form::stack, kinds::character | kinds::game};

Value parse_default(const char* json) { return read_json_value(Source("", json)); }

std::vector<Property> make_table() {
    using namespace kinds;
    using namespace trait;
#define DOGEAR_ROW(name, core, extra, access, row_type, json, ...) \
    Property{Key::name, #name, core, extra, Access::access, row_type, parse_default(json), __VA_ARGS__},
    return {DOGEAR_PROPERTIES(DOGEAR_ROW)};
#undef DOGEAR_ROW
}

}  // namespace
}  // namespace type

bool Property::in_data_files(Kind kind) const {
    if (key == Key::id) return kind == Kind::game;
    return belongs_to(kind) && access != Access::tracked && access != Access::read_only && access != Access::inner;
}

bool Property::assignable(Kind kind) const {
    return (access == Access::writable || access == Access::tracked) && !(key == Key::room && kind == Kind::game);
}

std::span<const Property> properties() {
    static const std::vector<Property> table = type::make_table();
    return table;
}

std::vector<Key> keys_with(Traits any_of) {
    std::vector<Key> keys;
    for (const Property& row : properties()) {
        if (row.has(any_of)) keys.push_back(row.key);
    }
    return keys;
}

Key built_in_key(std::string_view name) {
    static const auto keys = [] {
        std::unordered_map<std::string_view, Key> by_name;
        for (const Property& row : properties()) by_name.emplace(row.name, row.key);
        return by_name;
    }();
    const auto found = keys.find(name);
    return found == keys.end() ? Key::none : found->second;
}

}  // namespace dogear
