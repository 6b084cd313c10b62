### 读取四元式表时的消息。简体中文，由模型翻译（model-written）。

quad-wrong-call = { $callee } 不能这样调用
quad-unknown-operation = `{ $text }` 不是运算
  .help = 每一行以运算开头，例如 `+ A B i1`；运算有 :=、+、-、*、DIV、MOD、EXP、NEG、J、JEQ、JNE、JLT、JLE、JGT、JGE、CALL 和 PARAM
quad-takes-range = { $operation } 需要一个操作数和一个范围
quad-takes-operand = { $operation } 需要一个操作数
quad-takes-row = { $operation } 需要一个行号
quad-takes-comparison = { $operation } 需要两个操作数和一个行号
quad-takes-one-operand = { $operation } 需要一个操作数和一个结果
quad-takes-two-operands = { $operation } 需要两个操作数和一个结果
quad-mixed-use = `{ $spelling }` 有时带下标，有时不带
quad-no-operand = `{ $text }` 不是操作数
  .help = 操作数形如 `#5`、`SUM`、`i1` 和 `A[i2]`
quad-too-large = 24 位放不下 { $value }
quad-constant-result = 不能给常量赋值
quad-no-such-row = 没有第 ({ $number }) 行
quad-expected-row = 此处应为要跳转到的行，如 `(15)`
quad-expected-range = 此处应为范围，如 `1..10`
quad-array-too-long = 四元式表中的数组最多有 { $bytes } 字节
quad-first-value = 初值应为常量，如 `#5`
quad-stray-param = 这个 PARAM 前面没有 CALL
  .help = 先写 CALL，再为每个实参写一个 PARAM
quad-unknown-callee = 无法调用 `{ $text }`
  .help = 四元式文件没有自己的子程序，只能调用 { $names }
quad-none = 这里没有四元式
  .help = 一行形如 `(7) + SUM VALUE i1`
quad-real = 四元式文件中只有整数
  .help = 表中看不出哪些变量是实数；请直接运行 Pascal 程序
quad-not-words = `{ $element }` 的下标可能不是 3 的倍数，而四元式表中只有以字为元素的数组
  .help = 下标按字节计，请乘以 3；若是字符或布尔值的数组，请直接运行 Pascal 程序
quad-several-routines = 这个 RETURN 之后的行无法到达，看来属于另一个子程序
  .help = 只能运行单个分程序的表；请直接运行 Pascal 程序
