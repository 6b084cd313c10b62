{ The unit sysutils, and the rarer routines on strings. Its results are long strings in Free Pascal, so one that does
  not fit is a fault here, and is not cut. }

{$H+}

const
  bad_argument = 23; { a code for XFAULT }

type
  replace_flags = set of (replace_all, ignore_case);

{ stringofchar and space }
function XSTIME(c: char; count: integer): string;
var i: integer;
begin
  result := '';
  for i := 1 to count do result := result + c
end;

function XSPACE(count: integer): string;
begin
  result := XSTIME(' ', count)
end;

{ hexstr, octstr and binstr: the last count digits of n, each of so many bits }
function XDIGIT(n: int64; count, bits: integer): string;
const digits: string[16] = '0123456789ABCDEF';
var i: integer;
begin
  result := XSPACE(count);
  for i := count downto 1 do
  begin
    result[i] := digits[1 + n and (1 shl bits - 1)];
    n := n shr bits
  end
end;

{ inttohex: at least count digits. A negative number has all those of its type. }
function XHEX(const n: int64; count, bits: integer): string;
begin
  if n < 0 then result := XDIGIT(n, bits div 4, 4) else result := XDIGIT(n, 16, 4);
  while (length(result) > 1) and (result[1] = '0') do delete(result, 1, 1);
  result := XSTIME('0', count - length(result)) + result
end;

{ strtoint, strtoint64 and strtofloat }
function XTOINT(const source: string): longint;
var code: integer;
begin
  val(source, result, code);
  if code <> 0 then XFAULT(bad_argument, 0)
end;

function XTO64(const source: string): int64;
var code: integer;
begin
  val(source, result, code);
  if code <> 0 then XFAULT(bad_argument, 0)
end;

function XLTRIM(const source: string): string;
var first: integer;
begin
  first := 1;
  while (first <= length(source)) and (source[first] <= ' ') do inc(first);
  result := copy(source, first, 255)
end;

function XRTRIM(const source: string): string;
var last: integer;
begin
  last := length(source);
  while (last > 0) and (source[last] <= ' ') do dec(last);
  result := copy(source, 1, last)
end;

function XTRIM(const source: string): string;
begin
  result := XLTRIM(XRTRIM(source))
end;

function XTOREA(const source: string): real;
var code: integer;
begin
  val(XTRIM(source), result, code);
  if code <> 0 then XFAULT(bad_argument, 0)
end;

{ floattostr: the digits that count, with an exponent only if the number is very large or small }
function XFLOAT(x: real): string;
var digits: string; power, code: integer;
begin
  if x = 0 then exit('0');
  str(abs(x):17, digits); { a blank, a digit, the point, nine digits, and E+000 }
  val(copy(digits, 14, 4), power, code);
  digits := digits[2] + copy(digits, 4, 9);
  while digits[length(digits)] = '0' do delete(digits, length(digits), 1);
  if (power < -5) or (power >= 15) then
  begin
    if length(digits) > 1 then insert('.', digits, 2);
    str(power, result);
    result := digits + 'E' + result
  end
  else if power < 0 then result := '0.' + XSTIME('0', -power - 1) + digits
  else if length(digits) <= power + 1 then result := digits + XSTIME('0', power + 1 - length(digits))
  else result := copy(digits, 1, power + 1) + '.' + copy(digits, power + 2, 255);
  if x < 0 then result := '-' + result
end;

function XLEFT(const source: string; count: integer): string;
begin
  result := copy(source, 1, count)
end;

function XRIGHT(const source: string; count: integer): string;
begin
  if count > length(source) then count := length(source);
  result := copy(source, length(source) - count + 1, count)
end;

{ comparetext and sametext }
function XTCOMP(const a, b: string): integer;
var i: integer;
begin
  for i := 1 to length(a) do
    if (i <= length(b)) and (upcase(a[i]) <> upcase(b[i])) then exit(ord(upcase(a[i])) - ord(upcase(b[i])));
  result := length(a) - length(b)
end;

function XTSAME(const a, b: string): boolean;
begin
  result := XTCOMP(a, b) = 0
end;

{ stringreplace }
function XREPL(source: string; const old, new: string; const flags: replace_flags): string;
var at: integer;
begin
  result := '';
  repeat
    if ignore_case in flags then at := pos(upcase(old), upcase(source)) else at := pos(old, source);
    if at > 0 then
    begin
      result := result + copy(source, 1, at - 1) + new;
      delete(source, 1, at - 1 + length(old))
    end
  until (at = 0) or not (replace_all in flags);
  result := result + source
