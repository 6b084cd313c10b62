### What the pass on SSA form says of a change, in Traditional Chinese (Taiwan). Model-written.

pass-always-constant = ({ $row }) 用到的 { $name } 在每條可能執行的路徑上都是 { $value }
pass-never-runs = ({ $row }) 開始的區塊永遠不會執行
