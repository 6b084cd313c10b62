### 选择习题和练习时的消息。简体中文，由模型翻译（model-written）。

unknown-generator = `{ $name }` 没有 { $number } 号生成器：最新的是 { $last } 号
exercises-title = 题型
unknown-exercise = 没有题型 `{ $name }`
  .help = `sicpas exercise` 可列出题型
practise-fill = 直接按回车保留单元格的内容，输入 `-` 则清空。没有给定各行时，以空行结束。
practise-hint-title = 参考答案的开头
practise-no-hint = 再提示就是完整答案了。输入 `key` 可查看。
practise-wrong = 还不对：答对了 { $percent }%，但是：{ $reason }。
practise-wrong-row = 还不对：答对了 { $percent }%。第 { $row } 行：{ $reason }。
practise-wrong-cell = 还不对：答对了 { $percent }%。第 { $row } 行“{ $column }”列：{ $reason }。
practise-right = 正确。
practise-unreadable = 无法识别第 { $line } 行：{ $problem }。请重试，或输入 `fill`。
practise-prompt = 答案>{ " " }
practise-help = 输入或粘贴答案，表的每行占一行，最后输入一个空行。只需输入空着的列。也可以输入 `fill` 逐格填写，`hint` 查看一行参考答案，`key` 查看全部答案，`show` 重看题目，`skip` 跳过，或 `quit` 退出。
practise-form-title = 你的答案应有这些列
practise-summary = 共做 { $tried } 题，不用提示做对 { $solved } 题。
practise-heading = 第 { $number } 题：{ $kind }，难度 { $level }，种子 { $seed }
