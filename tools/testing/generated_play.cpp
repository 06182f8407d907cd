#include "testing/generated_play.hpp"

#include <algorithm>

#include "testing/save_and_skip_checks.hpp"

namespace dogear {

GeneratedPlay::GeneratedPlay(const std::shared_ptr<const Content>& content, Coverage* coverage)
    : runner_(content, {.on_launch = [coverage](Session& session) {
                  if (coverage != nullptr) coverage->watch(session);
              }}) {}

bool GeneratedPlay::take(const std::string& step) {
    steps.push_back(step);
    const auto line = std::make_shared<const Source>(file, step, static_cast<int>(steps.size()));
    if (runner_.run_step(line) && step.starts_with("save ")) {
        Diagnostics error;
        if (!collect_errors(error, [&] { at({line.get(), 0}, [&] { save_and_reload(session()); }); }))
            runner_.result.fail_with(error[0]);
    }
    runner_.result.transcript.clear();
    runner_.result.printed.clear();
    return runner_.result.passed;
}

bool GeneratedPlay::take_all(std::span<const std::string> more) {
    return std::ranges::all_of(more, [&](const std::string& step) { return take(step); });
}

std::string GeneratedPlay::failure() const {
    const Diagnostic& error = runner_.result.first_error();
    if (error.file != file) return fmt::format("{}:{}", error.file, error.line);
    return error.message.substr(0, error.message.find_first_of("0123456789"));
}

// Delta debugging: drops ever smaller stretches for as long as the same failure remains.
Steps shortened(const std::shared_ptr<const Content>& content, Steps steps, const std::string& failure) {
    const auto fails_alike = [&](const Steps& candidate) {
        GeneratedPlay generated(content);
        if (generated.take_all(candidate) || generated.failure() != failure) return false;
        steps = generated.steps;
        return true;
    };
    for (std::size_t stretch = steps.size() / 2; stretch > 0;) {
        const std::size_t before = steps.size();
        for (std::size_t start = 0; start + stretch <= steps.size();) {
            Steps candidate = steps;
            const auto first = candidate.begin() + static_cast<std::ptrdiff_t>(start);
            candidate.erase(first, first + static_cast<std::ptrdiff_t>(stretch));
            constexpr std::size_t fine = 8;  // short stretches are tried at every offset
            if (!fails_alike(candidate)) start += stretch <= fine && steps.size() < 200 ? 1 : stretch;
        }
        const bool again = stretch == 1 && steps.size() < before;
        stretch = again ? std::min<std::size_t>(4, steps.size()) : stretch <= 4 ? stretch - 1 : stretch / 2;
    }
    return steps;
}

}  // namespace dogear
