{ Numbers to text and back: str, val, and write and read of reals.

  A real is a whole number times a power of two, so it has an exact decimal form, which long multiplication finds. Only
  about ten of those digits say anything; the rest are rounded away before they can show, so that 0.1 prints as 0.1000
  with any number of zeros, and 2.675 rounds up. }

const
  not_a_number = 9; end_of_input = 10; too_large = 11; { codes for XFAULT }
  precision = 10;
  no_width = -32767; { what the compiler passes for a width that was left out }

type
  chars = array[0..maxint div 16] of char;

  { The sum of digit[i] times 10 to the (i + exponent), for i below count. }
  decimal = record
    count, exponent: integer;
    digit: array[0..767] of char { the least real has 764 }
  end;

{ The digits of number := those digits * factor + carry }
procedure XDMUL(var number: decimal; factor, carry: integer);
var i, product: integer;
begin
  i := 0;
  while (i < number.count) or (carry > 0) do
  begin
    product := carry;
    if i < number.count then product := product + ord(number.digit[i]) * factor;
    carry := product div 10;
    number.digit[i] := chr(product - 10 * carry);
    inc(i)
  end;
  number.count := i
end;

{ The exact form of x, which is not negative. }
procedure XDFORM(var number: decimal; x: real);
var twos, piece: integer;
begin
  number.count := 0;
  number.exponent := 0;
  twos := 0;
  if x > 0 then
  begin
    while x >= 1 do begin x := x / 256; twos := twos + 8 end;
    while x < 1 / 256 do begin x := x * 256; twos := twos - 8 end
  end;
  while x > 0 do { 16 bits of the fraction at a time }
  begin
    x := x * 65536;
    piece := trunc(x);
    x := x - piece;
    XDMUL(number, 65536, piece);
    twos := twos - 16
  end;
  while twos > 0 do begin XDMUL(number, 256, 0); twos := twos - 8 end;
  number.exponent := twos; { halving is multiplying by 5 and moving the point }
  while twos < 0 do begin XDMUL(number, 390625, 0); twos := twos + 8 end
end;

{ The digit that counts this power of ten. }
function XDAT(const number: decimal; power: integer): integer;
begin
  power := power - number.exponent;
  if (power >= 0) and (power < number.count) then XDAT := ord(number.digit[power]) else XDAT := 0
end;

{ Rounds, a half upwards, to a multiple of this power of ten. }
procedure XDCUT(var number: decimal; power: integer);
var i, dropped, carry: integer;
begin
  dropped := power - number.exponent;
  if dropped <= 0 then exit;
  carry := ord(XDAT(number, power - 1) >= 5);
  for i := dropped to number.count - 1 do number.digit[i - dropped] := number.digit[i];
  if dropped < number.count then number.count := number.count - dropped else number.count := 0;
  number.exponent := power;
  if carry > 0 then XDMUL(number, 1, carry)
end;

{ The power of ten that the first digit counts. }
function XDTOP(const number: decimal): integer;
begin
  if number.count = 0 then XDTOP := 0 else XDTOP := number.exponent + number.count - 1
end;

{ Rounds for printing down to this power of ten. Digits past the precision stay only if they are to be shown and are
  more than the error of the last bit, or if x is a whole number small enough to be exact. }
procedure XDTRIM(var number: decimal; x: real; power: integer);
var last, next, noise: integer;
begin
  last := XDTOP(number) - precision + 1;
  next := 10 * XDAT(number, last - 1) + XDAT(number, last - 2);
  noise := 3 * (XDAT(number, XDTOP(number)) + 1) div 2;
  if (power > last) or ((next <= noise) or (next >= 99 - noise)) and ((x >= 1e16) or (frac(x) <> 0)) then
    XDCUT(number, last);
  XDCUT(number, power)
end;

{ Appends the digits from one power of ten down to another, with a point after the digit for the units. }
procedure XDPUT(var target: string; const number: decimal; first, units, last: integer);
var power: integer;
begin
  for power := first downto last do
  begin
    if power = units - 1 then target := target + '.';
    target := target + chr(ord('0') + XDAT(number, power))
  end
