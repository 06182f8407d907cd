// Reports a file that is played as a video but is none, and subtitles that are broken, late or without a video.
#include <algorithm>
#include "content/media/subtitles.hpp"

#include "check/check_context.hpp"

namespace dogear {
namespace {

void check_subtitles(CheckContext& context) {
    const GameFiles& files = *context.content.files;
    const std::vector<std::string> paths = files.list("assets/");
    std::set<std::string> used;
    for (const std::string& full : paths) {
        if (!is_video_path(full)) continue;
        const std::string video = full.substr(full.find('/') + 1);
        used.insert("assets/" + subtitles_path(files, video));
        const Subtitles subtitles = load_subtitles(files, video, context.diagnostics);
        const double seconds = subtitles.cues.empty() ? 0 : files.sound_milliseconds(video) / 1000.0;
        const auto late =
            std::ranges::find_if(subtitles.cues, [&](const Subtitle& cue) { return cue.begins >= seconds; });
        if (seconds > 0 && late != subtitles.cues.end()) {
            context.warn({subtitles.source.get(), late->offset},
                         fmt::format("this subtitle is never shown: '{}' ends after {} seconds", video, seconds));
        }
    }
    for (const std::string& full : paths) {
        if (!is_subtitles_path(full) || used.contains(full)) continue;
        context.diagnostics.emplace_back(files.holder(full)->prefix + full,
                                         "no video uses these subtitles; a video takes the one .srt or .vtt file of "
                                         "its own name, and game/languages/ translates it",
                                         Severity::warning);
    }
}

}  // namespace

void check_videos(CheckContext& context) {
    for (const Site& site : context.flow.arguments([](const Parameter& one) { return one.name == "video"; })) {
        for (const Value& path : context.flow.of(site).known) {
            if (!path.is(Value::Type::text)) continue;
            try {
                require_video_path(path.text());
            } catch (const Error& error) {
                context.error(site.routine->where(site.expr->offset), error.what());
            }
        }
    }
    check_subtitles(context);
}

}  // namespace dogear
