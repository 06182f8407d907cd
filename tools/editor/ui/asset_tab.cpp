#include "editor/ui/tab.hpp"

namespace dogear::editor {

void add_asset_tabs(Tabs& /*tabs*/) {}

}  // namespace dogear::editor
