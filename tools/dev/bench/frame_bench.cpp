// dogear_frame_bench [GAME [CHANGES]]: times frames and room changes, and watches memory. It prints one line of JSON.
// It needs no display: a frame is timed from the tick to finished pixels.
#include <sys/resource.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "crowd.hpp"
#include "render/canvas.hpp"
#include "session/open_game.hpp"
#include "shell/shell.hpp"
#include "shell/window.hpp"

namespace dogear {
namespace {

// Runs a game and paints its frames into memory, as a window would.
class HeadlessWindow {
public:
    // With a folder of saves, it also saves in the background and loads pictures gradually, as a window does.
    explicit HeadlessWindow(const LoadResult& loaded, const std::string& saves = "")
        : session(playable(loaded), {.disk = saves.empty() ? std::make_shared<MemoryDisk>() : folder_disk(saves),
                                     .thumbnail = [this](const State& state) { return shell_.thumbnail(state); }}),
          size_(session.content().default_value(ObjectId::game, Key::resolution).point()),
          canvas_(static_cast<int>(size_.x), static_cast<int>(size_.y)),
          shell_(session, {.loads_gradually = !saves.empty()}) {
        shell_.resize(canvas_.image().width, canvas_.image().height);
        shell_.new_game();
    }

    // Runs `work`, paints the next frame, and returns the milliseconds that both took.
    double frame_after(const std::function<void()>& work) {
        const auto began = std::chrono::steady_clock::now();
        work();
        shell_.pass_time(1.0 / ticks_per_second);
        DrawList frame = shell_.frame();
        if (!shell_.loading()) canvas_.show(std::move(frame));
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
    }

    shell::Shell& shell() { return shell_; }

    Session session;

private:
    static std::shared_ptr<const Content> playable(const LoadResult& loaded) {
        if (!has_errors(loaded.diagnostics)) return loaded.content;
        print_diagnostics(loaded.diagnostics);
        fail("the game has errors");
    }

    Point size_;
    Canvas canvas_;
    shell::Shell shell_;
};

double rounded(double number) { return std::round(number * 100) / 100; }

nlohmann::json percentiles(std::vector<double> times) {
    std::ranges::sort(times);
    return {{"median", rounded(times[times.size() / 2])},
            {"p99", rounded(times[times.size() * 99 / 100])},
            {"worst", rounded(times.back())}};
}

double peak_mebibytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return rounded(static_cast<double>(usage.ru_maxrss) / 1024);
}

Input go_to(const Content& content, ObjectId room) {
    return input::Run{
        compile_statement(content, std::make_shared<const Source>("bench", "goto(" + content.path(room) + ")"))};
}

// Visits every room in turn, with an autosave at each, and loads a save after each visit.
void measure_room_changes(const std::string& game, int changes, nlohmann::json& report) {
    HeadlessWindow window(open_game(game));
    Session& session = window.session;
    const Content& content = session.content();
    session.finish();
    session.save("1");
    const State start = session.state();
    std::vector<double> entries;
    std::vector<double> loads;
    const std::vector<ObjectId>& rooms = content.all(Kind::room);
    for (int change = 0; change < changes; change += 2) {
        const ObjectId room = rooms[static_cast<std::size_t>(change / 2 + 1) % rooms.size()];
        session.replace_state(start);
        session.send(go_to(content, room));
        // The time includes the autosave, which a window does on another thread, but not the transition's frames.
        entries.push_back(window.frame_after([&] {
            session.run_while([&] { return session.world().room() != room && !waits_for_player(session.world()); });
        }));
        loads.push_back(window.frame_after([&] { session.load("1"); }));
        if (change <= changes / 10) report["peak_mib_after_a_tenth"] = peak_mebibytes();
    }
    report["room_change_ms"] = percentiles(entries);
    report["load_ms"] = percentiles(loads);
    report["changes"] = changes;
    report["peak_mib_at_the_end"] = peak_mebibytes();
}

// Times every frame of thirty room changes, with their transitions.
nlohmann::json frames_of_room_changes(const std::string& game) {
    const TemporaryFolder saves;
    HeadlessWindow window(open_game(game), saves.path());
    Session& session = window.session;
    const Content& content = session.content();
    session.finish();
    const State start = session.state();
    const std::vector<ObjectId>& rooms = content.all(Kind::room);
    std::vector<double> times;
    for (std::size_t change = 1; change <= 30; ++change) {
        session.replace_state(start);
        session.send(go_to(content, rooms[change % rooms.size()]));
        for (int frame = 0; frame < 60; ++frame) times.push_back(window.frame_after([] {}));
    }
    return percentiles(times);
}

nlohmann::json crowded_frames() {
    HeadlessWindow window(
        load_content(std::make_shared<const GameFiles>(std::vector{layer_in_memory(crowded_game())}), commands()));
    window.frame_after([] {});
    std::vector<double> times(1200);
    for (double& time : times) time = window.frame_after([] {});
    if (window.session.state().walks.size() < 15) fail("the crowd has stopped walking");
    return percentiles(times);
}

// A notch of the wheel on every frame, in a list that fills most of the screen. Every row in view is drawn again.
nlohmann::json frames_of_a_long_list() {
    const FilesInMemory files{
        {"game/game.json", R"({"id": "list", "resolution": [1920, 1080], "start_room": "hall"})"},
        {"game/game.script", "on new_game:\n    call_screen(ledger)\n"},
        {"game/rooms/hall.json", "{}"},
        {"game/screens/ledger.json",
         R"json({"width": "60%", "controls": {"rows": {"type": "list", "each": "range(10000)", "controls": {
            "name": {"type": "label", "text": "Parcel {value}, for [b]house {value % 97}[/b]", "width": "fill"},
            "weight": {"type": "label", "text": "{format_number(value * 0.37, 1)} kg"}}}}})json"},
        {"game/screens/ledger.script", "on click rows:\n    close_screen(value)\n"}};
    HeadlessWindow window(
        load_content(std::make_shared<const GameFiles>(std::vector{layer_in_memory(files)}), commands()));
    window.shell().point_at({960, 540});
    window.frame_after([] {});
    std::vector<double> times(1200);
    for (double& time : times) time = window.frame_after([&] { window.shell().press({shell::Button::scroll_down}); });
    if (window.shell().layers.pointed_control().entries.at(0) < times.size()) fail("the list has not scrolled");
    return percentiles(times);
}

}  // namespace
}  // namespace dogear

int main(int argc, char** argv) {
    try {
        nlohmann::json report;
        dogear::measure_room_changes(argc > 1 ? argv[1] : DOGEAR_CHECKOUT,
                                     argc > 2 ? std::max(2, std::stoi(argv[2])) : 10'000, report);
        report["frame_at_room_change_ms"] = dogear::frames_of_room_changes(argc > 1 ? argv[1] : DOGEAR_CHECKOUT);
        report["frame_1080p_ms"] = dogear::crowded_frames();
        report["frame_of_a_long_list_ms"] = dogear::frames_of_a_long_list();
        return std::puts(report.dump().c_str()) < 0 ? 1 : 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "dogear_frame_bench: error: %s\n", error.what());
        return 1;
    }
}
