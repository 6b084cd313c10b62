### 各条指令的功能（“字”“字节”“浮点数”“地址”代表操作数）。简体中文，由模型翻译（model-written）。

effect-lda = A = 字
effect-ldx = X = 字
effect-ldl = L = 字
effect-sta = 字 = A
effect-stx = 字 = X
effect-stl = 字 = L
effect-add = A = A + 字
effect-sub = A = A - 字
effect-mul = A = A * 字
effect-div = A = A / 字
effect-comp = 比较 A 与字
effect-tix = X = X + 1，再比较 X 与字
effect-jeq = 若 CC 为 = 则跳转到地址
effect-jgt = 若 CC 为 > 则跳转到地址
effect-jlt = 若 CC 为 < 则跳转到地址
effect-j = 跳转到地址
effect-and = A = A and 字
effect-or = A = A or 字
effect-jsub = L = PC，再跳转到地址
effect-rsub = 跳转到 L 中的地址
effect-ldch = A 的低字节 = 字节
effect-stch = 字节 = A 的低字节
effect-addf = F = F + 浮点数
effect-subf = F = F - 浮点数
effect-mulf = F = F * 浮点数
effect-divf = F = F / 浮点数
effect-ldb = B = 字
effect-lds = S = 字
effect-ldf = F = 浮点数
effect-ldt = T = 字
effect-stb = 字 = B
effect-sts = 字 = S
effect-stf = 浮点数 = F
effect-stt = 字 = T
effect-compf = 比较 F 与浮点数
effect-addr = { $r2 } = { $r2 } + { $r1 }
effect-subr = { $r2 } = { $r2 } - { $r1 }
effect-mulr = { $r2 } = { $r2 } * { $r1 }
effect-divr = { $r2 } = { $r2 } / { $r1 }
effect-compr = 比较 { $r1 } 与 { $r2 }
effect-shiftl = { $r1 } 循环左移 { $n } 位
effect-shiftr = { $r1 } 右移 { $n } 位，高位补符号位
effect-rmo = { $r2 } = { $r1 }
effect-svc = 以代码 { $n } 调用管理程序
effect-clear = { $r1 } = 0
effect-tixr = X = X + 1，再比较 X 与 { $r1 }
effect-float = F = A 转为浮点数
effect-fix = A = F 转为整数
effect-norm = 将 F 规格化
effect-lps = 从地址装入 SW、PC 和各寄存器
effect-sti = 间隔定时器 = 字
effect-rd = A 的低字节 = 设备的下一个字节
effect-wd = 把 A 的低字节送到设备
effect-td = 测试设备是否就绪
effect-stsw = 字 = SW
effect-ssk = 地址的保护键 = A
effect-sio = 启动通道 A，执行 S 处的通道程序
effect-hio = 停止通道 A
effect-tio = 测试通道 A
