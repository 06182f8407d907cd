#include "editor/project/tool_job.hpp"

#include "editor/files/reloader.hpp"

namespace dogear::editor {

void ToolProgress::tell(std::string text) {
    if (cancelled) throw Cancelled{};
    const std::scoped_lock lock(lock_);
    text_ = std::move(text);
}

std::string ToolProgress::text() const {
    const std::scoped_lock lock(lock_);
    return text_;
}

ToolJob::ToolJob(std::shared_ptr<const Content> content, Tool tool)
    : report_(std::async(std::launch::async, [this, content = std::move(content), tool = std::move(tool)] {
          ToolReport failure{.summary = "cancelled"};
          try {
              progress_.tell("Loading the game");
              return tool(load_content(std::make_shared<GameFiles>(rescan_layers(*content->files)), content->commands),
                          progress_);
          } catch (const ToolProgress::Cancelled&) {
              return failure;
          } catch (const LocatedError& error) {
              failure.summary = "stopped by an error";
              failure.findings.push_back(error.diagnostic);
          } catch (const std::exception& error) {
              if (!progress_.cancelled) failure.summary = error.what();
          }
          return failure;
      })) {}

}  // namespace dogear::editor
