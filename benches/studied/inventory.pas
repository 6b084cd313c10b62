{ Runs a shop day by day: sells from stock, and orders more of whatever runs low. }
program Inventory(output);
const kinds = 100; days = 5000;
type article = record
       stock, demand, level, batch, delay, wait, sold, missed: integer
     end;
var shelf: array[1..kinds] of article;
    seed, day, i, orders, check: integer;
begin
  seed := 29; orders := 0;
  for i := 1 to kinds do
    with shelf[i] do
    begin
      seed := (seed * 109 + 853) mod 65536;
      demand := seed div 4096 + 3;
      level := seed div 64 mod 64 + 10;
      batch := seed mod 64 + 80;
      delay := seed div 256 mod 4 + 2;
      stock := batch; wait := 0; sold := 0; missed := 0
    end;
  for day := 1 to days do
    for i := 1 to kinds do
      with shelf[i] do
      begin
        if wait > 0 then
        begin
          wait := wait - 1;
          if wait = 0 then stock := stock + batch
        end;
        if stock >= demand then
        begin
          stock := stock - demand; sold := sold + demand
        end
        else
        begin
          missed := missed + demand - stock; sold := sold + stock; stock := 0
        end;
        if (wait = 0) and (stock < level) then
        begin
          wait := delay; orders := orders + 1
        end
      end;
  check := 0;
  for i := 1 to kinds do
    with shelf[i] do
      check := (check * 13 + sold + 3 * missed + stock) mod 100003;
  writeln(orders:1, ' ', check:1)
end.
