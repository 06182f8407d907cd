// A fixture for tests of the command line.
#pragma once

#include "support/games.hpp"

namespace dogear {

// An empty folder to run the program in.
class CommandLineFixture : public testing::Test {
protected:
    std::string in(const std::string& name) const { return folder.path() + "/" + name; }
    CommandResult shell(const std::string& command) const {
        return run_command(fmt::format("cd '{}' && {}", folder.path(), command));
    }
    CommandResult dogear(const std::string& arguments) const {
        return shell(fmt::format("'{}' {}", dogear_program(), arguments));
    }

    const TemporaryFolder folder;
};

}  // namespace dogear
