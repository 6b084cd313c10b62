### The command line's own messages, in Traditional Chinese (Taiwan). Model-written.

## Files

output-is-input = 輸出會覆寫輸入檔 { $file }
  .help = 請替輸出另取名稱
cannot-read = 無法讀取 { $file }：{ $error }
  .regular-expression = 正規表示式前面要加 `-e`
  .built-in-grammars = 內建的文法有 book、book-descent、book-extended 和 pascal
  .help = 直接寫在命令列的程式前面要加 `-e`
language-unclear = 從檔名 { $name } 看不出檔案的語言
  .help = 請加上 `--lang pascal` 或 `--lang asm`，或讓檔名以 .pas、.quad、.asm 或 .obj 結尾
cannot-write = 無法寫入 { $file }：{ $error }

## A running program's devices

expected-attachment = 應該是 00 到 FF 的十六進位裝置編號、`=` 和檔案，例如 F1=data.txt
device-overwrites = 裝置 { $device } 會覆寫裝置 { $other } 要讀的 { $file }
device-misused = { $is_input ->
    [true] 對輸入裝置 { $device } 執行了 WD
   *[false] 對輸出裝置 { $device } 執行了 RD
  }
  .help = `--device { $device }=FILE` 把裝置接到檔案，`--device { $device }=-` 則接到標準輸入或輸出
cannot-read-input = 無法讀取輸入：{ $error }
interrupted-in-input = 等待輸入時被中斷

## Options

language-contradicted = `--lang` 指定的是 { $asked }，但檔名 { $name } 表示它是 { $noun }
no-program = 沒有程式
  .help = 請指定 FILE，或使用 `-e TEXT`
format-contradicted = `--format` 與 { $file } 的副檔名不符；兩者擇一即可
compile-to-document = `compile` 寫出的是純文字，不適合存成 { $file }
  .help = 要把程式碼做成表格，請用 `sicpas show code`
format-unclear = 從檔名 { $file } 看不出要輸出什麼格式
  .help = 請加上 `--format`，或讓檔名以 .txt、.md、.csv、.json、.tex、.html、.docx、.xlsx、.svg、.png 或 .dot 結尾
unknown-encoding = 常用的名稱有 big5、gbk、shift_jis、windows-1252 和 utf-16
heading-compiling = 編譯
heading-running = 執行
heading-views = 檢視

## The workbench's server

cannot-listen = 無法監聽連接埠 { $port }：{ $error }
  .help = 請用 `--port` 另選一個，或省略它以自動選用空閒的連接埠
serving = 工作台就在這個網址。按 Ctrl-C 停止。
server-stopped = 伺服器已停止：{ $error }
no-module = 這個 sicpas 只用 Rust 建置，缺少靜態網頁所需的 WebAssembly 模組
  .help = 在原始碼目錄執行 `web/build` 可產生該模組，需要 Node.js 和 `rustup target add wasm32-unknown-unknown`；之後再從那裡重新建置或安裝 sicpas。`sicpas serve` 不需要它
another-page = { $file } 是別的網頁，因此沒有更動
  .help = 請指定工作台專用的資料夾或檔案，例如 `sicpas/` 或 `sicpas.html`
cannot-make-site = 無法建立資料夾 { $folder }：{ $error }
internal-fault = sicpas 本身發生錯誤：{ $error }
foreign-page = 工作台只回應自己的網頁
request-too-large = 工作台一次最多接受 { $limit } MiB

## The other commands

output-misnamed = 輸出是 { $language }，但檔名表示它是 { $named }
  .help = 請讓檔名以 .{ $extension } 結尾
grammar-for-automaton = { $file } 是文法
  .help = 請用 `sicpas grammar` 讀取
standard-input-taken = 標準輸入要用來讀除錯器的命令
  .help = 請指定檔案來取代 `-`，或用 `-x FILE` 提供命令
marks-as-picture = 成績是表格，而 SVG、PNG、DOT 和 JFLAP 檔只能存圖
no-submissions = { $folder } 中沒有繳交的作業
cannot-read-folder = 無法讀取資料夾 { $folder }：{ $error }
standard-input-twice = 只能有一個輸入來自標準輸入
lex-for-grammar = { $file } 是 LEX 檔
  .help = 請把它放在 `--lex` 之後，或交給 `sicpas automaton`
report-as-picture = 報告含有表格，而 SVG、PNG、DOT 和 JFLAP 檔只能存圖
  .help = 請輸出成 HTML、Word、Markdown 或 LaTeX
report-title = 報告
counts-as-picture = `--stats` 的統計是表格，而 SVG、PNG、DOT 和 JFLAP 檔只能存圖
sample-in-the-way = { $file } 已經存在，而且與範例不同
  .help = 請把它移走，或指定別的資料夾
cannot-make-folder = 無法建立 { $folder }：{ $error }
no-view = 沒有指定要顯示的檢視
  .help = 請指定一個，例如 `sicpas show quads -e TEXT`；`sicpas show` 會列出所有檢視
cannot-read-command = 無法讀取命令：{ $error }
no-pdf = sicpas 不會直接輸出 PDF
  .help = 請用 `-o { $stem }.html` 再從瀏覽器列印成 PDF，或用 `-o { $stem }.docx` 再從 Word 或 LibreOffice 匯出
binary-on-terminal = .{ $extension } 檔無法在終端機顯示
  .help = 請用 `-o answer.{ $extension }` 存檔
counts-as-binary = `--stats` 的統計會送到標準錯誤輸出，那裡只能放文字
handout-not-ours = { $file } 已經存在，而且與 sicpas 當初寫的不同
  .help = 沒有寫入任何檔案；請把它移走，或指定別的資料夾
option-for-document = `--{ $name }` 不適用於文件；每個區塊有自己的選項
document-among-files = 文件要單獨製作報告；其他檔案請在它的區塊中指定
link-out-of-folder = { $file } 是指向文件資料夾之外的連結
option-for-assignment = `--{ $name }` 是給程式用的，不適用於作業
class-is-set = { $folder } 中有 { $students } 位學生的題目卷、答案卷和解答。解答和 { $file } 請勿外流。
class-needs-folder = 使用 `--roster` 時，`-o` 要指定資料夾，而不是檔案 { $file }
  .help = 其中檔案的種類用 `--format` 選擇
roster-without-assignment = `--roster` 用於作業，也就是含有練習題的 Markdown 檔
monitor-status = 每秒 { $speed } 個指令。PgUp：加快。PgDn：減慢。Ctrl-C：停止。
