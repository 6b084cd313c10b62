### The notations of other tools, in Traditional Chinese (Taiwan). Model-written.

## Any of the notations of other tools

expected-in-notation = 依 { $notation } 的寫法，這裡需要{ $what }
a-rule = 規則
a-character = 加引號的字元
an-element = 名稱、終端符號或括號
closer-on-line = 在同一行結尾的 `{ $closer }`
range-not-of-characters = 範圍必須從一個字元到排在它後面的字元
nothing-is-left = 這樣就沒有可比對的內容了
prose-taken-as-terminal = `{ $name }` 被當成一個獨立的終端符號
  .help = 請為它代表的內容寫一條規則
parsing-expressions = 這是選擇有先後順序的剖析運算式文法（PEG），不支援
  .help = 請改寫成 EBNF，用 `|` 表示選擇，不要用 `!` 或 `&`

## ISO EBNF

exception-not-listed = 用 `-` 寫的排除，只有兩邊的字串都不多時才能轉成產生規則
  .help = 請為剩下的部分寫規則

## ABNF

defined-again = `{ $name }` 重複定義，視同 `=/`
matches-no-text = `{ $name }` 沒有規則，所以被當成不符合任何文字的終端符號
bad-repetition = 重複次數要寫在元素前面，例如 `*item`、`3item` 或 `1*3item`
bad-value = 這不是字元或字元範圍
  .help = 請寫 `%x41`、`%x41-5A`、`%d13.10` 或 `%s"Text"`
too-many-classes = 文法超過 1,000 種字元與範圍的上限
character-in-no-rule = 文法中沒有規則含有字元 { $character }

## ANTLR

antlr-3 = 這個符號屬於 ANTLR 3 或語彙規則
import-missing = 同一資料夾中找不到含有文法 `{ $name }` 的檔案 `{ $name }.g4`
  .lexer = 少了它，句子就必須直接寫出符記的名稱
no-parser-rules = 文法沒有剖析規則
  .help = 請指定剖析器文法，它會透過 `tokenVocab` 找到這個文法
rule-defined-twice = `{ $name }` 已經有規則了
no-such-lexer-rule = `{ $name }` 不是語彙規則
no-such-mode = `{ $name }` 不是語彙分析器的模式
unknown-lexer-command = 語彙分析器的命令有 `skip`、`more`、`popMode`、`type(T)`、`channel(C)`、`mode(M)` 和 `pushMode(M)`
unknown-escape = 這個跳脫序列在 ANTLR 中沒有意義
empty-literal = 字面值至少要有一個字元
not-one-character = 語彙規則中，`~` 後面只能是單一字元或集合
unknown-property = 不認得 Unicode 屬性 `{ $name }`，所以視為不含任何字元
actions-passed-over = { $count ->
    [1] 這個動作
   *[other] 包括這個在內的 { $count } 個動作
  }會被略過
predicates-passed-over = { $count ->
    [1] 這個述詞
   *[other] 包括這個在內的 { $count } 個述詞
  }一律視為真
no-lexer-rule-matches = 沒有語彙規則符合以 { $character } 開頭的內容
token-in-no-rule = 這是符記 `{ $name }`，但沒有剖析規則用到它
token-unfinished = 句子在這個符記的中途就結束了
lexer-too-deep = 語彙規則的呼叫超過 1,000 層的上限，左遞迴的規則就會如此
lexer-too-slow = 語彙分析器超過 100,000,000 步或同時 100,000 條路徑的上限

## JFLAP

bad-xml = 這不是格式正確的 XML：{ $reason }
xml-has-doctype = 檔案含有 DOCTYPE；JFLAP 不會寫出它，這裡也不支援
too-many-attributes = XML 超過每個標籤 100 個屬性或 100 個命名空間的上限
not-jflap = 這個 XML 不是 JFLAP 7 或更早版本的檔案，那種檔案的 `<structure>` 中有 `<type>`
element-missing = 這裡缺少 `<{ $name }>`
jflap-holds = 這個 JFLAP 檔的內容是{ $kind ->
    [fa] 有限自動機
    [re] 正規表示式
    [grammar] 文法
    [pda] 下推自動機
    [turing] 圖靈機
    [turingbb] 圖靈機
    [mealy] { " " }Mealy 機
    [moore] { " " }Moore 機
    [lsystem] { " " }L 系統
   *[other] { " " }`{ $kind }`
  }
  .grammar = 請用 `sicpas grammar` 讀取
  .automaton = 請用 `sicpas automaton` 讀取
  .other = 只能讀取有限自動機、正規表示式和上下文無關文法
not-context-free = 左邊的 `{ $left }` 不是單一個大寫字母，所以這不是上下文無關文法
no-initial-state = 自動機沒有起始狀態
state-without-id = 每個狀態都要有自己的 `id`
no-such-state-id = 沒有狀態的 id 是 `{ $id }`
jflap-takes-as-symbol = { $sign } 在這裡只是一般的符號，與 JFLAP 相同
jflap-blanks-ignored = 這裡的空格會被忽略，但 JFLAP 會把它們當成符號
jflap-plus = 在 JFLAP 中 `+` 表示選擇，兩邊都要有內容
jflap-typed-lambda = 這個 `{ $sign }` 被當成空字串，但 JFLAP 會把它當成符號
jflap-reads-string = 這個轉移會逐字讀入整個 `{ $read }`
  .help = 要表示選擇，請讓每個字元各有一個轉移
jflap-class-too-large = JFLAP 需要逐一列出字元，而這裡有個字元類別超過 256 個
  .help = 請寫出 `.`、`[^x]` 或 `other` 代表哪些字元
jflap-cannot-hold = 這種 JFLAP 檔無法表示符號 { $character }
jflap-too-many-symbols = JFLAP 以單一字元為符號命名，所以最多只能有 26 個非終端符號和 67 個終端符號
jflap-file-too-large = JFLAP 檔會超過 8 MiB 的上限
