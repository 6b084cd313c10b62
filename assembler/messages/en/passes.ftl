too-high-for-sic = a plain SIC program must lie below address 8000, and this one would end at { $end }
forward-reference-in-equ = check the spelling, move its definition up, or assemble with `--passes multi`
still-waiting = `{ $name }` has no value yet, since its EQU waits for a symbol further down
  .help = only an EQU can wait: this line moves the location counter, so move those definitions above it
bits-need-start-0 = a program with relocation bits must start at 0
  .help = write `START 0`, and choose its place with `--load-address` when it is loaded
bits-only-in-sic = relocation bits are for plain SIC; without `--relocation-bits` this program gets Modification records
blocks-in-one-pass = the one-pass assembler cannot place program blocks
  .help = a block's address depends on lines that are still to come: remove USE, or assemble in two passes
circular-definition = { $count ->
    [one] { $names } is defined in terms of itself
   *[other] { $names } are defined in terms of each other
  }
  .help = no number of passes can find a value; define one of these symbols without the others
