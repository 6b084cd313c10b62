program Snakes(output);
{ Moves a counter round a board of snakes, ladders, coins and tolls. }
const squares = 60; turns = 500000;
type kind = (plain, ladder, snake, coin, toll, jail);
var board: array[0..59] of kind;
  seed, turn, die, place, laps, rests, purse, debts, jailed, i: integer;
begin
  for i := 0 to squares - 1 do
    if i mod 11 = 3 then board[i] := ladder
    else if i mod 13 = 9 then board[i] := snake
    else if i mod 4 = 1 then board[i] := coin
    else if i mod 5 = 2 then board[i] := toll
    else board[i] := plain;
  board[44] := jail;
  seed := 21; place := 0; laps := 0; rests := 0;
  purse := 0; debts := 0; jailed := 0;
  for turn := 1 to turns do
  begin
    seed := (seed * 117 + 4321) mod 65536;
    die := seed div 10923 + 1;
    place := place + die;
    if place >= squares then
    begin
      place := place - squares;
      laps := laps + 1
    end;
    case board[place] of
      plain: rests := rests + 1;
      ladder: place := place + 7;
      snake: place := place div 2;
      coin: purse := purse + die;
      toll: if purse >= 6 then purse := purse - 6 else debts := debts + 1;
      jail: begin place := 10; jailed := jailed + 1 end
    end
  end;
  writeln(laps, ' ', rests, ' ', purse, ' ', debts, ' ', jailed)
end.
