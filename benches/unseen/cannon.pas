{ Fires cannonballs through wind and air resistance, and counts the shots that land on target. }
program cannon;
const
  shots = 900;
  dt = 0.02;
  gravity = 9.81;
  drag = 0.05;
  target = 250.0;
var
  seed, shot, hits, ticks: integer;
  forward_speed, upward_speed, wind, distance, farthest, highest: real;

function rand(n: integer): integer;
begin
  seed := (seed * 109 + 853) mod 65536;
  rand := seed div 64 mod n
end;

function flight(vx, vy: real): real;
var
  x, y: real;
begin
  x := 0.0;
  y := 2.0;
  repeat
    vx := vx + (wind - vx) * drag * dt;
    vy := vy - (gravity + drag * vy) * dt;
    x := x + vx * dt;
    y := y + vy * dt;
    if y > highest then highest := y;
    ticks := ticks + 1
  until y <= 0.0;
  flight := x
end;

begin
  seed := 1453;
  hits := 0;
  ticks := 0;
  farthest := 0.0;
  highest := 0.0;
  for shot := 1 to shots do
  begin
    forward_speed := 30 + rand(300) / 10;
    upward_speed := 20 + rand(400) / 10;
    wind := rand(21) - 10;
    distance := flight(forward_speed, upward_speed);
    if abs(distance - target) < 15.0 then hits := hits + 1;
    if distance > farthest then farthest := distance
  end;
  writeln('hits ', hits, ' of ', shots);
  writeln('farthest ', trunc(farthest), ' m, highest ', trunc(highest), ' m');
  writeln('time steps ', ticks)
end.
