#include "session/journal.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/files/mods.hpp"
#include "session/storage.hpp"
#include "state/differences.hpp"

namespace dogear {
namespace {

// A stretch is full at 500 steps, or sooner if it holds large saves.
constexpr std::size_t step_weight = 2048;
constexpr std::size_t full_weight = 500 * step_weight;
constexpr std::string_view scratch_slot = "report";

std::string quoted_list(const Value& texts) {
    std::string written;
    for (const Value& text : texts.list()) written += " " + script_text(text.text());
    return written;
}

// The state as it is. Unlike a save, it has not been through `on save`.
std::string encode_state(const Content& content, const State& state) {
    return encode_save(content, state, header_for(content, state));
}

// Puts the file in the replay's folder, and then takes the step with it.
std::string steps_with_file(std::string_view step, std::string_view file) {
    return fmt::format("{}\n{} \"{}\"\n", given_step(slot_file(std::string(scratch_slot)), file), step, scratch_slot);
}

std::string comment(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return "# " + printable(repair_utf8(text)) + "\n";
}

// Cuts a message short where a path of the player's machine begins. Such a path may have spaces, so its end is unknown.
std::string without_paths(const std::string& message) {
    for (std::size_t i = 0; i < message.size(); ++i) {
        if (i > 0 && std::string_view(" '\"(").find(message[i - 1]) == std::string_view::npos) continue;
        const std::string_view rest = std::string_view(message).substr(i);
        const bool rooted = rest.size() > 1 && (rest[0] == '/' || rest[0] == '\\') && rest[1] != ' ';
        const bool on_drive = rest.size() > 2 && rest[1] == ':' && (rest[2] == '/' || rest[2] == '\\');
        if (rooted || on_drive || rest.starts_with("~/") || rest.starts_with("../") || rest.starts_with("..\\"))
            return message.substr(0, i) + "…";
    }
    return message;
}

// A path inside the game or a mod, or else only the file's own name.
std::string public_name(const Content& content, const std::string& path) {
    for (const Layer& layer : content.files->layers()) {
        if (!path.starts_with(layer.prefix)) continue;
        const std::string inside = path.substr(layer.prefix.size());
        if (layer.sizes.contains(inside)) return layer.name.empty() ? inside : layer.name + "/" + inside;
    }
    return path.substr(path.find_last_of("/\\") + 1);
}

}  // namespace

void Journal::restart(std::shared_ptr<const Content> content, const State& now) {
    steps_.flush();
    content_ = std::move(content);
    stretches_.clear();
    stretches_.push_back({now});
    undo_points_ = 0;
}

void Journal::make_room(const State& now) {
    if (stretches_.back().weight < full_weight) return;
    steps_.flush();
    if (stretches_.size() > 1) stretches_.pop_front();
    stretches_.push_back({now});
    undo_points_ = 0;
}

void Journal::add_entry(Entry entry) {
    constexpr std::size_t bytes_a_value = 24;
    constexpr std::size_t besides_values = 16 * 1024;
    Stretch& stretch = stretches_.back();
    stretch.weight += step_weight + entry.step.size() + entry.file.size();
    if (entry.state)
        stretch.weight += besides_values + bytes_a_value * static_cast<std::size_t>(entry.state->store.size());
    stretch.entries.push_back(std::move(entry));
}

void Journal::add_load(const std::string& slot, std::string file) {
    steps_.flush();
    // Any other name is a file's, which a sync tool may have made from the user's name.
    const bool is_usual = std::ranges::count(slot_names(*content_), slot) > 0;
    add_entry({.step = is_usual ? "# The player loads slot " + slot : "# The player loads an earlier moment",
               .file = std::move(file)});
}

void Journal::add_jump(std::string_view cause, const State& to) {
    steps_.flush();
    add_entry({fmt::format("# {}", cause), std::make_shared<const State>(to)});
    undo_points_ = 0;
}

void Journal::add_undo(const State& to) {
    if (undo_points_ == 0) return add_jump("Undo", to);
    --undo_points_;
    add("undo");
}

void Journal::add_outcome(StorageOutcome outcome) {
    stretches_.back().weight += step_weight + outcome.file.size();
    stretches_.back().outcomes.push_back(std::move(outcome));
}

void Journal::add_error(const Diagnostic& error) {
    constexpr std::size_t most_errors = 10;
    constexpr std::size_t longest = 500;
    Diagnostic shown = error;
    shown.file = public_name(*content_, error.file);
    shown.message = without_paths(error.message.substr(0, longest));
    errors_.push_back(shown.text());
    if (errors_.size() > most_errors) errors_.pop_front();
}

std::string Journal::heading(std::string_view platform) const {
    const Content& content = *content_;
    std::string text = comment("A problem report. To replay it: dogear test GAME THIS_FILE, with --mod for each mod.");
    text += comment(
        fmt::format("Game: {} {}", content.game_id(), content.default_value(ObjectId::game, Key::version).text()));
    for (const Layer& layer : std::span(content.files->layers()).subspan(1)) {
        const Mod mod = read_mod_leniently(layer);
        text += comment(fmt::format("Mod: {} {}", mod.name, mod.version));
    }
    text += comment(fmt::format("Dogear: {} on {}", DOGEAR_VERSION, platform));
    for (const std::string& error : errors_) text += comment("Reported: " + error);
    return text;
}

std::string Journal::steps_from(std::size_t first_stretch) const {
    const Content& content = *content_;
    std::string text = steps_to_resume(content, stretches_[first_stretch].start);
    for (std::size_t i = first_stretch; i < stretches_.size(); ++i) {
        for (const StorageOutcome& outcome : stretches_[i].outcomes) {
            switch (outcome.kind) {
                case StorageOutcome::Kind::failed: text += "outcome failed\n"; break;
                case StorageOutcome::Kind::saved:
                    text += "outcome saved" + quoted_list(outcome.slot_descriptions) + "\n";
                    break;
                case StorageOutcome::Kind::loaded:
                    text += "outcome loaded " + script_text(repair_utf8(outcome.file)) + "\n";
                    break;
            }
        }
        for (const Entry& entry : stretches_[i].entries) {
            text += entry.step + "\n";
            if (entry.state) text += steps_with_file("resume", encode_state(content, *entry.state));
            if (!entry.file.empty()) text += steps_with_file("load", entry.file);
        }
    }
    return text;
}

std::string Journal::report(const State& now, std::string_view platform) {
    steps_.flush();
    const std::string opening = heading(platform);
    const std::string ending = fmt::format("expect state \"{}\"\n", state_digest(*content_, now));
    // With very large saves, the report goes less far back so as to stay within the size of a play.
    for (std::size_t first = 0; first < stretches_.size(); ++first) {
        std::string text = opening;
        text.append(steps_from(first)).append(ending);
        if (text.size() <= limit::data_file) return text;
    }
    std::string text = opening + Journal(content_, now).steps_from(0) + ending;
    if (text.size() > limit::data_file) fail("this game's state is past a play's limit of 8 MiB");
    return text;
}

std::string state_digest(const Content& content, const State& state) {
    std::string text = encode_save(content, state, {}) + quoted_list(state.slot_descriptions);
    compare_assignments(content, profile_only(content, state), Store(),
                        [&](ObjectId id, Key key, const Value* value, const Value* /*none*/) {
                            if (*value != content.default_value(id, key))
                                text.append(content.name_of(key)).append(content.json(*value));
                        });
    return fmt::format("{:016x}", stable_hash(text));
}

std::string steps_to_resume(const Content& content, const State& state) {
    std::string text =
        "sandbox\n" + given_step(profile_file, encode_profile(content, {profile_only(content, state)})) + "\n";
    text += steps_with_file("resume", encode_state(content, state)) + slots_step(state.slot_descriptions) + "\n";
    for (const Value& roll : state.rolls) text += fmt::format("roll {}\n", roll.whole());
    return text;
}

std::string slots_step(const Value& descriptions) { return "slots" + quoted_list(descriptions); }

}  // namespace dogear
