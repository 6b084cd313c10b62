Program Escola_Notas ;
uses crt;
Const MAX=20;
Type Aluno=Record
   nome:string[20];
   notas:array[1..3] of real;
   media:real;
   nasc:record dia,mes:byte; ano:word; end;
   ativo:boolean;
 End;
 Turma=array[1..MAX] of Aluno;
Var t:Turma; n,i:integer; op:string; busca:string[20];

Function Maiusc(s:string):string;
var i:byte;
Begin
for i:=1 to length(s) do s[i]:=upcase(s[i]);
Maiusc:=s;
End;

procedure Aparar(var s:string);
begin
 while (length(s)>0) and (s[1]=' ') do delete(s,1,1);
 while (s<>'') and (s[length(s)]=' ') do s[0]:=chr(length(s)-1);
 while pos('  ',s)>0 do delete(s,pos('  ',s),1);
end;

function Dois(x:integer):string;
var s:string[2];
begin str(x,s); if x<10 then insert('0',s,1); Dois:=s; end;

Procedure Cadastrar(var a:Aluno);
var k,erro:integer; data:string;
Begin
 with a,nasc do begin
  write('Nome: ');readln(nome);Aparar(nome);
  write('Data: ');readln(data);
  val(copy(data,1,pos('/',data)-1),dia,erro);delete(data,1,pos('/',data));
  val(copy(data,1,pos('/',data)-1),mes,erro);delete(data,1,pos('/',data));
  val(data,ano,erro);
  if erro<>0 then begin textcolor(red);writeln('Data inválida na posição ',erro);normvideo;ano:=2000; end;
  media:=0;
  for k:=1 to 3 do begin read(notas[k]);media+=notas[k]/3; end;
  readln;ativo:=true;
 end;
 writeln;
End;

Procedure Ordenar(var v:Turma;esq,dir:integer);
var i,j:integer;pivo:real;aux:Aluno;
Begin
i:=esq;j:=dir;pivo:=v[(esq+dir) shr 1].media;
Repeat
While v[i].media>pivo Do Inc(i);
While v[j].media<pivo Do Dec(j);
If i<=j Then Begin aux:=v[i];v[i]:=v[j];v[j]:=aux;Inc(i);Dec(j);End;
Until i>j;
If esq<j Then Ordenar(v,esq,j);
If i<dir Then Ordenar(v,i,dir);
End;

function Conceito(m:real):char;
begin
case round(m) of 9,10:Conceito:='A'; 7..8:Conceito:='B'; 5..6:Conceito:='C'; else Conceito:='F'; end;
end;

Procedure Listar;
var k:integer;soma,desvio:real;
Begin
clrscr;soma:=0;desvio:=0;
for k:=1 to n do if t[k].ativo then with t[k] do
 writeln(k:2,'. ',nome,'':22-length(nome),Dois(nasc.dia)+'/'+Dois(nasc.mes),'/',nasc.ano,media:7:2,Conceito(media):2);
for k:=1 to n do soma:=soma+t[k].media;
for k:=1 to n do desvio:=desvio+sqr(t[k].media-soma/n);
writeln('Média ',soma/n:4:1,#32'desvio ',sqrt(desvio/n):0:3,' juros ',1500*exp(n*ln(1.035)):0:2);
End;

BEGIN
n:=0;
repeat
 gotoxy(1,1);write('> ');readln(op);
 case lowercase(op) of
 'novo','n':begin n:=n+1;Cadastrar(t[n]);end;
 'lista':begin Ordenar(t,1,n);Listar;end;
 'apaga':begin
   readln(busca);i:=0;
   repeat i:=i+1 until (i>n) or (pos(Maiusc(busca),Maiusc(t[i].nome))>0);
   if i>n then writeln('"',busca,'" não existe') else begin t[i].ativo:=false;writeln(t[i].nome,' saiu'); end;
  end;
 'fim':break;
 else writeln('Opção? ',op);
 end;
until false;
END.
