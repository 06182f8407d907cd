-- Starts `dogear lsp` for a game's scripts, plays and data files. Copy this file into ~/.config/nvim/plugin/.
local config = {
    name = "dogear",
    cmd = { vim.g.dogear_program or "dogear", "lsp" },
    init_options = { game = vim.g.dogear_game or "" },
    root_dir = vim.fn.getcwd(),
}

-- Neovim 0.7, which Debian 12 has, lacks vim.lsp.start.
local client
local start = vim.lsp.start or function()
    client = client or vim.lsp.start_client(config)
    vim.lsp.buf_attach_client(0, client)
end

vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
    pattern = { "*.script", "*.play", "*/game/*.json" },
    callback = function(event)
        local extension = event.file:match("%w+$")
        vim.bo.filetype = extension == "json" and "jsonc" or "dogear" .. extension
        vim.bo.commentstring = extension == "json" and "// %s" or "# %s"
        vim.bo.omnifunc = "v:lua.vim.lsp.omnifunc"
        start(config)
    end,
})
