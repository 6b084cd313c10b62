### The exercises of chapters 1 to 4, in Traditional Chinese (Taiwan). Model-written.

about-exercise-decode = 由指令的位元組求旗標、目標位址和運算元
about-exercise-registers = 幾個指令各自執行後的暫存器內容
about-exercise-float = 數字與 48 位元浮點數格式的互換
about-exercise-locations = 第一階段求出的每一行的位置
about-exercise-encode = 每個指令的目的碼
about-exercise-object = 一個小程式的目的程式
about-exercise-expressions = 運算式是相對、絕對還是不合法，以及它的值
about-exercise-literals = LITTAB，以及每個字面值在字面值池中的位址
about-exercise-blocks = 每個程式區塊的位址和長度
about-exercise-sections = 含外部符號的控制區段的目的程式
about-exercise-load-map = 由數個控制區段的紀錄求 ESTAB
about-exercise-relocation = 每筆修改紀錄對記憶體的作用
about-exercise-macro = 兩次巨集呼叫產生的敘述

sections-wording = 單獨組譯這個 SIC/XE 程式的控制區段。請寫出它的目的程式，包含定義、參考和修改紀錄，每筆紀錄一行。欄位之間可以加 `^` 或空格。
blocks-wording = 請寫出組譯器在第一階段結束時為這個 SIC/XE 程式建立的程式區塊表：每個區塊的位址和長度，以十六進位表示。
ascii-wording = 字母 A 到 Z 的 ASCII 碼是 41 到 5A。
literals-wording = 請寫出這個 SIC/XE 程式在第一階段之後的 LITTAB：每個字面值列一次，寫出十六進位的值、長度（位元組數）和位址。字面值池中的字面值依第一次使用的順序排列。
expressions-wording = 把表格下方的各行加入這個可重定位的程式。請判斷每個運算式是相對、絕對還是不合法，並以十六進位寫出合法運算式的值。
register-numbers-wording = 暫存器 A、X、L、B、S、T 的編號依序是 0 到 5。
relocatable-wording = 這是可重定位的程式，請寫出所需的修改紀錄。
object-wording = 請組譯這個 { $machine } 程式，寫出它的目的程式，每筆紀錄一行。欄位之間可以加 `^` 或空格。
encode-wording = 請以十六進位寫出這個 SIC/XE 程式中每個指令的目的碼。
locations-wording = 請對這個 { $machine } 程式進行第一階段：以十六進位寫出每個佔有位元組的行的位置。
located-title = 程式
opcodes-wording = 運算碼為 { $opcodes }。
relocation-wording = 連結載入器以 PROGADDR = { $address } 載入這個目的程式。請依序對每筆修改紀錄，以十六進位寫出它修改的欄位在記憶體中的位址，以及該欄位本身修改前（舊值）和修改後（新值）的內容。
load-map-wording = 連結載入器以 PROGADDR = { $address } 依序載入這些控制區段。請以十六進位寫出第一階段之後的 ESTAB：每個區段的位址和長度，以及每個符號的位址。
float-wording = SIC/XE 的浮點數有符號位元 s、11 位元的指數 e 和 36 位元的小數 f。它的大小是 0.f 乘以 2 的 (e - 1024) 次方，且 f 的第一個位元是 1。請轉換每個數字，48 個位元寫成十二位十六進位數字。
registers-code-wording = 條件碼 CC 請寫成 <、= 或 >。一開始是 =。
registers-wording = 這個 SIC/XE 程式開始時，A、X、B、S、T 都是 0。請對 RSUB 之前的每個指令，寫出它所改變的暫存器的新內容，以十六進位的 24 位元字組表示。其他格子請留空。
decode-memory-title = 記憶體中的部分字組
decode-wording = 以下每一行都是 SIC/XE 的 LDA 指令。請分別寫出 n i x b p e 六個位元、目標位址，以及載入 A 的值。B 的內容是 { $b }，X 是 { $x }，PC 已指向下一個指令，內容是 { $pc }。數字都是十六進位。
macro-labels-wording = `$` 在第一次展開時變成 `$AA`，第二次變成 `$AB`。
macro-wording = 請依序寫出巨集處理器為這兩次呼叫產生的敘述，包含標記。
