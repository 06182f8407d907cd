#include "shell/effects/dissolve.hpp"

#include "render/canvas.hpp"

namespace dogear::shell {

// The old frame is painted once. It is then one command to draw, and keeps none of the old room's pictures in memory.
void Dissolve::prepare(const World& world) {
    const auto tween = std::ranges::find(world.state.tweens, Key::dissolve, &Tween::key);
    const std::optional<Ticks> began = tween == world.state.tweens.end() ? std::nullopt : std::optional(tween->began);
    if (std::exchange(began_, began) != began) {
        old_picture_.reset();
        if (began && !last_.empty()) {
            auto picture = std::make_shared<Image>(last_canvas_.w, last_canvas_.h);
            Canvas(picture->width, picture->height, picture->row(0), picture->pitch()).show(std::move(last_));
            picture->opaque = true;
            old_picture_ = std::move(picture);
        }
    }
    last_.clear();
}

void Dissolve::draw(const World& world, Painter& paint) const {
    if (!old_picture_) return;
    paint.add({.image = old_picture_,
               .from = old_picture_->whole(),
               .to = paint.pixels(paint.screen()),
               .colour = faded({}, world.get(ObjectId::game, Key::dissolve).number())});
}

void Dissolve::remember(Painter& paint) {
    last_canvas_ = paint.pixels(paint.screen());
    if (!paint.pictures.is_missing() && !last_canvas_.empty()) last_ = paint.drawn();
}

}  // namespace dogear::shell
