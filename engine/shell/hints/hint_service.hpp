// Answers the player's request for a hint without making a frame late. The table is fetched in the background, the
// first time that it may be wanted, and the adviser then works for a few milliseconds of each frame.
#pragma once

#include <atomic>

#include "session/session.hpp"
#include "shell/hints/hint_texts.hpp"

namespace dogear::shell {

// Gives the table for a game that was not exported with one, or "". It runs on another thread, and must return soon
// after `cancelled` is set.
using HintTableMaker =
    std::function<std::string(const std::shared_ptr<const Content>&, const std::atomic<bool>& cancelled)>;

class HintService {
public:
    HintService(Session& session, HintTableMaker make_table) : session_(session), make_table_(std::move(make_table)) {}
    HintService(const HintService&) = delete;
    HintService& operator=(const HintService&) = delete;
    ~HintService() { *cancelled_ = true; }

    // Whether this game has hints at all.
    bool offers_hints() const;
    // Starts to think about the game as it is now.
    void ask();
    // Call this for each frame. It works only while the game is paused in a menu, and forgets its hint afterwards.
    void update(bool is_paused);

    bool is_thinking() const { return asked_ && !advice_; }
    // Null until it is ready.
    const hints::Advice* advice() const { return advice_ ? &*advice_ : nullptr; }
    const std::vector<HintText>& texts(const Catalogue& language, const std::string& language_code);

private:
    void forget_hint();
    void fetch_guide();
    std::vector<hints::Moment> past();

    Session& session_;
    HintTableMaker make_table_;
    std::shared_ptr<const Content> content_;  // that the rest is about
    enum class Fetch : std::uint8_t { not_begun, under_way, over } fetch_ = Fetch::not_begun;
    std::shared_ptr<const hints::Guide> guide_;
    std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>();
    bool asked_ = false;
    std::optional<hints::Adviser> adviser_;
    std::optional<hints::Advice> advice_;
    std::optional<std::string> texts_language_;
    std::vector<HintText> texts_;
    WorkQueue fetches_;
};

}  // namespace dogear::shell
