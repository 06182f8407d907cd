#include "shell/sound/lip_sync.hpp"

#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace dogear::shell {
namespace {

constexpr int loudness_slices_a_second = 15;

Mouth mouth_of_letter(char letter) {
    constexpr std::pair<std::string_view, Mouth> groups[] = {{"mbp", Mouth::a}, {"eiy", Mouth::c}, {"a", Mouth::d},
                                                             {"o", Mouth::e},   {"uwq", Mouth::f}, {"fv", Mouth::g},
                                                             {"l", Mouth::h}};
    for (const auto& group : groups) {
        if (group.first.find(letter) != std::string_view::npos) return group.second;
    }
    return Mouth::b;
}

void add_mouths_of_word(std::string_view word, std::vector<Mouth>& mouths) {
    std::optional<bool> in_vowels;
    for (std::size_t i = 0; i < word.size(); ++i) {
        const auto byte = static_cast<unsigned char>(word[i]);
        if (byte >= 'a' && byte <= 'z') {
            const bool is_vowel = contains_text("aeiouy", word.substr(i, 1));
            if (std::exchange(in_vowels, is_vowel) != is_vowel) mouths.push_back(mouth_of_letter(word[i]));
        } else if (i + 1 == word.size() || (static_cast<unsigned char>(word[i + 1]) & 0xC0U) != 0x80) {
            // The last byte of a character. The mouth opens and nearly closes by turns.
            constexpr std::array open{Mouth::c, Mouth::d, Mouth::e};
            const bool opens = mouths.empty() || mouths.back() == Mouth::b || mouths.back() == Mouth::x;
            mouths.push_back(opens ? open.at(byte % open.size()) : Mouth::b);
            in_vowels.reset();
        }
    }
}

bool is_pause(std::string_view between_words) {
    // A full stop with no space after it is part of a number or an abbreviation.
    const bool latin = between_words.size() > 1 && between_words.find_first_of(".,;:!?") != std::string_view::npos;
    const auto has = [&](const char* mark) { return contains_text(between_words, mark); };
    return latin || std::ranges::any_of(std::array{"—", "。", "、", "،", "؟", "।"}, has);
}

}  // namespace

LoudnessMeter::LoudnessMeter(std::string file) {
    const auto bytes = std::make_shared<const std::string>(std::move(file));
    decoder_ = open_sound(*bytes);
    decoder_->hold(bytes);
}

void LoudnessMeter::measure_up_to(std::size_t slice) {
    const SoundFormat format = decoder_->info().format;
    std::vector<float> samples;
    while (!ended_ && slices_.size() <= slice) {
        const SoundFrames end = static_cast<SoundFrames>(slices_.size() + 1) * format.rate / loudness_slices_a_second;
        samples.resize(static_cast<std::size_t>((end - decoder_->position()) * format.channels));
        const std::size_t count = decoder_->read(samples);
        ended_ = count < samples.size();
        if (count == 0) break;
        float squares = 0;
        for (const float sample : std::span(samples).first(count)) squares += sample * sample;
        const float level = std::isfinite(squares) ? std::sqrt(squares / static_cast<float>(count)) : 0;
        slices_.push_back({level, std::max(level, slices_.empty() ? 0 : slices_.back().loudest)});
    }
}

Mouth LoudnessMeter::mouth_at(double seconds) {
    if (seconds >= decoder_->info().seconds()) return Mouth::done;
    // Looking ahead keeps the breath before the first word from counting as loud.
    constexpr std::size_t ahead = loudness_slices_a_second;
    const auto now = static_cast<std::size_t>(std::max(seconds, 0.0) * loudness_slices_a_second + 1e-6);
    measure_up_to(now + ahead);
    if (now >= slices_.size()) return Mouth::done;
    const float loudest = slices_[std::min(now + ahead, slices_.size() - 1)].loudest;
    constexpr float hiss = 0.003F;
    const auto is_silent = [&](std::size_t slice) {
        return slice >= slices_.size() || slices_[slice].level < std::max(hiss, loudest / 10);
    };
    // A single silent slice is a consonant such as P, and not a pause.
    if (is_silent(now)) return now == 0 || is_silent(now - 1) || is_silent(now + 1) ? Mouth::x : Mouth::a;
    const float share = slices_[now].level / loudest;
    return share < 0.35F ? Mouth::b : share < 0.7F ? Mouth::c : Mouth::d;
}

std::vector<Mouth> mouths_of_text(std::string_view text) {
    constexpr std::size_t shapes_in_a_pause = 3;
    const std::string plain = loose_key(text);
    std::vector<Mouth> mouths;
    const char* last_end = nullptr;
    for (const std::string_view word : words_in(plain)) {
        if (last_end != nullptr && is_pause({last_end, word.data()}))
            mouths.insert(mouths.end(), shapes_in_a_pause, Mouth::x);
        add_mouths_of_word(word, mouths);
        last_end = word.data() + word.size();
    }
    // The shapes repeat if the line outlasts them, and a word of one sound must not hang open.
    if (mouths.size() < 2) mouths.push_back(mouths.empty() ? Mouth::x : Mouth::a);
    return mouths;
}

std::vector<Mouth> mouths_of_line(std::span<const TextRun> line) {
    std::vector<Mouth> mouths;
    std::string phrase;
    const auto say_phrase = [&] {
        std::ranges::copy(mouths_of_text(std::exchange(phrase, "")), std::back_inserter(mouths));
    };
    for (const TextRun& run : line) {
        if (run.pause > 0) {
            say_phrase();
            mouths.insert(mouths.end(), static_cast<std::size_t>(run.pause * ticks_per_second / ticks_per_text_mouth),
                          Mouth::x);
        }
        phrase += run.text;
    }
    say_phrase();
    return mouths;
}

}  // namespace dogear::shell
