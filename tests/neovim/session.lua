-- A student's session. Where Neovim has a command for something it is used, and the buffer is then looked at.

local checks = 0

local function expect(what, actual, expected)
  if not vim.deep_equal(actual, expected) then
    error(("%s: expected %s, found %s"):format(what, vim.inspect(expected), vim.inspect(actual)), 2)
  end
  checks = checks + 1
end

--- Waits until `look` gives what is expected.
local function await(what, look, expected)
  vim.wait(20000, function() return vim.deep_equal(look(), expected) end, 10)
  expect(what, look(), expected)
end

local function edit(name, text)
  vim.fn.writefile(vim.split(text, "\n"), name, "b")
  vim.cmd.edit(name)
  await("the server attaches to " .. name, function() return #vim.lsp.get_clients({ bufnr = 0 }) end, 1)
end

--- Puts the cursor where a Vim pattern first matches.
local function go(pattern)
  vim.api.nvim_win_set_cursor(0, { 1, 0 })
  assert(vim.fn.search(pattern, "c") > 0, pattern)
end

local function line(number, buffer)
  return function() return vim.fn.getbufoneline(buffer or "%", number) end
end

--- The code of each diagnostic, and the text that is underlined.
local function underlined()
  return vim.tbl_map(function(it)
    return it.code .. " " .. vim.api.nvim_buf_get_text(0, it.lnum, it.col, it.end_lnum, it.end_col, {})[1]
  end, vim.diagnostic.get(0))
end

local function ask(method, more)
  local parameters = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
  local _, reply = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, parameters, 20000)))
  return reply.result or reply.err.message
end

local function hover_has(text)
  return ask("hover").contents.value:find(text, 1, true) ~= nil
end

local function each(key, list)
  return vim.tbl_map(function(it) return it[key] end, list)
end

-- Pascal, as Notepad saves it, with a unit that is not open.
vim.fn.writefile({ "unit tally; interface { 合計 } var total: integer;", "implementation end." }, "tally.pas")
edit("main.pas", table.concat({
  "\u{FEFF}program p; uses tally;",
  "var point: record x, y: integer end;",
  "procedure count(n: integer); begin total := total + n end;",
  "begin",
  "\t{ 開始 😀 } total := 1; cuont(point.x)",
  "end.",
}, "\r\n"))
await("a misspelt name", underlined, { "undeclared-name cuont" })
go("point\\.\\zsx")
expect("fields, despite the error", each("label", ask("completion")), { "x", "y" })
expect("the outline", each("name", ask("documentSymbol")), { "point", "count" })
go("cuont(")
vim.lsp.buf.code_action({ apply = true })
await("the quick fix", line(5), "\t{ 開始 😀 } total := 1; count(point.x)")
await("no errors, though nothing is saved", underlined, { "never-set point" })
go("😀 } \\zstotal")
expect("a variable's address", hover_has("address"), true)
expect("references", #ask("references", { context = { includeDeclaration = false } }), 3)
expect("a capture", ask("rename", { newName = "n" }), "`total` in main.pas, line 3, would then stand for something else")
vim.lsp.buf.rename("sum")
await("the rename", line(5), "\t{ 開始 😀 } sum := 1; count(point.x)")
await("the rename in the unit", line(1, "tally.pas"), "unit tally; interface { 合計 } var sum: integer;")
go("😀 } \\zssum")
-- Neovim waits a little before it tells of a change to another buffer.
await("the unit's new text", function() return #ask("definition") end, 1)
vim.lsp.buf.definition()
await("the definition", function() return vim.fn.expand("%:t") .. " " .. vim.fn.expand("<cword>") end, "tally.pas sum")

-- Assembly, with a macro.
edit("copy.asm", table.concat({
  "COPY\tSTART\t1000",
  "ZERO\tMACRO\t&R",
  "\tCLEAR\t&R",
  "\tMEND",
  "FIRST\tZERO\tX\t. 清除",
  "\tLDA\tFIVE",
  "FIVE\tWORD\t5",
  "\tEND\tFIRST",
}, "\n"))
local function hints()
  local found = vim.lsp.inlay_hint.get({ bufnr = 0 })
  return vim.tbl_map(function(it) return it.inlay_hint.label end, found)
end
await("inlay hints", hints, { "1000", "1000 B410", "1002 032000", "1005 000005" })
go("LDA")
expect("an instruction's code", hover_has("`032000`"), true)
vim.cmd("normal! i+")
await("inlay hints after an edit", hints, { "1000", "1000 B410", "1002 03101006", "1006 000005" })
go("^FIVE")
vim.lsp.buf.rename("SIX")
await("a label's rename", line(6), "\t+LDA\tSIX")

-- A grammar.
edit("sums.bnf", "<式> ::= <式> + <term> | <term>\n<term> ::= id | <factr>")
await("an undefined symbol", underlined, { "undefined-symbol <factr>" })
go("式")
expect("FOLLOW", hover_has("`+ $`"), true)
vim.lsp.buf.rename("exp")
await("a nonterminal's rename", line(1), "<exp> ::= <exp> + <term> | <term>")

local server = vim.lsp.get_clients()[1]
server:stop()
await("the server stops", function() return server:is_stopped() and #vim.lsp.get_clients() end, 0)
print(("%d checks passed\n"):format(checks))
