### 四元式、代码和存储方面的习题。简体中文，由模型翻译（model-written）。

about-exercise-quads = 把语句翻译成四元式
exercise-quads-jumps = 各行从 1 开始编号。`J (9)` 跳转到第 9 行，`JGT X Y (9)` 在 X > Y 时跳转；JGE、JLT、JLE、JEQ 和 JNE 与此类似。末行的下一行表示结束。
exercise-quads-elements = INTEGER 占 3 个字节，`A[i2]` 是距 A 的开头 `i2` 个字节的元素。
exercise-quads-calls = READ 和 WRITE 写作 `CALL XREAD` 和 `CALL XWRITE`，其后每个实参各占一行 `PARAM`。
exercise-quads-notation = 每行写一个运算，形如 `* #3 X i1`、`(*, 3, X, T1)` 或 `t1 = 3*X`。临时变量可任意命名。
exercise-quads = 把下面的内容翻译成四元式。所有变量都是 INTEGER。
about-exercise-postfix = 写出表达式或语句的后缀式
about-exercise-array = 求数组的地址公式和一些元素的位置
about-exercise-basic-blocks = 把四元式划分为基本块，并给出流图
about-exercise-cse = 消除四元式中的公共子表达式
about-exercise-invariants = 把不变的四元式移出循环
about-exercise-code = 为一些语句写出 SIC/XE 代码
about-exercise-activation = 写出活动记录的布局
about-exercise-display = 跟踪一系列调用中的栈和 display 表
exercise-improving-notation = 各行按题目的形式或 `t1 = 3*X` 的形式书写。临时变量可沿用原名。四元式的功能必须仍与源程序相同。
exercise-invariants = 把所有不变的四元式移出循环，按新的顺序写出全部四元式。各行重新编号，并相应修改跳转。
exercise-cse = 消除这段源程序的四元式中的公共子表达式，写出剩下的全部四元式。
exercise-blocks-notation = 写出每个块的名字、首行、末行和后继（控制能从它直接转到的块）。可以填表，也可以逐行写成 `B2: 4-7 -> B3, B5` 的形式。
exercise-blocks = 把这些四元式划分为基本块，并给出流图的边。
exercise-display-notation = 活动记录用所属过程的名字表示。若过程 X 在栈中有多个记录，依次记作 X、`X#2` 等。栈从最早的记录写起，display 表从第 1 层写到当前过程所在的层，名字之间用空格分隔。
exercise-display = 这些过程的嵌套关系如下。写出每个事件之后的活动记录栈和 display 表。
exercise-activation-rules = 各字段按表中的顺序依次存放。前四个是地址，与函数同名的字段存放函数结果。地址、INTEGER 和 CHAR 各占一个字（3 个字节），REAL 占两个字。
exercise-activation = 写出 { $routine } 的活动记录布局：每个字段相对于记录开头的偏移量及其大小，都以字节计，用十进制表示。
exercise-array-at-address = 这个数组从地址 { $base } 开始按{ $is_by_columns ->
    [true] 列优先
   *[false] 行优先
  }顺序存放，每个元素占 { $bytes } 个字节。写出 `{ $general }` 相对于数组开头的字节偏移量公式，以及 `{ $first }` 和 `{ $second }` 的地址。所有数均为十进制。
exercise-array-notation = 可以填表，也可以每项写一行，如 `{ $general } = ...` 和 `{ $first } = ...`。
exercise-array = 这个数组的每个元素占 { $bytes } 个字节。写出 `{ $general }` 相对于数组开头的字节偏移量公式，以及 `{ $first }` 和 `{ $second }` 的偏移量。
exercise-code-notation = 每行写一条指令，标号写在指令前面，变量名就用作它的标号。START、END 和 RESW 可以省略，临时变量的也一样。最后一行单独的标号表示结束。你的代码会被实际运行，只要结果正确即可。
exercise-code = 为下面的内容写出 SIC/XE 代码。所有变量都是 INTEGER，占一个字。
exercise-postfix-logic = 一元负号写作 NEG。NOT 的优先级最高，其次是 AND，最后是 OR。
exercise-postfix-assignment = `:=` 也是运算符，它的第一个操作数是变量。
exercise-postfix = 把下面的内容写成后缀式，写在一行内，符号之间用空格分隔。
