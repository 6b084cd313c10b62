{ Values of a few words: texts with characters on both sides of 128, records of odd sizes, short strings, and sets of two words. }
program short_values(output);
type
  name = packed array[1..4] of char;
  entry = record key: name; count: integer end;
  hour = (h0, h1, h2, h3, h4, h5, h6, h7, h8, h9, h10, h11, h12, h13, h14, h15, h16, h17, h18, h19, h20, h21, h22, h23,
    h24, h25);
  hours = set of hour;
const
  codes: array[0..2] of integer = (0, 127, 200);
  rota: array[1..3] of hours = ([], [h7, h24], [h0..h25]);
var
  table: array[0..80] of entry;
  flags: set of boolean;
  shift: hours;
  h: hour;
  short: string[4];
  long, other: string;
  i, j, n, wrong: integer;

function spelled(n: integer): name;
var i: integer; text: name;
begin
  for i := 4 downto 1 do
  begin
    text[i] := chr(codes[n mod 3]);
    n := n div 3
  end;
  spelled := text
end;

begin
  for i := 0 to 80 do
  begin
    table[i].key := spelled(i);
    table[i].count := i
  end;
  wrong := 0;
  for i := 0 to 80 do
    for j := 0 to 80 do
      with table[i] do
        if ((key < table[j].key) <> (i < j)) or ((key <= table[j].key) <> (i <= j))
          or ((key > table[j].key) <> (i > j)) or ((key >= table[j].key) <> (i >= j))
          or ((key = table[j].key) <> (i = j)) or ((key <> table[j].key) <> (i <> j)) then wrong := wrong + 1;
  n := 0;
  for i := 0 to 80 do
    if table[i].key < 'mmmm' then n := n + 1;
  writeln(wrong, ' ', n);

  for i := 0 to 39 do table[2 * i] := table[80 - i];
  writeln(table[0].count, ' ', ord(table[2].key[4]), ' ', table[3].count, ' ', ord(table[3].key[1]));

  for i := 1 to 3 do
  begin
    shift := rota[i] - [h8..h23] + [h25];
    for h := h0 to h25 do
      if h in shift then write(ord(h), ' ');
    writeln(shift <= rota[3], ' ', shift >= rota[2], ' ', shift * rota[2] = [], ' ', [] = rota[i])
  end;
  for i := 0 to 7 do
  begin
    long := '########';
    long := copy('abcdefg', 1, i);
    short := long;
    n := 0;
    for j := 1 to i do
    begin
      other := long;
      n := n + ord(other = long);
      other[j] := '?';
      n := n + 10 * ord(other = long)
    end;
    other := short + long + copy(long, 2, i);
    write(n, ' ', other, ' ', pos(short, 'xaabcde'), ' ');
    if long = '' then write('none') else if 'a' = long then write('one') else if short <> 'abcd' then write('few');
    writeln(' ', short = 'abcde')
  end;
  short := '';
  long := '`az{@AZ[';
  for i := 1 to length(long) do
  begin
    short := short + upcase(long[i]);
    write(lowercase(long[i]))
  end;
  writeln(' ', short);
  flags := [];
  flags := flags + [wrong = 0];
  writeln(false in flags, ' ', true in flags)
end.
