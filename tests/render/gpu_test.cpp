// The GPU back end, through Mesa's OpenGL and OpenGL ES on a private X server.
#include <gtest/gtest.h>

#include "editor/editor.hpp"
#include "random_frames.hpp"
#include "shell/painting.hpp"
#include "shell/shell_driver.hpp"
#include "shell/window/main_loop.hpp"
#include "support/x_server.hpp"

// These exist only under LeakSanitizer, which would report what Mesa keeps when it is unloaded.
extern "C" [[gnu::weak]] void __lsan_disable();
extern "C" [[gnu::weak]] void __lsan_enable();

namespace dogear::shell {
namespace {

// Sets an environment variable for as long as it lives.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : name_(name) {
        if (const char* old = std::getenv(name)) before_ = old;
        setenv(name, value.c_str(), 1);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> before_;
};

class Gpu : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        if (__lsan_disable != nullptr) __lsan_disable();
        open("gpu");
        SDL_RendererInfo info{};
        SDL_GetRendererInfo(display->renderer(), &info);
        ASSERT_STREQ(info.name, GetParam());
        ASSERT_TRUE(display->uses_gpu());
    }
    void TearDown() override {
        display.reset();
        if (__lsan_enable != nullptr) __lsan_enable();
    }

    void open(const std::string& choice, const char* sdl_renderer = GetParam(), bool with_renderer = false) {
        const ScopedVariable chosen("DOGEAR_RENDERER", choice);
        display.reset();
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, sdl_renderer, SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        display.emplace(*content, false, with_renderer);
        screen = display->fit(*content);
    }
    Image read_back(Rect part) {
        Image image(part.w, part.h);
        const SDL_Rect where{part.x, part.y, part.w, part.h};
        check_sdl(
            SDL_RenderReadPixels(display->renderer(), &where, SDL_PIXELFORMAT_ARGB8888, image.row(0), image.pitch()));
        return image;
    }
    Image drawn(GpuCanvas& gpu, const DrawList& frame, Rect size) {
        const Rect where{13, 7, size.w, size.h};
        gpu.draw(frame, where);
        return read_back(where);
    }
    Image shown(const DrawList& frame) {
        Image image(0, 0);
        display->fit(*content);
        display->show(frame, [&] { image = read_back(screen); });
        return image;
    }
    // The tolerance is a mean difference of 1 in 255, and a difference of more than 8 in one pixel in 100. The few
    // large differences are pixels whose centres lie almost on an edge, or between two texels of an unsmoothed picture.
    static void expect_as_on_cpu(const Image& image, const DrawList& frame) {
        Canvas canvas(image.width, image.height);
        canvas.show(frame);
        const PictureDifference difference(image, canvas.image());
        EXPECT_GT(image.width, 0);
        EXPECT_LE(difference.mean, 1);
        EXPECT_LE(difference.share_over_8, 0.01);
    }
    void wait_for_corner(std::uint32_t colour) {
        wait_until("the colour", [&] { return server.pixel(2, 2) == colour; });
    }
    DrawList plain_picture(std::uint32_t pixel) const {
        return {{image_from(2, 2, [&](int, int) { return pixel; }), {0, 0, 2, 2}, screen, screen}};
    }

    std::shared_ptr<const Content> content = showcase("", {{"game/game.json", R"({"resolution": [640, 360]})"}});
    XServer server{640, 360};
    ScopedVariable server_variable{"DISPLAY", server.variable().substr(server.variable().find(':'))};
    std::optional<Display> display;
    Rect screen;
};

TEST_P(Gpu, DrawsRandomListsAsTheCpuDoes) {
    for (const int largest_tile : {8192, 64}) {
        GpuCanvas gpu(display->renderer(), largest_tile);
        RandomFrames random(static_cast<unsigned>(largest_tile), false);
        for (int round = 0; round < 60; ++round) {
            SCOPED_TRACE(fmt::format("tiles of {}, round {}", largest_tile, round));
            const DrawList frame = random.list(1 + round % 12);
            expect_as_on_cpu(drawn(gpu, frame, RandomFrames::whole), frame);
        }
    }
}

