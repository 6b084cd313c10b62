// Contest style: no heading, terse names, everything global.
const
  dx: array[0..3] of shortint = (0, 1, 0, -1); dy: array[0..3] of shortint = (1, 0, -1, 0);
  inf = maxint shr 8; base = 1000;
type big = array[0..40] of longint;
var
  g: array[0..11] of string; dist: array[0..11, 0..21] of longint; q: array[1..300] of record x, y: byte end;
  f: array[0..30, 0..30] of byte; a, b, lcs: string; n, m, i, j, k, h, t, cnt: longint; z: big;

procedure mul(var u: big; k: longint);
var i, c: longint;
begin
  c := 0;
  for i := 1 to u[0] do begin c += u[i] * k; u[i] := c mod base; c := c div base end;
  while c > 0 do begin inc(u[0]); u[u[0]] := c mod base; c := c div base end;
end;

function show(const u: big): string;
var i: longint; s: string[3];
begin
  str(u[u[0]], result);
  for i := u[0] - 1 downto 1 do begin str(u[i], s); while length(s) < 3 do s := '0' + s; result += ',' + s end;
end;

procedure queens(col, l, r: longint);
var free, p: longint;
begin
  if col = 1 shl 7 - 1 then begin inc(cnt); exit end;
  free := not (col or l or r) and 127;
  while free <> 0 do begin p := free and -free; free := free xor p; queens(col or p, (l or p) shl 1, (r or p) shr 1) end;
end;

function gcd(a, b: longint): longint;
begin if b = 0 then exit(a); exit(gcd(b, a mod b)) end;

function max(a, b: longint): longint;
begin if a > b then max := a else max := b end;

procedure perm(s, rest: string);
var i: byte;
begin
  if rest = '' then write(s, ' ');
  for i := 1 to length(rest) do perm(s + rest[i], copy(rest, 1, i - 1) + copy(rest, i + 1, 255));
end;

begin
  readln(n, m);
  for i := 1 to n do readln(g[i]);
  for i := 1 to n do for j := 1 to m do dist[i][j] := -1;
  h := 0; t := 1; q[1].x := 1; q[1].y := 1; dist[1, 1] := 0;
  while h < t do
  begin
    inc(h);
    for k := 0 to 3 do
    begin
      i := q[h].x + dx[k]; j := q[h].y + dy[k];
      if not (i in [1..n]) or not (j in [1..m]) or (g[i][j] = '#') or (dist[i, j] >= 0) then continue;
      dist[i, j] := dist[q[h].x, q[h].y] + 1; g[i, j] := chr(48 + dist[i, j] mod 10);
      inc(t); with q[t] do begin x := i; y := j end;
    end;
  end;
  for i := 1 to n do writeln(g[i]);
  readln(a); readln(b);
  for i := 1 to length(a) do
    for j := 1 to length(b) do
      if a[i] = b[j] then f[i, j] := f[i - 1, j - 1] + 1 else f[i, j] := max(f[i - 1, j], f[i, j - 1]);
  i := length(a); j := length(b);
  while (i > 0) and (j > 0) do
    if a[i] = b[j] then begin lcs := a[i] + lcs; dec(i); dec(j) end
    else if f[i - 1, j] > f[i, j - 1] then dec(i) else dec(j);
  writeln(lcs);
  z[0] := 1; z[1] := 1;
  for i := 2 to 40 do mul(z, i);
  writeln(show(z));
  queens(0, 0, 0); writeln(cnt, ' ', gcd(1071, 462), ' ', inf > 0);
  perm('', 'abc'); writeln;
end.
