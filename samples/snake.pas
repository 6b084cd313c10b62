{ A game for the colour screen and the keyboard. Steer with W, A, S and D, and eat the apples. }
program snake;
uses sicscreen, sysutils;
const
  side = 16; { the field, in cells of 4 by 4 pixels }
  longest = 256;
type
  cell = record x, y: integer end;
var
  body: array[0..longest - 1] of cell; { a ring, from tail to head }
  head, tail, score: integer;
  heading, next: cell;
  found: integer;

procedure paint(at: cell; colour: integer);
begin
  fillrect(4 * at.x, 4 * at.y, 4, 4, colour)
end;

{ The screen is the only map that there is. }
function colour_at(at: cell): integer;
begin
  colour_at := getpixel(4 * at.x + 1, 4 * at.y + 1)
end;

procedure drop_apple;
var at: cell;
begin
  repeat
    at.x := random(side);
    at.y := random(side)
  until colour_at(at) = black;
  fillcircle(4 * at.x + 1, 4 * at.y + 1, 1, red);
  putpixel(4 * at.x + 2, 4 * at.y, yellow)
end;

{ A snake cannot turn back on itself. }
procedure turn(x, y: integer);
begin
  if (x <> -heading.x) or (y <> -heading.y) then
  begin
    heading.x := x;
    heading.y := y
  end
end;

begin
  clearscreen(grey);
  fillrect(4, 4, 4 * (side - 2), 4 * (side - 2), black);
  next.x := 2;
  next.y := side div 2;
  body[0] := next;
  heading.x := 1;
  paint(next, green);
  drop_apple;
  repeat
    puttext(0, 0, 'Apples: ' + inttostr(score) + '    Keys: W A S D');
    waitframes(20 - score div 10);
    case getkey of
      'W': turn(0, -1);
      'A': turn(-1, 0);
      'S': turn(0, 1);
      'D': turn(1, 0);
      else
    end;
    next.x := next.x + heading.x;
    next.y := next.y + heading.y;
    found := colour_at(next);
    head := (head + 1) mod longest;
    body[head] := next;
    paint(next, green);
    if found = red then
    begin
      score := score + 1;
      if score < sqr(side - 2) - 1 then drop_apple
    end
    else if found = black then
    begin
      paint(body[tail], black);
      tail := (tail + 1) mod longest
    end
  until (found <> black) and (found <> red);
  paint(next, white);
  puttext(0, 1, 'Game over');
  writeln('Apples: ', score)
end.
