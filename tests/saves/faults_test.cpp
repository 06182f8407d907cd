// Fails the Nth file operation, for every N, and cuts the power there.
#include "support/games.hpp"

namespace dogear {
namespace {

class FaultyDisk final : public Disk {
public:
    int fail_on = -1;
    bool for_good = false;
    bool has_links = true;
    int operations = 0;

    std::vector<std::string> list() override { return operate().list(); }
    std::optional<Stamp> stamp(const std::string& name) override { return operate().stamp(name); }
    std::string read(const std::string& name, std::uint64_t from, std::uint64_t most) override {
        return operate().read(name, from, most);
    }
    void create(const std::string& name, std::string_view bytes) override {
        // A write that fails has got part of the way.
        if (operations == fail_on) now_.create(name, bytes.substr(0, bytes.size() / 2));
        operate().create(name, bytes);
        changed(name);
    }
    void sync(const std::string& name) override { synced_.insert(operate().files.at(name).identity); }
    bool link(const std::string& name, const std::string& new_name) override {
        if (!has_links) return false;
        operate().link(name, new_name);
        changed(new_name);
        return true;
    }
    void rename(const std::string& name, const std::string& new_name) override {
        operate().rename(name, new_name);
        changed(new_name);
        changed(name);
    }
    void remove(const std::string& name) override {
        if (operate().files.erase(name) > 0) changed(name);
    }
    void sync_folder() override {
        durable_ = operate().files;
        pending_.clear();
    }

    // Every folder that a power cut could leave: each unsynced name may have any of its recent files, and unsynced
    // bytes are lost.
    std::vector<std::shared_ptr<MemoryDisk>> after_power_cuts() const {
        std::vector<std::shared_ptr<MemoryDisk>> folders;
        std::vector<Change> visible;
        std::ranges::copy_if(pending_, std::back_inserter(visible),
                             [](const Change& change) { return !change.name.starts_with('.'); });
        for (unsigned kept = 0; kept < 1U << visible.size(); ++kept) {
            auto files = durable_;
            for (std::size_t i = 0; i < visible.size(); ++i) {
                if ((kept >> i) % 2 == 0) continue;
                files.erase(visible[i].name);
                if (visible[i].file) files[visible[i].name] = *visible[i].file;
            }
            folders.push_back(std::make_shared<MemoryDisk>());
            for (const auto& [name, file] : files)
                folders.back()->create(name, synced_.contains(file.identity) ? *file.bytes : "");
        }
        return folders;
    }
    std::shared_ptr<MemoryDisk> as_it_is() const { return std::make_shared<MemoryDisk>(now_); }

private:
    struct Change {
        std::string name;
        std::optional<MemoryDisk::File> file;
    };
    MemoryDisk& operate() {
        const int number = operations++;
        if (fail_on >= 0 && (number == fail_on || (for_good && number > fail_on))) fail("Input/output error");
        return now_;
    }
    void changed(const std::string& name) {
        pending_.push_back({name, now_.files.contains(name) ? std::optional(now_.files[name]) : std::nullopt});
    }

