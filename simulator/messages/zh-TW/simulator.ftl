### The faults of the machine, in Traditional Chinese (Taiwan). Model-written.

base-not-loaded = 依 BASE 的宣告，B 在這裡應該是 { $promised }，實際上卻是 { $b }：LDB 漏寫或寫錯了
ran-into-data = 程式執行時越過了最後一個指令
calls-itself = 這個 JSUB 會不斷呼叫自己
returns-to-itself = 這個副程式會不斷返回到自己的返回處：其中的 JSUB 覆寫了 L
machine-float-overflow = 浮點數溢位
machine-overflow = 算術溢位：{ $result } 放不進 24 個位元
machine-division-by-zero = 除以零
address-out-of-range = 位址 { $address } 超出範圍：記憶體只到 0FFFFF
not-simulated = { $opcode } 需要中斷、通道或保護機制（第 6 章），這些都沒有模擬
immediate-destination = 儲存或跳躍需要位址，不能用立即運算元
illegal-register = 格式 2 只能用 A、X、L、B、S 和 T，不能用 { $register }
illegal-instruction = 不合法的指令：{ $reason }
waits-for-ever = 輸入已經結束，這個迴圈會永遠等下去
