{ Operators at the edges of a word. It ends in an overflow, unless checks are off. }
program words;
const edges: array[1..9] of integer = (-8388608, -8388607, -25, -1, 0, 1, 23, 24, 8388607);
var i, j, a, b: integer;
begin
  for i := 1 to 9 do
    for j := 1 to 9 do
    begin
      a := edges[i];
      b := edges[j];
      write(a:9, b:9, a shr b:9, a and b:9, a xor b:9);
      if b <> 0 then write(a mod b:9);
      if (b < 0) or (a = 0) or (a = -1) and (b <= 23) then write(a shl b:9);
      if (b <> 0) and (b <> -1) then write(a div b:9);
      writeln
    end;
  writeln(edges[1] div edges[4]);
  writeln(abs(edges[1]), ' ', sqr(edges[9]), ' ', edges[7] shl edges[7], ' ', trunc(edges[9] * 1e5), ' ', trunc(edges[9] * 1e30))
end.
