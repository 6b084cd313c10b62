### 词法分析和语法分析方面的习题。简体中文，由模型翻译（model-written）。

exercise-shift-reduce = 写出移进-归约分析器分析这段文本的步骤。
  .how = 每步一行：栈中的符号、剩余的输入和动作。动作是移进（shift）、接受（accept）或带规则的归约（reduce），如“归约 <factor> ::= id”。不必写状态。
exercise-matrix = 求这个文法的优先矩阵。请以它的规则为准，这些规则可能与算术的习惯不同。
  .how = 行对应左边的终结符，列对应跟在它后面的终结符。在单元格中写 <、= 或 >；两者不可能相继出现则留空。
exercise-precedence = 根据下面的矩阵，用算符优先法分析这段文本。名字是 id，数是 int。
  .how = 每步一行：栈（初始为 $）；栈顶终结符与下一个单词的关系（<、= 或 >）；剩余的输入；动作，即移进（shift）、归约（reduce）或接受（accept）。归约时还要写出句柄，新的非终结符依次记作 N1、N2 等。
exercise-tree = 画出这段文本的分析树。
  .how = 从根开始列出各结点，父结点在子结点之前，并写出深度：根为 0，根的子结点为 1，依此类推。也可以每行写一个结点，子结点缩进写在下方。还可以把每棵子树写在方括号中，如 [<term> [<factor> id]]。
  .grammar = 使用这个文法，其开始符号是规则 1 的左部。名字是 id，数是 int。
exercise-dfa = 给出一个确定的有限自动机，使它恰好接受这个正则表达式的串。
  .how = 这里 | 表示选择，* 表示重复任意次，+ 表示至少重复一次，? 表示可以省略。写出状态表：每个状态一行，初态在最前；每个字符一列。没有转移的单元格留空，终态在“终态”列写“是”或 yes。状态可任意命名。
exercise-minimal-dfa = 给出状态最少的确定的有限自动机，使它恰好接受这个正则表达式的串。
exercise-tokens = 把这段文本扫描成单词。
  .codes = 每个单词一行，按这张表写出种别码。标识符（id）还要写属性值，如 ^SUM；整数（int）也要写，如 #100。
exercise-left-recursion = 改写这个文法，消除直接和间接左递归，且推导出的句子不变。第一条规则是开始符号的规则。
  .how = 写出新文法的全部规则，符号之间加空格，候选式之间加 |，空串写 ε 或 eps。新的非终结符可任意命名。
exercise-slr = 为由这些产生式构成的文法构造 SLR(1) 分析表，开始符号是 S。
  .how = 每个状态一行，状态可任意编号。在终结符或 $ 下，s4 表示移进并转到状态 4，r2 表示按产生式 2 归约，acc 表示接受。在非终结符下写要转到的状态。
exercise-items = 给这个文法加上产生式 S' -> S，构造它的 LR(0) 项目集。
  .how = 每个项目一行，写上所在状态的编号，圆点用英文句点表示，如 S' -> . S。在 goto 下写出经圆点后的符号到达的状态。状态可任意编号。
exercise-ll1 = 构造这个文法的 LL(1) 分析表，开始符号是 S。
  .how = 每个非终结符一行，每个终结符和输入末尾 $ 各一列。在单元格中写分析器选择的产生式，或只写其右部，空的右部写 ε 或 eps。没有产生式则留空。
exercise-sets = 求这个文法每个非终结符的 FIRST 和 FOLLOW，开始符号是 S。
  .how = 可以填表，也可以逐行写成 FIRST(S) = { "{" }a, b{ "}" } 的形式。输入末尾写 $；能推导出空串的非终结符，在其 FIRST 中写 ε 或 eps。
about-exercise-tokens = 一段文本中各单词的种别码和属性值
about-exercise-dfa = 正则表达式对应的确定的自动机
about-exercise-tree = 按教材的规则或改动过的规则画分析树
about-exercise-precedence = 算符优先分析的步骤
about-exercise-precedence-matrix = 文法的优先矩阵
about-exercise-shift-reduce = 移进-归约分析的步骤
about-exercise-first-follow = 文法的 FIRST 集和 FOLLOW 集
about-exercise-ll1 = 文法的 LL(1) 分析表
about-exercise-lr = 文法的 LR(0) 项目集或 SLR(1) 分析表
about-exercise-left-recursion = 消除文法的左递归
