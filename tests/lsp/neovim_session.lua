-- What an author does in Neovim, with the set-up that we ship. Each result is printed as a line.
local function report(name, value) io.stdout:write(name .. ": " .. tostring(value) .. "\n") end
local function wait_for(what, test) assert(vim.wait(120000, test, 10), "gave up waiting for " .. what) end
local function type_line(number, text) vim.api.nvim_buf_set_lines(0, number - 1, number, true, { text }) end
local function go_to(number, word) vim.api.nvim_win_set_cursor(0, { number, vim.fn.getline(number):find(word, 1, true) - 1 }) end
local function ask(method)
    local _, reply = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, vim.lsp.util.make_position_params(0, "utf-16"), 120000))
    return reply.result
end

local function session()
    vim.cmd("edit game/rooms/hall.script")

    -- The letter before the mistake is four bytes to Neovim, and two units to the protocol.
    type_line(2, '    add_item(pick(["📮"]) and kye)')
    wait_for("a finding", function() return #vim.diagnostic.get(0, { lnum = 1 }) > 0 end)
    local finding = vim.diagnostic.get(0, { lnum = 1 })[1]
    report("underlined", vim.fn.getline(2):sub(finding.col + 1, finding.end_col))

    type_line(2, "    goto(yard, )")
    go_to(2, ")")
    local suggestions = ask("completion")
    for _, item in ipairs(suggestions.items or suggestions) do report("offered", item.label) end
    report("signature", ask("signatureHelp").signatures[1].label)

    type_line(2, "    chime(1, true)")
    wait_for("the finding to go", function() return #vim.diagnostic.get(0, { lnum = 1 }) == 0 end)
    go_to(2, "chime")
    report("hover", ask("hover").contents.value)
    vim.lsp.buf.definition()
    wait_for("the definition", function() return vim.fn.expand("%:t") == "game.script" end)
    report("defined", vim.fn.getline("."))

    vim.cmd("buffer hall.script")
    type_line(2, "    add_item(key)")
    go_to(5, "yard")
    vim.lsp.buf.rename("garden")
    wait_for("the rename", function() return vim.fn.filereadable("game/rooms/garden.json") == 1 end)
    vim.cmd("silent wall")
end

local ok, why = pcall(session)
if not ok then report("failed", why) end
vim.cmd(ok and "qall!" or "cquit")
