#include "authoring/actor_scripts.hpp"

#include <filesystem>

#include "authoring/actor_lines.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "check/with_interface.hpp"

namespace dogear {
namespace {

Catalogue catalogue_for_script(const GameFiles& files, const std::string& code) {
    if (code.empty()) return {};
    const std::vector<Language> languages = languages_in(files);
    std::vector<std::string_view> codes;
    codes.reserve(languages.size());
    for (const Language& language : languages) codes.emplace_back(language.code);
    if (std::ranges::count(codes, code) == 0)
        fail("there is no game/languages/{}.po{}", code, did_you_mean(code, codes));
    Diagnostics diagnostics;
    Catalogue catalogue(files, code, diagnostics);
    print_diagnostics(diagnostics);
    return catalogue;
}

// With any open blanks shown by their names.
std::string text_for_actor(const ScriptLine& line, const Catalogue& language) {
    LineToVoice voiced = line.to_voice();
    if (!line.has_open_blanks) return voiced.words(language);
    voiced.values.clear();
    for (const std::string& blank : placeholders_in(voiced.wording)) voiced.values.emplace_back("{" + blank + "}");
    return voiced.words(language);
}

std::string name_for_actor(const Content& content, const std::string& speaker, const Catalogue& language) {
    const ObjectId id = content.find(Kind::character, speaker);
    if (id == ObjectId::none) return speaker == narrator_id ? "Narrator" : speaker;
    return language.translate_text(content.default_value(id, Key::name).text());
}

// `versions` are all those of one place in a script.
std::string note_for_actor(const ActorLine& shown, std::span<const ScriptLine> versions, bool is_translation) {
    const ScriptLine& line = *shown.line;
    std::vector<std::string> notes;
    std::set<std::string> others;
    for (const ScriptLine& version : versions) others.insert(version.speaker);
    others.erase(line.speaker);
    const auto own = std::ranges::count(versions, line.speaker, &ScriptLine::speaker);
    if (const Value& emotion = line.speech->emotion; !emotion.is_none())
        notes.push_back(fmt::format("Emotion: {}.", emotion.text()));
    if (line.has_open_blanks)
        notes.emplace_back("What is in braces changes, so leave it out or say something that always fits.");
    if (own > 1) notes.push_back(fmt::format("One of {} versions.", own));
    if (!others.empty())
        notes.push_back(fmt::format("May also be said by {}.", join(std::vector(others.begin(), others.end()), ", ")));
    if (shown.recording != nullptr && shown.recording->lines.size() > 1)
        notes.push_back(fmt::format("Heard in {} places.", shown.recording->lines.size()));
    if (is_translation && shown.text == shown.original)
        notes.emplace_back("Not translated, or the same as the original.");
    return join(notes, " ");
}

std::vector<ActorLine> actor_lines(const Content& content, std::span<const ScriptLine> lines,
                                   const Recordings& recordings, const Catalogue& language, bool is_translation) {
    std::vector<ActorLine> shown(lines.size());
    for (const Recording& recording : recordings.wanted) {
        for (const ScriptLine* line : recording.lines)
            shown[static_cast<std::size_t>(line - lines.data())].recording = &recording;
    }
    for (std::size_t first = 0, end = 0; first < lines.size(); first = end) {
        const SourceLocation where = lines[first].where();
        while (end < lines.size() && lines[end].where().source == where.source &&
               lines[end].where().offset == where.offset)
            ++end;
        for (std::size_t i = first; i < end; ++i) {
            ActorLine& one = shown[i];
            one.line = &lines[i];
            one.name = name_for_actor(content, lines[i].speaker, language);
            one.text = text_for_actor(lines[i], language);
            one.original = text_for_actor(lines[i], {});
            one.scene = lines[first].routine->name;
            one.place = fmt::format("{}:{}", where.source->path(), where.source->line_of(where.offset));
            if (first > 0 && !lines[i].starts_passage) one.cue = shown[first - 1].name + ": " + shown[first - 1].text;
            one.note = note_for_actor(one, lines.subspan(first, end - first), is_translation);
        }
    }
    return shown;
}

void require_earlier_script(const std::string& path, std::string_view mark) {
    std::error_code absent;
    if (!std::filesystem::exists(path, absent)) return;
    if (!contains_text(at(path, [&] { return read_file(path, limit::asset_file); }), mark))
        throw LocatedError(Diagnostic(path,
                                      "this is not a script as `dogear voices` wrote it, so nothing was overwritten; "
                                      "move it, or choose another folder"));
}

}  // namespace

std::vector<ActorScript> actor_scripts(const Content& game, const ScriptOptions& options) {
    const LoadResult whole = with_own_interface(game);
    const Content& content = *whole.content;
    const Catalogue language = catalogue_for_script(*content.files, options.language);
    const State start = new_state(content, 0);
    const std::vector<ScriptLine> lines = script_lines(ValueFlow(content, start));
    const Recordings recordings =
        compare_recordings(content, lines, voice_clips_in(content), options.language, language);
    const std::vector<ActorLine> shown = actor_lines(content, lines, recordings, language, !options.language.empty());

    std::map<std::string, ActorScript> by_speaker;
    for (const Recording& recording : recordings.wanted) {
        ActorScript& script = by_speaker[recording.lines[0]->speaker];
        ++script.lines;
        if (recording.status == Recording::Status::missing) ++script.missing;
        if (recording.status == Recording::Status::out_of_date) ++script.out_of_date;
    }
    const std::string title = language.translate_text(content.default_value(ObjectId::game, Key::title).text());
    std::vector<ActorScript> scripts;
    for (auto& [speaker, script] : by_speaker) {
        script.speaker = speaker;
        script.csv = actor_csv(shown, speaker, options);
        script.html = actor_page(shown, speaker, options, title);
        scripts.push_back(std::move(script));
    }
    return scripts;
}

std::string recording_summary(std::span<const ActorScript> scripts) {
    if (scripts.empty()) return "Nobody speaks in this game.\n";
    std::size_t width = std::string_view("Speaker").size();
    for (const ActorScript& script : scripts) width = std::max(width, script.speaker.size());
    std::string table = fmt::format("{:{}}  Lines  Recorded  Missing  Out of date\n", "Speaker", width);
    for (const ActorScript& one : scripts) {
        table += fmt::format("{:{}}  {:5}  {:8}  {:7}  {:11}\n", one.speaker, width, one.lines,
                             one.lines - one.missing - one.out_of_date, one.missing, one.out_of_date);
    }
    return table;
}

void write_actor_scripts(std::span<const ActorScript> scripts, const std::string& folder, const std::string& language) {
    const auto path_of = [&](const ActorScript& script, const char* extension) {
        const std::string name = script.speaker + (language.empty() ? "" : "." + language) + extension;
        return (std::filesystem::path(folder) / name).string();
    };
    for (const ActorScript& script : scripts) {
        require_earlier_script(path_of(script, ".csv"), actor_csv_mark);
        require_earlier_script(path_of(script, ".html"), actor_page_mark);
    }
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) throw LocatedError(Diagnostic(folder, "this folder cannot be made: " + failure.message()));
    for (const ActorScript& script : scripts) {
        write_file(path_of(script, ".csv"), script.csv);
        write_file(path_of(script, ".html"), script.html);
    }
}

}  // namespace dogear
