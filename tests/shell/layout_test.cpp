// What must hold of any layout.
#include "shell/widgets/layout.hpp"

#include <numeric>

#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

constexpr double layout_error = 0.01;

class RandomWidgets {
public:
    RandomWidgets(std::uint64_t seed, bool mirrored) : dice_{seed}, mirrored_(mirrored) {}

    Widget make(int depth) {
        Widget widget;
        Look& look = widget.look;
        look.mirrored = mirrored_;
        look.text.size = number(10, 30);
        look.width = extent();
        look.height = extent();
        look.padding = sides();
        look.margin = sides();
        if (one_in(3)) look.align = Point{number(0, 2) / 2, number(0, 2) / 2};
        if (depth == 0 || one_in(4)) {
            widget.shows = dice_.pick(std::array{Widget::Shows::text, Widget::Shows::text, Widget::Shows::tick_box,
                                                 Widget::Shows::slider_track, Widget::Shows::typing});
            widget.text = plain(std::string("Some words that may have to wrap").substr(0, dice_.roll(0, 32)));
            return widget;
        }
        look.layout = static_cast<Arrangement>(dice_.roll(0, 3));
        look.columns = look.layout == Arrangement::grid ? dice_.roll(0, 4) : 0;
        look.gap = number(0, 20);
        look.justify = number(0, 2) / 2;
        if (look.layout != Arrangement::stack && one_in(5)) widget.scroll = &scrolls_.emplace_back();
        for (auto count = dice_.roll(0, 5); count > 0; --count) widget.children.push_back(make(depth - 1));
        return widget;
    }

private:
    double number(int low, int high) { return static_cast<double>(dice_.roll(low, high)); }
    bool one_in(int times) { return dice_.roll(1, times) == 1; }
    Length length() {
        return one_in(2) ? Length{Length::Unit::number, number(0, 500)}
                         : Length{Length::Unit::share, number(0, 120) / 100};
    }
    Extent extent() {
        return {one_in(4) ? length() : Length{one_in(3) ? Length::Unit::fill : Length::Unit::automatic},
                one_in(8) ? length() : Length{}, one_in(8) ? length() : Length{}};
    }
    // They are the same at left and right, since a mirrored widget keeps its own sides.
    Sides sides() {
        const double across = number(0, 20);
        return one_in(2) ? Sides{} : Sides{across, number(0, 20), across, number(0, 20)};
    }

    Rng dice_;
    bool mirrored_;
    std::deque<ScrollState> scrolls_;
};

bool has_area(const RectF& rect) { return rect.w > layout_error && rect.h > layout_error; }

void expect_tidy(const Widget& widget, const RectF& within) {
    if (!has_area(widget.rect)) return;
    const RectF inside = widget.rect.intersection(within);
    ASSERT_NEAR(inside.w, widget.rect.w, layout_error);
    ASSERT_NEAR(inside.h, widget.rect.h, layout_error);
    const RectF anywhere = widget.scrolls_sideways() ? widget.rect.inset(-1e6, 0) : widget.rect.inset(0, -1e6);
    for (const Widget& child : widget.children) {
        expect_tidy(child, widget.overflows() ? anywhere : widget.rect.inset(widget.scroll != nullptr ? -0.5 : 0));
        for (const Widget* other = &widget.children[0]; other != &child; ++other)
            ASSERT_TRUE(widget.look.layout == Arrangement::stack || !has_area(child.rect.intersection(other->rect)));
    }
}

void expect_mirror_image(const Widget& one, const Widget& other, double width) {
    if (!has_area(one.rect)) return;
    ASSERT_NEAR(one.rect.x, width - other.rect.right(), layout_error);
    ASSERT_NEAR(one.rect.y, other.rect.y, layout_error);
    ASSERT_NEAR(one.rect.w, other.rect.w, layout_error);
    ASSERT_NEAR(one.rect.h, other.rect.h, layout_error);
    for (std::size_t i = 0; i < one.children.size(); ++i)
        expect_mirror_image(one.children[i], other.children[i], width);
}

TEST(Layout, KeepsEachWidgetInsideItsParentAndOffItsSiblingsAndMirrorsExactly) {
    Ui ui(std::make_shared<Assets>(content_of(small_game()), [](const Diagnostic&) {}));
    for (std::uint64_t seed = 0; seed < 400 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        ui.begin(seed % 3 == 0 ? 400 : 1280, 720, {}, seed % 5 == 0 ? 44 : 0);
        RandomWidgets plain_maker(seed, false);
        RandomWidgets mirrored_maker(seed, true);
        Widget root = plain_maker.make(3);
        Widget mirrored = mirrored_maker.make(3);
        for (Widget* tree : {&root, &mirrored}) {
            WidgetLayout{ui, ui.paint.screen()}.lay_out(*tree);
            expect_tidy(*tree, ui.paint.screen());
        }
        expect_mirror_image(root, mirrored, ui.paint.screen().w);
    }
}

TEST(Layout, ShareOutGivesAwayTheWholeLengthAndNoMore) {
    Rng dice{1};
    const auto upto = [&](int most) { return static_cast<double>(dice.roll(0, most)); };
    for (int round = 0; round < 5000; ++round) {
        std::vector<Claim> claims(dice.roll(1, 6));
        double wanted = 0;
        double least = 0;
        for (Claim& claim : claims) {
            least += claim.least = upto(100);
            wanted += claim.wanted = claim.least + upto(3) * upto(50);
            claim.fills = upto(3) == 0;
        }
        const double length = upto(900);
        const std::vector<double> shares = share_out(claims, length);
        const bool any_fills = std::ranges::any_of(claims, &Claim::fills);
        ASSERT_NEAR(std::accumulate(shares.begin(), shares.end(), 0.0), any_fills ? length : std::min(length, wanted),
                    1e-6)
            << round;
        for (std::size_t i = 0; i < claims.size(); ++i) {
            ASSERT_GE(shares[i], (length >= least ? claims[i].least : 0) - 1e-6) << round;
            ASSERT_TRUE(claims[i].fills || shares[i] <= claims[i].wanted + 1e-6) << round;
        }
    }
}

}  // namespace
}  // namespace dogear::shell
