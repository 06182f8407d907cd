#include "shell/sound/voices.hpp"

#include "content/voices/voice_clips.hpp"
#include "shell/stage/scene.hpp"
#include "sim/sounds.hpp"

namespace dogear::shell {
namespace {

// A sheet has a mouth that can move, and so has the placeholder of a character with no picture.
bool can_move_mouth(const World& world, ObjectId speaker) {
    if (world.content.sheet(world.get(speaker, Key::portrait).text()) != nullptr) return true;
    if (!among(world.content[speaker].kind, kinds::drawn)) return false;
    const std::string& picture = world.get(speaker, Key::picture).text();
    return picture.empty() || world.content.sheet(picture) != nullptr;
}

}  // namespace

void Voices::set_assets(std::shared_ptr<Assets> assets) {
    assets_ = std::move(assets);
    spoken_.clear();
}

void Voices::set_language(std::string code, const Catalogue& catalogue) {
    language_ = std::move(code);
    catalogue_ = &catalogue;
    spoken_.clear();
}

Voices::Spoken& Voices::spoken(const Line& line) {
    const auto known = std::ranges::find_if(spoken_, [&](const Spoken& one) { return is_same_line(one.line, line); });
    if (known != spoken_.end()) return *known;
    const Content& content = assets_->content();
    return spoken_.emplace_back(
        Spoken{line, content.voices->find(line_to_voice(content, line), language_, *catalogue_)});
}

bool Voices::has_arrived(const std::string& path) const {
    bool arrived = true;
    if (!path.empty()) assets_->attempt(path, [&] { arrived = assets_->request(path); });
    return arrived;
}

void Voices::follow(std::span<const Line> lines, Ticks now) {
    spoken_.remove_if([&](const Spoken& one) {
        return std::ranges::none_of(lines, [&](const Line& line) { return is_same_line(one.line, line); });
    });
    if (lines.empty()) next_change_in_ = HUGE_VAL;
    for (const Line& line : lines) {
        Spoken& voice = spoken(line);
        if (voice.waiting_since) voice.late = std::clamp<Ticks>(voice.late + now - *voice.waiting_since, 0, last_tick);
        voice.waiting_since = has_arrived(voice.clip) ? std::nullopt : std::optional(now);
    }
}

double Voices::seconds_late(const Line& line) { return static_cast<double>(spoken(line).late) / ticks_per_second; }

double Voices::seconds_into(const Line& line, Ticks now) {
    return static_cast<double>(std::max<Ticks>(0, now - line.began - spoken(line).late)) / ticks_per_second;
}

void Voices::open(Spoken& voice) {
    const std::string cue_file = cue_file_of(assets_->content(), voice.clip);
    if (!has_arrived(voice.clip) || !has_arrived(cue_file)) return;
    voice.opened = true;
    if (!cue_file.empty()) {
        assets_->read(cue_file, [&](std::string text) {
            voice.cues = read_mouth_cues(Source("assets/" + cue_file, std::move(text)));
        });
    }
    if (voice.cues.empty())
        assets_->read(voice.clip, [&](std::string bytes) { voice.loudness.emplace(std::move(bytes)); });
}

Mouth Voices::mouth_of(const World& world, const Line& line) {
    Spoken& voice = spoken(line);
    if (heard_ && !voice.clip.empty()) {
        if (!voice.opened) open(voice);
        if (!voice.opened) return Mouth::x;
        const double seconds = seconds_into(line, world.state.tick);
        if (!voice.cues.empty()) return mouth_at(voice.cues, seconds);
        if (voice.loudness) return voice.loudness->mouth_at(seconds);
    }
    Line unvoiced = line;
    unvoiced.voice = "";
    unvoiced.mouth = Mouth::unknown;
    if (!is_talking(world, unvoiced)) return Mouth::done;
    if (voice.from_text.empty())
        voice.from_text =
            mouths_of_line(catalogue_->line(line.wording.text(), line.values.list(), world.content[line.speaker].id));
    const auto step = static_cast<std::uint64_t>(world.state.tick - line.began) / ticks_per_text_mouth;
    return voice.from_text[static_cast<std::size_t>(step % voice.from_text.size())];
}

void Voices::shape_mouths(const World& world, std::span<Line> lines) {
    next_change_in_ = HUGE_VAL;
    for (Line& line : lines) {
        if (line.speaker == ObjectId::none || !world.get(ObjectId::game, Key::lip_sync).truth() ||
            !world.get(line.speaker, Key::lip_sync).truth()) {
            // `talk` then loops for as long as a voiced line stays.
            if (heard_) line.voice = clip_of(line);
            continue;
        }
        line.mouth = mouth_of(world, line);
        if (line.mouth == Mouth::done || !can_move_mouth(world, line.speaker)) continue;
        const auto age = static_cast<std::uint64_t>(world.state.tick - line.began);
        const std::uint64_t ticks =
            heard_ && !clip_of(line).empty() ? 1 : ticks_per_text_mouth - age % ticks_per_text_mouth;
        next_change_in_ = std::min(next_change_in_, static_cast<double>(ticks) / ticks_per_second);
    }
}

}  // namespace dogear::shell
