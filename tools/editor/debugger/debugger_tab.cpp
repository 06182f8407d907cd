#include "editor/ui/tab.hpp"

namespace dogear::editor {

void add_debugger_tabs(Tabs& /*tabs*/) {}

}  // namespace dogear::editor