end;

{ quotedstr }
function XQUOTE(const source: string): string;
begin
  result := '''' + XREPL(source, '''', '''''', [replace_all]) + ''''
end;

{ ----- format. The compiler calls a routine for each argument, and each takes the next specifier off the pattern. }

{ Takes a number off the front of the pattern, or gives -1. }
function XPDIGS(var pattern: string): integer;
begin
  result := -1;
  while (pattern <> '') and (pattern[1] in ['0'..'9']) and (result < 1000) do
  begin
    if result < 0 then result := 0;
    result := 10 * result + ord(pattern[1]) - ord('0');
    delete(pattern, 1, 1)
  end
end;

{ Moves the text before the next specifier to the target, and gives its letter, or #0 if there is none. A negative
  width pads on the right. }
function XPNEXT(var target, pattern: string; var width, precision: integer): char;
var at: integer; doubled, left: boolean;
begin
  repeat
    at := pos('%', pattern);
    if at = 0 then
    begin
      target := target + pattern;
      pattern := '';
      exit(#0)
    end;
    doubled := copy(pattern, at + 1, 1) = '%';
    target := target + copy(pattern, 1, at - 1 + ord(doubled));
    delete(pattern, 1, at + ord(doubled))
  until not doubled;
  left := copy(pattern, 1, 1) = '-';
  delete(pattern, 1, ord(left));
  width := XPDIGS(pattern);
  if left then width := -width;
  precision := -1;
  if copy(pattern, 1, 1) = '.' then
  begin
    delete(pattern, 1, 1);
    precision := abs(XPDIGS(pattern))
  end;
  if pattern = '' then XFAULT(bad_argument, 0);
  result := lowercase(pattern[1]);
  delete(pattern, 1, 1)
end;

procedure XPPAD(var target: string; const item: string; width: integer);
begin
  target := target + XSPACE(width - length(item)) + item;
  if width < -1 then target := target + XSPACE(-width - length(item))
end;

{ %d, %u and %x }
procedure XPINT(var target, pattern: string; const n: int64; bits: integer);
var width, precision, sign: integer; letter: char; item: string;
begin
  letter := XPNEXT(target, pattern, width, precision);
  case letter of
    #0: exit;
    'x': item := XHEX(n, precision, bits);
    'd', 'u':
      begin
        if letter = 'd' then str(n, item) else if bits = 64 then str(qword(n), item) else str(cardinal(n), item);
        sign := ord(item[1] = '-');
        insert(XSTIME('0', precision - length(item) + sign), item, 1 + sign)
      end
  else XFAULT(bad_argument, 0)
  end;
  XPPAD(target, item, width)
end;

{ %f, %n, %e and %g }
procedure XPREAL(var target, pattern: string; x: real);
var width, precision, at: integer; letter: char; item: string;
begin
  letter := XPNEXT(target, pattern, width, precision);
  case letter of
    #0: exit;
    'f', 'n':
      begin
        if precision < 0 then precision := 2;
        str(x:0:precision, item);
        if XTOREA(item) = 0 then begin x := 0; str(x:0:precision, item) end; { no sign before zeros }
        at := pos('.', item + '.') - 3;
        while (letter = 'n') and (at > 1 + ord(x < 0)) do begin insert(',', item, at); at := at - 3 end
      end;
    'e', 'g':
      begin
        if precision < 0 then precision := 17;
        str(x:precision + 7, item);
        if letter = 'e' then item := XLTRIM(item) else item := XFLOAT(XTOREA(item))
      end
  else XFAULT(bad_argument, 0)
  end;
  XPPAD(target, item, width)
end;

{ %s }
procedure XPTEXT(var target, pattern: string; const item: string);
var width, precision: integer;
begin
  case XPNEXT(target, pattern, width, precision) of
    #0: ;
    's': if precision < 0 then XPPAD(target, item, width) else XPPAD(target, copy(item, 1, precision), width)
  else XFAULT(bad_argument, 0)
  end
end;

{ After the last argument, no specifier may be left. }
procedure XPEND(var target, pattern: string);
var width, precision: integer;
begin
  if XPNEXT(target, pattern, width, precision) <> #0 then XFAULT(bad_argument, 0)
end;

begin
end.
