### 模拟器的消息。简体中文，由模型翻译（model-written）。

base-not-loaded = BASE 声明 B 在这里的值是 { $promised }，实际却是 { $b }：LDB 漏写或写错了
ran-into-data = 程序的执行越过了最后一条指令
calls-itself = 这条 JSUB 无休止地调用自身
returns-to-itself = 这个子程序无休止地返回到自己的返回指令：其中的 JSUB 覆盖了 L
machine-float-overflow = 浮点溢出
machine-overflow = 算术溢出：24 位放不下 { $result }
machine-division-by-zero = 除数为零
address-out-of-range = 地址 { $address } 越界：内存到 0FFFFF 为止
not-simulated = { $opcode } 需要中断、通道或存储保护（第 6 章），这些没有模拟
immediate-destination = 存数或跳转需要地址，不能用立即操作数
illegal-register = 格式 2 只能用 A、X、L、B、S 和 T，不能用 { $register }
illegal-instruction = 非法指令：{ $reason }
waits-for-ever = 输入已经结束，这个循环会永远等下去
