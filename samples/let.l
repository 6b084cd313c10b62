/* LEX patterns in the manner of Fig. 5.37. They scan sentences for let.y. */

letter  [a-zA-Z]
digit   [0-9]
%%
[ \t\n]+                      ;
let                           return(LET);
"="                           return(ASSIGN);
"+"                           return(ADD);
"*"                           return(MUL);
[()]                          return(yytext[0]);
{letter}({letter}|{digit})*   { yylval = enter(yytext); return(ID); }
