#include "editor/ui/tab.hpp"

namespace dogear::editor {

void add_project_tabs(Tabs& /*tabs*/) {}

}  // namespace dogear::editor
