// A private X server whose screen a test can read. It finds the editor's buttons by their words, as a person does, so
// the test does not depend on where they are or on how soon they appear.
#pragma once

#include "support/x_server.hpp"

namespace dogear::editor {

class ReadableScreen {
public:
    ReadableScreen();

    // "DISPLAY=:7"
    const std::string& variable() const { return variable_; }
    void xdotool(const std::string& arguments) const;
    // Waits until the words are shown in the editor's font, and gives the middle of the topmost place that has them.
    Point wait_for(const std::string& words) const;
    void wait_until_gone(const std::string& words) const;
    void click(const std::string& words) const;
    void click(Point at) const { xdotool(fmt::format("mousemove {:.0f} {:.0f} click 1", at.x, at.y)); }
    void enter(const std::string& line) const;

private:
    TemporaryFolder folder_;
    Process server_;
    std::string variable_;
};

}  // namespace dogear::editor
