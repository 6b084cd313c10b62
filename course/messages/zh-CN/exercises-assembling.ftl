### 第 1 至 4 章的习题。简体中文，由模型翻译（model-written）。

about-exercise-decode = 由指令的字节求标志位、目标地址和操作数
about-exercise-registers = 几条指令逐条执行后各寄存器的值
about-exercise-float = 数与 48 位浮点格式的相互转换
about-exercise-locations = 第一遍求出的每行的位置
about-exercise-encode = 每条指令的目标代码
about-exercise-object = 一个小程序的目标程序
about-exercise-expressions = 判断表达式是相对的、绝对的还是非法的，并求值
about-exercise-literals = LITTAB，以及每个字面量在池中的地址
about-exercise-blocks = 每个程序块的地址和长度
about-exercise-sections = 含外部符号的控制段的目标程序
about-exercise-load-map = 由几个控制段的记录求 ESTAB
about-exercise-relocation = 每条修改记录对内存的作用
about-exercise-macro = 两次宏调用生成的语句
sections-wording = 单独汇编某 SIC/XE 程序的这个控制段。写出它的目标程序，包括定义记录、引用记录和修改记录，每行一条记录。字段之间可以加 `^` 或空格。
blocks-wording = 写出汇编器在第一遍结束时为这个 SIC/XE 程序建立的程序块表：每块的地址和长度，用十六进制表示。
ascii-wording = 字母 A 到 Z 的 ASCII 码是 41 到 5A。
literals-wording = 写出这个 SIC/XE 程序在第一遍之后的 LITTAB：每个字面量列出一次，给出十六进制的值、字节长度和地址。池中的字面量按首次使用的顺序排列。
expressions-wording = 把表下方的各行加入这个可重定位程序。判断每个表达式是相对的（relative）、绝对的（absolute）还是非法的（illegal），并用十六进制给出合法表达式的值。
register-numbers-wording = 寄存器 A、X、L、B、S 和 T 的编号依次为 0 到 5。
relocatable-wording = 程序是可重定位的，请写出所需的修改记录。
object-wording = 汇编这个 { $machine } 程序，写出目标程序，每行一条记录。字段之间可以加 `^` 或空格。
encode-wording = 用十六进制写出这个 SIC/XE 程序中每条指令的目标代码。
locations-wording = 对这个 { $machine } 程序做第一遍扫描：用十六进制写出每个占用字节的行的位置。
located-title = 程序
opcodes-wording = 操作码为 { $opcodes }。
relocation-wording = 链接装入程序以 PROGADDR = { $address } 装入这个目标程序。依次对每条修改记录，用十六进制写出它修改的字段在内存中的地址，以及该字段本身修改前（原值）和修改后（新值）的内容。
load-map-wording = 链接装入程序以 PROGADDR = { $address } 依次装入这些控制段。写出第一遍之后的 ESTAB：每个段的地址和长度，以及每个符号的地址，用十六进制表示。
float-wording = SIC/XE 的浮点数由符号位 s、11 位阶码 e 和 36 位尾数 f 组成。其绝对值是 0.f 乘以 2 的 (e - 1024) 次方，f 的第一位是 1。转换下列各数，48 位写成十二位十六进制数字。
registers-code-wording = 条件码 CC 写作 <、= 或 >，初始为 =。
registers-wording = 这个 SIC/XE 程序开始时 A、X、B、S 和 T 都是 0。对 RSUB 之前的每条指令，写出它所改变的寄存器的新内容，用十六进制的 24 位字表示。其他单元格留空。
decode-memory-title = 内存中的一些字
decode-wording = 下面每行都是一条 SIC/XE 的 LDA 指令。写出每条指令的 n i x b p e 六位、目标地址和装入 A 的值。B 的值是 { $b }，X 的值是 { $x }，PC 已指向下一条指令，值是 { $pc }。均为十六进制。
macro-labels-wording = 第一次展开时 `$` 变为 `$AA`，第二次变为 `$AB`。
macro-wording = 按顺序写出宏处理器为这两次调用生成的语句，包括标号。
