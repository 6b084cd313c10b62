/* A YACC grammar of assignments in the manner of Fig. 5.37. Its scanner is let.l. */

%token LET ID ASSIGN
%left ADD
%left MUL
%%
statement : LET ID ASSIGN expr  { assign($2, $4); }
          ;
expr      : expr ADD expr       { $$ = node(ADD, $1, $3); }
          | expr MUL expr       { $$ = node(MUL, $1, $3); }
          | '(' expr ')'        { $$ = $2; }
          | ID
          ;
