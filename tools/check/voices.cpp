// Reports voice clips that are missing, out of date, orphaned or broken, and faults in their cue files. It is quiet
// about a game, or a language, that has no voices.
#include "analysis/recordings.hpp"
#include "base/text.hpp"
#include "check/check_context.hpp"
#include "check/in_parallel.hpp"
#include "content/media/media_checks.hpp"
#include "content/text/language_assets.hpp"
#include "content/voices/mouth_cues.hpp"

namespace dogear {
namespace {

class VoiceCheck {
public:
    VoiceCheck(CheckContext& context, std::set<std::string>& used)
        : context_(context), content_(context.content), used_(used), clips_(voice_clips_in(content_)) {
        for (const Value& id : content_.default_value(ObjectId::game, Key::voiced).list()) voiced_.insert(id.text());
        for (const std::string& clip : clips_) {
            if (!used.contains(clip)) found_by_name_.push_back(clip);
        }
    }

    void run() {
        check_files();
        if (found_by_name_.empty() && voiced_.empty()) return;
        // Lines in a script that has errors may not have been read.
        if (!has_errors(context_.diagnostics)) compare_with_lines();
        used_.insert(clips_.begin(), clips_.end());
    }

private:
    void check_files() {
        std::vector<std::string> errors(found_by_name_.size());
        in_parallel(errors.size(), [&](std::size_t i) {
            Diagnostics found;
            collect_errors(found,
                           [&] { at({}, [&] { require_sound(content_.files->read_asset(found_by_name_[i])); }); });
            if (!found.empty()) errors[i] = found[0].message;
        });
        for (std::size_t i = 0; i < errors.size(); ++i) {
            if (!errors[i].empty())
                context_.report_asset(found_by_name_[i], "this cannot be used: " + errors[i],
                                      Severity::recoverable_error);
        }
        for (const std::string& clip : clips_) check_cues(clip);
        for (const std::string& full : content_.files->list("assets/")) {
            const std::string path = full.substr(full.find('/') + 1);
            if (!is_cue_file_name(path) || !read_clip_name(path) || content_.sheet(path) != nullptr) continue;
            if (used_.insert(path).second && !content_.voices->lies_beside_clip(path) &&
                context_.may_report_unused(path))
                context_.report_asset(path, "there is no voice clip of this name for these cues", Severity::warning);
        }
    }

    void check_cues(const std::string& clip) {
        const std::string path = cue_file_of(content_, clip);
        if (path.empty() || !used_.insert(path).second) return;
        std::vector<MouthCue> cues;
        try {
            cues = read_mouth_cues(*content_.files->holder("assets/" + path)->source("assets/" + path));
        } catch (const LocatedError& error) {
            context_.diagnostics.emplace_back(error.diagnostic).severity = Severity::recoverable_error;
        }
        if (cues.empty()) return;
        constexpr double tolerance_seconds = 0.3;
        const double length = content_.files->sound_milliseconds(clip) / 1000.0;
        if (length == 0 || std::abs(cues.back().seconds - length) <= tolerance_seconds) return;
        context_.report_asset(path,
                              fmt::format("these cues last {:.2f} seconds and their clip {:.2f}, so they may be from "
                                          "another recording; run Rhubarb again",
                                          cues.back().seconds, length),
                              Severity::warning);
    }

    void compare_with_lines() {
        const std::vector<ScriptLine> lines = script_lines(context_.flow);
        check_voiced_list(lines);
        std::set<std::string> codes{""};
        for (const Language& language : languages_in(*content_.files)) codes.insert(language.code);
        std::map<std::string, std::vector<std::string>> by_language;
        if (!voiced_.empty()) by_language[""];
        for (const std::string& clip : found_by_name_)
            by_language[std::string(split_language(clip).language)].push_back(clip);
        for (const auto& [code, clips] : by_language) {
            if (!codes.contains(code)) {
                context_.report_asset(
                    clips[0],
                    fmt::format("no clip in this language is played, because there is no game/languages/{}.po", code),
                    Severity::warning);
                continue;
            }
            Diagnostics reported_elsewhere;
            const Catalogue language =
                code.empty() ? Catalogue() : Catalogue(*content_.files, code, reported_elsewhere);
            const Recordings recordings = compare_recordings(content_, lines, clips, code, language);
            const bool uses_names = code.empty() || std::ranges::any_of(clips, [](const std::string& clip) {
                                        return read_clip_name(clip).has_value();
                                    });
            report_missing(recordings, code, language, uses_names);
            for (const Recording& recording : recordings.wanted) report_if_out_of_date(recording);
            for (const Recordings::Spare& spare : recordings.spare) report_spare(spare);
        }
    }