    MemoryDisk now_;
    std::map<std::string, MemoryDisk::File> durable_;
    std::vector<Change> pending_;
    std::set<std::uint64_t> synced_;
};

void plant(Disk& disk, const std::string& name, const std::string& bytes) {
    disk.remove(name);
    disk.create(name, bytes);
    disk.sync(name);
    disk.sync_folder();
}

struct Scenario {
    std::string file;
    std::string write;  // with {} for the value
    std::string read;
};

TEST(Faults, TheFileAlwaysHoldsTheOldOrTheNew) {
    const auto content = content_of(small_game());
    int faults = 0;
    int folders = 0;
    for (const Scenario& scenario : {Scenario{"save_1.json", "do n = {}\nsave 1\n", "load 1\nprint n"},
                                     Scenario{"profile.json", "do profile.wins = {}\n", "print profile.wins"}}) {
        const auto write = [&](int value) { return fmt::format(fmt::runtime(scenario.write), value); };
        for (int variant = 0; variant < 8; ++variant) {
            const bool damaged = variant >= 4;
            for (int nth = 0;; ++nth) {
                const auto disk = std::make_shared<FaultyDisk>();
                disk->for_good = variant % 2 == 1;
                disk->has_links = variant % 4 < 2;
                ASSERT_TRUE(passes(run_play(content, write(1) + write(2), disk, {})));
                if (damaged) plant(*disk, scenario.file, "{\"format\": 1, \"ga");
                const std::string old = damaged ? "1\n" : "2\n";

                disk->operations = 0;
                disk->fail_on = nth;
                const PlayResult saving = run_play(content, write(3), disk, {});
                SCOPED_TRACE(fmt::format("{}, variant {}, operation {}: {}", scenario.file, variant, nth,
                                         text_of(saving.diagnostics)));
                auto left = disk->after_power_cuts();
                left.push_back(disk->as_it_is());
                for (const auto& folder : left) {
                    const PlayResult loading = run_play(content, scenario.read, folder, {});
                    ASSERT_THAT(loading.printed, testing::AnyOf("3\n", saving.passed ? "3\n" : old));
                    if (!damaged) {
                        ASSERT_EQ(text_of(loading.diagnostics), "");
                    }
                    ASSERT_TRUE(passes(run_play(content, write(4), folder, {})));
                    ++folders;
                }
                if (disk->operations <= nth) break;
                ++faults;
            }
        }
    }
    RecordProperty("faults", faults);
    RecordProperty("folders", folders);
    EXPECT_GT(faults, 300);
}

TEST(Faults, NoFaultOrPowerCutLosesADisplacedSave) {
    const auto content = content_of(small_game());
    const auto holds_old_game = [&](const std::shared_ptr<MemoryDisk>& folder) {
        Session session(content, {.disk = folder, .autosave = false});
        return std::ranges::any_of(Storage(folder).newest_first(*content), [&](const EarlierSave& save) {
            return session.load(save.slot) && session.world().get(ObjectId::globals, content->custom_key("n")) == 7;
        });
    };
    const std::vector<std::pair<std::string, std::string>> slips{
        {"1", "save 1\nsave 1\nsave 1"}, {"1", "erase 1"}, {"auto", "do goto(yard)\ndo goto(hall)\ndo goto(yard)"}};
    for (const auto& [slot, slip] : slips) {
        for (int variant = 0; variant < 4; ++variant) {
            for (int nth = 0;; ++nth) {
                const auto disk = std::make_shared<FaultyDisk>();
                disk->for_good = variant % 2 == 1;
                disk->has_links = variant < 2;
                ASSERT_TRUE(passes(run_play(content, "do n = 7\nsave " + slot, disk, {})));
                disk->operations = 0;
                disk->fail_on = nth;
                run_play(content, slip, disk, {});
                for (const auto& folder : disk->after_power_cuts())
                    ASSERT_TRUE(holds_old_game(folder)) << slip << ", variant " << variant << ", operation " << nth;
                if (disk->operations <= nth) break;
            }
        }
    }
}

TEST(Faults, AFailedSaveTellsThePlayerAndPlayGoesOn) {
    for (const bool in_background : {false, true}) {
        const auto disk = std::make_shared<FaultyDisk>();
        Session session(content_of(small_game()), {.disk = disk, .saves_in_background = in_background});
        session.new_game();
        disk->fail_on = 0;
        disk->for_good = true;
        session.save("1");
        session.flush();
        const SessionEvents report = session.take_events();
        ASSERT_EQ(report.notices.size(), 1U);
        EXPECT_THAT(report.notices[0].wording, HasSubstr("could not be saved"));
        EXPECT_FALSE(report.saved);
        EXPECT_EQ(session.send(input::WalkTo{{99, 300}}), "");
    }
}

class Damage : public testing::Test {
protected:
    PlayResult play(const std::string& steps) { return run_play(content, steps, disk, {}); }
    std::string bytes(const std::string& name) { return *disk->files.at(name).bytes; }

