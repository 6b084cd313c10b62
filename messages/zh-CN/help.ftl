### 命令行的帮助。简体中文，由模型翻译（model-written）。

help-sicpas = 面向 SIC/XE 的 Pascal 编译器、汇编器和模拟器，每一步都看得见
  .examples =
    示例：
      sicpas samples -o .
      sicpas run stats.pas < stats.in
      sicpas show quads -e 'Z := 3*X - 5*Y'
      sicpas serve

    退出状态：0 完成，1 输入有错，2 用法错误，3 运行时错误，4 达到步数上限，5 答案错误。

help-run = 运行 Pascal 程序、片段、四元式、P-code，或链接在一起的汇编文件和目标文件
  .print = 程序结束时输出某个变量或带标号的字
  .device = 把设备连接到文件，或用 - 连接到标准输入或标准输出
  .speed = 每秒执行的指令条数 [默认：不限，显示屏幕时为 1000000]
  .stats = 统计指令条数，写到标准错误；=detailed 另统计访存次数和各操作码
  .format = 统计结果的格式 [默认：text]
  .examples =
    示例：
      sicpas run stats.pas < stats.in
      sicpas run -e 'Z := 3*X - 5*Y' --set X=4 --set Y=2
      sicpas run main.asm library.obj --device F1=data.txt --print TOTAL --stats

help-compile = 把 Pascal 或四元式编译为 SIC/XE 汇编代码、目标程序、P-code 或 LLVM IR
  .output = 写入此文件：以 .obj 结尾为链接后的程序，.pcode 为 P-code，.ll 为 LLVM IR，其他为汇编代码
  .emit = 输出 SIC/XE 汇编代码（默认），或输出 LLVM IR 供 clang 生成本机程序
  .examples =
    示例：
      sicpas compile stats.pas
      sicpas compile -O3 --no-checks stats.pas -o stats.obj
      sicpas compile --emit llvm stats.pas -o stats.ll

help-asm = 把 SIC 或 SIC/XE 源程序汇编为目标程序
  .files = 汇编源程序（.asm）；- 表示标准输入
  .machine = 按此机器汇编，不根据源程序推断
  .output = 把目标程序写入此文件
  .examples =
    示例：
      sicpas asm copy.asm
      sicpas asm copy.asm --machine xe -o copy.obj
      sicpas asm copy.asm --passes one --carets
      sicpas show listing copy.asm

help-link = 把多个目标程序或汇编文件链接为一个目标程序
  .files = 目标程序（.obj）或汇编代码（.asm）；- 表示标准输入
  .output = 把目标程序写入此文件
  .load-address = 生成从此十六进制地址开始的绝对程序
  .machine = 按此机器汇编源文件，不根据内容推断
  .examples =
    示例：
      sicpas link main.obj library.obj -o whole.obj
      sicpas link main.asm library.asm --load-address 4000
      sicpas link main.obj --library routines/
      sicpas show load-map main.obj library.obj

help-disasm = 把目标程序反汇编为汇编代码
  .files = 目标程序（.obj）；- 表示标准输入
  .output = 把汇编代码写入此文件
  .examples =
    示例：
      sicpas disasm copy.obj
      sicpas disasm copy.obj -o again.asm

help-debug = 单步调试程序，可进可退；在提示符下输入 `help` 可列出命令
  .commands = 先执行此文件中的命令
  .device = 让设备读取文件。程序写出的内容只显示，不保存
  .examples =
    示例：
      sicpas debug factorial.pas
      sicpas debug stats.pas --input stats.in -x commands.txt > transcript.txt

help-show = 显示程序的一张表或图；不带参数则列出视图
  .view = 要显示的内容
  .examples =
    示例：
      sicpas show
      sicpas show quads -e 'Z := 3*X - 5*Y'
      sicpas show flow-graph stats.pas -o flow.svg

help-exercise = 出一道某种题型的题，或给出参考答案，或检查答案
  .kind = 题型；不指定则列出所有题型
  .seed = 任意文本，如学号：相同的种子总是生成相同的题
  .level = 难度
  .generator = 用该题型生成器的哪个版本出题
  .key = 给出参考答案
  .examples =
    示例：
      sicpas exercise
      sicpas exercise encode --seed B1042 --level 2
      sicpas exercise encode --seed B1042 --level 2 --blank -o mine.xlsx
      sicpas exercise encode --seed B1042 --level 2 --answer mine.xlsx

help-practise = 一道接一道地做题，有检查和提示
  .kinds = 轮流练习的题型；`sicpas exercise` 可列出题型 [默认：任意]
  .seed = 第一道题的种子 [默认：每次不同]
  .level = 题目的难度
  .examples =
    示例：
      sicpas practise
      sicpas practise encode object --level 2

help-report = 把自己的 Markdown 或程序的多个视图做成一份 Word、HTML、LaTeX 或 Markdown 文档
  .files = Markdown 文档（.md）或程序
  .format = 格式 [默认：按输出文件名确定，否则为 markdown]
  .roster = 把文档布置给这个班：`-o` 是文件夹，存放每名学生的题目卷、答题卡和参考答案
  .views = 依次列出的视图 [默认：不运行程序的主要视图]
  .title = 文档标题 [默认：其中的 `title:`，或程序的文件名]
  .examples =
    示例：
      sicpas report homework.md -o homework.docx
      sicpas report stats.pas -o stats.html
      sicpas report stats.pas --views tokens,quads,flow-graph -o answer.tex

