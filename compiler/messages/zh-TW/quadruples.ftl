### Reading a table of quadruples, in Traditional Chinese (Taiwan). Model-written.

quad-wrong-call = { $callee } 不能這樣呼叫
quad-unknown-operation = `{ $text }` 不是運算
  .help = 每一列以運算開頭，例如 `+ A B i1`；運算有 :=、+、-、*、DIV、MOD、EXP、NEG、J、JEQ、JNE、JLT、JLE、JGT、JGE、CALL 和 PARAM
quad-takes-range = { $operation } 需要一個運算元和一個範圍
quad-takes-operand = { $operation } 需要一個運算元
quad-takes-row = { $operation } 需要一個列號
quad-takes-comparison = { $operation } 需要兩個運算元和一個列號
quad-takes-one-operand = { $operation } 需要一個運算元和一個結果
quad-takes-two-operands = { $operation } 需要兩個運算元和一個結果
quad-mixed-use = `{ $spelling }` 有時加註標，有時沒加
quad-no-operand = `{ $text }` 不是運算元
  .help = 運算元的寫法如 `#5`、`SUM`、`i1` 和 `A[i2]`
quad-too-large = { $value } 放不進 24 個位元
quad-constant-result = 不能把值指定給常數
quad-no-such-row = 沒有 ({ $number }) 這一列
quad-expected-row = 這裡應該是要跳到的列，例如 `(15)`
quad-expected-range = 這裡應該是範圍，例如 `1..10`
quad-array-too-long = 四元式表中的陣列最多 { $bytes } 個位元組
quad-first-value = 初值必須是常數，例如 `#5`
quad-stray-param = 這個 PARAM 前面沒有 CALL
  .help = 先寫 CALL，再為每個引數寫一個 PARAM
quad-unknown-callee = 不能呼叫 `{ $text }`
  .help = 四元式檔沒有自己的常式，只能呼叫 { $names }
quad-none = 這裡沒有四元式
  .help = 一列的寫法如 `(7) + SUM VALUE i1`
quad-real = 四元式檔只有整數
  .help = 從表中看不出哪些變數是實數；請直接執行 Pascal 程式
quad-not-words = `{ $element }` 的註標可能不是 3 的倍數，而四元式表只有字組陣列
  .help = 註標以位元組計，請乘以 3；若是字元或布林值的陣列，請直接執行 Pascal 程式
quad-several-routines = 這個 RETURN 之後的各列都執行不到，看來屬於另一個常式
  .help = 只能執行單一區塊的表；請直接執行 Pascal 程式