end;

{ Puts blanks before a string until it is as long as width. }
procedure XSPAD(var target: string; width: integer);
var i, blanks: integer;
begin
  if width > 255 then width := 255;
  if width <= length(target) then exit;
  blanks := width - length(target);
  for i := width downto 1 do
    if i > blanks then target[i] := target[i - blanks] else target[i] := ' ';
  target[0] := chr(width)
end;

{ str of an integer. The digits come from the negative value, as the most negative word has no positive twin. }
procedure XSTINT(var target: string; n, width: integer);
var rest, count, i: integer;
begin
  count := ord(n < 0);
  rest := n;
  repeat inc(count); rest := rest div 10 until rest = 0;
  target[0] := chr(count);
  target[1] := '-';
  if n > 0 then rest := -n else rest := n;
  for i := count downto 1 + ord(n < 0) do
  begin
    target[i] := chr(ord('0') - rest mod 10);
    rest := rest div 10
  end;
  XSPAD(target, width)
end;

{ str of a real: with a point if decimals are given and it fits a string, else with an exponent. }
procedure XSTREA(var target: string; x: real; width, decimals: integer);
var number: decimal; top, figures: integer; power: string[4];
begin
  XDFORM(number, abs(x));
  if x < 0 then target := '-' else target := '';
  if decimals > 216 then decimals := 216;
  if (decimals >= 0) and (XDTOP(number) + decimals < 252) then
  begin
    XDTRIM(number, abs(x), -decimals);
    top := XDTOP(number);
    if top < 0 then top := 0;
    XDPUT(target, number, top, 0, -decimals)
  end
  else
  begin
    if width = no_width then decimals := precision - 1
    else if width > 24 then decimals := 16
    else if width < 9 then decimals := 1
    else decimals := width - 8;
    XDTRIM(number, abs(x), XDTOP(number) - decimals);
    top := XDTOP(number);
    if x >= 0 then target := ' ';
    XDPUT(target, number, top, top, top - decimals);
    if top < 0 then target := target + 'E-' else target := target + 'E+';
    str(abs(top), power);
    if width = no_width then figures := 2 else figures := 3;
    for top := length(power) + 1 to figures do target := target + '0';
    target := target + power
  end;
  XSPAD(target, width)
end;

{ write of a real }
procedure XWRREA(x: real; width, decimals: integer);
var numeral: string;
begin
  XSTREA(numeral, x, width, decimals);
  write(numeral:width)
end;

