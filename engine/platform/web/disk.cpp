// The saves folder in a browser. The page stores all the changes of one frame together, so there is nothing to sync or
// lock, and it tells the player itself if the browser refuses them.
#include "platform/disk.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/owned.hpp"
#include "base/text.hpp"
#include "platform/web/page.hpp"

namespace dogear {
namespace {

void free_text(char* text) { std::free(text); }  // NOLINT(cppcoreguidelines-no-malloc): the page allocated it so

class BrowserDisk final : public Disk {
public:
    std::vector<std::string> list() override {
        const Owned<char, free_text> text(page_list_files());
        const std::vector<std::string_view> lines = split(text.get(), '\n');
        return {lines.begin(), lines.end() - 1};
    }

    std::optional<Stamp> stamp(const std::string& name) override {
        const double size = page_file_size(name.c_str());
        if (size < 0) return std::nullopt;
        return Stamp{.size = static_cast<std::uint64_t>(size),
                     .modified = static_cast<std::int64_t>(page_file_version(name.c_str()))};
    }

    std::string read(const std::string& name, std::uint64_t from, std::uint64_t most) override {
        const std::uint64_t size = existing(name).size;
        from = std::min(from, size);
        std::string bytes(static_cast<std::size_t>(std::min(most, size - from)), '\0');
        page_read_file(name.c_str(), static_cast<std::size_t>(from), bytes.data(), bytes.size());
        return bytes;
    }

    void create(const std::string& name, std::string_view bytes) override {
        page_write_file(name.c_str(), bytes.data(), bytes.size());
    }

    bool link(const std::string& name, const std::string& new_name) override {
        existing(name);
        page_copy_file(name.c_str(), new_name.c_str());
        return true;
    }

    void rename(const std::string& name, const std::string& new_name) override {
        link(name, new_name);
        remove(name);
    }

    void remove(const std::string& name) override { page_remove_file(name.c_str()); }
    void sync(const std::string& /*name*/) override {}
    void sync_folder() override {}

private:
    Stamp existing(const std::string& name) {
        const std::optional<Stamp> found = stamp(name);
        if (!found) fail("No such file or directory");
        return *found;
    }
};

}  // namespace

// A page has one game, and so one folder.
std::shared_ptr<Disk> folder_disk(const std::string& /*folder*/) { return std::make_shared<BrowserDisk>(); }

}  // namespace dogear
