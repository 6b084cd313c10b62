### 其他工具的记法（ISO EBNF、ABNF、ANTLR、JFLAP）的消息。简体中文，由模型翻译（model-written）。

expected-in-notation = 按 { $notation } 读取时，此处应为 { $what }
a-rule = 规则
a-character = 带引号的字符
an-element = 名字、终结符或括号
closer-on-line = 与开头同一行的结束符 `{ $closer }`
range-not-of-characters = 范围应从一个字符到排在它后面的字符
nothing-is-left = 这样就没有可匹配的内容了
prose-taken-as-terminal = `{ $name }` 被当作一个单独的终结符
  .help = 请为它代表的内容写一条规则
parsing-expressions = 这是解析表达式文法，其选择有先后顺序，不支持读取
  .help = 请改写为 EBNF，用 `|` 表示选择，不用 `!` 和 `&`
exception-not-listed = 只有两边的串都很少时，用 `-` 表示的排除才能转换为产生式
  .help = 请为剩下的部分写规则
defined-again = `{ $name }` 重复定义，按 `=/` 处理
matches-no-text = `{ $name }` 没有规则，所以被当作不匹配任何文本的终结符
bad-repetition = 重复次数写在元素前面，如 `*item`、`3item` 或 `1*3item`
bad-value = 这不是字符或字符范围
  .help = 请写 `%x41`、`%x41-5A`、`%d13.10` 或 `%s"Text"`
too-many-classes = 文法中不同的字符和范围超过 1,000 个的上限
character-in-no-rule = 文法的规则中都没有字符 { $character }
antlr-3 = 这个符号属于 ANTLR 3 或词法规则
import-missing = 同一文件夹中没有包含文法 `{ $name }` 的文件 `{ $name }.g4`
  .lexer = 没有它，句子就必须写出各单词的名字
no-parser-rules = 文法中没有语法规则
  .help = 请给出语法分析器的文法，它会通过 `tokenVocab` 找到这个文法
rule-defined-twice = `{ $name }` 已经有规则了
no-such-lexer-rule = `{ $name }` 不是词法规则
no-such-mode = `{ $name }` 不是词法分析器的模式
unknown-lexer-command = 词法命令只有 `skip`、`more`、`popMode`、`type(T)`、`channel(C)`、`mode(M)` 和 `pushMode(M)`
unknown-escape = 这个转义序列在 ANTLR 中没有意义
empty-literal = 字面量至少要有一个字符
not-one-character = 词法规则中 `~` 后面只能是单个字符或集合
unknown-property = Unicode 属性 `{ $name }` 未知，按不含任何字符处理
actions-passed-over = { $count ->
    [1] 已跳过这个动作
   *[other] 已跳过这个动作和其他动作，共 { $count } 个
  }
predicates-passed-over = { $count ->
    [1] 这个谓词被当作真
   *[other] 这个谓词和其他谓词（共 { $count } 个）都被当作真
  }
no-lexer-rule-matches = 没有词法规则匹配以 { $character } 开头的内容
token-in-no-rule = 这是单词 `{ $name }`，但语法规则中都没有它
token-unfinished = 句子在这个单词的中间结束了
lexer-too-deep = 词法规则的调用超过 1,000 层的上限，左递归的规则就会这样
lexer-too-slow = 词法分析器超过 100,000,000 步或同时 100,000 条路径的上限
bad-xml = 这不是格式正确的 XML：{ $reason }
xml-has-doctype = 文件含有 DOCTYPE；JFLAP 从不写它，这里也不支持读取
too-many-attributes = XML 超过每个标签 100 个属性或 100 个命名空间的上限
not-jflap = 这个 XML 不是 JFLAP 7 或更早版本的文件，那种文件的 `<structure>` 中有 `<type>`
element-missing = 这里缺少 `<{ $name }>`
jflap-holds = 这个 JFLAP 文件的内容是{ $kind ->
    [fa] 有限自动机
    [re] 正则表达式
    [grammar] 文法
    [pda] 下推自动机
    [turing] 图灵机
    [turingbb] 图灵机
    [mealy] 米利机
    [moore] 摩尔机
    [lsystem] { " " }L 系统
   *[other] { " " }`{ $kind }`
  }
  .grammar = 请用 `sicpas grammar` 读取
  .automaton = 请用 `sicpas automaton` 读取
  .other = 只能读取有限自动机、正则表达式和上下文无关文法
not-context-free = 左部 `{ $left }` 不是单个大写字母，所以这不是上下文无关文法
no-initial-state = 自动机没有初态
state-without-id = 每个状态都需要自己的 `id`
no-such-state-id = 没有 id 为 `{ $id }` 的状态
jflap-takes-as-symbol = 与在 JFLAP 中一样，{ $sign } 在这里只是普通符号
jflap-blanks-ignored = 这里的空格被忽略，而 JFLAP 会把它们当作符号
jflap-plus = 在 JFLAP 中 `+` 表示选择，两边都要有内容
jflap-typed-lambda = 这个 `{ $sign }` 被当作空串，而 JFLAP 会把它当作符号
jflap-reads-string = 这个转移会逐个字符读入整个 `{ $read }`
  .help = 表示选择时，请给每个字符各设一个转移
jflap-class-too-large = JFLAP 要求逐个列出字符，而这里有个字符类超过 256 个字符
  .help = 请写明 `.`、`[^x]` 或 `other` 代表哪些字符
jflap-cannot-hold = 这种 JFLAP 文件无法表示符号 { $character }
jflap-too-many-symbols = JFLAP 用单个字符表示符号，最多允许 26 个非终结符和 67 个终结符
jflap-file-too-large = JFLAP 文件将超过 8 MiB 的上限
