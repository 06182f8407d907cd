#include "shell/stage/mouths.hpp"

#include "content/voices/mouth_cues.hpp"
#include "shell/stage/scene.hpp"

namespace dogear::shell {
namespace {

// For each shape, itself and then those that can stand in for it.
constexpr std::array<std::string_view, 9> mouth_stand_ins{"ax",    "bcd",  "cdb",  "dcb", "ecfdb",
                                                          "febcd", "gbcd", "hcdb", "xa"};

// Whether find_pose would find this cycle without turning the character to another facing.
bool is_drawn_facing(const Sheet& sheet, const std::string& cycle, std::string_view facing) {
    const auto has = [&](std::string_view slant, std::string_view side) {
        return sheet.animation(fmt::format("{}_{}{}", cycle, slant, side)) != nullptr;
    };
    if (sheet.animation(cycle) != nullptr || has("", facing)) return true;
    if (!facing.ends_with("left") && !facing.ends_with("right")) return false;
    const std::string_view slant = facing.substr(0, facing.find('_') + 1);
    return has(slant, "left") || has(slant, "right") || has("", "left") || has("", "right");
}

// The mouth that is drawn with this suffix, or "".
std::string nearest_mouth(const Sheet& sheet, Mouth shape, const std::string& suffix, std::string_view facing) {
    for (const char letter : mouth_stand_ins.at(static_cast<std::size_t>(shape) - 1)) {
        std::string cycle = fmt::format("mouth_{}", letter);
        if (is_drawn_facing(sheet, cycle + suffix, facing)) return cycle;
    }
    return "";
}

}  // namespace

std::string speaking_cycle(const World& world, const Line& line, const std::string& picture, std::string_view emotion,
                           std::string_view facing) {
    const char* const plain = is_talking(world, line) ? "talk" : "idle";
    const Sheet* sheet = world.content.sheet(picture);
    if (sheet == nullptr || line.mouth == Mouth::unknown || line.mouth == Mouth::done) return plain;
    const auto has_mouths = [&](const std::string& suffix) {
        return !nearest_mouth(*sheet, Mouth::e, suffix, facing).empty();
    };
    // An emotion matters more than the mouth, so talk_angry is preferred to a calm mouth_c.
    const std::string emotional = fmt::format("_{}", emotion);
    const bool shows_emotion =
        !emotion.empty() && (has_mouths(emotional) || is_drawn_facing(*sheet, "talk" + emotional, facing));
    const std::string suffix = shows_emotion ? emotional : "";
    if (!has_mouths(suffix)) return plain;
    const std::string mouth = nearest_mouth(*sheet, line.mouth, suffix, facing);
    if (!mouth.empty()) return mouth;
    return line.mouth == Mouth::a || line.mouth == Mouth::x ? "idle" : "talk";
}

}  // namespace dogear::shell
