#include "analysis/script_lines.hpp"

#include "content/media/media_checks.hpp"
#include "content/text/engine_words.hpp"
#include "content/text/language_assets.hpp"

namespace dogear {
namespace {

std::set<std::string> possible_speakers(const ValueFlow& flow, Site who) {
    if (who.expr->op == Expr::Op::constant && !who.expr->value.is(Value::Type::object))
        return {std::string(narrator_id)};
    std::set<std::string> ids;
    for (const ObjectId id : flow.of(who).objects()) {
        if (among(flow.content[id].kind, kinds::thing)) ids.insert(flow.content[id].id);
    }
    return ids;
}

// What a blank may show, or nothing if that is not known.
std::optional<std::set<std::string>> texts_of_blank(const ValueFlow& flow, const AbstractValue& held) {
    if (held.loose != 0) return std::nullopt;
    std::set<std::string> texts;
    for (const Value& value : held.known) {
        if (value.is(Value::Type::object) && among(flow.content[value.object()].kind, kinds::named)) {
            const AbstractValue names = flow.of({value.object(), Key::name});
            std::optional<std::set<std::string>> called =
                names.only(any_text) ? texts_of_blank(flow, names) : std::nullopt;
            if (!called) return std::nullopt;
            texts.merge(*called);
        } else if (!value.is_none()) {
            texts.insert(value.is(Value::Type::text) ? value.text() : flow.content.json(value));
        }
    }
    return texts;
}

// Each way of filling a line's blanks. There are none if the ways are unknown, or more than `most`.
std::vector<List> fillings_of(const ValueFlow& flow, const Routine& routine, const Speech& speech, std::size_t most) {
    std::vector<List> fillings(1);
    for (const Expr& blank : speech.values) {
        const auto texts = texts_of_blank(flow, flow.of(Site{&routine, &blank}));
        if (!texts || fillings.size() * texts->size() > most) return {};
        for (const List& begun : std::exchange(fillings, {})) {
            for (const std::string& text : *texts) fillings.emplace_back(begun).emplace_back(text);
        }
    }
    return fillings;
}

void add_script_lines(const ValueFlow& flow, const Routine& routine, const Instruction& say, bool starts_passage,
                      std::vector<ScriptLine>& lines) {
    // An actor can be asked for a dozen versions of a sentence. A line such as "{pick(excuses)}" has no words but those
    // of its values, so there the limit is far higher.
    constexpr std::size_t most_versions = 12;
    constexpr std::size_t most_whole_lines = 500;
    const Speech& speech = *say.speech;
    const LineToVoice open = LineToVoice{.wording = speech.wording.text()}.with_open_blanks();
    const std::size_t most = !speech.voice.text().empty() ? 1 : open.has_words() ? most_versions : most_whole_lines;
    const std::vector<List> fillings = fillings_of(flow, routine, speech, most);
    for (const std::string& speaker : possible_speakers(flow, {&routine, &say.value})) {
        if (fillings.empty()) lines.push_back({speaker, &routine, &speech, open.values, true, starts_passage});
        for (const List& values : fillings)
            lines.push_back({speaker, &routine, &speech, values, false, starts_passage});
    }
}

// The engine gives a hero one line of its own, unless the game has `on unreachable`.
void add_built_in_reply(const ValueFlow& flow, std::vector<ScriptLine>& lines) {
    if (flow.content.event(ObjectId::game, "unreachable") != RoutineId::none) return;
    static const Routine routine{.name = "when the player cannot get to something",
                                 .source = std::make_shared<const Source>("(built in)", "")};
    static const Speech speech{.wording = unreachable_reply, .voice = ""};
    for (const ObjectId hero : flow.heroes()) {
        lines.push_back({.speaker = flow.content[hero].id,
                         .routine = &routine,
                         .speech = &speech,
                         .starts_passage = true,
                         .is_built_in = true});
    }
}

}  // namespace

std::vector<ScriptLine> script_lines(const ValueFlow& flow) {
    std::vector<ScriptLine> lines;
    for (const Routine& routine : flow.content.routines) {
        bool starts_passage = true;
        for (const Instruction& instruction : routine.code) {
            using enum Instruction::Op;
            if (instruction.op == jump || instruction.op == block_end || instruction.op == return_)
                starts_passage = true;
            if (instruction.speech)
                add_script_lines(flow, routine, instruction, std::exchange(starts_passage, false), lines);
        }
    }
    const auto key = [](const ScriptLine& line) {
        return std::tie(line.routine->source->path(), line.speech->offset, line.speaker);
    };
    const auto values_first = [](const List& a, const List& b) {
        return std::ranges::lexicographical_compare(a, b, ValueOrder());
    };
    std::ranges::stable_sort(lines, [&](const ScriptLine& a, const ScriptLine& b) {
        return key(a) != key(b) ? key(a) < key(b) : values_first(a.values, b.values);
    });
    const auto same = [&](const ScriptLine& a, const ScriptLine& b) {
        return key(a) == key(b) && a.values == b.values;
    };
    lines.erase(std::unique(lines.begin(), lines.end(), same), lines.end());
    add_built_in_reply(flow, lines);
    return lines;
}

std::vector<std::string> voice_clips_in(const Content& content) {
    std::set<std::string, std::less<>> named;
    for (const Routine& routine : content.routines) {
        for (const Instruction& instruction : routine.code) {
            const std::string own = instruction.speech ? instruction.speech->voice.text() : "";
            if (!own.empty() && content.files->has_asset(own)) named.insert(tidy_path(own));
        }
    }
    std::vector<std::string> clips;
    for (const std::string& full : content.files->list("assets/")) {
        std::string path = full.substr(full.find('/') + 1);
        if (named.contains(path) || named.contains(split_language(path).original) ||
            (read_clip_name(path) && media_form(path) == Type::Form::sound))
            clips.push_back(std::move(path));
    }
    return clips;
}

}  // namespace dogear
