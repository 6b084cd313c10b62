### 工作台的消息。简体中文，由模型翻译（model-written）。

machine-running = 运行中 · 已执行 { $steps } 条指令
machine-at-start = 在起点 · 已执行 { $steps } 条指令
machine-needs-input = 等待输入 · 已执行 { $steps } 条指令
machine-halted = 已停机 · 已执行 { $steps } 条指令
machine-halted-with-status = 已停机，状态为 { $status } · 已执行 { $steps } 条指令
machine-failed = 运行时错误 · 已执行 { $steps } 条指令
machine-in-routine = 在 { $routine } 中 · 已执行 { $steps } 条指令
machine-at-breakpoint = 在断点处 · 已执行 { $steps } 条指令
machine-paused = 已暂停 · 已执行 { $steps } 条指令
unencodable-document = { $name } 的编码是 { $encoding }，其中没有 `{ $lacking }`
unknown-encoding = 没有编码 `{ $name }`
workbench-takes-no-input = 工作台不读取文件，所以不接受 `--input`
workbench-step-limit = 工作台中 `--max-steps` 最大为 { $max_steps }
document-too-large = 它超过工作台 { $limit } MiB 的上限
too-much-typed = 程序最多接受 { $limit } MiB 的键入内容
one-pass-quadruples-note = 一遍生成的代码没有四元式。
not-editable = { $name } 不是文本
not-a-program = { $name } 不是程序
form-with-blocks = 这是含 `sicpas` 代码块的文档，不是答题卡；请在“文件”中更改它的类型
no-such-tab = 没有名为 `{ $name }` 的标签页
machine-dropped = 本窗口的机器已为其他窗口让出空间；请再按一次“运行”
question-unreadable = 页面与引擎无法正常通信：{ $error }
left-out-of-build = 这个版本只含视图和机器
kind-of-file = { $kind ->
    [pascal] Pascal
    [asm] 汇编代码
    [quad] 四元式
    [object] 目标程序
    [hex] 十六进制指令
    [grammar] 文法
    [automaton] 自动机
    [markdown] 文档
    [form] 作业答题卡
   *[text] 数据
  }
fix-write = 改为 `{ $text }`
fix-add = 添加 `{ $text }`
fix-remove = 删除 `{ $text }`
fix-space = 改为普通空格
unit-has-no-code = 单元与使用它的程序一起编译，取自与单元同名的标签页。这里只做检查。
predefined-word = 预定义
nothing-to-show = 没有这类内容可显示。
table-is-empty = 无。
notice-with-help = { $message }；{ $help }
beyond-the-book = 这个视图只支持教材图 5.2 的文法，请用 `stats.pas` 或 `X := A + B * C` 这样的片段试试。目前的问题是：{ $why }。
type-a-sentence = 请在上方的输入框中输入要分析的句子。
type-some-strings = 请在上方的输入框中输入一些串，用空格分隔。
type-another-automaton = 请在上方的输入框中输入正则表达式或另一个标签页的名字。
option-of-page-library = 其他标签页，在其中查找程序未定义的符号
option-of-page-sentence = 要分析的句子
option-of-page-method = 分析方法
option-of-page-start = 开始符号（不用文法自己的开始符号时）
option-of-page-lex = 含有 LEX 规则的标签页，用来扫描句子
option-of-page-other-grammar = 用来对照优先矩阵的另一个标签页，或 `book`
option-of-page-state = 只显示这些状态
option-of-page-on = 运行时输入的串；空串或含空格的串要加双引号
option-of-page-other-automaton = 用来比较的正则表达式或另一个标签页
