### What each operation does, in Traditional Chinese (Taiwan). Model-written.

## What each operation does. `word`, `byte`, `float` and `address` stand for its operand.

effect-lda = A = 字組
effect-ldx = X = 字組
effect-ldl = L = 字組
effect-sta = 字組 = A
effect-stx = 字組 = X
effect-stl = 字組 = L
effect-add = A = A + 字組
effect-sub = A = A - 字組
effect-mul = A = A * 字組
effect-div = A = A / 字組
effect-comp = 比較 A 與字組
effect-tix = X = X + 1，再比較 X 與字組
effect-jeq = 若 CC 是 = 就跳到位址
effect-jgt = 若 CC 是 > 就跳到位址
effect-jlt = 若 CC 是 < 就跳到位址
effect-j = 跳到位址
effect-and = A = A and 字組
effect-or = A = A or 字組
effect-jsub = L = PC，再跳到位址
effect-rsub = 跳到 L 所存的位址
effect-ldch = A 的最低位元組 = 位元組
effect-stch = 位元組 = A 的最低位元組
effect-addf = F = F + 浮點數
effect-subf = F = F - 浮點數
effect-mulf = F = F * 浮點數
effect-divf = F = F / 浮點數
effect-ldb = B = 字組
effect-lds = S = 字組
effect-ldf = F = 浮點數
effect-ldt = T = 字組
effect-stb = 字組 = B
effect-sts = 字組 = S
effect-stf = 浮點數 = F
effect-stt = 字組 = T
effect-compf = 比較 F 與浮點數
effect-addr = { $r2 } = { $r2 } + { $r1 }
effect-subr = { $r2 } = { $r2 } - { $r1 }
effect-mulr = { $r2 } = { $r2 } * { $r1 }
effect-divr = { $r2 } = { $r2 } / { $r1 }
effect-compr = 比較 { $r1 } 與 { $r2 }
effect-shiftl = { $r1 } 向左循環移位 { $n } 個位元
effect-shiftr = { $r1 } 向右移位 { $n } 個位元，左邊補符號位元
effect-rmo = { $r2 } = { $r1 }
effect-svc = 以代碼 { $n } 呼叫監督程式
effect-clear = { $r1 } = 0
effect-tixr = X = X + 1，再比較 X 與 { $r1 }
effect-float = F = A 轉成浮點數
effect-fix = A = F 轉成整數
effect-norm = 將 F 正規化
effect-lps = 從位址載入 SW、PC 和各暫存器
effect-sti = 間隔計時器 = 字組
effect-rd = A 的最低位元組 = 裝置的下一個位元組
effect-wd = 把 A 的最低位元組送到裝置
effect-td = 測試裝置是否就緒
effect-stsw = 字組 = SW
effect-ssk = 位址的保護鍵 = A
effect-sio = 啟動通道 A，執行位於 S 的通道程式
effect-hio = 停止通道 A
effect-tio = 測試通道 A
