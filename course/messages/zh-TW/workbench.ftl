### The workbench, in Traditional Chinese (Taiwan). Model-written.

## The machine

machine-running = 執行中 · 已執行 { $steps } 個指令
machine-at-start = 在起點 · 已執行 { $steps } 個指令
machine-needs-input = 等待輸入 · 已執行 { $steps } 個指令
machine-halted = 已結束 · 已執行 { $steps } 個指令
machine-halted-with-status = 已結束，狀態為 { $status } · 已執行 { $steps } 個指令
machine-failed = 執行時期錯誤 · 已執行 { $steps } 個指令
machine-in-routine = 在 { $routine } 中 · 已執行 { $steps } 個指令
machine-at-breakpoint = 在中斷點 · 已執行 { $steps } 個指令
machine-paused = 已暫停 · 已執行 { $steps } 個指令

## Files and limits

unencodable-document = { $name } 的編碼是 { $encoding }，其中沒有 `{ $lacking }`
unknown-encoding = 沒有 `{ $name }` 這種編碼
workbench-takes-no-input = 工作台不讀取檔案，所以不接受 `--input`
workbench-step-limit = 在工作台中，`--max-steps` 最多是 { $max_steps }
document-too-large = 超過工作台 { $limit } MiB 的上限
too-much-typed = 程式最多接受 { $limit } MiB 的鍵盤輸入
one-pass-quadruples-note = 單階段產生的程式碼沒有四元式。
not-editable = { $name } 不是文字檔
not-a-program = { $name } 不是程式
form-with-blocks = 這是含有 `sicpas` 區塊的文件，不是答案卷；請在「檔案」中更改它的種類
no-such-tab = 沒有名為 `{ $name }` 的分頁
machine-dropped = 這個視窗的機器已讓位給其他視窗；請再按一次「執行」
question-unreadable = 網頁和引擎無法溝通：{ $error }
left-out-of-build = 這個版本只有檢視和機器
kind-of-file = { $kind ->
    [pascal] Pascal
    [asm] 組合語言
    [quad] 四元式
    [object] 目的程式
    [hex] 十六進位指令
    [grammar] 文法
    [automaton] 自動機
    [markdown] 文件
    [form] 作業的答案卷
   *[text] 資料
  }

## The editor

fix-write = 改成 `{ $text }`
fix-add = 加上 `{ $text }`
fix-remove = 去掉 `{ $text }`
fix-space = 改成一般的空格
unit-has-no-code = 單元要放在與它同名的分頁中，隨使用它的程式一起編譯。這裡只做檢查。
predefined-word = 預先定義

## Views that have nothing to show

nothing-to-show = 沒有這類內容可顯示。
table-is-empty = 一個也沒有。
notice-with-help = { $message }；{ $help }
beyond-the-book = 這個檢視只認得課本圖 5.2 的文法，請改用 `stats.pas` 或 `X := A + B * C` 這類程式片段試試。目前的問題是：{ $why }。
type-a-sentence = 請在上方的欄位輸入要剖析的句子。
type-some-strings = 請在上方的欄位輸入幾個字串，以空格分隔。
type-another-automaton = 請在上方的欄位輸入正規表示式，或另一個分頁的名稱。

## Options

option-of-page-library = 其他分頁，用來尋找程式中未定義的符號
option-of-page-sentence = 要剖析的句子
option-of-page-method = 剖析方法
option-of-page-start = 起始符號（不用文法本身的起始符號時）
option-of-page-lex = 存放掃描句子所用 LEX 規則的分頁
option-of-page-other-grammar = 用來比較優先順序矩陣的另一個分頁，或 `book`
option-of-page-state = 只顯示這些狀態
option-of-page-on = 要輸入的字串；空字串或含空格的字串請加雙引號
option-of-page-other-automaton = 要比較的正規表示式或另一個分頁
