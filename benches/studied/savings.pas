program savings(output);
{ Follows bank accounts month by month, with interest, overdrafts and holidays. }
const customers = 800;
type
  account = record
    balance, rate, wage, rent, overdrawn, holidays: integer
  end;
var
  bank: array [1..customers] of account;
  i, month, bill, seed, red, trips, check: integer;
begin
  seed := 41;
  for i := 1 to customers do
    with bank[i] do
    begin
      seed := (seed * 109 + 853) mod 65536;
      balance := seed div 16;
      rate := 1 + seed mod 7;
      wage := 900 + seed div 128;
      rent := 800 + seed mod 512;
      overdrawn := 0; holidays := 0
    end;
  for month := 1 to 600 do
  begin
    bill := month * 37 mod 200;
    for i := 1 to customers do
      with bank[i] do
      begin
        balance := balance + wage - rent - bill;
        if balance < 0 then
        begin
          overdrawn := overdrawn + 1;
          rent := rent - 15
        end
        else
        begin
          balance := balance + balance * rate div 1200;
          if balance > 6000 then
          begin
            holidays := holidays + 1;
            balance := balance - 4000;
            rent := rent + 90
          end
        end
      end
  end;
  red := 0; trips := 0; check := 0;
  for i := 1 to customers do
    with bank[i] do
    begin
      red := red + overdrawn;
      trips := trips + holidays;
      check := (check * 11 + abs(balance)) mod 100003
    end;
  writeln(red:1, ' ', trips:1, ' ', check:1)
end.