TEST_P(Gpu, DrawsTheShowcaseAsTheCpuDoes) {
    GpuCanvas gpu(display->renderer());
    for (const auto& [mod, width] : {std::pair{"", 608}, {"verbs", 480}, {"icon_bar", 240}}) {
        ShellDriver driver(showcase(mod));
        const Rect size{0, 0, width, width * 9 / 16};
        const auto compare = [&](const char* when) {
            SCOPED_TRACE(fmt::format("{} at {}", when, size.w));
            driver.shell.resize(size.w, size.h);
            driver.ticks(40);
            const DrawList frame = driver.shell.frame();
            expect_as_on_cpu(drawn(gpu, frame, size), frame);
        };
        compare("title");
        driver.begin();
        compare("room");
        driver.run("ada \"A line of speech.\"");
        compare("speech");
        driver.settle();
        driver.press(Button::back);
        compare("menu");
    }
}

TEST_P(Gpu, DrawsLightAndWeatherAsTheCpuDoes) {
    GpuCanvas gpu(display->renderer());
    const Rect size{0, 0, 608, 342};
    for (const char* smooth : {"false", "true"}) {
        ShellDriver driver(showcase("", {{"game/game.json", fmt::format(R"({{"smooth": {}}})", smooth)}}));
        driver.begin().shell.resize(size.w, size.h);
        driver.shell.frame();
        for (const char* change :
             {"goto(village, quay)", "village.rain.emitting = true", "village.snow.emitting = true",
              "village.ghost.visible = true", "game.tint = \"#ffc080\"", "flash(\"#ffffff\", 1)"}) {
            SCOPED_TRACE(fmt::format("{}, smooth: {}", change, smooth));
            driver.run(change);
            driver.ticks(32);
            const DrawList frame = driver.shell.frame();
            expect_as_on_cpu(drawn(gpu, frame, size), frame);
        }
    }
}

TEST_P(Gpu, NineSlicesHaveNoSeamsAndDoNotBleed) {
    GpuCanvas gpu(display->renderer());
    Chance chance{std::mt19937(5)};
    Easel easel({}, R"("smooth": true)");
    // The frame is half transparent, so a pixel that is covered twice is brighter. Red lies all round it.
    const Rect from{1, 1, 9, 7};
    const auto pixel = [&](int x, int y) { return from.intersection({x, y, 1, 1}).empty() ? 0xFFFF0000 : 0x80808080; };
    const Sprite sprite{image_from(11, 9, pixel), from, {}, {9, 7}};
    for (int round = 0; round < 24; ++round) {
        const RectF rect{chance.real(0, 200), chance.real(0, 200), chance.real(1, 600), chance.real(1, 300)};
        const double times = round % 3 == 0 ? 1 : 1.5;
        const auto on_gpu = [&](const std::function<void()>& draw) {
            return drawn(gpu, easel.list(times, round % 4 < 2, draw), {0, 0, 480, 300});
        };
        const Image sliced = on_gpu([&] {
            easel.paint.nine_slice(sprite, rect, {3, 2, 2, 3}, chance.real(0.5, 9), round % 2 == 0);
        });
        EXPECT_TRUE(sliced.pixels == on_gpu([&] { easel.paint.fill(rect, {128, 128, 128}); }).pixels) << round;
    }
}

TEST_P(Gpu, ShrinkingDoesNotShimmerAndFramesDoNotBleed) {
    // White lines on black, one pixel in four, in a frame with red all around it.
    const Rect from{8, 8, 480, 480};
    const ImagePtr sheet = image_from(496, 496, [&](int x, int y) {
        return from.intersection({x, y, 1, 1}).empty() ? 0xFFFF0000 : x % 4 == 0 ? 0xFFFFFFFF : 0xFF000000;
    });
    const Rect size{0, 0, 70, 300};
    const Image grey = *image_from(size.w, size.h, [](int, int) { return 0xFF404040; });
    GpuCanvas gpu(display->renderer());
    for (const Point extent : {Point{60, 59}, {59, 290}, {14.9, 20}}) {
        for (const double shift : {1.0, 1.3, 1.7}) {
            const DrawList frame{
                {.to = size, .visible = size, .colour = {64, 64, 64}},
                placed({sheet, from}, Affine::onto({{shift, shift}, extent + Point{shift, shift}}), size)};
            EXPECT_LE(PictureDifference(drawn(gpu, frame, size), grey).largest, 2);
            EXPECT_LE(PictureDifference(paint_resized(frame, size.w, size.w, size.h), grey).largest, 2);
        }
    }
}

