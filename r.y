%token a b c U
%right '*'
%left c a
%precedence '+'
%%
S :  ;
A : %prec U | c | b A A %prec a | '+' '+' ;
