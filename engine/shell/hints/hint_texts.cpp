#include "shell/hints/hint_texts.hpp"

#include "base/text.hpp"
#include "hints/seen.hpp"
#include "session/play_recorder.hpp"
#include "shell/ui/theme.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

// A step names a thing by its full path if another has the same id. An author need not.
std::string with_bare_ids(std::string_view step) {
    std::vector<std::string> words;
    for (const std::string_view word : split(step, ' ')) words.emplace_back(word.substr(word.rfind('.') + 1));
    return join(words, " ");
}

using hints::Step;

class HintWriter {
public:
    using Runs = std::vector<TextRun>;
    HintWriter(const Content& content, const hints::Steps& steps, const Catalogue& language)
        : content_(content), steps_(steps), language_(language), asked_in_{content, steps[0].before} {}

    std::vector<HintText> texts() const {
        const Step& last = steps_.back();
        if (const auto* wait = std::get_if<input::Tick>(&last.input); wait != nullptr && wait->most == 0)
            return {{language_.line(words::hint_scene)}};
        // The author's words may be for a step before the last, such as the one that opens a conversation.
        const auto reworded = std::find_if(steps_.rbegin(), steps_.rend(),
                                           [this](const Step& step) { return own_words(step) != nullptr; });
        const Step* own = reworded != steps_.rend() ? &*reworded : nullptr;
        return {in_own_words(own, "where").value_or(HintText{where()}),
                in_own_words(own, "what").value_or(HintText{what()}), how()};
    }

private:
    Runs naming(std::string_view wording, ObjectId id) const {
        return language_.line(wording, {asked_in_.get(id, Key::name)});
    }
    ObjectId room_of(const State& state) const { return World{content_, state}.room(); }

    // A character whom the player has not met gives no hints.
    const Value* own_words(const Step& step) const {
        const std::string written = step_for({content_, step.before}, step.input);
        for (const ObjectId owner : {room_of(step.before), ObjectId::game}) {
            const Value& table = content_.default_value(owner, Key::hint_lines);
            const Value* lines = table.find(table.find(written) != nullptr ? written : with_bare_ids(written));
            const ObjectId speaker = content_.find(Kind::character, text_field(lines, "speaker"));
            if (lines != nullptr && (speaker == ObjectId::none || hints::has_seen(asked_in_, speaker))) return lines;
        }
        return nullptr;
    }

    std::optional<HintText> in_own_words(const Step* step, std::string_view grade) const {
        const Value* lines = step != nullptr ? own_words(*step) : nullptr;
        const std::string text = text_field(lines, grade);
        if (text.empty()) return std::nullopt;
        const ObjectId speaker = content_.find(Kind::character, text_field(lines, "speaker"));
        if (speaker == ObjectId::none) return HintText{{{language_.translate_text(text)}}};
        return HintText{language_.line(words::hint_spoken, {asked_in_.get(speaker, Key::name), text}), speaker};
    }

    // Whether the step is a plain walk through an exit, to a room that the player knows.
    bool only_travels(const Step& step) const {
        const auto* act = std::get_if<input::Act>(&step.input);
        const bool is_plain = act != nullptr
                                  ? act->item == ObjectId::none && content_[act->target].parent != ObjectId::none
                                  : std::holds_alternative<input::WalkTo>(step.input);
        const ObjectId to = room_of(step.after);
        return is_plain && to != room_of(step.before) && hints::has_seen(asked_in_, to) && !step.is_progress &&
               own_words(step) == nullptr;
    }

    bool explores() const { return !hints::has_seen(asked_in_, room_of(steps_.back().after)); }

    Runs where() const {
        const Step& last = steps_.back();
        if (std::holds_alternative<input::SwitchHero>(last.input)) return language_.line(words::hint_someone_else);
        const ObjectId room = room_of(only_travels(last) ? last.after : last.before);
        const ObjectId hero = World{content_, last.before}.player();
        const auto* act = std::get_if<input::Act>(&last.input);
        if (hero != asked_in_.player() && hero != ObjectId::none)
            return language_.line(words::hint_hero_in_room,
                                  {asked_in_.get(hero, Key::name), asked_in_.get(room, Key::name)});
        if (room != asked_in_.room()) return naming(words::hint_room, room);
        if (act != nullptr && content_[act->target].kind == Kind::item) return language_.line(words::hint_carried);
        return language_.line(explores() ? words::hint_explore : words::hint_here);
    }

    Runs what() const {
        if (only_travels(steps_.back())) return naming(words::hint_look_around, room_of(steps_.back().after));
        for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
            if (const auto* change = std::get_if<input::SwitchHero>(&step->input))
                return naming(words::hint_hero, change->who);
            if (std::holds_alternative<input::Tick>(step->input)) return language_.line(words::hint_time);
            if (std::holds_alternative<input::WalkTo>(step->input)) return language_.line(words::hint_stand);
            if (const auto* act = std::get_if<input::Act>(&step->input)) {
                const Kind kind = content_[act->target].kind;
                return naming(kind == Kind::character ? words::hint_person
                              : kind == Kind::item    ? words::hint_item
                                                      : words::hint_thing,
                              act->target);
            }
        }
        const bool chooses = std::holds_alternative<input::Choose>(steps_.back().input);
        return language_.line(chooses ? words::hint_choices : words::hint_in_view);
    }

    HintText how() const {
        HintText all;
        for (std::size_t next = 0; next < steps_.size(); ++next) {
            const Step& step = steps_[next];
            const bool goes_on = next + 1 < steps_.size() && only_travels(steps_[next + 1]);
            if (only_travels(step) && goes_on) continue;
            HintText one = only_travels(step)
                               ? HintText{naming(words::hint_go, room_of(step.after))}
                               : in_own_words(&step, "how").value_or(HintText{sentence_for(content_, step, language_)});
            if (!all.runs.empty()) all.runs.push_back({" "});
            all.runs.insert(all.runs.end(), one.runs.begin(), one.runs.end());
            all.speaker = one.speaker;
        }
        return all;
    }

    const Content& content_;
    const hints::Steps& steps_;
    const Catalogue& language_;
    World asked_in_;
};

}  // namespace

std::string HintText::plain_text() const {
    std::string text;
    for (const TextRun& run : runs) text += run.text;
    return text;
}

std::vector<HintText> hint_texts(const Content& content, const hints::Advice& advice, const Catalogue& language) {
    if (!advice.steps.empty()) return HintWriter(content, advice.steps, language).texts();
    const bool is_lost = advice.outlook == hints::Outlook::lost;
    if (!is_lost && !advice.way_back) return {};
    std::vector<HintText> texts{{language.line(is_lost ? words::hint_lost : words::hint_no_way)}};
    if (advice.way_back) {
        const std::string_view wording = !is_lost                        ? words::hint_earlier
                                         : advice.way_back->slot.empty() ? words::hint_undo
                                                                         : words::hint_load;
        texts.push_back({language.line(wording, {content.default_value(advice.way_back_room, Key::name)})});
    }
    return texts;
}

}  // namespace dogear::shell
