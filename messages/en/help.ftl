# A command has its description, an attribute for each of its own arguments, and examples.

help-sicpas = A Pascal compiler, assembler and simulator for SIC/XE that shows every step
  .examples =
    Examples:
      sicpas samples -o .
      sicpas run stats.pas < stats.in
      sicpas show quads -e 'Z := 3*X - 5*Y'
      sicpas serve

    Exit status: 0 done, 1 the input has errors, 2 wrong usage, 3 run-time error, 4 step limit, 5 a wrong answer.

help-run = Run Pascal, a fragment, quadruples, P-code, or assembly and object files linked together
  .print = Print a variable or a labelled word when the program is done
  .device = Connect a device to a file, or with - to standard input or output
  .speed = Execute this many instructions a second [default: no limit, or 1000000 while a screen is shown]
  .stats = Count the instructions, on standard error; =detailed adds memory references and each opcode
  .format = The format of those counts [default: text]
  .examples =
    Examples:
      sicpas run stats.pas < stats.in
      sicpas run -e 'Z := 3*X - 5*Y' --set X=4 --set Y=2
      sicpas run main.asm library.obj --device F1=data.txt --print TOTAL --stats

help-compile = Compile Pascal or quadruples to SIC/XE assembly, an object program, P-code or LLVM IR
  .output = Write to this file: the linked program if it ends in .obj, P-code if in .pcode, LLVM IR if in .ll, and otherwise assembly
  .emit = Write SIC/XE assembly (the default), or LLVM IR for clang to build into a native program
  .examples =
    Examples:
      sicpas compile stats.pas
      sicpas compile -O3 --no-checks stats.pas -o stats.obj
      sicpas compile --emit llvm stats.pas -o stats.ll

help-asm = Assemble SIC or SIC/XE source to an object program
  .files = Assembly source (.asm); - is standard input
  .machine = Assemble for this machine, whatever the source suggests
  .output = Write the object program to this file
  .examples =
    Examples:
      sicpas asm copy.asm
      sicpas asm copy.asm --machine xe -o copy.obj
      sicpas asm copy.asm --passes one --carets
      sicpas show listing copy.asm

help-link = Link object programs, or assembly files, into one object program
  .files = Object programs (.obj) or assembly (.asm); - is standard input
  .output = Write the object program to this file
  .load-address = Make an absolute program that starts at this hexadecimal address
  .machine = Assemble source files for this machine, whatever they suggest
  .examples =
    Examples:
      sicpas link main.obj library.obj -o whole.obj
      sicpas link main.asm library.asm --load-address 4000
      sicpas link main.obj --library routines/
      sicpas show load-map main.obj library.obj

help-disasm = Turn an object program back into assembly
  .files = An object program (.obj); - is standard input
  .output = Write the assembly to this file
  .examples =
    Examples:
      sicpas disasm copy.obj
      sicpas disasm copy.obj -o again.asm

help-debug = Step through a program, forwards and backwards; `help` at the prompt lists the commands
  .commands = Take commands from this file first
  .device = Let a device read a file. Whatever the program writes is only shown
  .examples =
    Examples:
      sicpas debug factorial.pas
      sicpas debug stats.pas --input stats.in -x commands.txt > transcript.txt

help-show = Show one table or picture of a program; alone, list the views
  .view = What to show
  .examples =
    Examples:
      sicpas show
      sicpas show quads -e 'Z := 3*X - 5*Y'
      sicpas show flow-graph stats.pas -o flow.svg

help-exercise = Set a problem of some kind, or give its key, or check an answer to it
  .kind = The kind of problem; without one, list the kinds
  .seed = Any text, such as a student's number: the same seed always gives the same problem
  .level = How hard it is
  .generator = Which version of the kind's generator makes it
  .key = Give a right answer
  .examples =
    Examples:
      sicpas exercise
      sicpas exercise encode --seed B1042 --level 2
      sicpas exercise encode --seed B1042 --level 2 --blank -o mine.xlsx
      sicpas exercise encode --seed B1042 --level 2 --answer mine.xlsx

help-practise = Be asked problems one after another, with checks and hints
  .kinds = The kinds of problem, in turn; `sicpas exercise` lists them [default: any]
  .seed = The seed of the first problem [default: a new one each time]
  .level = How hard the problems are
  .examples =
    Examples:
      sicpas practise
      sicpas practise encode object --level 2

help-report = Make one Word, HTML, LaTeX or Markdown document of your own Markdown, or of several views of a program
  .files = A Markdown document (.md), or a program
  .format = The format [default: that of the output's name, or markdown]
  .roster = Set the document to this class: `-o` is a folder for a sheet, a form and a key for each student
  .views = The views, in order [default: the main ones that do not run the program]
  .title = The document's title [default: its `title:`, or the name of the program's file]
  .examples =
    Examples:
      sicpas report homework.md -o homework.docx
      sicpas report stats.pas -o stats.html
      sicpas report stats.pas --views tokens,quads,flow-graph -o answer.tex

