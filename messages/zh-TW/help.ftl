### The help of the commands, in Traditional Chinese (Taiwan). Model-written.

help-sicpas = 會顯示每個步驟的 SIC/XE Pascal 編譯器、組譯器與模擬器
  .examples =
    範例：
      sicpas samples -o .
      sicpas run stats.pas < stats.in
      sicpas show quads -e 'Z := 3*X - 5*Y'
      sicpas serve

    結束狀態：0 完成，1 輸入有錯，2 用法錯誤，3 執行時期錯誤，4 達到步數上限，5 答案錯誤。

help-run = 執行 Pascal、程式片段、四元式、P-code，或連結在一起的組合語言檔與目的檔
  .print = 程式結束時印出某個變數或有標記的字組
  .device = 把裝置接到檔案，或用 - 接到標準輸入或輸出
  .speed = 每秒執行的指令數 [預設：不限，顯示螢幕時為 1000000]
  .stats = 統計指令數，寫到標準錯誤輸出；=detailed 另外統計記憶體存取和各運算碼
  .format = 統計結果的格式 [預設：text]
  .examples =
    範例：
      sicpas run stats.pas < stats.in
      sicpas run -e 'Z := 3*X - 5*Y' --set X=4 --set Y=2
      sicpas run main.asm library.obj --device F1=data.txt --print TOTAL --stats

help-compile = 把 Pascal 或四元式編譯成 SIC/XE 組合語言、目的程式、P-code 或 LLVM IR
  .output = 寫到這個檔案：以 .obj 結尾是連結好的程式，.pcode 是 P-code，.ll 是 LLVM IR，其餘是組合語言
  .emit = 輸出 SIC/XE 組合語言（預設），或可由 clang 建置成原生程式的 LLVM IR
  .examples =
    範例：
      sicpas compile stats.pas
      sicpas compile -O3 --no-checks stats.pas -o stats.obj
      sicpas compile --emit llvm stats.pas -o stats.ll

help-asm = 把 SIC 或 SIC/XE 原始程式組譯成目的程式
  .files = 組合語言原始程式（.asm）；- 是標準輸入
  .machine = 不論原始程式看起來如何，都以這種機器組譯
  .output = 把目的程式寫到這個檔案
  .examples =
    範例：
      sicpas asm copy.asm
      sicpas asm copy.asm --machine xe -o copy.obj
      sicpas asm copy.asm --passes one --carets
      sicpas show listing copy.asm

help-link = 把多個目的程式或組合語言檔連結成一個目的程式
  .files = 目的程式（.obj）或組合語言（.asm）；- 是標準輸入
  .output = 把目的程式寫到這個檔案
  .load-address = 產生從這個十六進位位址開始的絕對程式
  .machine = 不論原始檔看起來如何，都以這種機器組譯
  .examples =
    範例：
      sicpas link main.obj library.obj -o whole.obj
      sicpas link main.asm library.asm --load-address 4000
      sicpas link main.obj --library routines/
      sicpas show load-map main.obj library.obj

help-disasm = 把目的程式還原成組合語言
  .files = 目的程式（.obj）；- 是標準輸入
  .output = 把組合語言寫到這個檔案
  .examples =
    範例：
      sicpas disasm copy.obj
      sicpas disasm copy.obj -o again.asm

help-debug = 逐步執行程式，可前進也可倒退；在提示符號後輸入 `help` 可列出命令
  .commands = 先執行這個檔案中的命令
  .device = 讓裝置讀取檔案。程式寫出的內容只會顯示出來
  .examples =
    範例：
      sicpas debug factorial.pas
      sicpas debug stats.pas --input stats.in -x commands.txt > transcript.txt

help-show = 顯示程式的一張表或圖；不加引數則列出所有檢視
  .view = 要顯示的內容
  .examples =
    範例：
      sicpas show
      sicpas show quads -e 'Z := 3*X - 5*Y'
      sicpas show flow-graph stats.pas -o flow.svg

help-exercise = 出一道某種題型的題目、給出解答，或檢查答案
  .kind = 題型；省略則列出所有題型
  .seed = 任意文字，例如學號：相同的種子一定產生相同的題目
  .level = 難度
  .generator = 用該題型產生器的哪個版本出題
  .key = 給出一份正確答案
  .examples =
    範例：
      sicpas exercise
      sicpas exercise encode --seed B1042 --level 2
      sicpas exercise encode --seed B1042 --level 2 --blank -o mine.xlsx
      sicpas exercise encode --seed B1042 --level 2 --answer mine.xlsx

help-practise = 一題接一題地練習，有批改和提示
  .kinds = 輪流出題的題型；`sicpas exercise` 會列出題型 [預設：任意]
  .seed = 第一題的種子 [預設：每次不同]
  .level = 題目的難度
  .examples =
    範例：
      sicpas practise
      sicpas practise encode object --level 2

help-report = 把自己的 Markdown 或程式的多個檢視做成一份 Word、HTML、LaTeX 或 Markdown 文件
  .files = Markdown 文件（.md）或程式
  .format = 格式 [預設：依輸出檔名決定，否則為 markdown]
  .roster = 把文件出給這個班級：`-o` 是資料夾，存放每位學生的題目卷、答案卷和解答
  .views = 依序列出的檢視 [預設：不必執行程式的主要檢視]
  .title = 文件標題 [預設：文件的 `title:`，或程式的檔名]
  .examples =
    範例：
      sicpas report homework.md -o homework.docx
      sicpas report stats.pas -o stats.html
      sicpas report stats.pas --views tokens,quads,flow-graph -o answer.tex

