### Lists and slips, in Traditional Chinese (Taiwan). Model-written.

## Lists

list-comma = 、
list-and = {" 和 "}
list-or = {" 或 "}

## Slips

did-you-mean = 是不是要寫 `{ $name }`？
  .and-advice = 是不是要寫 `{ $name }`？{ $advice }
