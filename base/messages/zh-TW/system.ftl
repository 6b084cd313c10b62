system-error = { $kind ->
    [not-found] 沒有這個檔案或資料夾
    [permission-denied] 沒有權限
    [is-a-folder] 這是資料夾
    [not-a-folder] 這不是資料夾
    [storage-full] 磁碟已滿
    [address-in-use] 位址已被使用
   *[other] { $error }
  }
