### 语言服务器。

help-lsp = 作为 Pascal、汇编语言和文法的语言服务器，由编辑器启动
  .dialect = 按 SicTools 的规则读取汇编语言
  .stdio = 通过标准输入和标准输出通信，这也是唯一的方式
  .examples =
    示例：
      sicpas lsp
      sicpas lsp --dialect sictools
lsp-broken = 与编辑器的通信失败：{ $error }
lsp-not-shut-down = 编辑器没有请求关闭就退出了
lsp-shut-down = 服务器已经关闭
lsp-unknown-method = 服务器不提供 `{ $method }`
mistake-elsewhere = { $file } 第 { $line } 行：{ $mistake }
rename-nothing = 只有你自己定义的名字才能重命名
rename-unit = 单元的名字就是它的文件名，请自行同时修改两者
rename-external = 这个符号由另一个文件定义，不能在这里重命名
rename-exported = { $file } 在 EXTREF 中用到这个符号，改名后将无法链接
rename-unread = { $file } 第 { $line } 行有错误，无法判断这个名字的含义；请先改正
rename-not-a-name = `{ $name }` 在这里不会被当成名字
rename-capture = 改名后，{ $file } 第 { $line } 行的 `{ $word }` 会代表别的东西
rename-error = 改名后会出现错误：{ $error }
rename-meaning = 这样会改变目标代码或产生式