{ The character at a position, or #0 past the end. }
function XVCHAR(const source: string; at: integer): char;
begin
  if at <= length(source) then XVCHAR := source[at] else XVCHAR := #0
end;

{ Passes over a sign, and says whether it was a minus. }
function XVSIGN(const source: string; var at: integer): boolean;
begin
  XVSIGN := XVCHAR(source, at) = '-';
  if XVCHAR(source, at) in ['+', '-'] then inc(at)
end;

{ val of an integer. The code is 0, or the position of the character at fault. }
function XVINT(const source: string; var code: integer): integer;
var at, base, digit, value: integer; negative: boolean;
begin
  at := 1;
  while XVCHAR(source, at) in [#9, ' '] do inc(at);
  negative := XVSIGN(source, at);
  if (XVCHAR(source, at) = '0') and (XVCHAR(source, at + 1) in ['x', 'X']) then inc(at);
  case XVCHAR(source, at) of
    '$', 'x', 'X': base := 16;
    '&': base := 8;
    '%': base := 2
  else base := 10
  end;
  if base <> 10 then inc(at);
  value := 0; { kept negative, which has room for one value more }
  repeat
    code := at;
    digit := pos(upcase(XVCHAR(source, at)), '0123456789ABCDEF') - 1;
    if (digit < 0) or (digit >= base) or (value < (digit - maxint - ord(negative)) div base) then exit(0);
    value := value * base - digit;
    inc(at)
  until at > length(source);
  code := 0;
  if negative then XVINT := value else XVINT := -value
end;

{ x times a power of ten, or -1 if that is too large. Powers up to the 15th are exact, so that a short numeral gives the
  same real here as in a program's text. }
function XVTENS(x: real; power: integer): real;
var factor: real; i: integer;
begin
  while (power <> 0) and (x > 0) do
  begin
    factor := 1;
    i := 0;
    while (i < abs(power)) and (i < 15) do begin factor := factor * 10; inc(i) end;
    if power < 0 then begin x := x / factor; power := power + i end
    else if x > 8.988465674e307 / factor then exit(-1)
    else begin x := x * factor; power := power - i end
  end;
  XVTENS := x
end;

{ The real in a string, with a code as for an integer. Of the mistakes, only a number too large gives 1 and not 0. }
function XVREAL(const source: string; var code: integer): real;
var at, digits, power, exponent: integer; negative, fraction, shrinks: boolean; value: real;
begin
  at := 1;
  while XVCHAR(source, at) in [#9, ' '] do inc(at);
  negative := XVSIGN(source, at);
  value := 0; digits := 0; power := 0; fraction := false;
  while (XVCHAR(source, at) in ['0'..'9']) or (XVCHAR(source, at) = '.') and not fraction do
  begin
    if source[at] = '.' then fraction := true
    else
    begin
      if value < 1e13 then value := value * 10 + (ord(source[at]) - ord('0')) else inc(power);
      if fraction then dec(power);
      inc(digits)
    end;
    inc(at)
  end;
  exponent := 0;
  if (digits > 0) and (XVCHAR(source, at) in ['e', 'E']) then
  begin
    inc(at);
    shrinks := XVSIGN(source, at);
    digits := 0;
    while XVCHAR(source, at) in ['0'..'9'] do
    begin
      if exponent < 1000 then exponent := exponent * 10 + ord(source[at]) - ord('0');
      inc(digits);
      inc(at)
    end;
    if shrinks then exponent := -exponent
  end;
  code := at;
  if (digits = 0) or (at <= length(source)) then exit(0);
  value := XVTENS(value, power + exponent);
  code := length(source);
  if value < 0 then exit(1);
  code := 0;
  if negative then XVREAL := -value else XVREAL := value
end;

{ val of a real }
function XVAL(const source: string; var code: integer): real;
begin
  XVAL := XVREAL(source, code);
  if code <> 0 then XVAL := 0
end;

{ The byte at a position, as XFAULT takes it: outside ASCII, with up to three more as digits in base 256. }
function XVBYTE(const source: string; at: integer): real;
var i: integer; bytes: real;
begin
  bytes := ord(source[at]);
  if bytes >= 128 then
    for i := at + 1 to at + 3 do
      if i <= length(source) then bytes := bytes * 256 + ord(source[i]);
  XVBYTE := bytes
end;

{ The next word of the input, which is to be a number or a name. }
procedure XRDWRD(var target: string);
begin
  while XPEEK in [0..32] do XGET;
  if XPEEK < 0 then XFAULT(end_of_input, 0);
  target := '';
  while XPEEK > 32 do target := target + XGET
end;

{ Stops at a word of the input for which val has given this code. A digit is at fault only by being one too many. }
procedure XVFAIL(const numeral: string; code: integer);
begin
  if code > length(numeral) then code := length(numeral);
  if numeral[code] in ['0'..'9'] then XFAULT(too_large, 0);
  XFAULT(not_a_number, XVBYTE(numeral, code))
end;

{ read of a real }
function XRDREA: real;
var numeral: string; code: integer;
begin
  XRDWRD(numeral);
  XRDREA := XVREAL(numeral, code);
  if code <> 0 then XVFAIL(numeral, code)
end;

{ val of an enumeration, whose names are so many strings of one size. }
function XVNAME(const source: string; var code: integer; const names: chars; count, size: integer): integer;
var value, matched: integer;
begin
  code := 0;
  for value := 0 to count - 1 do
    if ord(names[value * size]) = length(source) then
    begin
      matched := 0;
      while (matched < length(source)) and (upcase(names[value * size + matched + 1]) = upcase(source[matched + 1])) do
        inc(matched);
      if matched = length(source) then exit(value)
    end;
  code := 1;
  XVNAME := 0
end;

begin
end.
