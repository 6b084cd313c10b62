### The debugger, in Traditional Chinese (Taiwan). Model-written.

## Commands that are wrong

no-reverse = `{ $name }` 不是執行類的命令，所以不能倒退
unknown-command = 沒有 `{ $word }` 這個命令；{ $help }
  .help = `help` 會列出所有命令
ambiguous-command = `{ $word }` 可能是 { $names }

## Running and stopping

complaint = 錯誤：{ $complaint }
invalid-count = `{ $argument }` 不是次數：請給 1 以上的整數
command-usage = 請寫 `{ $usage }`
no-quadruples-to-step = 這個程式沒有四元式：請逐行或逐指令執行
no-caller = 主程式沒有可返回的呼叫者：`continue` 可執行到結束
cannot-read-input = 無法讀取輸入：{ $error }
input-prompt = 輸入（Ctrl-D 結束）>{ " " }
run-time-error = 執行時期錯誤：{ $error }
  .help = 提示：{ $help }
no-frames = 程式已經結束，沒有執行中的常式。
program-ended = 程式已結束，狀態為 { $status }，共執行 { $steps } 個指令。
stopped-on-return = 傳回 { $value }，位於 { $place }，第 { $step } 步
stopped-at-breakpoint = 中斷點 { $number }，位於 { $place }，第 { $step } 步
stopped-at-start = 在起點，位於 { $place }，第 { $step } 步
stopped-by-interrupt = 已中斷，位於 { $place }，第 { $step } 步
stopped = 位於 { $place }，第 { $step } 步
in-runtime = （在執行時期程式庫的 { $routine } 中）
breakpoint-set = 中斷點 { $number } 設在 { $subject }
watchpoint-set = 監看點 { $number } 監看 { $what }
unknown-point = 沒有中斷點或監看點 `{ $word }`
going-backwards-note = 要倒退，請在命令前加上 `reverse-` 或 `r`：reverse-step、rs、rn、rsq、rsi、ru、rfin、rc。
debugger-keys-note = 空白行會重複上一個命令。Ctrl-C 可中斷。有變動的暫存器以 * 標示。
none-to-list = 一個也沒有。

## Looking at the program

unknown-topic = `info` 可以查看 { $topics }
frame-at = { $routine }{ $arguments }（{ $place }）
more-frames = ……還有 { $count } 個：`backtrace N` 會列出 N 個
unknown-frame = 堆疊框的編號是 0 到 { $last }
past-last-line = { $file } 只有 { $lines } 行
unknown-unit = `{ $other }` 不是單位：單位有 b、w、f 和 i

## Locations

no-source-for-location = `{ $location }` 沒有原始程式
unknown-source = `{ $name }` 不是這個程式的原始檔
no-lines-to-break-at = 目的程式沒有行號：請用 `*ADDRESS`
no-code-from-line = 從第 { $line } 行起都沒有程式碼
unknown-location = 沒有名為 `{ $location }` 的標記或含程式碼的常式；{ $help }
  .help = 位址的寫法是 `*1036`
location-at-address = { $location }，位址 { $address }

## Values

outside-memory = `{ $text }` 在記憶體之外
not-a-variable = `{ $text }` 不是變數
target-optimised-out = `{ $target }` 在這裡已被最佳化移除
invalid-condition-code = 條件碼是 <、= 或 >
not-in-memory = `{ $text }` 在這裡不在記憶體中；不加 -O 時，每個變數都在記憶體中
watched-change = { $is_backward ->
    [true] 監看點 { $number }：{ $subject } 會在下一個指令從 { $old } 變成 { $new }
   *[false] 監看點 { $number }：{ $subject } 從 { $old } 變成 { $new }
  }
at-register = 暫存器 { $register }
value-not-set = <未設定>
value-optimised-out = <已被最佳化移除>
address-outside-memory = 位址 { $address } 在記憶體之外
unsuitable-value = { $text } 不適用
needs-optimised-out = 所需的某個值已被最佳化移除
expression-has-effects = 除錯器不會呼叫程式的常式，也不會讀取輸入
not-an-expression = `{ $text }` 不是 Pascal 運算式
shared-register = `{ $name }` 在這裡與另一個值共用暫存器：請往下執行後再試

## Addresses, and an instruction taken apart

no-activation-records = 只有 Pascal 程式才有活動紀錄和顯示表
unknown-address = `{ $base }` 不是標記、記憶體中的變數、$暫存器或十六進位位址
pc-outside-memory = PC 在記憶體之外：程式已經返回
no-instruction-at-pc = PC 所指之處沒有指令：{ $reason }
explained-format = 格式：{ $format }
explained-addressing = 定址模式：{ $words }
explained-target = 目標位址：{ $sum }
explained-effect = 作用：{ $effect }
indirect-address = { $place }（取自位於 { $pointer } 的字組）
operand-immediate = 運算元：數字 { $target } 本身
operand-address = 運算元：位址 { $place }
operand-in-memory = { $unit ->
    [byte] 運算元：位於 { $place } 的位元組，目前是 { $value }
    [float] 運算元：位於 { $place } 的浮點數，目前是 { $value }
   *[word] 運算元：位於 { $place } 的字組，目前是 { $value }
  }
operand-outside-memory = 運算元：{ $place }，在記憶體之外
invalid-key = 按鍵是一個字元，或 10 到 255 的字元碼，例如 Enter 是 10，空白鍵是 32
