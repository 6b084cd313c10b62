### Reading a table of quadruples.

quad-wrong-call = { $callee } is not called in this way
quad-unknown-operation = `{ $text }` is no operation
  .help = a row starts with its operation, as in `+ A B i1`; the operations are :=, +, -, *, DIV, MOD, EXP, NEG, J, JEQ, JNE, JLT, JLE, JGT, JGE, CALL and PARAM
quad-takes-range = { $operation } takes an operand and a range
quad-takes-operand = { $operation } takes one operand
quad-takes-row = { $operation } takes a row
quad-takes-comparison = { $operation } takes two operands and a row
quad-takes-one-operand = { $operation } takes one operand and a result
quad-takes-two-operands = { $operation } takes two operands and a result
quad-mixed-use = `{ $spelling }` is used both with and without a subscript
quad-no-operand = `{ $text }` is no operand
  .help = operands look like `#5`, `SUM`, `i1` and `A[i2]`
quad-too-large = { $value } does not fit in 24 bits
quad-constant-result = a constant cannot be given a value
quad-no-such-row = there is no row ({ $number })
quad-expected-row = expected the row to jump to, such as `(15)`
quad-expected-range = expected a range such as `1..10`
quad-array-too-long = an array of a table of quadruples has { $bytes } bytes at most
quad-first-value = a first value is a constant, such as `#5`
quad-stray-param = this PARAM follows no CALL
  .help = the CALL comes first, and then a PARAM for each argument
quad-unknown-callee = `{ $text }` cannot be called
  .help = a file of quadruples has no routines of its own, and can call { $names }
quad-none = there are no quadruples here
  .help = a row looks like `(7) + SUM VALUE i1`
quad-real = a file of quadruples has only integers
  .help = a table does not say which variables are reals; run the Pascal program itself
quad-not-words = the subscript of `{ $element }` may not be a multiple of 3, and a table of quadruples has only arrays of words
  .help = a subscript counts bytes, so multiply it by 3; for an array of characters or truth values, run the Pascal program itself
quad-several-routines = nothing leads to the rows after this RETURN, so they seem to be another routine's
  .help = only a table of one block can be run; run the Pascal program itself
