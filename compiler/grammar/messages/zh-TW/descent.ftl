### Recursive descent, in Traditional Chinese (Taiwan). Model-written.

procedures-too-large = 在 `{ $name }` 處，程序超過 { $depth } 層、{ $size } 個符號的上限
