## Lists

list-comma = {", "}
list-and = {" and "}
list-or = {" or "}

## Slips

did-you-mean = did you mean `{ $name }`?
  .and-advice = did you mean `{ $name }`? { $advice }
