### 基于 SSA 形式的优化遍对所做改动的说明。简体中文，由模型翻译（model-written）。

pass-always-constant = ({ $row }) 用到的 { $name } 在每条可执行的路径上都是 { $value }
pass-never-runs = 从 ({ $row }) 开始的基本块永远不会执行
