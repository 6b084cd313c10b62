# The mistakes in quadruples, code and storage.

quads-call-gives = { $value } from { $callee }
quads-deed-ends = ends
quads-deed-calls = calls { $callee }
quads-deed-reads = reads
example-variable = { $given } yours gives { $place }={ $found }, not { $expected }
quads-variable-at-call = { $given } yours calls { $callee } with { $place }={ $found }, not { $expected }
example-not-stored = { $given } yours stores nothing in { $place }
example-changes = { $given } yours changes { $place }, which the program leaves alone
quads-wrong-element = { $given } yours stores at offset { $offset } of { $array }, which the program leaves alone
example-value = { $given } yours gives { $found }, not { $expected }
quads-passes = { $given } yours passes { $found } to { $callee }, not { $expected }
example-writes = { $given } yours writes { $found }, not { $expected }
quads-return-value = a function returns with its value, and anything else with none
quads-argument-count = this call of { $callee } has the wrong number of arguments: each has one PARAM row
quads-other-event = { $given } yours { $found } where the program { $expected }
example-endless = { $given } yours never comes to its end
example-divides-by-zero = { $given } yours divides by zero
quads-unset = `{ $name }` is used here before any quadruple has given it a value
example-given-both = for { $values } and the input { $input }
example-given-input = for the input { $input }
example-given-values = for { $values }
example-given-nothing = when it is run
quads-no-conversion = an integer that is used as a real needs a FLOAT quadruple first
quads-undecided = these quadruples could be neither proved right nor shown to be wrong
  .help = no trial went wrong, but a jump could not be tried both ways and at its boundary; keep closer to the source, or have a person mark it
quads-cannot-be-checked = the quadruples of this program cannot be checked
quads-not-reduced = the quadruples are right, but a loop still has a product or a power that could be a running value
quads-invariant-left = the quadruples are right, but a value that is the same in every iteration is still worked out in the loop
quads-dead = the quadruples are right, but a value is worked out that is never used
quads-needless-copy = the quadruples are right, but a result is only copied, and could go straight to its variable
quads-not-folded = the quadruples are right, but an operation on constants is left for the program to do
quads-repeats = the quadruples are right, but a value that the block has already worked out is worked out again
quads-pass-unfinished = the quadruples are right, but `{ $pass }` can do more to them
quads-not-optimised = the quadruples are right, but they are as they were before the optimisation
quads-label-twice = this jumps to `{ $label }`, and several rows are called that
quads-jump-into-call = this jumps into the middle of a call: a CALL and its PARAM rows go together
quads-no-such-row = this jumps to `{ $label }`, which is neither a row of the same routine nor the one after its last
quads-stray-parameter = this PARAM belongs to no call: the PARAM rows stand next to their CALL
quads-too-large = { $value } does not fit in a word
quads-subscript-not-worked-out = the brackets hold an offset in bytes, which earlier quadruples must work out from the subscripts
quads-several-operations = a quadruple does one operation: give each operator a row and a temporary of its own
quads-constant-result = the result must be a variable, an element or a temporary; in a quadruple it is the last field
quads-unreadable = this line cannot be read as a quadruple
  .help = write a row as `* #3 X i1`, `(*, 3, X, T1)` or `t1 = 3*X`, and a comment in braces
quads-subscript-as-offset = a subscript is not an offset; subtract the lower bound, and multiply by the size of an element: { $example }
quads-element-size = an offset is in bytes, so the count of elements must be multiplied by the size of one: { $example }
quads-lower-bound = a lower bound has not been subtracted from its subscript: { $example }
quads-wrong-operator = the operation is not the one that the source has: { $example }
quads-wrong-target = this jump goes to the wrong row: { $example }
quads-wrong-relation = this jump tests the wrong condition: { $example }
quads-boundary = this jump goes the wrong way when its operands are equal: { $example }
quads-opposite-jump = this jumps exactly when it should not; to skip a statement, jump on the opposite condition: { $example }
quads-precedence = the operations are grouped wrongly; parentheses come first, then `*` and DIV, then `+` and `-`: { $example }
quads-associativity = the operations are grouped wrongly; those of one precedence go from left to right, unless there are parentheses: { $example }
quads-copied-backwards = this copies the wrong way: `:=` takes the value first, and the variable is its result
quads-exchanged = the operands are the wrong way round: { $example }
