heading-views = Views
heading-running = Running
heading-compiling = Compiling
unknown-encoding = the usual names are big5, gbk, shift_jis, windows-1252 and utf-16
