// Two real processes play, save, slip and are killed at random in one folder, under clocks that jump about. A model
// keeps the furthest progress that either has ever secured, which must always be there to load.
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "support/games.hpp"

namespace dogear {
namespace {

enum class Move : std::uint8_t { act, change_room, die, save, erase, load, resume, new_game, undo_jump, quit };

struct Order {
    Move move = Move::act;
    std::int64_t pick = 0;
    std::int64_t clock = 0;
};

struct Answer {
    std::int64_t secured = 0;  // progress that the move has promised to keep
    bool failed = false;
};

// Each action adds one to `n`, so that is how far a game has got.
std::int64_t progress_of(const Session& session) {
    return session.world().get(ObjectId::globals, session.content().custom_key("n")).whole();
}

std::string slot_of(const Order& order) { return std::array{"1", "2", "quick"}.at(order.pick % 3); }

Answer carry_out(Session& session, const Order& order) {
    const auto run = [&](const char* statement) {
        session.send(input::Run{compile_statement(session.content(), std::make_shared<const Source>("t", statement))});
        session.finish();
    };
    const bool starts = order.move == Move::resume || order.move == Move::load;
    if (!session.playing() && !starts) session.new_game();
    const std::int64_t before = progress_of(session);
    Answer answer{before};
    std::vector<EarlierSave> earlier;
    switch (order.move) {
        case Move::act:
            for (std::int64_t i = 0; i <= order.pick % 15; ++i) run("n += 1");
            answer.secured = 0;
            break;
        case Move::change_room:
            run("hop()");
            answer.secured = progress_of(session);
            break;
        case Move::die:
            run("game_over(\"dead\")");
            answer.failed = !session.retry();
            break;
        case Move::save: session.save(slot_of(order)); break;
        case Move::erase:
            session.erase(slot_of(order));
            answer.secured = 0;
            break;
        case Move::load:
            earlier = session.earlier();
            if (!session.load(earlier.empty() || order.pick % 2 == 0 ? slot_of(order)
                                                                     : earlier[order.pick % earlier.size()].slot))
                answer.secured = 0;
            break;
        case Move::resume: answer.secured = session.load(session.latest_slot().value_or("auto")) ? before : 0; break;
        case Move::new_game: session.new_game(); break;
        case Move::undo_jump: answer.secured = session.undo_jump() ? before : 0; break;
        case Move::quit: session.autosave(); break;
    }
    if (session.playing()) session.finish();
    answer.failed = !session.finish_writing().empty() || !session.take_events().diagnostics.empty() || answer.failed;
    return answer;
}

class PlayerProcess {
public:
    PlayerProcess(const std::shared_ptr<const Content>& content, const std::string& folder) {
        std::array<int, 2> ends{};
        EXPECT_EQ(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends.data()), 0);
        pid_ = fork();
        socket_ = ends[pid_ == 0 ? 1 : 0];
        close(ends[pid_ == 0 ? 0 : 1]);
        if (pid_ != 0) return;
        Order order;
        Session session(
            content, {.disk = folder_disk(folder), .saves_in_background = true, .clock = [&] { return order.clock; }});
        while (recv(socket_, &order, sizeof order, 0) == sizeof order) {
            const Answer answer = carry_out(session, order);
            send(socket_, &answer, sizeof answer, 0);
        }
        _exit(0);
    }
    PlayerProcess(const PlayerProcess&) = delete;
    PlayerProcess& operator=(const PlayerProcess&) = delete;
    ~PlayerProcess() {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
        close(socket_);
    }

    void tell(const Order& order) const { send(socket_, &order, sizeof order, MSG_NOSIGNAL); }
    Answer hear() const {
        Answer answer;
        return recv(socket_, &answer, sizeof answer, 0) == sizeof answer ? answer : Answer{.failed = true};
    }

private:
    pid_t pid_ = 0;
    int socket_ = -1;
};

TEST(SaveHistoryModel, TheFurthestProgressIsAlwaysThereToLoad) {
    const auto content = content_of(
        small_game({{"game/game.script",
                     "func hop():\n  n += 1\n  if room == hall:\n    goto(yard)\n  else:\n    goto(hall)\n"}}));
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const TemporaryFolder folder;
        Rng dice{seed};
        Storage storage(folder_disk(folder.path()));
        std::array<std::optional<PlayerProcess>, 2> players;
        std::int64_t furthest = 0;
        const auto begin_move = [&](std::size_t who) {
            if (!players.at(who)) players.at(who).emplace(content, folder.path());
            const Order order{static_cast<Move>(std::max<std::int64_t>(0, dice.roll(-2, 9))), dice.roll(0, 9999),
                              dice.roll(0, 4'000'000'000)};
            players.at(who)->tell(order);
            return order;
        };
        const auto end_move = [&](std::size_t who, const Order& order) {
            const Answer answer = players.at(who)->hear();
            EXPECT_FALSE(answer.failed) << static_cast<int>(order.move);
            furthest = std::max(furthest, answer.secured);
            if (order.move == Move::quit) players.at(who).reset();
        };
        for (int turn = 0; turn < 400; ++turn) {
            SCOPED_TRACE(fmt::format("seed {}, turn {}", seed, turn));
            const auto who = static_cast<std::size_t>(dice.roll(0, 1));
            const Order order = begin_move(who);
            if (const std::int64_t luck = dice.roll(0, 11); luck == 0) {
                usleep(static_cast<useconds_t>(dice.roll(0, 1500)));
                players.at(who).reset();
            } else if (luck < 4) {
                const Order at_the_same_time = begin_move(1 - who);
                end_move(who, order);
                end_move(1 - who, at_the_same_time);
            } else {
                end_move(who, order);
                if (order.move == Move::save) {
                    ASSERT_EQ(Session(content, {.disk = folder_disk(folder.path())}).latest_slot(), slot_of(order));
                }
            }
            const std::vector<EarlierSave> saves = storage.newest_first(*content);
            ASSERT_LE(saves.size(), 140U);
            if (furthest == 0) continue;
            ASSERT_THAT(saves, Not(IsEmpty()));
            const std::string slot =
                std::ranges::max(saves, {}, [](const auto& one) { return one.header.actions; }).slot;
            Session reader(content, {.disk = folder_disk(folder.path()), .autosave = false});
            ASSERT_TRUE(reader.load(slot));
            ASSERT_GE(progress_of(reader), furthest);
        }
        EXPECT_GT(furthest, 30);
    }
}

}  // namespace
}  // namespace dogear
