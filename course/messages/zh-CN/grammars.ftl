### 文法的视图、语义子程序和 Pratt 分析的消息。简体中文，由模型翻译（model-written）。

procedure-call = if { $procedure } 返回成功 then
procedure-advance = 前进到下一个单词
procedure-return = if FOUND = TRUE then 返回成功 else 返回失败
procedure-conflict = 在 { $procedure } 中，`{ $token }` 符合不止一个候选式，由最先通过的判断决定。
procedure-left-recursive = { $procedure } 可能在读入单词之前再次被调用，从而无限递归。视图 `rewrite` 可消除左递归。
procedures-key = TOKEN 是下一个单词的种别码。分析时调用 { $procedure }，返回后必须位于输入末尾。
procedures-title = 递归下降过程（{ $grammar }）
descent-conflicts = 下一个单词并不总能确定候选式，这时过程选择第一个符合的
  .help = 视图 `procedures` 会指出具体位置
step-fail = { $procedure } 返回失败
note-changed-cells = 有 { $count } 个单元格不同。
title-changed-cells = 不同的单元格（对照：{ $grammar }）
note-marked-cells = 方括号标出不同的单元格（对照：{ $grammar }）。
start-guessed = 句子不是 `{ $own }`，所以按 `{ $other }` 分析
  .help = 可用 `--start` 指定它应是什么
against-needs-precedence = `--against` 比较的是优先矩阵，所以方法必须是 `precedence`
own-result-title = 结果
own-code-title = 代码
own-quadruples-title = 四元式
note-routine-within = 语义子程序不在末尾时，用 • 标出它的位置。
own-routines-title = 语义子程序（{ $grammar }）
routines-ambiguous = 句子有不止一棵分析树，语义子程序在所显示的那棵上运行
  .help = 视图 `parse` 会显示其中两棵
attributes-tree-title = 带属性的分析树（{ $grammar }）
no-routines = { $grammar } 没有可运行的语义子程序
  .help = 请写在候选式之后，如 `E -> E + T { "{" }: $$ = $1 + $3 :{ "}" }`；YACC 的 C 动作不会运行
action-generate = 生成 [{ $instruction }]
action-pop-and-generate = 弹出 { $name }，生成 [{ $operation } { $name }]
action-end = 为每个临时变量生成 [Ti RESW 1]，再生成 [END]
action-patch-entry = 用 EXADDR 回填第一个跳转的 ?
action-keep-entry = 生成 [J ?] 和 [RETADR RESW 1]
action-start = 生成 [{ $token } START 0] 和 [EXTREF XREAD,XWRITE]
action-patch-loop = 弹出 JUMPADDR 和 LOOPADDR，用 LOOPADDR 回填那里的每个 ?
action-patch-earlier = 取出它下面的那个 JUMPADDR，用 LOCCTR 回填那里的每个 ?
action-patch-here = 弹出 JUMPADDR，用 LOCCTR 回填那里的每个 ?
action-keep-jumps = 生成 { $jumps }，把该位置作为 JUMPADDR 压栈
action-push-index = 把 { $token } 作为 INDEX 压栈
action-push-loop = 把 LOCCTR 作为 LOOPADDR 压栈
action-reserve-list = 为每个名字生成 [name RESW 1]；清空列表
action-write-list = 生成 [WORD LISTCOUNT]，再为每个名字生成 [WORD name]；清空列表
action-add-to-list = 把 { $token } 加入列表，LISTCOUNT 加 1
action-spill = 若 REGA 不是 null，取新的 Ti，生成 [STA Ti]，并令 S(REGA) := Ti
action-if-in-a = 若 S({ $symbol }) 是 rA
action-unless-in-a = 若 S({ $symbol }) 不是 rA
action-specify-like = S({ $left }) := S({ $symbol })；若它是 rA，则 REGA := { $left }
action-specify-number = S({ $left }) := 常量 #{ $token }
action-specify-variable = S({ $left }) := 变量 { $token }
action-otherwise = 否则
routine-texts-rest = 规则 18 至 24 不在教材中。未列出的规则不做任何事。
routine-texts-key = S(x) 表示 x 的值在哪里；rA 是寄存器 A。REGA 表示 A 中是谁的值，或为 null。LOCCTR 是下一条指令的地址。
routine-texts-title = 一遍代码生成的语义子程序
pratt-unsuitable =
  .help = 请为每个优先级写一条规则，如 `E -> E + T | T`，或换用其他 `--method`
pratt-cycle = 单产生式从 `{ $nonterminal }` 出发又回到它自己
pratt-conflict = 遇到 `{ $token }` 时，Pratt 分析器无法在 `{ $first }` 和 `{ $second }` 之间选择
pratt-no-level = `{ $production }` 没有给它的运算符确定优先级
pratt-empty = Pratt 分析器不能有空产生式 `{ $production }`
pratt-note = 每次调用所带的数是它接受的最小结合力。
step-return-no-operator = 返回
step-return-too-loose = { $power } < { $least }，所以返回，留下 { $token }
step-infix = { $power } ≥ { $least }，所以按中缀 { $rule }
step-prefix = 前缀 { $rule }
pratt-title = Pratt 分析（{ $grammar }）
binding-powers-note = 前缀单词开始一个短语，中缀单词延续一个短语。结合力只在同一种短语内比较。
binding-kind = { $kind ->
    [prefix] 前缀
   *[infix] 中缀
  }
binding-powers-title = 结合力（{ $grammar }）
too-many-imports = 文法导入规则的文件超过 { $most } 个的上限
renamed-for-jflap = JFLAP 用单个字符表示符号，所以 { $pairs }
  .one = `{ $name }` 写作 `{ $letter }`
lex-for-antlr = `--lex` 接受 LEX 文件，而这是 ANTLR 文法
  .help = 请在语法分析器的文法中用 `options { "{" } tokenVocab = NAME; { "}" }` 指定它
antlr-for-automaton = 这是 ANTLR 文法，请用 `sicpas grammar` 读取
part-for-jflap = JFLAP 文件存放整个自动机，所以 `--state` 不适用
