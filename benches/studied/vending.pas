program vending(output);
{ Runs a drinks machine through a random series of coins, orders, refunds and service calls. }
var
  i, seed, credit, teas, coffees, sold, refused, coins, refills: integer;
begin
  seed := 2024; credit := 0; teas := 20; coffees := 20;
  sold := 0; refused := 0; coins := 0; refills := 0;
  for i := 1 to 400000 do
  begin
    seed := (seed * 125 + 7) mod 65521;
    case seed mod 10 of
      0, 1: credit := credit + 5;
      2, 3: credit := credit + 10;
      4, 5: credit := credit + 25;
      6: if (credit >= 45) and (teas > 0) then
         begin
           credit := credit - 45;
           teas := teas - 1;
           sold := sold + 1
         end
         else
           refused := refused + 1;
      7: if (credit >= 60) and (coffees > 0) then
         begin
           credit := credit - 60;
           coffees := coffees - 1;
           sold := sold + 1
         end
         else
           refused := refused + 1;
      8: begin
           coins := coins + credit div 25 + credit mod 25 div 5;
           credit := 0
         end;
      9: if teas + coffees < 5 then
         begin
           teas := 20;
           coffees := 20;
           refills := refills + 1
         end
    end
  end;
  writeln(sold:1, ' ', refused:1, ' ', coins:1, ' ', refills:1)
end.
