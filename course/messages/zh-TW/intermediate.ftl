### The intermediate forms other than quadruples, in Traditional Chinese (Taiwan). Model-written.

## The views

about-view-postfix = 後序式，以及每個符號之後的堆疊
about-view-triples = 把四元式寫成三元式，以三元式的編號表示結果
about-view-indirect-triples = 每種三元式只列一次，另列執行的順序
about-view-dag = 每個基本區塊的有向無環圖，共同子運算式只佔一個節點
about-view-dominators = 每個區塊的支配者和支配邊界，以及支配樹
about-view-ssa = 靜態單一指定形式、phi 函數的位置，以及由此找出的常數

## Postfix

postfix-title = 後序式及其求值
postfix-strings-title = 逐敘述列出
postfix-push = 推入
postfix-apply = 計算 { $expression }
postfix-result = { $expression } 得到 { $value }
postfix-fault = { $expression } 沒有值：{ $reason }
postfix-store = 把 { $value } 存入 { $target }
postfix-bind = 令 { $name } 代表 { $place }
postfix-call = 呼叫 { $expression }
postfix-jump-unless = 若 { $condition } 不成立則跳躍
postfix-case = 跳到 { $selector } 對應的分支
postfix-count = { $name } 從 { $first } 數到 { $last }
postfix-set-not-simple = 無法設定 `{ $name }`：後序式只追蹤簡單變數的值
postfix-set-in-routine = `--set` 是給主程式的值，而 `--routine` 排除了主程式

## Triples

triples-title = 三元式
triples-order-title = 執行順序
triples-jumps-to-steps = 中括號內的數字是跳躍要到的步驟。

## The graph of a block

dag-title = 有向無環圖
dag-picture-title = 區塊 { $block } 的有向無環圖
dag-empty = 沒有使用或計算任何值，所以沒有東西可畫
unknown-block = 這裡沒有名為 `{ $name }` 的基本區塊
  .help = `sicpas show blocks` 會列出所有基本區塊

## Dominators

dominator-tree-title = 支配樹
dominator-tree-smaller = `--routine NAME` 可只畫一個常式
dominators-unreached = 從 { $routine } 的開頭沒有路徑可到 { $blocks }。
dominators-landings = 內層常式的 GOTO 可能跳進 { $routine }。這類路徑在此不計。
frontiers-too-large = { $routine } 的支配邊界合計超過 { $most } 個區塊的上限

## Static single assignment

ssa-title = 靜態單一指定形式
ssa-placement-title = phi 函數的位置
ssa-constants-title = 以稀疏條件常數傳播找出的常數
ssa-exposed = 在 { $routine } 中，VAR 參數或常式參數可能存取到的名稱不分版本：{ $names }。
ssa-landings = 內層常式的 GOTO 可能跳進 { $routine }，所以它沒有 SSA 形式。
ssa-never-run = { $blocks } 這 { $count } 個區塊永遠不會執行。
ssa-too-large = { $routine } 的 SSA 形式超過 { $most } 個指定與 phi 引數的上限

## LLVM IR

llvm-ir = LLVM IR
emit-contradicts-output = 輸出的檔名表示它是 { $named }，與 `--emit { $emit }` 輸出的不符
