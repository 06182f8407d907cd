// A play that the monkey makes up a step at a time, and the shortening of one that fails.
#pragma once

#include "testing/check_play.hpp"

namespace dogear {

using Steps = std::vector<std::string>;

class GeneratedPlay {
public:
    // The file name in its diagnostics.
    static constexpr const char* file = "(monkey)";

    explicit GeneratedPlay(const std::shared_ptr<const Content>& content, Coverage* coverage = nullptr);

    // These run steps, and return whether the play still passes. Each save is checked as --save-everywhere checks one.
    bool take(const std::string& step);
    bool take_all(std::span<const std::string> more);

    // What went wrong, without the parts that differ from one way of getting there to another.
    std::string failure() const;

    Session& session() { return runner_.session(); }
    PlayResult& result() { return runner_.result; }
    Steps steps;

private:
    PlayRunner runner_;
};

// Removes as many of the steps as it can while the same failure remains.
Steps shortened(const std::shared_ptr<const Content>& content, Steps steps, const std::string& failure);

}  // namespace dogear
