# The exercises on quadruples, code and storage.

about-exercise-quads = translate statements into quadruples
exercise-quads-jumps = Number the rows from 1. `J (9)` jumps to row 9, and `JGT X Y (9)` does so if X > Y; likewise JGE, JLT, JLE, JEQ and JNE. The row after the last is the end.
exercise-quads-elements = An INTEGER takes 3 bytes, and `A[i2]` is the element that lies `i2` bytes from the start of A.
exercise-quads-calls = READ and WRITE are `CALL XREAD` and `CALL XWRITE`, each followed by a `PARAM` row for each argument.
exercise-quads-notation = Write one operation to a row, as `* #3 X i1`, `(*, 3, X, T1)` or `t1 = 3*X`. Temporaries may have any names.
exercise-quads = Translate this into quadruples. Every variable is an INTEGER.
