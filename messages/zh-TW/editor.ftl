### 語言伺服器。

help-lsp = 作為 Pascal、組合語言和文法的語言伺服器，由編輯器啟動
  .dialect = 依 SicTools 的規則讀取組合語言
  .stdio = 經由標準輸入和標準輸出通訊，這也是唯一的方式
  .examples =
    範例：
      sicpas lsp
      sicpas lsp --dialect sictools
lsp-broken = 與編輯器的通訊失敗：{ $error }
lsp-not-shut-down = 編輯器沒有要求關閉就離開了
lsp-shut-down = 伺服器已經關閉
lsp-unknown-method = 伺服器不提供 `{ $method }`
mistake-elsewhere = { $file } 第 { $line } 行：{ $mistake }
rename-nothing = 只有你自己定義的名稱才能重新命名
rename-unit = 單元的名稱就是它的檔名，請自行同時修改兩者
rename-external = 這個符號由另一個檔案定義，不能在這裡重新命名
rename-exported = { $file } 在 EXTREF 中用到這個符號，改名後將無法連結
rename-unread = { $file } 第 { $line } 行有錯誤，無法判斷這個名稱的意義；請先修正
rename-not-a-name = `{ $name }` 在這裡不會被當成名稱
rename-capture = 改名後，{ $file } 第 { $line } 行的 `{ $word }` 會代表別的東西
rename-error = 改名後會出現錯誤：{ $error }
rename-meaning = 這樣會改變目的碼或產生規則
