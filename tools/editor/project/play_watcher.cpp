#include "editor/project/play_watcher.hpp"

#include "testing/play_runner.hpp"

namespace dogear::editor {

PlayWatcher::PlayWatcher(Session& session, const Source& play) : content_(session.shared_content()) {
    bool has_launched = false;
    const auto note_actions = [&](Session& unseen) {
        has_launched = true;
        unseen.before_action = [this, &unseen](const Input& input) {
            actions_.push_back({unseen.state(), input, step_for(unseen.world(), input)});
        };
    };
    PlayRunner runner(content_, {.on_launch = note_actions});
    runner.run(play);
    if (has_launched && runner.session().playing()) end_ = runner.session().state();
    session.new_game(0);
}

bool PlayWatcher::update(Session& session) {
    constexpr Ticks pause_between_actions = ticks_per_second * 2 / 3;
    if (session.shared_content() != content_ || !session.playing()) return false;
    const Ticks now = session.state().tick;
    if (!waits_for_player(session.world()) || now < last_busy_) last_busy_ = now;
    // No time passes at an ending.
    if (!session.world().ended() && now < last_busy_ + pause_between_actions) return true;
    if (taken_ < actions_.size()) {
        take_next_action(session);
        return true;
    }
    if (end_) session.replace_state(*end_);
    return false;
}

void PlayWatcher::take_next_action(Session& session) {
    const Action& action = actions_[taken_++];
    session.replace_state(action.before);
    session.send_at_once(action.input);
    last_busy_ = session.state().tick;
}

void PlayWatcher::skip_to_last_action(Session& session) {
    if (taken_ == actions_.size() || session.shared_content() != content_) return;
    taken_ = actions_.size() - 1;
    take_next_action(session);
}

std::string PlayWatcher::position() const {
    return taken_ == 0 ? "the opening"
                       : fmt::format("{} of {}: {}", taken_, actions_.size(), actions_[taken_ - 1].step);
}

}  // namespace dogear::editor
