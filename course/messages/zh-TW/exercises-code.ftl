### The exercises on quadruples, code and storage, in Traditional Chinese (Taiwan). Model-written.

about-exercise-quads = 把敘述翻譯成四元式
exercise-quads-jumps = 各列從 1 開始編號。`J (9)` 跳到第 9 列，`JGT X Y (9)` 則在 X > Y 時才跳；JGE、JLT、JLE、JEQ 和 JNE 依此類推。最後一列的下一列代表結束。
exercise-quads-elements = 一個 INTEGER 佔 3 個位元組，`A[i2]` 是距離 A 的開頭 `i2` 個位元組的元素。
exercise-quads-calls = READ 和 WRITE 寫成 `CALL XREAD` 和 `CALL XWRITE`，後面每個引數各接一列 `PARAM`。
exercise-quads-notation = 每列寫一個運算，寫法如 `* #3 X i1`、`(*, 3, X, T1)` 或 `t1 = 3*X`。暫時變數可以任意命名。
exercise-quads = 請把以下程式翻譯成四元式。所有變數都是 INTEGER。
about-exercise-postfix = 把運算式或敘述寫成後序式
about-exercise-array = 求陣列的位址公式，以及幾個元素的位置
about-exercise-basic-blocks = 把四元式分成基本區塊，並寫出流程圖
about-exercise-cse = 消除四元式中的共同子運算式
about-exercise-invariants = 把迴圈不變的四元式移出迴圈
about-exercise-code = 為幾個敘述寫出 SIC/XE 程式碼
about-exercise-activation = 安排活動紀錄的配置
about-exercise-display = 追蹤幾次呼叫中堆疊和顯示表的變化
exercise-improving-notation = 各列請照題目的寫法，或寫成 `t1 = 3*X`。暫時變數可以沿用原名。四元式的作用仍須與原始程式相同。
exercise-invariants = 請把所有迴圈不變的四元式移出迴圈，並依新的順序寫出全部的四元式。各列請重新編號，跳躍的目標也要跟著修改。
exercise-cse = 請消除這段原始程式的四元式中的共同子運算式，並寫出剩下的全部四元式。
exercise-blocks-notation = 請為每個區塊寫出名稱、第一列、最後一列和後繼，也就是可以從它直接到達的區塊。可以填表，或逐行寫成 `B2: 4-7 -> B3, B5`。
exercise-blocks = 請把這些四元式分成基本區塊，並寫出流程圖的邊。
exercise-display-notation = 每份紀錄以所屬的程序命名。若程序 X 在堆疊上有多份紀錄，依序寫成 X、`X#2` 等。堆疊從最舊的紀錄寫起，顯示表從第 1 層寫到執行中程序所在的層，名稱之間以空格分隔。
exercise-display = 這些程序的巢狀關係如下。請寫出每個事件之後的活動紀錄堆疊和顯示表（display）。
exercise-activation-rules = 各欄位依表中的順序相接。前四個是位址，以函式命名的欄位存放它的結果。位址、INTEGER 和 CHAR 各佔一個字組（3 個位元組），REAL 佔兩個字組。
exercise-activation = 請安排 { $routine } 的活動紀錄：寫出每個欄位距離紀錄開頭的位移和它的大小，都以位元組為單位，用十進位表示。
exercise-array-at-address = 這個陣列從位址 { $base } 起{ $is_by_columns ->
    [true] 以行為主（column-major）
   *[false] 以列為主（row-major）
  }存放，每個元素佔 { $bytes } 個位元組。請寫出 `{ $general }` 距離陣列開頭的位移公式（以位元組計），以及 `{ $first }` 和 `{ $second }` 的位址。數字都是十進位。
exercise-array-notation = 請填表，或各寫一行，例如 `{ $general } = ...` 和 `{ $first } = ...`。
exercise-array = 這個陣列的每個元素佔 { $bytes } 個位元組。請寫出 `{ $general }` 距離陣列開頭的位移公式（以位元組計），以及 `{ $first }` 和 `{ $second }` 的位移。
exercise-code-notation = 每行寫一個指令，標記寫在指令前面，並以變數名稱作為它的標記。START、END 和 RESW 可以省略，暫時變數的也一樣。最後一行單獨的標記代表結束。你的程式碼會實際執行，只要算出的值正確即可。
exercise-code = 請為以下程式寫出 SIC/XE 程式碼。所有變數都是 INTEGER，佔一個字組。
exercise-postfix-logic = 只有一個運算元的負號請寫成 NEG。NOT 的優先順序最高，其次是 AND，再來是 OR。
exercise-postfix-assignment = `:=` 也是運算子，它的第一個運算元是變數。
exercise-postfix = 請把以下內容寫成後序式，寫在同一行，符號之間以空格分隔。
