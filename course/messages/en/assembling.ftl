# The working for chapters 1 to 4: the machine, the assemblers, the loader and the macro processor.

about-view-optab = Each instruction's format, opcode and effect; given assembly, those that it uses
about-view-decode = From the bytes of instructions to their flags, target address and operand (Fig. 1.1)
about-view-macro-tables = The macro processor's NAMTAB and DEFTAB, and ARGTAB for each call (Fig. 4.4)
about-view-macro-trace = Each SET, IF and WHILE of each macro call with its values, and the lines generated (Fig. 4.8)
about-view-pass1 = The intermediate file: LOCCTR at each line and how it advances, with SYMTAB
about-view-object = The object program with ^ between its fields, and what each field means (Fig. 2.3)
about-view-forward-references = The one-pass assembler's lists of forward references, and memory, after any line (Fig. 2.19)
about-view-dependencies = The multi-pass assembler's waiting definitions and dependency lists, after any line (Fig. 2.21)
about-view-relocation = The arithmetic of each Modification record and relocation bit (Fig. 3.12)
about-view-memory = Memory after loading, with xx where nothing was loaded (Fig. 3.2)

expansion-not-encodable = the expansion has the character `{ $character }`, which { $encoding } lacks
a-saved-expansion = an expansion that is saved as assembly
no-macros-to-expand = only assembly has macros to expand, and this input is { $found }
  .help = `sicpas compile` writes the assembly of a Pascal program
no-such-line-to-stop = there is no line { $after }: the file ends at line { $last }
  .help = count the lines of the file from 1; numbers that are typed before the statements do not count
section-length-note = The length of { $name } is { $length }.
program-length-note = The program's length is { $length }.
pass1-note = The number of bytes is decimal; locations and their sums are hexadecimal.
pass1-title = Intermediate file of pass 1
no-intermediate-file = the one-pass assembler writes no intermediate file
  .help = `sicpas show forward-references` shows its working
memory-title = Memory after loading
relocation-note = All is hexadecimal. `address` is where the field was loaded; a carry or a borrow beyond it is dropped.
no-relocation-note = The program has no Modification record or relocation bit, so the loader changes nothing.
by-relocation-bit = the bit for { $address }
relocation-title = Relocation and linking
library-unused-note = Nothing was taken from the libraries.
library-search-title = Library search
odd-hex-bytes = a byte has two digits, and this has an odd number of them
not-hex-bytes = this is not hexadecimal
decode-pc-note = All is hexadecimal. Each instruction is decoded by itself, with the given PC as the address of the next.
decode-note = The flags are n i x b p e. In plain SIC, where n and i are 0, b p e are part of the address.
hex-help = write the bytes of each instruction in hexadecimal, as in `032600 03C300`
nothing-to-decode = there is no instruction to decode
decode-title = Decoded instructions
operand-is-simple = the contents of { $at }
operand-is-indirect = the contents of { $at }, the address in the word at { $pointer }
operand-is-immediate = the target address itself
operand-is-a-place = the instruction uses the address { $at }
register-not-given = { $name } is not given
memory-not-given = memory at { $address } is not given
given-unknown-name = `{ $name }` is not B, PC, X or the address of a word
given-not-a-word = `{ $value }` is not a word of at most six hexadecimal digits
given-help = give B, PC, X and words of memory in hexadecimal, as in `--set B=6000 --set 3030=003600`
optab-note = `word`, `byte`, `float` and `address` stand for the operand m. SIC/XE has every instruction of SIC.
optab-title = Operation code table (OPTAB)
macro-trace-cut-note = The trace stops at { $most } steps or calls.
macro-trace-note = A macro-time variable is 0 at the start of each call. Calls are numbered as in `macro-tables`.
line-generated = generated
while-false = false: go on after ENDW
while-true = true
if-false = false: skip to ELSE or ENDIF
if-true = true
macro-trace-title = Steps of the macro processor
macro-tables-cut-note = The tables stop at { $most } calls, and at as many entries of DEFTAB.
argtab-title = ARGTAB, for each call
namtab-note = A definition runs from its prototype to its MEND, in the entries of DEFTAB.
memory-note = xx is a byte into which nothing was loaded. Rows of nothing else are left out.
dependency-lists-note = * marks a symbol that has been used and not yet met as a label.
dependencies-note = &n is the number of undefined symbols in an expression. Values are hexadecimal.
now-defined = { $name } is now defined
waits-for = it waits for { $names }
dependencies-title = Definitions that had to wait, up to line { $line }
field-empty-mask = the relocation bits { $bits }: no word is to be relocated
field-mask = the relocation bits { $bits }: add the load address at { $addresses }
field-entry = the address of the first instruction to execute
field-subtract = subtract the address of { $name }
field-add = add the address of { $name }
field-half-bytes = the field has { $count } half-bytes
field-odd-half-bytes = the field has { $count ->
    [one] { $count } half-byte
   *[other] { $count } half-bytes
  }, so it starts in the middle of that byte
field-modified = the address of the byte in which the field starts
field-code = the object code
field-count = the record holds { $count ->
    [one] { $count } byte
   *[other] { $count } bytes
  }
field-text-address = the address of the record's first byte
field-referred = a symbol of another section
field-defined-at = that symbol's address in this section
field-defined = a symbol that other sections may use
field-length = its length, { $count ->
    [one] { $count } byte
   *[other] { $count } bytes
  }
field-start = the address for which it was assembled
field-name = the name of the program or control section
record-end = End record
record-bare-end = End record: execution does not start in this section
record-relocation = Modification record: add the address at which this section is loaded
record-modification = Modification record
record-text = Text record
record-refer = Refer record
record-define = Define record
record-header = Header record
field-patch = at { $address }: fills in `{ $statement }` of line { $line }, as line { $now } has made that possible
field-statement = at { $address }: `{ $statement }`, from line { $line }
object-fields-title = The fields of each record
carets-note = The ^ is only a reading aid: it takes no column of a record.
object-title = Object program
blank-fields-note = -- is a byte of a field that still waits.
memory-after-title = Memory after line { $line }
forward-lists-note = * marks what is undefined. Its list has the address of each field that waits for it.
symtab-after-title = SYMTAB after line { $line }
forward-references-title = Forward references up to line { $line }
records-rewritten-note = The records are laid out as this assembler writes them, which may not be as in the file.
