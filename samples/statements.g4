// Assignments and arithmetic, in ANTLR 4. The earlier alternative of `expression` binds more tightly.
grammar statements;

program    : statement+ EOF ;
statement  : NAME '=' expression ';' ;
expression : <assoc=right> expression '^' expression
           | '-' expression
           | expression ('*' | '/') expression
           | expression ('+' | '-') expression
           | '(' expression ')'
           | NAME
           | NUMBER
           ;

NAME    : LETTER (LETTER | DIGIT)* ;
NUMBER  : DIGIT+ ('.' DIGIT+)? ;
COMMENT : '/*' .*? '*/' -> skip ;
SPACE   : [ \t\r\n]+ -> skip ;

fragment LETTER : [a-zA-Z_] ;
fragment DIGIT  : [0-9] ;
