#include "content/voices/voice_clips.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "content/media/media_checks.hpp"
#include "content/text/language_assets.hpp"

namespace dogear {
namespace {

constexpr std::size_t clip_key_digits = 10;
constexpr std::size_t clip_mark_digits = 4;

// Recordings are named by these, so they must never change.
std::string hash_digits(const std::string& words, std::size_t digits) {
    return fmt::format("{:016x}", stable_hash(words)).substr(0, digits);
}

// Removes the separator and that many hexadecimal digits from the end of a name, and returns the digits, or "".
std::string take_hash(std::string& name, char separator, std::size_t digits) {
    const std::size_t start = name.find_last_not_of("0123456789abcdef") + 1;
    if (name.size() - start != digits || start == 0 || name[start - 1] != separator) return "";
    std::string hash = name.substr(start);
    name.resize(start - 1);
    return hash;
}

std::string takes_key(std::string_view language, std::string_view speaker, std::string_view key) {
    return fmt::format("{}/{}/{}", language, lower_case(speaker), key);
}

}  // namespace

std::string_view speaker_id(const Content& content, ObjectId speaker) {
    return speaker == ObjectId::none ? narrator_id : std::string_view(content[speaker].id);
}

std::optional<ClipName> read_clip_name(std::string_view path) {
    const LanguageAsset asset = split_language(path);
    if (!asset.original.starts_with("voices/")) return std::nullopt;
    const std::vector<std::string_view> parts = split(asset.original, '/');
    if (parts.size() != 3) return std::nullopt;
    ClipName name{std::string(asset.language), lower_case(parts[1]),
                  lower_case(parts[2].substr(0, parts[2].rfind('.')))};
    name.mark = take_hash(name.words, '-', clip_mark_digits);
    name.key = take_hash(name.words, '_', clip_key_digits);
    return name.key.empty() ? std::nullopt : std::optional(std::move(name));
}

LineToVoice LineToVoice::with_open_blanks() const {
    return {speaker, wording, List(placeholders_in(wording).size(), Value("{}")), own_clip};
}

std::string LineToVoice::words(const Catalogue& language) const {
    std::string said;
    for (const TextRun& run : language.line(wording, values, speaker == narrator_id ? "" : speaker)) {
        for (const char c : run.text) {
            const bool is_space = c == ' ' || c == '\n' || c == '\t';
            if (!is_space || !said.ends_with(' ')) said += is_space ? ' ' : c;
        }
    }
    return to_nfc(std::string(trim_spaces(said)));
}

bool LineToVoice::has_words() const { return !words_in(words()).empty(); }

std::string LineToVoice::key() const { return hash_digits(words(), clip_key_digits); }

std::string LineToVoice::mark(const Catalogue& language) const {
    return hash_digits(words(language), clip_mark_digits);
}

VoiceClips::VoiceClips(std::shared_ptr<const GameFiles> files) : files_(std::move(files)) {
    constexpr std::string_view assets = "assets/";
    for (const Layer& layer : files_->layers()) {
        for (auto file = layer.sizes.lower_bound(assets); file != layer.sizes.end() && file->first.starts_with(assets);
             ++file) {
            const std::string_view path = std::string_view(file->first).substr(assets.size());
            if (path.starts_with(language_assets_folder)) languages_.emplace(split_language(path).language);
            const std::optional<ClipName> name = read_clip_name(path);
            if (!name || media_form(path) != Type::Form::sound) continue;
            stems_.emplace(path.substr(0, path.rfind('.')));
            std::vector<Take>& rivals = takes_[takes_key(name->language, name->speaker, name->key)];
            if (!rivals.empty() && rivals[0].layer != &layer) rivals.clear();  // a mod has recorded the line again
            // A WAV beside another format is most likely the master that it was made from.
            const bool is_wav = lower_case(path).ends_with(".wav");
            rivals.insert(is_wav ? rivals.end() : rivals.begin(), {std::string(path), name->mark, &layer});
        }
    }
}

std::span<const VoiceClips::Take> VoiceClips::takes(const LineToVoice& line, std::string_view code) const {
    if (takes_.empty() || !line.has_words()) return {};
    const auto found = takes_.find(takes_key(code, line.speaker, line.key()));
    return found == takes_.end() ? std::span<const Take>() : found->second;
}

std::string VoiceClips::find_exactly(const LineToVoice& line, std::string_view code, const Catalogue& language) const {
    if (!line.own_clip.empty()) {
        const std::string path = path_in_language(line.own_clip, code);
        return files_->has_asset(path) ? tidy_path(path) : "";
    }
    const std::span<const Take> rivals = takes(line, code);
    if (rivals.empty()) return "";
    const auto current = std::ranges::find(rivals, line.mark(language), &Take::mark);
    return (current != rivals.end() ? *current : rivals[0]).path;
}

std::string VoiceClips::find(const LineToVoice& line, std::string_view code, const Catalogue& language) const {
    // One that is missing is still asked for, so that it is reported.
    if (!line.own_clip.empty()) return asset_in_language(*files_, std::string(line.own_clip), code);
    for (const std::string_view tried : {code, std::string_view()}) {
        for (const LineToVoice& form : {line, line.with_open_blanks()}) {
            if (std::string path = find_exactly(form, tried, language); !path.empty()) return path;
        }
    }
    return "";
}

std::uint32_t VoiceClips::longest_milliseconds(const LineToVoice& line) const {
    if (takes_.empty() && line.own_clip.empty()) return 0;
    std::uint32_t longest = 0;
    const auto measure = [&](const std::string& path) {
        longest = std::max(longest, files_->sound_milliseconds(path));
    };
    for (const std::string& code : languages_) {
        if (!line.own_clip.empty()) {
            measure(asset_in_language(*files_, std::string(line.own_clip), code));
            continue;
        }
        const std::span<const Take> exact = takes(line, code);
        for (const Take& take : exact.empty() ? takes(line.with_open_blanks(), code) : exact) measure(take.path);
    }
    return longest;
}

bool VoiceClips::lies_beside_clip(std::string_view path) const {
    return stems_.contains(path.substr(0, path.rfind('.')));
}

}  // namespace dogear
