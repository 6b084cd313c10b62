### 四元式以外的中间形式的消息。简体中文，由模型翻译（model-written）。

about-view-postfix = 后缀式，以及处理每个符号之后的栈
about-view-triples = 把四元式写成三元式，用三元式的编号表示其结果
about-view-indirect-triples = 每个不同的三元式只列一次，另列执行顺序
about-view-dag = 每个基本块的有向无环图，公共子表达式只有一个结点
about-view-dominators = 每个块的支配结点和支配边界，以及支配树
about-view-ssa = 静态单赋值形式、phi 函数的位置，以及由此发现的常量
postfix-title = 后缀式及其求值
postfix-strings-title = 逐条语句
postfix-push = 压栈
postfix-apply = 计算 { $expression }
postfix-result = { $expression } 得 { $value }
postfix-fault = { $expression } 无法求值：{ $reason }
postfix-store = 把 { $value } 存入 { $target }
postfix-bind = 令 { $name } 代表 { $place }
postfix-call = 调用 { $expression }
postfix-jump-unless = 若 { $condition } 不成立则跳转
postfix-case = 跳转到 { $selector } 对应的分支
postfix-count = { $name } 从 { $first } 计数到 { $last }
postfix-set-not-simple = 无法设置 `{ $name }`：后缀式只跟踪简单变量的值
postfix-set-in-routine = `--set` 给主程序赋值，而 `--routine` 排除了主程序
triples-title = 三元式
triples-order-title = 执行顺序
triples-jumps-to-steps = 方括号中的数是跳转到的步骤。
dag-title = 有向无环图
dag-picture-title = 基本块 { $block } 的有向无环图
dag-empty = 没有使用或计算任何值，所以无图可画
unknown-block = 这里没有名为 `{ $name }` 的基本块
  .help = `sicpas show blocks` 可列出基本块
dominator-tree-title = 支配树
dominator-tree-smaller = `--routine NAME` 只画一个子程序
dominators-unreached = 从 { $routine } 的入口没有路径到达 { $blocks }。
dominators-landings = 内层子程序的 GOTO 可能跳入 { $routine }。这里不计这样的路径。
frontiers-too-large = { $routine } 的支配边界总共超过 { $most } 个块的上限
ssa-title = 静态单赋值形式
ssa-placement-title = phi 函数的位置
ssa-constants-title = 稀疏条件常量传播求得的常量
ssa-exposed = 在 { $routine } 中，VAR 参数或子程序参数可能访问的变量不分版本：{ $names }。
ssa-landings = 内层子程序的 GOTO 可能跳入 { $routine }，所以它没有 SSA 形式。
ssa-never-run = { $count ->
    [1] 基本块 { $blocks } 永远不会执行。
   *[other] 基本块 { $blocks } 都永远不会执行。
  }
ssa-too-large = { $routine } 的 SSA 形式中，赋值和 phi 参数超过 { $most } 个的上限
llvm-ir = LLVM IR
emit-contradicts-output = 输出文件名表示 { $named }，与 `--emit { $emit }` 生成的不符
