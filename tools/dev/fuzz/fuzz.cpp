// libFuzzer's entry for every reader that this project wrote. DOGEAR_FUZZ names the reader; tools/dev/fuzz/run drives
// it. The input stands in for one file of a small game. Whatever is accepted is then played, saved and loaded.
#include <cstdlib>

#include "content/media/subtitles.hpp"
#include "content/text/catalogue.hpp"
#include "content/voices/mouth_cues.hpp"
#include "media/pictures/image.hpp"
#include "media/pictures/picture_checks.hpp"
#include "media/sound/sound_decoder.hpp"
#include "media/video/video_decoder.hpp"
#include "session/open_game.hpp"
#include "testing/play_runner.hpp"
#include "testing/save_and_skip_checks.hpp"

namespace dogear {
namespace {

class Fuzzer {
public:
    Fuzzer() {
        const Layer layer = open_layer(DOGEAR_FUZZ_GAME);
        for (const auto& file : layer.sizes) game_[file.first] = layer.fetch(file.first);
        content_ = load_content(files_with("unused", ""), commands()).content;
    }

    void run(std::string_view reader, const std::string& bytes) {
        if (reader == "scripts") return play_with("game/rooms/hall.script", bytes);
        if (reader == "content")
            return play_with(bytes.find("\"id\"") == std::string::npos ? "game/rooms/hall.json" : "game/game.json",
                             bytes);
        if (reader == "plays") return play(content_, bytes, std::make_shared<MemoryDisk>());
        if (reader == "saves") return load(bytes);
        if (reader == "catalogues") return translate(bytes);
        if (reader == "cues") return read_cues(bytes);
        if (reader == "sheets") return animate(bytes);
        if (reader == "sounds") return listen(bytes);
        if (reader == "pictures") return decode_picture(bytes);
        if (reader == "videos") return watch(bytes);
        if (reader == "subtitles") return read_subtitles(bytes);
        std::abort();
    }

private:
    std::shared_ptr<const GameFiles> files_with(const std::string& path, const std::string& bytes) const {
        FilesInMemory files = game_;
        files[path] = bytes;
        return std::make_shared<const GameFiles>(std::vector{layer_in_memory(std::move(files))});
    }

    static void play(const std::shared_ptr<const Content>& content, const std::string& steps,
                     std::shared_ptr<Disk> disk) {
        // The engine detects endless loops, but too slowly for fuzzing, so each run has a small budget of its own.
        struct BudgetExceeded {};
        int work = 0;
        const auto cut_short = [&](Session& session) {
            const auto count = [&] {
                if (++work > 1500) throw BudgetExceeded{};
            };
            session.context().on_instruction = [count](const Routine& /*routine*/, std::uint32_t /*at*/) { count(); };
            session.after_each_step = count;
        };
        PlayRunner runner(content, {.disk = std::move(disk), .on_launch = cut_short});
        try {
            runner.run(Source("fuzz.play", steps));
            if (!runner.result.passed || !runner.session().playing() || !content->save_hooks.empty() ||
                !content->load_hooks.empty())
                return;
            runner.session().context().on_instruction = nullptr;
            save_and_reload(runner.session());  // an Error thrown here is a bug that the fuzzer has found
        } catch (const BudgetExceeded&) {
        }
    }

    void play_with(const std::string& path, const std::string& bytes) const {
        const LoadResult loaded = load_content(files_with(path, bytes), commands());
        if (has_errors(loaded.diagnostics)) return;
        for (const char* steps :
             {"start click lamp\ntick 100", "start click door\ntick 200\nskip\nstart walk 60 350\ntick 30"}) {
            play(loaded.content, steps, std::make_shared<MemoryDisk>());
        }
    }

    void load(const std::string& bytes) const {
        const auto disk = std::make_shared<MemoryDisk>();
        const bool is_profile = bytes.find("\"profile\"") != std::string::npos;
        disk->create(is_profile ? "profile.json" : "save_1.json", bytes);
        play(content_, is_profile ? "do profile.wins += 1" : "load 1\ntick 90", disk);
    }

    void translate(const std::string& bytes) const {
        const auto files = files_with("game/languages/xx.po", bytes);
        Diagnostics errors;
        languages_in(*files);
        Catalogue(*files, "xx", errors).line("Two, {who.name}.", {"ada"}, "ada");
    }

    void animate(const std::string& bytes) const {
        Diagnostics errors;
        collect_errors(errors, [&] {
            for (const auto& entry :
                 read_sheet(Source("sheet.json", bytes), "sheet.json", *content_->files).animations) {
                for (const double ms : {0.0, 99.5, entry.second.once_ms, 1e12}) entry.second.frame_at(ms);
            }
        });
    }

    static void read_cues(const std::string& bytes) {
        Diagnostics errors;
        collect_errors(errors, [&] { mouth_at(read_mouth_cues(Source("cues.tsv", bytes)), 0.5); });
    }

    static void listen(const std::string& bytes) {
        try {
            const auto decoder = open_sound(bytes);
            const SoundInfo& info = decoder->info();
            std::vector<float> samples(std::size_t{3000} * info.format.channels);
            for (const SoundFrames frame : {SoundFrames{0}, info.loop.end - 1, info.length / 2, info.loop.start}) {
                decoder->seek(frame);
                decoder->read(samples);
            }
        } catch (const Error&) {
        }
    }

    static void watch(const std::string& bytes) {
        try {
            VideoDecoder video(bytes);
            for (const double share : {0.5, 1.0, 0.0}) {
                while (!video.step_toward(video.frame_at(share * video.info().seconds))) continue;
                video.image();
            }
        } catch (const Error&) {
        }
    }

    void read_subtitles(const std::string& bytes) const {
        Diagnostics errors;
        load_subtitles(*files_with("assets/film.srt", bytes), "film.ogv", errors);
    }

    // `check` and play must reach the same verdict.
    static void decode_picture(const std::string& bytes) {
        const auto size_by = [](const auto& measure) {
            try {
                return measure();
            } catch (const Error&) {
                return Point{};
            }
        };
        const Point stated = size_by([&] { return checked_header_size(bytes); });
        if (stated.x * stated.y > 1e6) return;  // too slow
        const Point played = size_by([&] {
            const Image image = decode_image(bytes);
            return Point{static_cast<double>(image.width), static_cast<double>(image.height)};
        });
        if (played != size_by([&] { return check_picture(bytes).size; })) std::abort();
    }

    FilesInMemory game_;
    std::shared_ptr<const Content> content_;
};

}  // namespace
}  // namespace dogear

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static dogear::Fuzzer fuzzer;
    static const char* const reader = std::getenv("DOGEAR_FUZZ");
    fuzzer.run(reader != nullptr ? reader : "scripts", std::string(data, size));
    return 0;
}
