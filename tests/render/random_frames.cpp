#include "random_frames.hpp"

namespace dogear {

DrawCommand placed(DrawCommand command, const Affine& where, Rect clip) {
    command.place(where);
    command.visible = command.to.intersection(clip);
    return command;
}

RandomFrames::RandomFrames(unsigned seed, bool small_scaling) : dice_(seed), small_scaling_(small_scaling) {
    for (const int side : {1, 7, 40, 90, 300, 700}) {
        for (const bool opaque : {false, true}) {
            const double pitch = between(0.1, 0.5);
            images_.push_back(image_from(side, side * 2 / 3 + 1, [&](int x, int y) {
                const auto wave = [&](int along) { return 0.5 + 0.5 * std::sin(along * pitch + 1); };
                const double alpha = opaque ? 255 : 255 * std::clamp(2 * wave(x - y) - 0.5, 0.0, 1.0);
                const auto byte = [&](double share) { return static_cast<std::uint32_t>(alpha * share); };
                return byte(1) << 24U | byte(wave(x)) << 16U | byte(wave(y)) << 8U | byte(1.0 * x / side);
            }));
        }
    }
}

DrawCommand RandomFrames::command(int depth) {
    const auto channel = [&] { return static_cast<std::uint8_t>(below(256)); };
    DrawCommand made{.mirrored = below(4) == 0, .smooth = below(4) != 0};
    if (below(2) == 0) made.colour = {channel(), channel(), channel()};
    if (below(2) == 0) made.colour.alpha = channel();
    if (below(2) == 0) made.blend = static_cast<Blend>(below(3));
    const Rect clip =
        below(4) == 0 ? whole.intersection({below(80), below(60), 20 + below(150), 20 + below(100)}) : whole;
    if (depth < 3 && below(8) == 0) {
        made.layer = list(1 + below(5), depth + 1);
        if (below(2) == 0) made.layer.front() = {.to = whole, .visible = whole, .colour = {channel(), channel(), 200}};
        made.to = whole;
        made.visible = clip;
        return made;
    }
    if (below(5) != 0) {
        made.image = images_[static_cast<std::size_t>(below(static_cast<int>(images_.size())))];
        made.from = made.image->whole();
        if (below(3) == 0)
            made.from =
                made.from.intersection({below(made.from.w), below(made.from.h), 1 + below(400), 1 + below(400)});
    }
    const Point corner{between(-40, 180), between(-40, 130)};
    const double most = below(3) == 0 ? 260 : 50;
    if (const int kind = below(4); kind < 2) {
        const Affine box = Affine::onto({corner, corner + Point{between(1, most), between(1, most)}});
        return placed(made, Affine::rotation(kind * between(-4, 4), box({between(0, 1), between(0, 1)})) * box, clip);
    }
    const int side = small_scaling_ ? 50 : static_cast<int>(most);
    made.to = {static_cast<int>(corner.x), static_cast<int>(corner.y), made.from.w, made.from.h};
    if (!made.image || made.transforms_image() || below(2) == 0) {
        made.to.w = 1 + below(side);
        made.to.h = 1 + below(side);
    }
    made.visible = made.to.intersection(clip);
    return made;
}

DrawList RandomFrames::list(int count, int depth) {
    DrawList commands;
    while (std::ssize(commands) < count) {
        if (DrawCommand one = command(depth); !one.visible.empty()) commands.push_back(std::move(one));
    }
    return commands;
}

void RandomFrames::change(DrawList& commands, int depth) {
    const auto any = [&] { return commands.begin() + below(static_cast<int>(commands.size())); };
    const auto chosen = any();
    if (!chosen->layer.empty() && below(4) != 0) return change(chosen->layer, depth + 1);
    switch (below(5)) {
        case 0: commands.insert(chosen, list(1, depth).front()); break;
        case 1: std::iter_swap(chosen, any()); break;
        case 2: chosen->colour.alpha = static_cast<std::uint8_t>(below(256)); break;
        case 3: chosen->blend = static_cast<Blend>(below(3)); break;
        default:
            if (commands.size() > 1) commands.erase(chosen);
    }
}

PictureDifference::PictureDifference(const Image& a, const Image& b) {
    const auto count = static_cast<double>(a.pixels.size());
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        int apart = 0;
        for (const unsigned shift : {0U, 8U, 16U}) {
            const auto channel = [&](const Image& image) {
                return static_cast<int>(image.pixels.at(i) >> shift & 255U);
            };
            apart = std::max(apart, std::abs(channel(a) - channel(b)));
        }
        largest = std::max(largest, apart);
        mean += apart / count;
        share_over_8 += apart > 8 ? 1 / count : 0;
    }
}

}  // namespace dogear
