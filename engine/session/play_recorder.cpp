#include "session/play_recorder.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "session/storage.hpp"
#include "sim/screens/screen_inputs.hpp"
#include "sim/situation.hpp"

namespace dogear {
namespace {

std::string target_name(const World& world, ObjectId id) {
    return find_target(world, world.content[id].id) == id ? world.content[id].id : world.content.path(id);
}

std::string control_name(const World& world, const ControlRef& control) {
    const std::string& id = world.content[control.id].id;
    const bool is_plain = find_control(world, id) == control.id && find_target(world, id) == ObjectId::none;
    std::string name = is_plain ? id : world.content.path(control.id);
    for (const std::size_t entry : control.entries) name += fmt::format(" {}", entry);
    return name;
}

struct StepWriter {
    const World& world;

    std::string operator()(const input::Act& act) const {
        const std::string item = act.item == ObjectId::none ? "" : world.content[act.item].id + " on ";
        return fmt::format("{} {}{}", act.verb, item, target_name(world, act.target));
    }
    std::string operator()(const input::WalkTo& walk) const {
        return fmt::format("walk {} {}{}", walk.where.x, walk.where.y, walk.continues ? " continuing" : "");
    }
    std::string operator()(const input::Choose& choose) const { return "choose " + choose.id; }
    std::string operator()(const input::Answer& answer) const { return "answer " + script_text(answer.text); }
    std::string operator()(const input::SwitchHero& change) const { return "hero " + world.content[change.who].id; }
    std::string operator()(const input::Click& click) const {
        const std::string verb =
            click.item == ObjectId::none ? "click" : fmt::format("use {} on", world.content[click.item].id);
        return fmt::format("{} {}", verb, control_name(world, click.control));
    }
    std::string operator()(const input::Drop& drop) const {
        return fmt::format("drag {} to {}", control_name(world, drop.dragged), control_name(world, drop.onto));
    }
    std::string operator()(const input::Fill& fill) const {
        const bool is_text = fill.value.is(Value::Type::text);
        return fmt::format("fill {} {}{}", control_name(world, fill.control),
                           is_text ? script_text(fill.value.text()) : world.content.json(fill.value),
                           fill.continues ? " continuing" : "");
    }
    std::string operator()(const input::KeyPress& press) const { return "press " + script_text(press.key); }
    std::string operator()(const input::Hover& hover) const {
        const ObjectId id = hover.over.id;
        if (id == ObjectId::none) return "hover";
        return "hover " +
               (world.content[id].kind == Kind::control ? control_name(world, hover.over) : target_name(world, id));
    }
    std::string operator()(const input::PointerEvent& event) const {
        return fmt::format("{} {} {}", event.event, event.where.x, event.where.y);
    }
    std::string operator()(const input::Hold& /*hold*/) const { return "hold"; }
    std::string operator()(const input::Release& /*release*/) const { return "release"; }
    std::string operator()(const input::Advance& /*advance*/) const { return "advance"; }
    std::string operator()(const input::DoubleClick& click) const {
        return click.target == ObjectId::none ? "hurry" : "hurry " + target_name(world, click.target);
    }
    std::string operator()(const input::Run& run) const { return run.statement->name; }
    std::string operator()(const input::Seed& seed) const { return fmt::format("seed {}", seed.seed); }
    std::string operator()(const input::Roll& roll) const { return fmt::format("roll {}", roll.result); }
    std::string operator()(const auto& /*from_the_session*/) const { return ""; }
};

}  // namespace

void PlayRecorder::add(const std::string& step) {
    flush();
    write_(step);
}

void PlayRecorder::add_load(Disk& disk, const Content& content, const std::string& slot) {
    const std::vector<std::string> slots = slot_names(content);
    if (slot != "auto" && std::ranges::find(slots, slot) != slots.end()) return add("load " + slot);
    for (const std::string& file : {slot_file(slot), backup_of(slot_file(slot))}) {
        try {
            add(given_step(file, disk.read(file, 0, limit::save_file)));
        } catch (const Error&) {
            // The load found the other one.
        }
    }
    add("load " + (slot == "auto" ? slot : script_text(slot)));
}

void PlayRecorder::add_ticks(Ticks ticks) {
    // `tick 0` is a step of its own: after a script has saved or loaded, it is not the same as nothing.
    if (ticks == 0 || ticks_ == 0) flush();
    ticks_ = ticks_.value_or(0) + ticks;
}

void PlayRecorder::flush() {
    if (ticks_) write_(fmt::format("tick {}", *std::exchange(ticks_, std::nullopt)));
}

std::string step_for(const World& world, const Input& input) { return std::visit(StepWriter{world}, input); }

bool is_action(const Input& input) {
    return std::holds_alternative<input::Act>(input) || std::holds_alternative<input::WalkTo>(input) ||
           std::holds_alternative<input::Choose>(input) || std::holds_alternative<input::Answer>(input) ||
           std::holds_alternative<input::SwitchHero>(input) || std::holds_alternative<input::Click>(input) ||
           std::holds_alternative<input::Drop>(input) || std::holds_alternative<input::Fill>(input) ||
           std::holds_alternative<input::KeyPress>(input);
}

std::string given_step(const std::string& file, std::string_view bytes) {
    return fmt::format("given {} {}", script_text(file), script_text(repair_utf8(bytes)));
}

std::string script_text(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '{' || c == '\n') quoted += '\\';
        if (c != '\r' && c != '\0') quoted += c == '\n' ? 'n' : c;
    }
    return quoted + '"';
}

ObjectId find_control(const World& world, std::string_view written) {
    const Content& content = world.content;
    const std::vector<std::string_view> words = split(written, '.');
    if (words.size() == 2) {
        const ObjectId screen = content.find(Kind::screen, words[0]);
        return screen == ObjectId::none ? screen : content.child(screen, words[1]);
    }
    if (words.size() > 2) {
        const ObjectId id = content.at_path(written);
        return id != ObjectId::none && content[id].kind == Kind::control ? id : ObjectId::none;
    }
    std::vector<ObjectId> screens = screens_taking_input(world);
    for (std::size_t i = 0; i < screens.size(); ++i) {
        if (const ObjectId id = content.child(screens[i], written); id != ObjectId::none) return id;
        for (const ObjectId id : content[screens[i]].children) {
            const ObjectId included = content.control(id).included;
            if (included != ObjectId::none && std::ranges::count(screens, included) == 0) screens.push_back(included);
        }
    }
    return ObjectId::none;
}

ObjectId find_target(const World& world, std::string_view written) {
    const Content& content = world.content;
    if (written.find('.') != std::string_view::npos) return content.at_path(written);
    // The first that the player can reach, so that once a prop has been picked up its name means the item.
    ObjectId first = ObjectId::none;
    for (const ObjectId id : {content.child(world.room(), written), content.find(Kind::character, written),
                              content.find(Kind::item, written)}) {
        if (id != ObjectId::none && out_of_reach(world, id).empty()) return id;
        if (first == ObjectId::none) first = id;
    }
    return first == ObjectId::none && written == "player" ? world.player() : first;
}

}  // namespace dogear
