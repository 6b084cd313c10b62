unknown-start =
  .help = the view `summary` lists the nonterminals
unknown-sample =
  .help = `sicpas samples` lists them
unknown-command = there is no command `{ $word }`; { $help }
  .help = `help` lists them
unknown-location = no routine with code, and no label, is called `{ $location }`; { $help }
  .help = an address is `*1036`
findings-left-out = only the first { $shown } are shown; there are { $more } more
in-file = { $file }: { $message }
unknown-nonterminal =
  .help = the nonterminals are { $names }
unknown-routine =
  .help = `show scopes` lists the routines
routine-without-code =
  .help = `show profile` lists them
unknown-pcode-routine =
  .help = `show pcode --runtime` lists them all
unknown-view =
  .help = `sicpas show` lists the views

not-for-command = `{ $command }` takes { $wanted }, and { $name } is { $found }
  .help = `compile` translates Pascal, `asm` assembly, and `disasm` an object program
pcode-with-source = the P-code, with its copy of the source,
not-for-compile = `compile` takes Pascal or quadruples, and { $name } is { $found }
  .help = `sicpas asm` assembles, and `sicpas link` links
page-full = The rest is left out here. The command line gives it all.
no-picture = there is no picture here, and SVG and DOT hold only pictures
  .help = a table can be text, markdown, csv, json, latex or html
tree-interpreter = the tree interpreter
invalid-setting = `{ $value }` will not do for `{ $option }`: { $reason }
setting-without-value = `{ $option }` needs a value
unknown-setting = there is no option `--{ $name }`
one-pass-code = one-pass code
no-language = no program
conflicting-settings = `{ $one }` cannot be used with `{ $other }`
unheeded = `{ $option }` does not apply to { $what }
expected-no-value = it takes no value
expected-number = it should be a whole number from { $least } to { $most }
expected-word = it should be { $words }
language = { $language ->
    [pascal] Pascal
    [quad] quadruples
    [asm] assembly
    [obj] an object program
   *[pcode] P-code
  }
