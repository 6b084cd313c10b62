### Scanning and parsing, in Traditional Chinese (Taiwan). Model-written.

## Scanning

tokens-title = 符記
illegal-token-note = 代碼 -1 表示不合法的符記。
scanner-names-title = 掃描器登錄的名稱

## The grammars, as a title names them

grammar-of-book = 圖 5.2 的文法
grammar-for-descent = 圖 5.15 的文法
grammar-of-pascal = 完整文法
grammar-of-expressions = 完整文法的運算式部分

## Titles and notes

parse-tree-title = 剖析樹（{ $grammar }）
  .smaller = 請只剖析輸入的一部分，並用 `--start` 指明它是什麼
leftmost-derivation-title = 最左推導（{ $grammar }）
rightmost-derivation-title = 最右推導（{ $grammar }）
precedence-matrix-title = 優先順序矩陣（{ $grammar }）
precedence-matrix-start = 輸入開頭 { $sign } 下列各符號：{ $terminals }
precedence-matrix-end = 下列各符號 { $sign } 輸入結尾：{ $terminals }
precedence-options-unused = 這些選項是用來讀取程式的，但這裡沒有程式
precedence-parse-title = 運算子優先順序剖析（{ $grammar }）
precedence-tree-title = 運算子優先順序剖析的剖析樹（{ $grammar }）
shift-reduce-title = 移入－縮減剖析（{ $grammar }）
predictive-title = LL(1) 剖析（{ $grammar }）
descent-title = 遞迴下降（{ $grammar }）
descent-tree-title = 遞迴下降的呼叫（{ $grammar }）
expression-title = 第 { $line } 行運算式的運算子優先順序剖析（完整文法）
expression-tree-title = 第 { $line } 行運算式經運算子優先順序剖析的剖析樹
no-expression-note = 移入－縮減剖析器沒有把任何運算式交給運算子優先順序剖析器。它的步驟請看檢視 `shift-reduce`。
hand-over-note = 沒有狀態的列是運算子優先順序剖析器的步驟，它有自己的堆疊。對它而言，運算式之後的符記是 $。
supplied-tokens-note = 編譯器補上了原文省略的這些符記：{ $tokens }

## What a parser does in a step

step-shift = 移入
step-reduce = 縮減
step-reduce-rule = 縮減 { $rule }
step-reduce-handle = 縮減 { $handle } 為 { $node }
step-hand-over = 交給運算子優先順序剖析器
step-take-over = 接手
step-hand-back = 交回 <expression>
step-expand = 展開 { $rule }
step-match = 比對 { $terminal }
step-call = 呼叫 { $procedure }
step-return = 從 { $procedure } 返回
step-accept = 接受
step-refused = 錯誤：符記符合文法，但編譯器不接受這段文字
step-error = 錯誤：{ $why }
numbered-rule = { $production }（規則 { $number }）

## Why a parser stops. $found is a token, or the end of the input.

end-of-sentence = 輸入結尾
stuck-no-action = 遇到 { $found } 時沒有可做的動作
stuck-nothing-fits = 這裡不能有任何符號，卻出現 { $found }
stuck-expected = 這裡應該是 { $expected }，卻出現 { $found }
stuck-handle = 在 { $found } 之前結束的把手不是任何規則的右邊
stuck-left-recursion = `{ $nonterminal }` 是左遞迴的，所以由上而下的剖析器永遠到不了 { $found }
stuck-too-large = 剖析到 { $found } 時超過了大小上限；請試試較短的句子
stuck-endless = 剖析器在幾條規則之間打轉，永遠過不了 { $found }
