### The language server.

help-lsp = Be a language server for Pascal, assembly and grammars, for an editor to start
  .dialect = Read assembly by the rules of SicTools
  .stdio = Talk on standard input and output, which is the only way
  .examples =
    Examples:
      sicpas lsp
      sicpas lsp --dialect sictools
lsp-broken = the conversation with the editor has failed: { $error }
lsp-not-shut-down = the editor left without asking for a shutdown
lsp-shut-down = the server has been shut down
lsp-unknown-method = the server does not offer `{ $method }`
mistake-elsewhere = in { $file }, line { $line }: { $mistake }
rename-nothing = only a name that you have defined can be renamed
rename-unit = a unit has the name of its file, so rename the two together yourself
rename-external = another file defines this symbol, so it cannot be renamed here
rename-exported = { $file } names this symbol in EXTREF, and would no longer link
rename-unread = a mistake hides what this name means in { $file }, line { $line }; mend that first
rename-not-a-name = `{ $name }` would not be read as a name here
rename-capture = `{ $word }` in { $file }, line { $line }, would then stand for something else
rename-error = there would then be an error: { $error }
rename-meaning = that would change the object code or the productions
