{ Far more than a MiB goes through the heap, in blocks of two sizes, so they must be joined and split. }
program heap;
type small = record key: integer end;
     large = record key: integer; rest: array[1..70] of integer end;
var smalls: array[0..96] of ^small; larges: array[0..210] of ^large; i, sum: integer;
begin
  for i := 1 to 40000 do
  begin
    if smalls[i mod 97] <> nil then
    begin
      sum := (sum + smalls[i mod 97]^.key) mod 10007;
      dispose(smalls[i mod 97])
    end;
    new(smalls[i mod 97]);
    smalls[i mod 97]^.key := i;
    if larges[i * 7 mod 211] <> nil then
    begin
      sum := (sum + larges[i * 7 mod 211]^.key + larges[i * 7 mod 211]^.rest[70]) mod 10007;
      dispose(larges[i * 7 mod 211])
    end;
    new(larges[i * 7 mod 211]);
    larges[i * 7 mod 211]^.key := i;
    larges[i * 7 mod 211]^.rest[70] := sum
  end;
  writeln(sum);
  while true do new(larges[0])
end.
