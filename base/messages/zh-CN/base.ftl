### 列表的连接词与拼写提示。简体中文，由模型翻译（model-written）。

list-comma = {"、"}
list-and = {" 和 "}
list-or = {" 或 "}
did-you-mean = 是不是想写 `{ $name }`？
  .and-advice = 是不是想写 `{ $name }`？{ $advice }
