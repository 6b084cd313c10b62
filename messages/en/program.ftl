## Files

output-is-input = the output would overwrite the input { $file }
  .help = give the output another name
cannot-read = cannot read { $file }: { $error }
  .regular-expression = a regular expression needs `-e` before it
  .built-in-grammars = the grammars that are built in are book, book-descent, book-extended and pascal
  .help = a program on the command line needs `-e` before it
language-unclear = the name { $name } does not say what language the file is in
  .help = add `--lang pascal` or `--lang asm`, or end the name with .pas, .quad, .asm or .obj
cannot-write = cannot write { $file }: { $error }

## A running program's devices

expected-attachment = it should be a hexadecimal device from 00 to FF, `=` and a file, as in F1=data.txt
device-overwrites = device { $device } would overwrite { $file }, which device { $other } reads
device-misused = { $is_input ->
    [true] WD on device { $device }, which is for input
   *[false] RD on device { $device }, which is for output
  }
  .help = `--device { $device }=FILE` gives the device a file, and `--device { $device }=-` a standard stream
cannot-read-input = cannot read the input: { $error }
interrupted-in-input = interrupted while waiting for input

## Options

language-contradicted = `--lang` says { $asked }, but the name { $name } says { $noun }
no-program = there is no program
  .help = name a FILE, or give `-e TEXT`
format-contradicted = `--format` contradicts the extension of { $file }; one of the two is enough
compile-to-document = `compile` writes plain text, which { $file } is not meant to hold
  .help = for the code as a table, use `sicpas show code`
format-unclear = the name { $file } does not say what format to write
  .help = add `--format`, or end the name with .txt, .md, .csv, .json, .tex, .html, .docx, .xlsx, .svg, .png or .dot
unknown-encoding = the usual names are big5, gbk, shift_jis, windows-1252 and utf-16
heading-compiling = Compiling
heading-running = Running
heading-views = Views

## The workbench's server

cannot-listen = cannot listen on port { $port }: { $error }
  .help = choose another with `--port`, or leave that out to get a free one
serving = The workbench is at that address. Ctrl-C stops it.
server-stopped = the server stopped: { $error }
no-module = this sicpas was built with Rust alone, so it lacks the WebAssembly module that a static page needs
  .help = `web/build` in a checkout makes the module, with Node.js and `rustup target add wasm32-unknown-unknown`; then build or install sicpas from there again. `sicpas serve` works without it
another-page = { $file } is another page, and has been left as it is
  .help = name a folder or a file of the workbench's own, such as `sicpas/` or `sicpas.html`
cannot-make-site = cannot make the folder { $folder }: { $error }
internal-fault = a fault in sicpas itself: { $error }
foreign-page = the workbench answers only its own page
request-too-large = the workbench takes at most { $limit } MiB at a time

## The other commands

output-misnamed = the output is { $language }, but its name says { $named }
  .help = end the name with .{ $extension }
grammar-for-automaton = { $file } is a grammar
  .help = `sicpas grammar` reads it
standard-input-taken = standard input is needed for the debugger's commands
  .help = name a file instead of `-`, or give the commands with `-x FILE`
marks-as-picture = the marks are a table, and SVG, PNG, DOT and JFLAP's files hold only pictures
no-submissions = there are no submissions in { $folder }
cannot-read-folder = cannot read the folder { $folder }: { $error }
standard-input-twice = only one of the inputs can be standard input
lex-for-grammar = { $file } is a LEX file
  .help = it goes after `--lex`, or to `sicpas automaton`
report-as-picture = a report has tables, and SVG, PNG, DOT and JFLAP's files hold only pictures
  .help = write it as HTML, Word, Markdown or LaTeX
report-title = Report
counts-as-picture = the counts of `--stats` are a table, and SVG, PNG, DOT and JFLAP's files hold only pictures
sample-in-the-way = { $file } exists, and is not the sample
  .help = move it away, or name another folder
cannot-make-folder = cannot make { $folder }: { $error }
no-view = there is no view to show
  .help = name one, as in `sicpas show quads -e TEXT`; `sicpas show` lists them
cannot-read-command = cannot read a command: { $error }
no-pdf = sicpas does not write PDF itself
  .help = write `-o { $stem }.html` and print it to PDF from a browser, or `-o { $stem }.docx` and export it from Word or LibreOffice
binary-on-terminal = a .{ $extension } file cannot be shown in a terminal
  .help = save it with `-o answer.{ $extension }`
counts-as-binary = the counts of `--stats` go to standard error, which is for text
handout-not-ours = { $file } is in the way, and is not as sicpas wrote it
  .help = nothing was written; move it away, or name another folder
option-for-document = `--{ $name }` does not apply to a document; each block has its own options
document-among-files = a document is reported by itself; its blocks name any other files
link-out-of-folder = { $file } is a link that leads out of the document's folder
option-for-assignment = `--{ $name }` is for programs, and does not apply to an assignment
class-is-set = { $folder } has the sheets, forms and keys of { $students ->
    [one] { $students } student
   *[other] { $students } students
  }. Keep the keys and { $file } to yourself.
class-needs-folder = with `--roster`, `-o` names a folder, not the file { $file }
  .help = `--format` chooses the kind of the files in it
roster-without-assignment = `--roster` is for an assignment, which is a Markdown file with exercises
monitor-status = { $speed } instructions a second. PgUp: faster. PgDn: slower. Ctrl-C: stop.
