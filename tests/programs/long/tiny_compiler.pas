program tinycompiler(input, output);
{ A compiler and a stack machine for a small block-structured language, in the manner of the 1970s. }
label 99;
const namelen = 8; keys = 12; tablemax = 60; codemax = 300; stackmax = 400;
type
  token = (tnone, tname, tnumber, tplus, tminus, tstar, tslash, tequal, tunequal, tless, tgreater, topen, tclose,
           tcomma, tsemi, tdot, tbecomes, tprint, tbegin, tcall, tconst, tdo, tend, tif, todd, tproc, tthen, tvar,
           twhile, telse);
  tokens = set of token;
  alfa = packed array[1..namelen] of char;
  sort = (aconstant, avariable, aprocedure);
  opcode = (lit, opr, lod, sto, cal, res, jmp, jpf, prt);
  order = packed record op: opcode; up: 0..7; arg: integer end;
var
  ch: char; tok: token; id: alfa; num, top, errors, lineno: integer;
  spelling: array[1..keys] of alfa; keytoken: array[1..keys] of token;
  single: array[char] of token;
  mnemonic: array[opcode] of packed array[1..3] of char;
  code: array[0..codemax] of order;
  table: array[0..tablemax] of record
    name: alfa;
    case kind: sort of
      aconstant: (value: integer);
      avariable, aprocedure: (depth, address: integer)
  end;
  starters: tokens;

procedure complain(n: integer);
begin
  writeln('line', lineno:3, ': error', n:3, ' at ', tok);
  errors := errors + 1
end;

procedure advance;
var k, lo, hi: integer;
  procedure fetch;
  begin
    if eof then begin writeln('text ends too soon'); halt end;
    if eoln then begin readln; ch := ' '; lineno := lineno + 1 end else read(ch)
  end;
begin
  while ch = ' ' do fetch;
  if ch in ['a'..'z'] then
  begin
    id := '        '; k := 0;
    repeat
      if k < namelen then begin k := k + 1; id[k] := ch end;
      fetch
    until not (ch in ['a'..'z', '0'..'9']);
    lo := 1; hi := keys;
    repeat
      k := (lo + hi) div 2;
      if id <= spelling[k] then hi := k - 1;
      if id >= spelling[k] then lo := k + 1
    until lo > hi;
    if lo - 1 > hi then tok := keytoken[k] else tok := tname
  end
  else if ch in ['0'..'9'] then
  begin
    num := 0; tok := tnumber;
    repeat num := 10 * num + (ord(ch) - ord('0')); fetch until not (ch in ['0'..'9'])
  end
  else if ch = ':' then
  begin
    fetch;
    if ch = '=' then begin tok := tbecomes; fetch end else tok := tnone
  end
  else begin tok := single[ch]; if tok <> tdot then fetch end
end;

procedure emit(x: opcode; y, z: integer);
begin
  with code[top] do begin op := x; up := y; arg := z end;
  top := succ(top)
end;

procedure expect(t: token; n: integer);
begin if tok = t then advance else complain(n) end;

procedure skip(wanted, also: tokens; n: integer);
begin
  if not (tok in wanted) then
  begin complain(n); wanted := wanted + also; while not (tok in wanted) do advance end
end;

procedure block(level, last: integer; follow: tokens);
var size, mine: integer;

  procedure enter(k: sort);
  begin
    last := last + 1;
    with table[last] do
    begin
      name := id; kind := k;
      case k of
        aconstant: value := num;
        avariable: begin depth := level; address := size; size := size + 1 end;
        aprocedure: depth := level
      end
    end
  end;

  function find: integer;
  var i: integer;
  begin
    table[0].name := id; i := last;
    while table[i].name <> id do i := pred(i);
    if i = 0 then complain(11);
    find := i
  end;

  procedure statement(follow: tokens);
  var i, hole, back: integer;

    procedure sum(follow: tokens);
    var sign: token;
      procedure product(follow: tokens);
      var sign: token;
        procedure atom(follow: tokens);
        var i: integer;
        begin
          skip([tname, tnumber, topen], follow, 24);
          case tok of
            tname: begin
              i := find;
              if i > 0 then
                with table[i] do
                  case kind of
                    aconstant: emit(lit, 0, value);
                    avariable: emit(lod, level - depth, address);
                    aprocedure: complain(21)
                  end;
              advance
            end;
            tnumber: begin emit(lit, 0, num); advance end;
            topen: begin advance; sum([tclose] + follow); expect(tclose, 22) end
          end
        end;
      begin
        atom(follow + [tstar, tslash]);
        while tok in [tstar, tslash] do
        begin sign := tok; advance; atom(follow + [tstar, tslash]); emit(opr, 0, ord(sign)) end
      end;
    begin
      if tok = tminus then emit(lit, 0, 0) else product(follow + [tplus, tminus]);
      while tok in [tplus..tminus] do
      begin sign := tok; advance; product(follow + [tplus, tminus]); emit(opr, 0, ord(sign)) end
    end;

    procedure condition(follow: tokens);
    var relation: token;
    begin
      if tok = todd then begin advance; sum(follow); emit(opr, 0, ord(todd)) end
      else
      begin
        sum([tequal..tgreater] + follow);
        if [tok] <= [tequal..tgreater] then
        begin relation := tok; advance; sum(follow); emit(opr, 0, ord(relation)) end
        else complain(20)
      end
    end;

  begin
    case tok of
      tname: begin
        i := find; advance; expect(tbecomes, 13); sum(follow);
        if i > 0 then with table[i] do if kind = avariable then emit(sto, level - depth, address) else complain(12)
      end;
      tcall: begin
        advance; i := find;
        with table[i] do if kind = aprocedure then emit(cal, level - depth, address);
        advance
      end;
      tprint: begin advance; sum(follow); emit(prt, 0, 0) end;
      tif: begin
        advance; condition([tthen] + follow); expect(tthen, 16);
        hole := top; emit(jpf, 0, 0); statement(follow + [telse]);
        if tok = telse then
        begin advance; code[hole].arg := top + 1; hole := top; emit(jmp, 0, 0); statement(follow) end;
        code[hole].arg := top
      end;
      tbegin: begin
        repeat advance; statement([tsemi, tend] + follow) until tok <> tsemi;
        expect(tend, 17)
      end;
      twhile: begin
        back := top; advance; condition([tdo] + follow);
        hole := top; emit(jpf, 0, 0); expect(tdo, 18);
        statement(follow); emit(jmp, 0, back); code[hole].arg := top
      end
    end;
    skip(follow, [], 19)
  end;

