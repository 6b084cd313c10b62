program Workload;
(* A synthetic mixture of records, pointers, enumerations, fixed strings and calls, as old benchmarks have. *)
const Runs = 60;
type
  Grade = (Poor, Fair, Good, Fine, Best);
  Thirty = packed array [1..30] of char;
  Small = 1..50;
  Capital = 'A'..'Z';
  Link = ^Cell;
  Cell = record
    Next : Link;
    case Tag : Grade of
      Poor : (Mark : Grade; Amount : Small; Title : Thirty);
      Fair : (Other : Grade; Second : Thirty);
      Good, Fine, Best : (First, Last : char)
  end;
  Line = array [Small] of integer;
  Sheet = array [Small, Small] of integer;
var
  Head, Spare : Link;
  Total, Run : integer;
  Flag : boolean;
  C1, C2 : char;
  Letter : Capital;
  L : Line;
  S : Sheet;
  I1, I2, I3 : Small;
  G : Grade;
  T1, T2 : Thirty;

procedure Add (A, B : Small; var Sum : Small); forward;
function IsGood (X : Grade) : boolean; forward;

procedure Regrade (X : Grade; var Y : Grade);
begin
  Y := X;
  if not IsGood (X) then Y := Fine;
  case X of
    Poor : Y := Poor;
    Fair : if Total > 100 then Y := Poor else Y := Fine;
    Good : Y := pred (X);
    Fine : ;
    Best : Y := Good
  end
end;

procedure Follow (var P : Link);
begin
  if Head <> nil then P := Head^.Next;
  Add (10, Total mod 7 + 1, Head^.Amount)
end;

procedure Shuffle (P : Link);
begin
  with P^.Next^ do
  begin
    P^.Next^ := Head^;
    P^.Amount := 5;
    Amount := P^.Amount;
    Next := P^.Next;
    Follow (Next);
    if Tag = Poor then
    begin
      Amount := 6;
      Regrade (P^.Mark, Mark);
      Add (Amount, 10, Amount)
    end
    else P^ := P^.Next^
  end
end;

procedure Add (A, B : Small; var Sum : Small);
var Local : Small;
begin Local := A + 2; Sum := B + Local end;

procedure Scatter (var X : Line; var Y : Sheet; A, B : integer);
var At, K : Small;
begin
  At := A + 5;
  X [At] := B; X [At + 1] := X [At]; X [At + 30] := At;
  for K := At to At + 1 do Y [At, K] := At;
  Y [At, At - 1] := Y [At, At - 1] + 1;
  Y [At + 20, At] := X [At];
  Total := Total + 3
end;

function Alike (A, B : Capital) : Grade;
begin if A <> B then Alike := Poor else begin C1 := A; Alike := Fair end end;

function Later (A, B : Thirty) : boolean;
var K : integer;
begin
  K := 2;
  while Alike (A [K], B [K + 1]) <> Poor do K := K + 1;
  A [1] := '?';
  Later := A > B
end;

function IsGood (X : Grade) : boolean;
begin IsGood := X = Good end;

function Checksum (X : Line) : integer;
var K : Small;
begin
  for K := 2 to 50 do X [K] := (X [K] + 3 * X [K - 1]) mod 9973;
  Checksum := X [50]
end;

begin
  new (Spare); new (Head);
  Head^.Next := Spare; Head^.Tag := Poor; Head^.Mark := Good; Head^.Amount := 40;
  Head^.Title := 'MIXTURE OF STATEMENTS, A TITLE';
  T1 := 'MIXTURE OF STATEMENTS, PART 1.';
  S [8, 7] := 10;
  for Run := 1 to Runs do
  begin
    C1 := 'A'; C2 := 'C'; Flag := C1 = 'A';
    I1 := 2; I2 := 3; G := Fair;
    T2 := 'MIXTURE OF STATEMENTS, PART 2.';
    Flag := not Later (T1, T2) and Flag;
    while I1 < I2 do begin I3 := 5 * I1 - I2; Add (I1, I2, I3); I1 := I1 + 1 end;
    Scatter (L, S, I1, I3 + Run);
    Shuffle (Head);
    for Letter := 'A' to C2 do
      if G = Alike (Letter, 'C') then begin Regrade (Best, G); T2 := 'MIXTURE OF STATEMENTS, PART 3.' end;
    I2 := I2 * I1; I1 := I2 div I3; I2 := 7 * (I2 - I3) - I1
  end;
  writeln (Total, ' ', Flag, ' ', C1, C2, ' ', L [8], ' ', S [8, 7], ' ', S [28, 8], ' ', Checksum (L), ' ', L [50]);
  with Head^ do writeln (Tag, ' ', Mark : 6, Amount : 3, Title : 32);
  with Spare^ do writeln (ord (Tag), ' ', Mark, Amount : 3, ' ', Title, Next = Spare : 6);
  writeln (I1 : 3, I2 : 3, I3 : 3, ' ', G, ' ', T1, ' ', T2)
end.