    void check_voiced_list(const std::vector<ScriptLine>& lines) {
        std::set<std::string_view> speakers{narrator_id};
        for (const ScriptLine& line : lines) speakers.insert(line.speaker);
        for (const ObjectId id : content_.all(Kind::character)) speakers.insert(content_[id].id);
        const std::vector<std::string_view> known(speakers.begin(), speakers.end());
        for (const std::string& id : voiced_) {
            if (!speakers.contains(id))
                context_.warn(context_.where(ObjectId::game, {"voiced"}), fmt::format("no speaker named '{}'", id))
                    .suggest(closest_name(id, known));
        }
    }

    // `uses_names` is false for a language that has dubbed only clips which lines name for themselves.
    void report_missing(const Recordings& recordings, const std::string& code, const Catalogue& language,
                        bool uses_names) {
        std::map<std::string, std::vector<const ScriptLine*>> missing;
        std::map<const ScriptLine*, std::string_view> paths;
        std::set<std::string> begun;
        for (const Recording& recording : recordings.wanted) {
            const ScriptLine& line = *recording.lines[0];
            const LineToVoice voiced = line.to_voice();
            if (recording.status != Recording::Status::missing) begun.insert(line.speaker);
            if (line.is_built_in) continue;  // most games never give cause to say it
            // A clip that its line names may be a sigh, which needs no dubbing. If it is missing, that is an error
            // already.
            const bool expected = voiced.own_clip.empty() ? uses_names : voiced.words(language) != voiced.words();
            if (recording.status != Recording::Status::missing || !expected) continue;
            if (voiced_.empty() || voiced_.contains(line.speaker)) missing[line.speaker].push_back(&line);
            paths[&line] = recording.wanted;
        }
        const std::string in_language = code.empty() ? "" : " in " + code;
        const std::string how_to_list =
            fmt::format("`dogear voices --missing --out DIR{}` lists them", code.empty() ? "" : " --language " + code);
        for (const auto& [speaker, lines] : missing) {
            if (!begun.contains(speaker) && lines.size() > 1) {
                // A mod that voices its own characters need not voice the game's.
                if (content_.files->layers().size() == 1 || lines[0]->routine->layer > 0)
                    context_.warn(lines[0]->where(), fmt::format("none of the {} lines of {} has a voice clip{}; {}",
                                                                 lines.size(), speaker, in_language, how_to_list));
                continue;
            }
            constexpr std::size_t most_listed = 20;
            for (const ScriptLine* line : std::span(lines).first(std::min(lines.size(), most_listed)))
                context_.warn(line->where(), fmt::format("this line has no voice clip{}; record it as assets/{}",
                                                         in_language, paths[line]));
            if (lines.size() > most_listed)
                context_.warn(lines[most_listed]->where(),
                              fmt::format("{} more of the lines of {} have no voice clip{}; {}",
                                          lines.size() - most_listed, speaker, in_language, how_to_list));
        }
    }

    void report_if_out_of_date(const Recording& recording) {
        if (recording.status != Recording::Status::out_of_date) return;
        const ScriptLine& line = *recording.lines[0];
        const bool only_translation =
            read_clip_name(recording.found)->words == read_clip_name(recording.wanted)->words &&
            read_clip_name(recording.found)->key == read_clip_name(recording.wanted)->key;
        const std::string& wanted = recording.wanted;
        const std::size_t name = wanted.rfind('/') + 1;
        const std::string renamed =
            wanted.substr(name, wanted.rfind('.') - name) + recording.found.substr(recording.found.rfind('.'));
        context_.warn(line.where(),
                      fmt::format("the voice clip assets/{} is out of date, because this line{} has changed; "
                                  "record it again as {}, or give it that name if it still fits",
                                  recording.found, only_translation ? "'s translation" : "", renamed));
    }

    void report_spare(const Recordings::Spare& spare) {
        if (!context_.may_report_unused(spare.path)) return;
        const std::string cause = !spare.rival.empty() ? fmt::format("assets/{} is played in its place", spare.rival)
                                  : !spare.speaker.empty() ? fmt::format("its line is said by {}", spare.speaker)
                                                           : "no line has its words";
        context_.report_asset(spare.path, "this voice clip is never played: " + cause, Severity::warning);
    }

    CheckContext& context_;
    const Content& content_;
    std::set<std::string>& used_;
    const std::vector<std::string> clips_;
    std::vector<std::string> found_by_name_;  // those that no script or data file names
    std::set<std::string> voiced_;
};

}  // namespace

void check_voices(CheckContext& context, std::set<std::string>& used) { VoiceCheck(context, used).run(); }

}  // namespace dogear
