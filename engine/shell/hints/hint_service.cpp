#include "shell/hints/hint_service.hpp"

#include <chrono>

namespace dogear::shell {

bool HintService::offers_hints() const {
    const Content& content = session_.content();
    return content.default_value(ObjectId::game, Key::hints).truth() &&
           (make_table_ || content.files->has_asset(hints::packed_table));
}

void HintService::forget_hint() {
    asked_ = false;
    adviser_.reset();
    advice_.reset();
    texts_language_.reset();
}

void HintService::ask() {
    forget_hint();
    asked_ = true;
}

void HintService::fetch_guide() {
    const bool is_packed = content_->files->has_asset(hints::packed_table);
    if (is_packed && !content_->files->request_asset(hints::packed_table)) return;
    fetch_ = Fetch::under_way;
    const auto made = std::make_shared<std::shared_ptr<const hints::Guide>>();
    const auto read = [made, is_packed, content = content_, make = make_table_, cancelled = cancelled_] {
        try {
            std::string text = is_packed ? content->files->read_asset(hints::packed_table) : make(content, *cancelled);
            if (!text.empty()) *made = std::make_shared<const hints::Guide>(content, std::move(text));
        } catch (const std::exception&) {
            // A mod has taken away something that the table names, or memory has run out. There are then no hints.
        }
    };
    fetches_.add(nullptr, read, [this, made, cancelled = cancelled_] {
        if (*cancelled) return;
        guide_ = *made;
        fetch_ = Fetch::over;
    });
}

std::vector<hints::Moment> HintService::past() {
    std::vector<hints::Moment> moments;
    const std::deque<State>& points = session_.undo_points();
    for (std::size_t actions = 1; actions <= points.size() && session_.can_undo_action(); ++actions)
        moments.push_back({actions, "", [state = points[points.size() - actions]] { return state; }});
    for (const EarlierSave& save : session_.saves_of_playthrough())
        moments.push_back({0, save.slot, [this, slot = save.slot] { return session_.peek(slot); }});
    return moments;
}

void HintService::update(bool is_paused) {
    if (!is_paused) {
        forget_hint();
        return;
    }
    using Clock = std::chrono::steady_clock;
    const Clock::time_point until = Clock::now() + std::chrono::milliseconds(4);
    if (content_ != session_.shared_content()) {
        content_ = session_.shared_content();
        *std::exchange(cancelled_, std::make_shared<std::atomic<bool>>()) = true;
        fetch_ = Fetch::not_begun;
        guide_.reset();
        if (asked_) ask();
    }
    if (!offers_hints()) fetch_ = Fetch::over;
    if (fetch_ == Fetch::not_begun) fetch_guide();
    fetches_.run_callbacks();
    if (!is_thinking() || fetch_ != Fetch::over) return;
    if (!guide_) {
        advice_.emplace();
        return;
    }
    if (!adviser_) adviser_.emplace(guide_, session_.state(), [this] { return past(); });
    do {
        if (adviser_->advance()) advice_ = std::move(adviser_->advice);
    } while (!advice_ && Clock::now() < until);
}

const std::vector<HintText>& HintService::texts(const Catalogue& language, const std::string& language_code) {
    if (!advice_ || content_ != session_.shared_content()) {
        texts_.clear();
    } else if (std::exchange(texts_language_, language_code) != language_code) {
        texts_ = hint_texts(*content_, *advice_, language);
    }
    return texts_;
}

}  // namespace dogear::shell
