system-error = { $kind ->
    [not-found] 没有这个文件或文件夹
    [permission-denied] 没有权限
    [is-a-folder] 这是文件夹
    [not-a-folder] 这不是文件夹
    [storage-full] 磁盘已满
    [address-in-use] 地址已被占用
   *[other] { $error }
  }