TEST_P(Gpu, UploadsABandAtATimeAndFreesWhatHasDied) {
    GpuCanvas gpu(display->renderer());
    const Rect size{0, 0, 300, 200};
    DrawList frame{{image_from(1920, 1080, [](int x, int y) { return 0xFF000000 + x / 8 * 256 + y / 5; }),
                    {0, 0, 1920, 1080},
                    {0, -800, 1920, 1080},
                    size}};
    EXPECT_FALSE(gpu.prepare(frame[0]));
    EXPECT_LE(gpu.texture_bytes(), 2U << 20U);
    EXPECT_FALSE(gpu.prepare(frame[0]));
    expect_as_on_cpu(drawn(gpu, frame, size), frame);  // which uploads the rest
    EXPECT_TRUE(gpu.prepare(frame[0]));
    gpu.trim();
    EXPECT_EQ(gpu.texture_bytes(), frame[0].image->bytes());
    frame.clear();
    gpu.trim();
    EXPECT_EQ(gpu.texture_bytes(), 0U);
}

TEST_P(Gpu, AStillFrameIsDrawnAgainOnlyAfterALoss) {
    const DrawList frame = plain_picture(0xFF336699);
    const auto show = [&] {
        display->fit(*content);
        display->show(frame, nullptr);
    };
    for (const Uint32 loss : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET, SDL_RENDER_DEVICE_RESET}) {
        show();
        wait_for_corner(0x336699);
        SDL_SetRenderDrawColor(display->renderer(), 255, 0, 255, 255);
        SDL_RenderClear(display->renderer());
        SDL_RenderPresent(display->renderer());
        show();
        wait_for_corner(0xFF00FF);
        display->handle_event({.type = loss});
        show();
        wait_for_corner(0x336699);
        EXPECT_TRUE(display->uses_gpu());
    }
}

TEST_P(Gpu, ALostDeviceIsReplacedWithAllItsTextures) {
    const DrawList frame = RandomFrames(5, false).list(40);
    const Image before = shown(frame);
    // Once its context is gone, nothing that the old renderer made is of any use.
    SDL_GL_MakeCurrent(display->window(), nullptr);
    display->handle_event({.type = SDL_RENDER_DEVICE_RESET});
    EXPECT_EQ(PictureDifference(before, shown(frame)).largest, 0);
    EXPECT_TRUE(display->uses_gpu());
}

TEST_P(Gpu, TheEditorDrawsOverItAndOutlivesALoss) {
    open("gpu", GetParam(), true);
    const auto mixer = std::make_shared<Mixer>();
    Session session(content, {});
    Shell shell(session, {.audio_output = mixer});
    const std::shared_ptr<Overlay> editor = editor::make_editor(*content);
    shell.new_game();
    MainLoop loop(shell, *display, *mixer, editor.get(), 1024);
    const auto send = [&](SDL_Event event) {
        SDL_PushEvent(&event);
        loop.run_frame();
    };
    send({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_F1}}});
    const SDL_Renderer* const renderer = display->renderer();
    send({.type = SDL_RENDER_DEVICE_RESET});
    wait_until("the editor's panel", [&] {
        send({.type = SDL_USEREVENT});
        return server.pixel(637, 357) != 0;
    });
    EXPECT_EQ(display->renderer(), renderer);
    EXPECT_TRUE(display->uses_gpu());
}

TEST_P(Gpu, TheCpuDrawsUnlessThereIsAWorkingRealGpu) {
    EXPECT_FALSE(is_real_gpu(display->renderer()));
    std::uint32_t colour = 0x102030;
    for (const auto& [choice, sdl_renderer] : {std::pair{"", GetParam()}, {"cpu", GetParam()}, {"gpu", "software"}}) {
        open(choice, sdl_renderer);
        EXPECT_FALSE(display->uses_gpu());
        display->show(plain_picture(0xFF000000 | ++colour), nullptr);
        wait_for_corner(colour);
    }
    EXPECT_THROW(open("fast"), Error);
    EXPECT_TRUE(is_software_rasteriser("ANGLE (Microsoft Basic Render Driver Direct3D11)"));
    EXPECT_FALSE(is_software_rasteriser("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
}

INSTANTIATE_TEST_SUITE_P(Mesa, Gpu, testing::Values("opengl", "opengles2"),
                         [](const auto& one) { return std::string(one.param); });

}  // namespace
}  // namespace dogear::shell