help-grade = 用一個資料夾的測試批改全班的程式，或批改作業的答案
  .submissions = 資料夾或 zip 檔，其中每位學生各有一個檔案、資料夾或 zip 檔
  .tests = 存放測試的資料夾
  .assignment = 以 `report --roster` 出題的那份文件，用來取代測試
  .roster = 班級名單，CSV 或 .xlsx，第一欄是學號。檔名含有誰的學號，檔案就屬於誰
  .feedback = 在這個資料夾寫一份回饋給每位學生。批改作業並使用 `-o marks.xlsx` 時是 marks-feedback
  .details = 每位學生的每個測試或題目各列一列
  .program = 學生有多個檔案時要批改的那一個，例如 hw1.pas
  .compare = 輸出中必須正確的部分：每一行、提示文字以外的字詞，或數字
  .lang = 規定繳交的語言，也就是 .txt 檔或無副檔名檔案的語言
  .steps = 每個測試最多執行的指令數
  .max_output = 每個測試中，程式的輸出最多可比預期多出多少
  .examples =
    範例：
      sicpas grade submissions tests
      sicpas grade submissions tests --compare words --roster class.csv -o marks.xlsx
      sicpas grade hand-ins --assignment week3.md --roster class.csv -o marks.xlsx

    同名的幾個檔案構成一個測試：NAME.in 是輸入，NAME.out 是正確的輸出。
    NAME.set 和 NAME.expect 的每一行是 LABEL = VALUE，分別用於執行前和執行後。
    NAME.status 是結束狀態（不是 0 時才需要）。NAME.obj 是正確的目的程式。
    NAME.keys 和 NAME.screen 用於鍵盤和螢幕，NAME.reads.FILE 和 NAME.writes.FILE 用於檔案。
    NAME.points 是該測試的配分（不是 1 時才需要）。

help-grammar = 分析以 BNF、EBNF、ABNF、箭號、YACC、ANTLR 或 JFLAP 寫成的文法，或用它剖析句子
  .view = 要顯示的內容
  .grammar = 檔案、代表標準輸入的 -，或 book、book-descent、book-extended、pascal 其中之一
  .method = 剖析方法 [預設：lalr；摘要用全部方法；剖析時若 lalr 有衝突則用 Earley 法]
  .start = 起始符號 [預設：文法本身的，否則是能推導出該句子的符號]
  .sentence = 要剖析的句子
  .input = 存放待剖析句子的檔案
  .against = 標出優先順序矩陣中與這個文法不同的格子
  .lex = 用這個 LEX 檔的規則掃描句子
  .state = 只顯示這些狀態的項目
  .examples =
    範例：
      sicpas grammar source book -o mine.bnf
      sicpas grammar summary mine.bnf
      sicpas grammar parse mine.bnf --start exp -e 'ALPHA - BETA * GAMMA'
      sicpas grammar run samples/subtract.bnf -e '10-2-3'
      sicpas grammar items samples/expression.bnf --method slr -o states.svg

help-automaton = 建構、執行或比較自動機：正規表示式、狀態表、LEX 樣式、JFLAP 檔
  .view = 要顯示的內容
  .file = 狀態表、LEX 檔、JFLAP 檔或正規定義；- 是標準輸入
  .regex = 正規表示式，用來取代檔案
  .on = 要輸入的字串；可重複指定
  .against = 要比較的自動機
  .state = 只顯示這些狀態及其轉移
  .examples =
    範例：
      sicpas automaton minimal -e '(a|b)*abb' -o minimal.svg
      sicpas automaton run samples/identifier.fsa --on SUM_1 --on SUM_
      sicpas automaton equal samples/identifier.fsa --against '[A-Z](_?[A-Z0-9])*'

help-serve = 在瀏覽器開啟工作台：編輯器、所有檢視和除錯器
  .file = 一開始要開啟的程式、文法、自動機或文件
  .lang = 從副檔名看不出來時，檔案的語言
  .port = 本機的連接埠；0 是任一空閒的連接埠 [預設：5210，或任一空閒的]
  .examples =
    範例：
      sicpas serve
      sicpas serve stats.pas --port 8000

help-site = 把工作台輸出成靜態網頁，不需要專屬的伺服器
  .output = 要放上網站空間的資料夾，或一個從磁碟也能開啟的 .html 檔
  .examples =
    範例：
      sicpas site -o sicpas.html
      sicpas site -o public_html/sicpas

help-samples = 列出範例程式、印出其中一個，或把它們寫到資料夾
  .name = 要印出或寫出的範例 [預設：全部]
  .output = 把範例及其輸入寫到這個資料夾；改過的檔案絕不會被覆寫
  .examples =
    範例：
      sicpas samples
      sicpas samples stats.pas
      sicpas samples -o samples

help-completions = 印出 shell 的自動補齊指令稿
  .shell = shell 的種類
  .examples =
    範例：
      source <(sicpas completions bash)
      sicpas completions fish > ~/.config/fish/completions/sicpas.fish
      sicpas completions powershell | Out-String | Invoke-Expression
help-shared =
  .answer = 檢查這個檔案中你自己填的表：CSV、試算表、Markdown 或純文字
  .blank = 給出待填的空白表格
  .files = Pascal（.pas）、四元式（.quad）、組合語言（.asm）或目的碼（.obj）；- 是標準輸入
  .text = 程式或程式片段，用來取代檔案
  .lang = -e、標準輸入，或從副檔名看不出語言的檔案所用的語言
  .output = 寫到這個檔案，格式由副檔名決定
  .format = 格式；svg、png 和 dot 只能存圖 [預設：text]
  .encoding = 非 UTF-8 檔案的編碼，例如 big5、gbk 或 windows-1252 [預設：自動判斷]
  .locale = 訊息和表格的語言：en、zh-TW 或 zh-CN [預設：SICPAS_LOCALE，在終端機上則依系統語言]
