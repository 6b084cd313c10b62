program pancakes(output);
{ Sorts random stacks of pancakes by turning over the top of the stack, and counts the flips. }
var
  trial, seed, flips, middles: integer;

procedure serve(n: integer);
var
  pile: array [1..100] of integer;
  i, big: integer;

  function largest(k: integer): integer;
  var j, best: integer;
  begin
    best := 1;
    for j := 2 to k do
      if pile[j] > pile[best] then best := j;
    largest := best
  end;

  procedure flip(k: integer);
  var top, t: integer;
  begin
    top := 1;
    while top < k do
    begin
      t := pile[top]; pile[top] := pile[k]; pile[k] := t;
      top := top + 1;
      k := k - 1
    end;
    flips := flips + 1
  end;

begin
  for i := 1 to n do
  begin
    seed := (seed * 93 + 11) mod 16384;
    pile[i] := seed
  end;
  for i := n downto 2 do
  begin
    big := largest(i);
    if big < i then
    begin
      if big > 1 then flip(big);
      flip(i)
    end
  end;
  middles := middles + pile[n div 2]
end;

begin
  seed := 5; flips := 0; middles := 0;
  for trial := 1 to 240 do
    serve(40 + trial mod 60);
  writeln(flips:1, ' ', middles:1)
end.
