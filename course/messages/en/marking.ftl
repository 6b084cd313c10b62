## The tests

test-expects-nothing = the test { $file } expects nothing
  .help = put the right output in { $name }.out, or the right values in { $name }.expect
no-tests = there are no tests in { $folder }
  .help = a test is a file NAME.out, and NAME.in if it has input; the submissions are named first
invalid-status = expected an exit status, which is a number from 0 to 255

## Finding the program

ambiguous-submission = { $first } or { $second } could be the program
only-assembler-input = there is no object program; { $file } is only an assembler's input
submission-language-unclear = { $file } could be in any language; `--lang` says which
submission-in-other-language = { $file } is not Pascal or assembly
empty-submission = it has no ordinary file

## The marks

marks-title = Marks
verdicts-note = Submissions by verdict: { $counts }.
marking-failed = sicpas itself failed on this; mark it yourself
object-expected = expected an object program or assembly, got { $found }
only-teachers-file = there is no object program; { $file } is the teacher's own file
output-limit = still writing at the limit of { $written } bytes
wrong-variable = { $name }: { $reason }
wrong-status = exit status: expected { $expected }, got { $status }
wrong-value = expected { $value }, got { $actual }
nothing = nothing
wrong-line = line { $number }: expected { $expected }, got { $actual }

## Object programs

no-object-for-test = there is no object program for { $test }
layout-differs = it loads the same, but the layout differs from record { $record } on
difference-in-section = section { $section }, { $difference }
wrong-section-names = names in H records: expected { $expected }, got { $actual }
wrong-start = starting address: expected { $expected }, got { $actual }
wrong-code = address { $address }, { $field }: expected { $expected }, got { $actual }
missing-code = address { $address }: expected { $expected }, got nothing
surplus-code = address { $address }: expected nothing, got { $actual }
wrong-length = length: expected { $expected }, got { $actual }
wrong-definition = { $name } in D records: expected { $expected }, got { $actual }
missing-reference = no R record names { $name }
surplus-reference = no R record should name { $name }
wrong-modification = M records for address { $address }: expected { $expected }, got { $actual }
wrong-entry = entry point: expected { $expected }, got { $actual }
field-opcode = opcode
field-registers = r1 and r2
field-flag = bit { $name }
field-displacement = displacement
field-address = address field
field-data = data
modification-term = { $times ->
    [one] { $term }
   *[other] { $term } { $times } times
  }