help-grade = Mark a class's programs against a folder of tests, or its answers to an assignment
  .submissions = A folder or a zip file, with a file, a folder or a zip file for each student
  .tests = A folder of tests
  .assignment = The document that was set with `report --roster`, in place of tests
  .roster = The class, as CSV or .xlsx with the ids first. A file belongs to the student whose id is in its name
  .feedback = Write a letter to each student in this folder. For an assignment and `-o marks.xlsx` it is marks-feedback
  .details = Give a row for each test or question of each student
  .program = The file to mark where a student has several, such as hw1.pas
  .compare = What of the output must be right: its lines, its words without the prompts, or its numbers
  .lang = The language that was to be handed in, and so of files that end in .txt or have no extension
  .steps = The most instructions for one test
  .max_output = The most that a program may write in one test, beyond what is expected
  .examples =
    Examples:
      sicpas grade submissions tests
      sicpas grade submissions tests --compare words --roster class.csv -o marks.xlsx
      sicpas grade hand-ins --assignment week3.md --roster class.csv -o marks.xlsx

    A test is the files of one name: NAME.in is its input and NAME.out the right output.
    NAME.set and NAME.expect have lines LABEL = VALUE, for before the run and after it.
    NAME.status is the exit status, if it is not 0. NAME.obj is the right object program.
    NAME.keys and NAME.screen are for the keyboard and the screens, and NAME.reads.FILE and NAME.writes.FILE for files.
    NAME.points is what the test is worth, if that is not 1.

help-grammar = Analyse a grammar in BNF, EBNF, ABNF, arrows, YACC, ANTLR or JFLAP, or parse a sentence by it
  .view = What to show
  .grammar = A file, - for standard input, or one of the names book, book-descent, book-extended and pascal
  .method = The method of parsing [default: lalr; for a summary, all; to parse where lalr has conflicts, Earley's]
  .start = The start symbol [default: the grammar's own, or else one that derives the sentence]
  .sentence = The sentence to parse
  .input = A file that holds the sentence to parse
  .against = Mark the cells of the precedence matrix that differ from those of this grammar
  .lex = Scan the sentence by the rules of this LEX file
  .state = Show only the items of these states
  .examples =
    Examples:
      sicpas grammar source book -o mine.bnf
      sicpas grammar summary mine.bnf
      sicpas grammar parse mine.bnf --start exp -e 'ALPHA - BETA * GAMMA'
      sicpas grammar run samples/subtract.bnf -e '10-2-3'
      sicpas grammar items samples/expression.bnf --method slr -o states.svg

help-automaton = Build, run or compare automata: regular expressions, state tables, LEX patterns, JFLAP files
  .view = What to show
  .file = A state table, a LEX file, a JFLAP file or regular definitions; - is standard input
  .regex = A regular expression, instead of a file
  .on = A string to run on; may be repeated
  .against = The automaton to compare with
  .state = Show only these states and their moves
  .examples =
    Examples:
      sicpas automaton minimal -e '(a|b)*abb' -o minimal.svg
      sicpas automaton run samples/identifier.fsa --on SUM_1 --on SUM_
      sicpas automaton equal samples/identifier.fsa --against '[A-Z](_?[A-Z0-9])*'

help-serve = Open the workbench: an editor, every view and the debugger, in a browser
  .file = The program, grammar, automaton or document to start with
  .lang = The language of a file whose extension does not say
  .port = The port on this computer; 0 is any free one [default: 5210, or any free one]
  .examples =
    Examples:
      sicpas serve
      sicpas serve stats.pas --port 8000

help-site = Write the workbench as a static page, which needs no server of its own
  .output = A folder for a web space, or one .html file that also works from a disk
  .examples =
    Examples:
      sicpas site -o sicpas.html
      sicpas site -o public_html/sicpas

help-samples = List the sample programs, print one, or write them into a folder
  .name = The sample to print or write [default: all]
  .output = Write the samples and their inputs into this folder; a file that has been changed is never overwritten
  .examples =
    Examples:
      sicpas samples
      sicpas samples stats.pas
      sicpas samples -o samples

help-completions = Print a completion script for a shell
  .shell = The shell
  .examples =
    Examples:
      source <(sicpas completions bash)
      sicpas completions fish > ~/.config/fish/completions/sicpas.fish
      sicpas completions powershell | Out-String | Invoke-Expression

# The arguments that several commands have.
help-shared =
  .answer = Check your own table in this file: CSV, a spreadsheet, Markdown or plain text
  .blank = Give the table to fill in
  .files = Pascal (.pas), quadruples (.quad), assembly (.asm) or object code (.obj); - is standard input
  .text = A program or a fragment, instead of a file
  .lang = The language of -e, of standard input, or of a file whose extension does not say
  .output = Write to this file, in the format that its extension names
  .format = The format; svg, png and dot hold pictures only [default: text]
  .encoding = The encoding of the files that are not UTF-8, such as big5, gbk or windows-1252 [default: guessed]
  .locale = The language of messages and tables: en, zh-TW or zh-CN [default: SICPAS_LOCALE, or on a terminal that of the system]
