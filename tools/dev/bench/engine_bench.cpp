// dogear_bench [WORLD or SCENE.json]...: times the engine's own parts. docs/performance.md explains the inputs.
#include <benchmark/benchmark.h>

#include <filesystem>
#include <thread>

#include "base/files.hpp"
#include "base/json_stream.hpp"
#include "platform/system.hpp"
#include "session/open_game.hpp"
#include "session/session.hpp"

namespace dogear {
namespace {

// A running benchmark game in which every prop has been changed, by that game's own script function scramble(n).
struct PlayedWorld {
    explicit PlayedWorld(const std::string& folder, bool saves_in_background = false)
        : content(open_game(folder).content),
          session(content, {.disk = folder_disk(saves.path()), .saves_in_background = saves_in_background}) {
        session.new_game();
        session.send(statement("scramble(1)"));
    }

    input::Run statement(const std::string& text) const {
        return {compile_statement(*content, std::make_shared<Source>("", text))};
    }

    void act() {
        session.send(input::Act{"click", prop});
        session.finish();
        session.send(change);
        session.take_events();
    }

    TemporaryFolder saves;
    std::shared_ptr<const Content> content;
    Session session;
    ObjectId prop = content->at_path("rooms.room_0.props.prop_7");
    input::Run change = statement("room_0.prop_7.count += 1");
};

void load_content_files(benchmark::State& timer, const std::string& folder) {
    while (timer.KeepRunning()) benchmark::DoNotOptimize(open_game(folder));
}

void tick(benchmark::State& timer, const std::string& folder) {
    PlayedWorld world(folder);
    world.session.send(world.statement("hero.speed = 1"));
    world.session.send(input::WalkTo{{9e6, 600}});
    while (timer.KeepRunning()) world.session.tick();
}

void checkpoint(benchmark::State& timer, const std::string& folder) {
    const PlayedWorld world(folder);
    State state = world.session.state();
    while (timer.KeepRunning()) {
        const State earlier = state;
        state.store.exchange((*world.content)[world.prop].first_page, Key::visible, true);
        benchmark::DoNotOptimize(earlier);
    }
}

void action(benchmark::State& timer, const std::string& folder) {
    PlayedWorld world(folder);
    world.session.send(world.statement("room_0.prop_7.visible = true"));
    world.session.send(world.statement("room_0.prop_7.clickable = true"));
    if (!out_of_reach(world.session.world(), world.prop).empty()) timer.SkipWithError("the prop cannot be clicked");
    while (timer.KeepRunning()) world.act();
}

void save(benchmark::State& timer, const std::string& folder) {
    PlayedWorld world(folder);
    while (timer.KeepRunning()) {
        if (!world.session.save("1")) timer.SkipWithError("not saved");
    }
}

void save_on_frame_thread(benchmark::State& timer, const std::string& folder) {
    PlayedWorld world(folder, true);
    while (timer.KeepRunning()) {
        world.act();
        world.session.save("1");
        timer.PauseTiming();
        world.session.slots();  // waits for the other thread, and reports nothing yet
        timer.ResumeTiming();
        world.session.poll();
    }
}

void load(benchmark::State& timer, const std::string& folder) {
    PlayedWorld world(folder);
    world.session.save("1");
    while (timer.KeepRunning()) {
        if (!world.session.load("1")) timer.SkipWithError("not loaded");
    }
}

void reload(benchmark::State& timer, const std::string& folder) {
    PlayedWorld world(folder);
    while (timer.KeepRunning()) world.session.reload(open_game(folder).content);
}

// A walkable area with holes, and pairs of points to find paths between, read from a JSON file.
struct PathfindingScene {
    explicit PathfindingScene(const std::string& file)
        : json(read_json_value(read_source(file))), from(json.find("from")->polygon()), to(json.find("to")->polygon()) {
        plan.areas.push_back({json.find("outer")->polygon(), {}});
        for (const Value& hole : json.find("holes")->list()) plan.areas[0].holes.push_back(hole.polygon());
    }
    Value json;
    Polygon from;
    Polygon to;
    GroundPlan plan;
};

void path(benchmark::State& timer, const std::string& file) {
    const PathfindingScene scene(file);
    Ground ground(scene.plan);
    for (std::size_t i = 0; timer.KeepRunning(); i = (i + 1) % scene.from.size()) {
        if (ground.shortest(scene.from[i], scene.to[i]).empty()) timer.SkipWithError("no path");
    }
    double total = 0;
    for (std::size_t i = 0; i < scene.from.size(); ++i)
        total += path_length(ground.shortest(scene.from[i], scene.to[i]));
    timer.counters["total_length"] = total;
}

void new_obstacle(benchmark::State& timer, const std::string& file) {
    PathfindingScene scene(file);
    scene.plan.obstacles.push_back(scene.json.find("obstacle")->polygon());
    for (std::size_t i = 0; timer.KeepRunning(); i = (i + 1) % scene.from.size())
        benchmark::DoNotOptimize(Ground(scene.plan).shortest(scene.from[i], scene.to[i]));
}

void add_benchmarks(const std::string& input) {
    const auto add = [&](std::string_view name, void (*run)(benchmark::State&, const std::string&)) {
        const std::string title = fmt::format("{}/{}", name, std::filesystem::path(input).stem().string());
        return benchmark::RegisterBenchmark(title.c_str(), run, input)->Unit(benchmark::kMicrosecond)->UseRealTime();
    };
    if (input.ends_with(".json")) {
        add("path", path);
        add("new_obstacle", new_obstacle);
        return;
    }
    const LoadResult game = open_game(input);
    if (has_errors(game.diagnostics)) throw LocatedError(game.diagnostics[0]);
    add("content", load_content_files);
    add("tick", tick);
    add("checkpoint", checkpoint);
    add("action", action);
    add("save", save);
    add("save_on_frame_thread", save_on_frame_thread)->Iterations(10);
    add("load", load);
    add("reload", reload);
}

}  // namespace
}  // namespace dogear

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    // Once a thread has started, shared_ptr counts atomically, as it does in real play.
    std::thread([] {}).join();
    try {
        for (int i = 1; i < argc; ++i) dogear::add_benchmarks(argv[i]);
        if (benchmark::RunSpecifiedBenchmarks() > 0) return 0;
        std::fputs("usage: dogear_bench [WORLD or SCENE.json]...\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return 1;
}
