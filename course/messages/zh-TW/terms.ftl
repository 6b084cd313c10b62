# Fixed words in the cells of tables. JSON always has the English.
# An answer may use any of them, so within one language no two may be alike.

term-yes = 是
term-no = 否
term-right = 正確
term-wrong = 錯誤
term-unanswered = 未作答
term-unread = 待人工批改
term-marked = 已批改
term-not-handed-in = 未繳交
term-passed = 通過
term-wrong-output = 輸出錯誤
term-wrong-status = 結束狀態錯誤
term-compile-error = 編譯錯誤
term-run-time-error = 執行時期錯誤
term-step-limit = 超過步數上限
term-unrecognised = 無法辨識
term-absolute = 絕對
term-relative = 相對
term-external = 外部
term-illegal = 不合法
term-program = 程式
term-runtime = 執行時期程式庫
term-constant = 常數
term-type = 型別
term-variable = 變數
term-parameter = 參數
term-parameter-by-reference = 傳址參數
term-function = 函式
term-procedure = 程序
term-label = 標記
term-global = 全域
term-breakpoint = 中斷點
term-watchpoint = 監看點
term-start = 起始符號
term-terminals = 終端符號
term-nonterminals = 非終端符號
term-left-recursive = 左遞迴
term-undefined = 未定義
term-unreachable = 無法到達
term-unproductive = 推導不出句子
term-shift-reduce = 移入/縮減
term-shift-reduce-reduce = 移入/縮減/縮減
term-reduce-reduce = 縮減/縮減

verdict-count = { $verdict } { $count } 人
