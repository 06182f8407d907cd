// A folder of saves on Windows.
#include <algorithm>

#include "platform/desktop/desktop.hpp"
#include "platform/windows/win32.hpp"

namespace dogear {
namespace {

bool is_absent(DWORD error) { return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND; }

bool is_in_use(DWORD error) {
    return error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION || error == ERROR_ACCESS_DENIED;
}

// Virus scanners, search indexers and cloud folders hold a new file open for a moment, and nothing can replace or
// remove it meanwhile. So a call that fails in that way is repeated for two seconds.
template <class Call>
bool patiently(Call call) {
    for (DWORD pause_ms = 1; !call(); pause_ms *= 2) {
        if (!is_in_use(GetLastError()) || pause_ms > 1024) return false;
        Sleep(pause_ms);
    }
    return true;
}

class Handle {
public:
    static constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

    Handle() = default;
    Handle(const std::wstring& path, DWORD access, DWORD disposition = OPEN_EXISTING) {
        if (!patiently([&] { return open(path, access, share_all, disposition, 0); })) fail_with_last_error();
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
        if (handle_ != INVALID_HANDLE_VALUE) CloseHandle(handle_);
    }

    bool open(const std::wstring& path, DWORD access, DWORD sharing, DWORD disposition, DWORD flags) {
        handle_ = CreateFileW(path.c_str(), access, sharing, nullptr, disposition, flags, nullptr);
        return handle_ != INVALID_HANDLE_VALUE;
    }
    HANDLE get() const { return handle_; }

    Disk::Stamp stamp() const {
        BY_HANDLE_FILE_INFORMATION about{};
        if (GetFileInformationByHandle(handle_, &about) == 0) fail_with_last_error();
        const auto joined = [](std::uint64_t high, DWORD low) { return high << 32U | low; };
        return {joined(about.nFileSizeHigh, about.nFileSizeLow), joined(about.nFileIndexHigh, about.nFileIndexLow),
                static_cast<std::int64_t>(
                    joined(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime))};
    }

private:
    HANDLE handle_ = INVALID_HANDLE_VALUE;
};

// ReadFile and WriteFile count in 32 bits.
DWORD piece_of(std::size_t bytes) { return static_cast<DWORD>(std::min<std::size_t>(bytes, 1U << 30U)); }

class WindowsDisk final : public FolderDisk {
public:
    using FolderDisk::FolderDisk;

    std::optional<Stamp> stamp(const std::string& name) override {
        Handle file;
        if (file.open(wide(name), 0, Handle::share_all, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS)) return file.stamp();
        if (is_absent(GetLastError())) return std::nullopt;
        fail_with_last_error();
    }

    std::string read(const std::string& name, std::uint64_t from, std::uint64_t most) override {
        const Handle file(wide(name), GENERIC_READ);
        const std::uint64_t size = file.stamp().size;
        std::string bytes(std::min(most, size - std::min(size, from)), '\0');
        if (SetFilePointerEx(file.get(), {.QuadPart = static_cast<LONGLONG>(from)}, nullptr, FILE_BEGIN) == 0)
            fail_with_last_error();
        for (std::size_t done = 0; done < bytes.size();) {
            DWORD got = 0;
            if (ReadFile(file.get(), &bytes[done], piece_of(bytes.size() - done), &got, nullptr) == 0)
                fail_with_last_error();
            if (got == 0) bytes.resize(done);
            done += got;
        }
        return bytes;
    }

    void create(const std::string& name, std::string_view bytes) override {
        const Handle file(wide(name), GENERIC_WRITE, CREATE_NEW);
        for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
            if (WriteFile(file.get(), bytes.data(), piece_of(bytes.size()), &written, nullptr) == 0)
                fail_with_last_error();
        }
    }

    void sync(const std::string& name) override {
        if (FlushFileBuffers(Handle(wide(name), GENERIC_WRITE).get()) == 0) fail_with_last_error();
    }

    // On any failure the caller copies the file instead, and meets the real fault if there is one.
    bool link(const std::string& name, const std::string& new_name) override {
        return CreateHardLinkW(wide(new_name).c_str(), wide(name).c_str(), nullptr) != 0;
    }

    void rename(const std::string& name, const std::string& new_name) override {
        constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
        if (!patiently([&] { return MoveFileExW(wide(name).c_str(), wide(new_name).c_str(), flags) != 0; }))
            fail_with_last_error();
    }

    void remove(const std::string& name) override {
        if (!patiently([&] { return DeleteFileW(wide(name).c_str()) != 0 || is_absent(GetLastError()); }))
            fail_with_last_error();
    }

    // NTFS flushes its journal for this. Other file systems may refuse, and renames are written through in any case.
    void sync_folder() override {
        Handle folder;
        if (folder.open(wide("."), GENERIC_WRITE, Handle::share_all, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS))
            FlushFileBuffers(folder.get());
    }

    // The lock is a file that is open with no sharing. Windows removes it when it is closed, even after a crash.
    std::shared_ptr<void> lock() override {
        std::error_code error;
        std::filesystem::create_directories(folder_, error);
        if (error) throw Error(error.message());
        auto held = std::make_shared<Handle>();
        wait_for_lock([&] {
            // Access is also denied for a moment while the last holder's file is being removed.
            DWORD failure = 0;
            patiently([&] {
                const bool taken = held->open(wide(".lock"), GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
                failure = taken ? 0 : GetLastError();
                return failure != ERROR_ACCESS_DENIED;
            });
            if (failure != 0 && failure != ERROR_SHARING_VIOLATION) fail_with_last_error();
            return failure == 0;
        });
        return held;
    }

private:
    std::wstring wide(const std::string& name) const { return (folder_ / name).wstring(); }
};

}  // namespace

std::shared_ptr<Disk> folder_disk(const std::string& folder) { return std::make_shared<WindowsDisk>(folder); }

}  // namespace dogear