    std::shared_ptr<const Content> content = content_of(small_game());
    std::shared_ptr<MemoryDisk> disk = std::make_shared<MemoryDisk>();
};

TEST_F(Damage, ADamagedSlotLoadsItsBackupAndNeverReplacesIt) {
    play("do n = 1\nsave 1\ndo n = 2\nsave 1");
    const std::string sound = bytes("save_1.json");
    const std::string backup = bytes("save_1.json.bak");
    for (const std::string& broken : {std::string(), sound.substr(0, sound.size() / 2), std::string(sound.size(), '\0'),
                                      std::string("[]"), std::string("{}"), edited(sound, "\"running\"", "\"runing\""),
                                      edited(sound, "\"globals\": {", "\"globals\": {]")}) {
        plant(*disk, "save_1.json", broken);
        const PlayResult result = play("load 1\nexpect n == 1\nsave 1");
        EXPECT_TRUE(passes(result));
        EXPECT_THAT(text_of(result.diagnostics),
                    testing::ContainsRegex("save_1.json:[0-9]+:[0-9]+: warning: this file is damaged, so its backup"));
        EXPECT_EQ(bytes("save_1.json.bak"), backup);
    }
    EXPECT_EQ(bytes("save_1.json.damaged2"), sound.substr(0, sound.size() / 2));
}

TEST_F(Damage, WithNoBackupTheGameInProgressIsUntouched) {
    plant(*disk, "save_1.json", "{\"format\": 1, \"game\": \"small\",\n \"globals\": {\"n\": 5},,}");
    PlayRunner runner(content, {disk});
    runner.run(Source("p", "do n = 9\nload 1"));
    EXPECT_THAT(text_of(runner.result.diagnostics), HasSubstr("save_1.json:2:22: error: this file is damaged"));
    EXPECT_EQ(runner.session().world().get(ObjectId::globals, content->custom_key("n")).number(), 9);
    EXPECT_EQ(runner.session().slots()[0].condition, SlotInfo::Condition::damaged);
}

TEST_F(Damage, ANewerOrForeignSaveIsRefusedByNameAndNotOverwrittenUnasked) {
    play("save 1\nsave 1");
    const std::string sound = bytes("save_1.json");
    for (const auto& [text, why] : {std::pair{edited(sound, "\"format\": 1", "\"format\": 99"), "format 99"},
                                    {edited(sound, "\"small\"", "\"other\""), "'other'"}}) {
        plant(*disk, "save_1.json", text);
        EXPECT_THAT(text_of(play("load 1").diagnostics), HasSubstr(why));
        EXPECT_FALSE(play("save 1").passed);
        EXPECT_EQ(bytes("save_1.json"), text);
    }
    Session session(content, {.disk = disk});
    session.new_game();
    EXPECT_TRUE(session.save("1", "", true));
    EXPECT_THAT(bytes("save_1.json.damaged"), HasSubstr("other"));
}

TEST_F(Damage, ADamagedProfileIsSetAsideAndItsBackupUsed) {
    play("do profile.wins = 1\ndo profile.wins = 2");
    plant(*disk, "profile.json", "{oops");
    EXPECT_TRUE(passes(play("expect profile.wins == 1\ndo profile.wins += 5\nrelaunch\nexpect profile.wins == 6")));
    EXPECT_EQ(bytes("profile.json.damaged"), "{oops");
}

TEST_F(Damage, ANewerProfileIsLeftAlone) {
    const std::string newer = R"({"format": 2, "game": "small", "profile": {"wins": 9}})";
    plant(*disk, "profile.json", newer);
    EXPECT_THAT(text_of(play("do profile.wins = 1").diagnostics), HasSubstr("was not overwritten"));
    EXPECT_EQ(bytes("profile.json"), newer);
}

TEST_F(Damage, TwoSessionsKeepEachOthersProfileChanges) {
    FilesInMemory game = small_game();
    game["game/game.json"] = edited(game["game/game.json"], "\"wins\": 0", "\"wins\": 0, \"losses\": 0");
    content = content_of(game);
    PlayRunner first(content, {disk});
    first.run(Source("p", "do profile.wins = 1"));
    play("do profile.losses = 2");
    first.run(Source("p", "do profile.wins = 3"));
    EXPECT_TRUE(passes(play("expect profile.wins == 3 and profile.losses == 2")));
}

}  // namespace
}  // namespace dogear
