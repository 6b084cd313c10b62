# Fixed words in the cells of tables. JSON always has the English.
# An answer may use any of them, so within one language no two may be alike.

term-yes = 是
term-no = 否
term-right = 正确
term-wrong = 错误
term-unanswered = 未作答
term-unread = 待人工批改
term-marked = 已批改
term-not-handed-in = 未提交
term-passed = 通过
term-wrong-output = 输出错误
term-wrong-status = 退出状态错误
term-compile-error = 编译错误
term-run-time-error = 运行时错误
term-step-limit = 超过步数上限
term-unrecognised = 无法识别
term-absolute = 绝对
term-relative = 相对
term-external = 外部
term-illegal = 非法
term-program = 程序
term-runtime = 运行库
term-constant = 常量
term-type = 类型
term-variable = 变量
term-parameter = 参数
term-parameter-by-reference = 引用参数
term-function = 函数
term-procedure = 过程
term-label = 标号
term-global = 全局
term-breakpoint = 断点
term-watchpoint = 观察点
term-start = 开始符号
term-terminals = 终结符
term-nonterminals = 非终结符
term-left-recursive = 左递归
term-undefined = 未定义
term-unreachable = 不可达
term-unproductive = 推导不出句子
term-shift-reduce = 移进-归约
term-shift-reduce-reduce = 移进-归约-归约
term-reduce-reduce = 归约-归约

verdict-count = { $verdict } { $count } 人