begin
  size := 3; mine := last; table[mine].address := top; emit(jmp, 0, 0);
  if tok = tconst then
  begin
    repeat advance; advance; expect(tequal, 3); enter(aconstant); advance until tok <> tcomma;
    expect(tsemi, 5)
  end;
  if tok = tvar then
  begin
    repeat advance; enter(avariable); advance until tok <> tcomma;
    expect(tsemi, 5)
  end;
  while tok = tproc do
  begin
    advance; enter(aprocedure); advance; expect(tsemi, 5);
    block(level + 1, last, [tsemi] + follow); expect(tsemi, 5)
  end;
  code[table[mine].address].arg := top;
  emit(res, 0, size);
  statement([tsemi, tend] + follow - starters);
  emit(opr, 0, ord(tnone))
end;

procedure interpret;
var pc, base, sp, count: integer; now: order; s: array[1..stackmax] of integer;
  function outer(n: integer): integer;
  var b: integer;
  begin b := base; while n > 0 do begin b := s[b]; n := n - 1 end; outer := b end;
begin
  sp := 0; base := 1; pc := 0; count := 0; s[1] := 0; s[2] := 0; s[3] := 0;
  repeat
    now := code[pc]; pc := pc + 1; count := count + 1;
    with now do
      case op of
        lit: begin sp := sp + 1; s[sp] := arg end;
        lod: begin sp := sp + 1; s[sp] := s[outer(up) + arg] end;
        sto: begin s[outer(up) + arg] := s[sp]; sp := sp - 1 end;
        cal: begin s[sp + 1] := outer(up); s[sp + 2] := base; s[sp + 3] := pc; base := sp + 1; pc := arg end;
        res: sp := sp + arg;
        jmp: pc := arg;
        jpf: begin if s[sp] = 0 then pc := arg; sp := sp - 1 end;
        prt: begin write(s[sp]:7); sp := sp - 1 end;
        opr:
          if token(arg) = tnone then begin sp := base - 1; pc := s[sp + 3]; base := s[sp + 2] end
          else if token(arg) = todd then s[sp] := ord(odd(s[sp]))
          else
          begin
            sp := sp - 1;
            case token(arg) of
              tplus: s[sp] := s[sp] + s[sp + 1];
              tminus: s[sp] := s[sp] - s[sp + 1];
              tstar: s[sp] := s[sp] * s[sp + 1];
              tslash: s[sp] := s[sp] div s[sp + 1];
              tequal: s[sp] := ord(s[sp] = s[sp + 1]);
              tunequal: s[sp] := ord(s[sp] <> s[sp + 1]);
              tless: s[sp] := ord(s[sp] < s[sp + 1]);
              tgreater: s[sp] := ord(s[sp] > s[sp + 1])
            end
          end
      end
  until pc = 0;
  writeln; writeln(count, ' orders obeyed')
end;

procedure key(n: integer; s: alfa; t: token);
begin spelling[n] := s; keytoken[n] := t end;

begin
  for ch := chr(0) to chr(255) do single[ch] := tnone;
  for num := 1 to 14 do single[copy('+-*/=#<>(),;. ', num, 1)[1]] := token(ord(tplus) + num - 1);
  single['!'] := tprint;
  key(1, 'begin   ', tbegin); key(2, 'call    ', tcall); key(3, 'const   ', tconst); key(4, 'do      ', tdo);
  key(5, 'else    ', telse); key(6, 'end     ', tend); key(7, 'if      ', tif); key(8, 'odd     ', todd);
  key(9, 'procedur', tproc); key(10, 'then    ', tthen); key(11, 'var     ', tvar); key(12, 'while   ', twhile);
  mnemonic[lit] := 'LIT'; mnemonic[opr] := 'OPR'; mnemonic[lod] := 'LOD'; mnemonic[sto] := 'STO';
  mnemonic[cal] := 'CAL'; mnemonic[res] := 'RES'; mnemonic[jmp] := 'JMP'; mnemonic[jpf] := 'JPF';
  mnemonic[prt] := 'PRT';
  starters := [tbegin, tcall, tif, twhile];
  while true do
  begin
    if eof then goto 99;
    ch := ' '; top := 0; errors := 0; lineno := 1;
    advance; block(0, 0, [tdot]); readln;
    for num := 0 to top - 1 do
      with code[num] do
      begin write(mnemonic[op]:5, up:2, arg:4); if (num mod 8 = 7) or (num = top - 1) then writeln end;
    if errors = 0 then interpret else writeln(errors:2, ' errors')
  end;
99: writeln('done')
end.
