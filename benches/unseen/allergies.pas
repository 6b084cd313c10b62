{ Finds each guest the cheapest dish that has something they like and nothing they must avoid. }
program allergies;
const
  dishes = 40;
  guests = 100;
type
  food = (milk, egg, wheat, soy, nuts, fish, prawn, beef, pork, rice, tomato, celery);
  foods = set of food;
  dish = record
    recipe: foods;
    price: integer
  end;
var
  menu: array[1..dishes] of dish;
  blamed: array[food] of integer;
  likes, avoids: foods;
  f, worst: food;
  seed, evening, g, d, choice, takings, hungry: integer;

function rand(n: integer): integer;
begin
  seed := seed * 171 mod 30269;
  rand := seed mod n
end;

procedure choose(var s: foods; tries: integer);
var
  i: integer;
begin
  s := [];
  for i := 1 to tries do
    s := s + [food(rand(12))]
end;

function cheapest(likes, avoids: foods): integer;
var
  d, best, lowest: integer;
begin
  best := 0;
  lowest := maxint;
  for d := 1 to dishes do
    with menu[d] do
      if (recipe * avoids = []) and (recipe * likes <> []) and (price < lowest) then
      begin best := d; lowest := price end;
  cheapest := best
end;

begin
  seed := 612; takings := 0; hungry := 0;
  for f := milk to celery do blamed[f] := 0;
  for evening := 1 to 110 do
  begin
    for d := 1 to dishes do
    begin
      choose(menu[d].recipe, 5);
      menu[d].price := 8 + rand(25)
    end;
    for g := 1 to guests do
    begin
      choose(likes, 3);
      choose(avoids, 1 + rand(6));
      choice := cheapest(likes - avoids, avoids);
      if choice > 0 then
        takings := takings + menu[choice].price
      else
      begin
        hungry := hungry + 1;
        for f := milk to celery do
          if f in avoids then blamed[f] := blamed[f] + 1
      end
    end
  end;
  worst := milk;
  for f := egg to celery do
    if blamed[f] > blamed[worst] then worst := f;
  writeln('takings ', takings, ', hungry ', hungry);
  writeln('food ', ord(worst), ' blamed ', blamed[worst], ' times')
end.