help-grade = 用一个文件夹中的测试给全班的程序评分，或批改全班的作业答案
  .submissions = 文件夹或 zip 文件，其中每名学生有一个文件、文件夹或 zip 文件
  .tests = 存放测试的文件夹
  .assignment = 用 `report --roster` 布置的文档，代替测试
  .roster = 班级名单，CSV 或 .xlsx 格式，第一列为学号。文件名含谁的学号，文件就属于谁
  .feedback = 在此文件夹中给每名学生写一份反馈。批改作业且用 `-o marks.xlsx` 时为 marks-feedback
  .details = 每名学生的每个测试或每道题各占一行
  .program = 学生交了多个文件时要评分的那个，如 hw1.pas
  .compare = 输出中哪些必须正确：各行、除提示语外的各词，或各个数
  .lang = 要求提交的语言，也是以 .txt 结尾或没有扩展名的文件的语言
  .steps = 一个测试最多执行的指令条数
  .max_output = 一个测试中，程序在预期输出之外最多可以多写多少
  .examples =
    示例：
      sicpas grade submissions tests
      sicpas grade submissions tests --compare words --roster class.csv -o marks.xlsx
      sicpas grade hand-ins --assignment week3.md --roster class.csv -o marks.xlsx

    一个测试由同名的几个文件组成：NAME.in 是输入，NAME.out 是正确的输出。
    NAME.set 和 NAME.expect 的每行形如 LABEL = VALUE，分别用于运行前和运行后。
    NAME.status 是退出状态（不为 0 时）。NAME.obj 是正确的目标程序。
    NAME.keys 和 NAME.screen 用于键盘和屏幕，NAME.reads.FILE 和 NAME.writes.FILE 用于文件。
    NAME.points 是该测试的分值（不为 1 时）。

help-grammar = 分析用 BNF、EBNF、ABNF、箭头记法、YACC、ANTLR 或 JFLAP 写的文法，或按它分析句子
  .view = 要显示的内容
  .grammar = 文件、表示标准输入的 -，或 book、book-descent、book-extended、pascal 之一
  .method = 分析方法 [默认：lalr；摘要中为全部方法；分析句子而 lalr 有冲突时用 Earley 算法]
  .start = 开始符号 [默认：文法自己的开始符号，否则取能推导出该句子的符号]
  .sentence = 要分析的句子
  .input = 存放待分析句子的文件
  .against = 标出优先矩阵中与此文法不同的单元格
  .lex = 按此 LEX 文件的规则扫描句子
  .state = 只显示这些状态的项目
  .examples =
    示例：
      sicpas grammar source book -o mine.bnf
      sicpas grammar summary mine.bnf
      sicpas grammar parse mine.bnf --start exp -e 'ALPHA - BETA * GAMMA'
      sicpas grammar run samples/subtract.bnf -e '10-2-3'
      sicpas grammar items samples/expression.bnf --method slr -o states.svg

help-automaton = 构造、运行或比较自动机：正则表达式、状态表、LEX 模式、JFLAP 文件
  .view = 要显示的内容
  .file = 状态表、LEX 文件、JFLAP 文件或正则定义；- 表示标准输入
  .regex = 正则表达式，代替文件
  .on = 运行时输入的串；可多次给出
  .against = 用来比较的自动机
  .state = 只显示这些状态及其转移
  .examples =
    示例：
      sicpas automaton minimal -e '(a|b)*abb' -o minimal.svg
      sicpas automaton run samples/identifier.fsa --on SUM_1 --on SUM_
      sicpas automaton equal samples/identifier.fsa --against '[A-Z](_?[A-Z0-9])*'

help-serve = 在浏览器中打开工作台：编辑器、所有视图和调试器
  .file = 一开始打开的程序、文法、自动机或文档
  .lang = 从扩展名看不出语言时，文件所用的语言
  .port = 本机的端口；0 表示任一空闲端口 [默认：5210，或任一空闲端口]
  .examples =
    示例：
      sicpas serve
      sicpas serve stats.pas --port 8000

help-site = 把工作台写成静态网页，无须专门的服务器
  .output = 供网站使用的文件夹，或也能从磁盘直接打开的单个 .html 文件
  .examples =
    示例：
      sicpas site -o sicpas.html
      sicpas site -o public_html/sicpas

help-samples = 列出示例程序、输出其中一个，或把它们写入文件夹
  .name = 要输出或写入的示例 [默认：全部]
  .output = 把示例及其输入写入此文件夹；不会覆盖改动过的文件
  .examples =
    示例：
      sicpas samples
      sicpas samples stats.pas
      sicpas samples -o samples

help-completions = 输出 shell 的补全脚本
  .shell = 所用的 shell
  .examples =
    示例：
      source <(sicpas completions bash)
      sicpas completions fish > ~/.config/fish/completions/sicpas.fish
      sicpas completions powershell | Out-String | Invoke-Expression

help-shared =
  .answer = 检查此文件中你自己做的表：CSV、电子表格、Markdown 或纯文本
  .blank = 给出待填写的表
  .files = Pascal（.pas）、四元式（.quad）、汇编代码（.asm）或目标代码（.obj）；- 表示标准输入
  .text = 程序或片段，代替文件
  .lang = -e、标准输入或从扩展名看不出语言的文件所用的语言
  .output = 写入此文件，格式由扩展名决定
  .format = 格式；svg、png 和 dot 只能存放图 [默认：text]
  .encoding = 非 UTF-8 文件的编码，如 big5、gbk 或 windows-1252 [默认：自动判断]
  .locale = 消息和表格的语言：en、zh-TW 或 zh-CN [默认：SICPAS_LOCALE，在终端上则跟随系统语言]
