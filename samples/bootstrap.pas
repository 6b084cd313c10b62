{ A compiler from a little Pascal to SIC/XE assembly, which can compile itself.

  It reads a program from the input, and knows just the Pascal that it is written in: constants, variables of one word,
  arrays of them, procedures with at most one value parameter, IF, WHILE, REPEAT, READ of a character, WRITE of texts
  and integers, and HALT. It checks no types, and a name has one meaning at a time.

  The code keeps the latest value in A, and earlier ones on a stack. X is the top of the stack, and S holds 3. }
program bootstrap;

const
  reserved = 'and array begin const div do else end forward halt if mod not of or ord procedure program read repeat then until var while write writeln ;';

  { A token is a reserved word's place in that list, or the code of a character, or one of the rest. }
  andsy = 1; arraysy = 2; beginsy = 3; constsy = 4; divsy = 5; dosy = 6; elsesy = 7; endsy = 8; forwardsy = 9;
  haltsy = 10; ifsy = 11; modsy = 12; notsy = 13; ofsy = 14; orsy = 15; ordsy = 16; proceduresy = 17; programsy = 18;
  readsy = 19; repeatsy = 20; thensy = 21; untilsy = 22; varsy = 23; whilesy = 24; writesy = 25; writelnsy = 26;
  namesy = 256; numbersy = 257; textsy = 258; becomes = 259; unequal = 260; atmost = 261; atleast = 262;

  { What a name stands for. }
  nothing = 0; aconstant = 1; avariable = 2; anarray = 3; aprocedure = 4;

  maxnames = 500; maxletters = 5000; maxtext = 255;

var
  ch: char;
  primer: integer;  { how far the scanner is in the reserved words, or 0 once it reads the input }
  line, token, number, name, size: integer;
  quoted: array[0..maxtext] of integer;

  { The symbol table. A name's letters run from its start to the start of the next. }
  letters: array[0..maxletters] of integer;
  start, kind, meaning, lowest, owner: array[0..maxnames] of integer;
  names, labels: integer;
  current: integer;  { the procedure that is being compiled, or 0 }
  shape, lowbound, highbound: integer;  { the latest type }

procedure fail;
begin
  writeln('        ERROR   in line ', line);
  halt
end;

{ The scanner }

procedure nextchar;
begin
  if primer = 0 then read(ch) else begin ch := reserved[primer]; primer := primer + 1 end;
  if ord(ch) = 10 then line := line + 1
end;

{ Reads a word into the free end of the table, and keeps it there if it is new. }
procedure scanword;
var last, same: integer;
begin
  last := start[names + 1];
  while (ch >= 'a') and (ch <= 'z') or (ch >= 'A') and (ch <= 'Z') or (ch >= '0') and (ch <= '9') do
  begin
    if (last = maxletters) or (names + 2 > maxnames) then fail;
    if (ch >= 'A') and (ch <= 'Z') then letters[last] := ord(ch) + 32 else letters[last] := ord(ch);
    last := last + 1;
    nextchar
  end;
  start[names + 2] := last;
  size := last - start[names + 1];
  name := 0;
  repeat
    name := name + 1;
    same := 0;
    if start[name + 1] - start[name] = size then
      while (same < size) and (letters[start[name] + same] = letters[start[names + 1] + same]) do same := same + 1
  until same = size;
  if name > names then begin names := name; kind[name] := nothing; owner[name] := 0 end;
  if name <= writelnsy then token := name else token := namesy
end;

procedure scantext;
begin
  token := textsy;
  size := 0;
  repeat
    nextchar;
    while ch <> '''' do
    begin
      if (ch < ' ') or (size >= maxtext - 1) then fail;
      quoted[size] := ord(ch); size := size + 1;
      nextchar
    end;
    nextchar;
    if ch = '''' then begin quoted[size] := ord(ch); size := size + 1 end
  until ch <> ''''
end;

procedure scansign;
begin
  token := ord(ch);
  nextchar;
  if (token = ord(':')) and (ch = '=') then token := becomes
  else if (token = ord('<')) and (ch = '>') then token := unequal
  else if (token = ord('<')) and (ch = '=') then token := atmost
  else if (token = ord('>')) and (ch = '=') then token := atleast;
  if token >= becomes then nextchar
end;

procedure next;
begin
  while (ch <= ' ') or (ch = '{') do
  begin
    if ch = '{' then repeat nextchar until (ch = '}') or (ord(ch) = 0);
    if (ord(ch) = 0) or (ord(ch) = 26) then fail;
    nextchar
  end;
  if (ch >= 'a') and (ch <= 'z') or (ch >= 'A') and (ch <= 'Z') then scanword
  else if (ch >= '0') and (ch <= '9') then
  begin
    token := numbersy;
    number := 0;
    repeat number := 10 * number + ord(ch) - ord('0'); nextchar until (ch < '0') or (ch > '9')
  end
  else if ch = '''' then scantext
  else scansign
end;

procedure expect(wanted: integer);
begin
  if token <> wanted then fail;
  next
end;

{ Pieces of code. Every variable, procedure and place to jump to is called L and a number. }

procedure newlabel;
begin labels := labels + 1 end;

procedure define(which: integer);
begin writeln('L', which, ' EQU *') end;

procedure jump(which: integer);
begin writeln('       +J       L', which) end;

procedure jumpiffalse(which: integer);
begin writeln('        COMP    #0'); writeln('       +JEQ     L', which) end;

procedure push;
begin writeln('       +STA     STACK,X'); writeln('        ADDR    S,X') end;

{ Moves A to T, and takes A from the stack. }
procedure pop;
begin writeln('        RMO     A,T'); writeln('        SUBR    S,X'); writeln('       +LDA     STACK,X') end;

procedure writechar(code: integer);
begin writeln('        LDA     #', code); writeln('       +WD      OUTPUT') end;

{ Combines the top of the stack with A. A relation gives 1 or 0. }
procedure operate(sign: integer);
var ifjumped: integer;
begin
  pop;
  if sign = ord('+') then writeln('        ADDR    T,A')
  else if sign = ord('-') then writeln('        SUBR    T,A')
  else if (sign = ord('*')) or (sign = andsy) then writeln('        MULR    T,A')
  else if sign = divsy then writeln('        DIVR    T,A')
  else if sign = orsy then begin writeln('       +STT     TEMP'); writeln('       +OR      TEMP') end
  else if sign = modsy then
  begin
    writeln('        RMO     A,B'); writeln('        DIVR    T,B');
    writeln('        MULR    T,B'); writeln('        SUBR    B,A')
  end
  else
  begin
    ifjumped := ord(sign < unequal);
    writeln('        COMPR   A,T');
    writeln('        LDA     #', ifjumped);
    if (sign = ord('=')) or (sign = unequal) then writeln('        JEQ     *+6')
    else if (sign = ord('<')) or (sign = atleast) then writeln('        JLT     *+6')
    else writeln('        JGT     *+6');
    writeln('        LDA     #', 1 - ifjumped)
  end
end;

{ Expressions and statements, by recursive descent }

procedure expression; forward;

{ Leaves in A the address of a variable, or of an element. }
procedure address;
var which: integer;
begin
  which := name;
  expect(namesy);
  if kind[which] = avariable then writeln('       +LDA     #L', meaning[which])
  else if kind[which] = anarray then
  begin
    expect(ord('[')); expression; expect(ord(']'));
    writeln('       +SUB     #', lowest[which]);
    writeln('        MULR    S,A');
    writeln('       +ADD     #L', meaning[which])
  end
  else fail
end;

{ Leaves the value in the scanner's number. }
procedure constant;
begin
  if (token = textsy) and (size = 1) then number := quoted[0]
  else if (token = namesy) and (kind[name] = aconstant) then number := meaning[name]
  else if token <> numbersy then fail
end;

procedure factor;
begin
  if token = ordsy then next;
  if token = ord('(') then begin next; expression; expect(ord(')')) end
  else if token = notsy then begin writeln('        LDA     #1'); push; next; factor; operate(ord('-')) end
  else if (token = namesy) and (kind[name] = avariable) then begin writeln('       +LDA     L', meaning[name]); next end
  else if (token = namesy) and (kind[name] = anarray) then
  begin address; writeln('       +STA     TEMP'); writeln('       +LDA     @TEMP') end
  else begin constant; writeln('       +LDA     #', number); next end
end;

procedure term;
var sign: integer;
begin
  factor;
  while (token = ord('*')) or (token = divsy) or (token = modsy) or (token = andsy) do
  begin sign := token; next; push; factor; operate(sign) end
end;

procedure sum;
var sign: integer;
begin
  if token = ord('-') then writeln('        LDA     #0') else term;
  while (token = ord('+')) or (token = ord('-')) or (token = orsy) do
  begin sign := token; next; push; term; operate(sign) end
end;

procedure expression;
var sign: integer;
begin
  sum;
  if (token >= ord('<')) and (token <= ord('>')) or (token >= unequal) then
  begin sign := token; next; push; sum; operate(sign) end
end;

{ Stores A at the address that is on the stack. }
procedure store;
begin pop; writeln('       +STA     TEMP'); writeln('       +STT     @TEMP') end;

procedure writelist;
var at: integer;
begin
  repeat
    next;
    if token = textsy then
    begin
      at := 0;
      while at < size do begin writechar(quoted[at]); at := at + 1 end;
      next
    end
    else begin expression; writeln('       +JSUB    PUTNUM') end
  until token <> ord(',');
  expect(ord(')'))
end;

procedure statement;
var first, second: integer;
begin
  first := token;
  if (first = namesy) and (kind[name] = aprocedure) then
  begin
    second := meaning[name];
    next;
    if token = ord('(') then factor;
    writeln('       +JSUB    L', second)
  end
  else if first = namesy then begin address; push; expect(becomes); expression; store end
  else if first = beginsy then
  begin
    repeat next; statement until token <> ord(';');
    expect(endsy)
  end
  else if first = ifsy then
  begin
    newlabel; first := labels;
    next; expression; jumpiffalse(first);
    expect(thensy); statement;
    if token = elsesy then
    begin
      newlabel; second := labels;
      jump(second); define(first);
      next; statement;
      define(second)
    end
    else define(first)
  end
  else if first = whilesy then
  begin
    newlabel; first := labels; newlabel; second := labels;
    define(first);
    next; expression; jumpiffalse(second);
    expect(dosy); statement;
    jump(first); define(second)
  end
  else if first = repeatsy then
  begin
    newlabel; first := labels;
    define(first);
    repeat next; statement until token <> ord(';');
    expect(untilsy); expression; jumpiffalse(first)
  end
  else if first = readsy then
  begin
    next; expect(ord('(')); address; push; expect(ord(')'));
    writeln('        CLEAR   A'); writeln('       +RD      INPUT');
    store
  end
  else if (first = writesy) or (first = writelnsy) then
  begin
    next;
    if token = ord('(') then writelist;
    if first = writelnsy then writechar(10)
  end
  else if first = haltsy then begin next; writeln('        J       *') end
end;

{ Declarations }

procedure declare(what: integer);
begin
  if (token <> namesy) or (kind[name] <> nothing) then fail;
  newlabel;
  kind[name] := what; meaning[name] := labels; owner[name] := current;
  next
end;

{ A text is an array of characters that counts from 1. }
procedure constants;
var which, at: integer;
begin
  next;
  repeat
    which := name;
    declare(aconstant); expect(ord('='));
    if (token = textsy) and (size > 1) then
    begin
      kind[which] := anarray; lowest[which] := 1;
      define(meaning[which]);
      at := 0;
      while at < size do begin writeln('        WORD    ', quoted[at]); at := at + 1 end
    end
    else begin constant; meaning[which] := number end;
    next; expect(ord(';'))
  until token <> namesy
end;

{ Names and their type. Recursion holds each name until the type has been read. Only the program may have arrays. }
procedure variables;
var which: integer;
begin
  which := name;
  declare(avariable);
  if token = ord(',') then begin next; variables end
  else
  begin
    expect(ord(':'));
    shape := avariable; lowbound := 0; highbound := 0;
    if (token = arraysy) and (current = 0) then
    begin
      shape := anarray;
      next; expect(ord('[')); constant; lowbound := number;
      next; expect(ord('.')); expect(ord('.')); constant; highbound := number;
      next; expect(ord(']')); expect(ofsy)
    end;
    expect(namesy)
  end;
  kind[which] := shape; lowest[which] := lowbound;
  writeln('L', meaning[which], ' RESW ', highbound - lowbound + 1)
end;

procedure variablepart;
begin
  if token = varsy then
  begin
    next;
    repeat variables; expect(ord(';')) until token <> namesy
  end
end;

{ A procedure's variables are static. It saves them on the stack when it starts and restores them when it ends, so
  that it can call itself. Its argument comes in A. }
procedure routine;
var first, last, at, parameters: integer;
begin
  next;
  current := name;
  if kind[name] = aprocedure then expect(namesy) else declare(aprocedure);
  owner[current] := 0;
  first := labels + 1;
  if token = ord('(') then begin next; variables; expect(ord(')')) end;
  parameters := labels + 1 - first;
  if parameters > 1 then fail;
  expect(ord(';'));
  if token = forwardsy then next
  else
  begin
    variablepart;
    last := labels;
    define(meaning[current]);
    writeln('        RMO     A,T'); writeln('        RMO     L,A'); push;
    at := first;
    while at <= last do begin writeln('       +LDA     L', at); push; at := at + 1 end;
    if parameters = 1 then writeln('       +STT     L', first);
    if token = beginsy then statement else fail;
    while at > first do begin at := at - 1; pop; writeln('       +STA     L', at) end;
    pop; writeln('        RMO     A,L'); writeln('        RSUB')
  end;
  at := names;
  while at > 0 do begin if owner[at] = current then kind[at] := nothing; at := at - 1 end;
  current := 0;
  expect(ord(';'))
end;

{ What every program needs: a routine that writes the integer in A, the two devices, and the stack. }
procedure runtime;
begin
  writeln('MINUS   LDA     #45'); writeln('        WD      OUTPUT');
  writeln('        CLEAR   A'); writeln('        SUBR    T,A');
  writeln('PUTNUM  RMO     A,T'); writeln('        LDB     #1');
  writeln('        COMP    #0'); writeln('        JLT     MINUS');
  writeln('SCALE   RMO     T,A'); writeln('        DIVR    B,A');
  writeln('        COMP    #10'); writeln('        JLT     DIGIT');
  writeln('        LDA     #10'); writeln('        MULR    A,B'); writeln('        J       SCALE');
  writeln('DIGIT   RMO     T,A'); writeln('        DIVR    B,A');
  writeln('        ADD     #48'); writeln('        WD      OUTPUT'); writeln('        SUB     #48');
  writeln('        MULR    B,A'); writeln('        SUBR    A,T');
  writeln('        LDA     #10'); writeln('        DIVR    A,B'); writeln('        RMO     B,A');
  writeln('        COMP    #0'); writeln('        JGT     DIGIT'); writeln('        RSUB');
  writeln('INPUT   BYTE    X''F1'''); writeln('OUTPUT  BYTE    X''05''');
  writeln('TEMP    RESW    1'); writeln('STACK   RESW    10000')
end;

begin
  line := 1; names := 0; labels := 0; current := 0; start[1] := 0;
  { The reserved words are the first names that the scanner meets. }
  primer := 1; ch := ' ';
  repeat next until token = writelnsy;
  primer := 0;
  next; expect(programsy); expect(namesy); expect(ord(';'));
  writeln('PROG    START   0');
  if token = constsy then constants;
  variablepart;
  while token = proceduresy do routine;
  writeln('MAIN    LDS     #3'); writeln('        CLEAR   X');
  if token = beginsy then statement else fail;
  if token <> ord('.') then fail;
  writeln('        J       *');
  runtime;
  writeln('        END     MAIN')
end.
