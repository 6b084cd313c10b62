/* The phrase structure of C11, as a workload for the table generator. Its conflicts are ELSE and _Atomic (. */

%token NAME TYPE_NAME ENUM_NAME INTEGER FLOATING STRING FUNC
%token SIZEOF ALIGNOF ALIGNAS GENERIC STATIC_ASSERT
%token TYPEDEF EXTERN STATIC THREAD_LOCAL AUTO REGISTER INLINE NORETURN CONST RESTRICT VOLATILE ATOMIC
%token VOID CHAR SHORT INT LONG FLOAT DOUBLE SIGNED UNSIGNED BOOL COMPLEX IMAGINARY STRUCT UNION ENUM
%token CASE DEFAULT IF ELSE SWITCH WHILE DO FOR GOTO CONTINUE BREAK RETURN
%%
unit           : external | unit external ;
external       : function | declaration ;
function       : specifiers declarator declarations block | specifiers declarator block ;
declarations   : declaration | declarations declaration ;

primary        : NAME | constant | string | '(' expression ')' | generic ;
constant       : INTEGER | FLOATING | ENUM_NAME ;
string         : STRING | FUNC ;
generic        : GENERIC '(' assignment ',' associations ')' ;
associations   : association | associations ',' association ;
association    : type ':' assignment | DEFAULT ':' assignment ;
postfix        : primary | postfix '[' expression ']' | postfix '(' ')' | postfix '(' arguments ')'
               | postfix '.' NAME | postfix "->" NAME | postfix "++" | postfix "--"
               | '(' type ')' '{' initializers '}' | '(' type ')' '{' initializers ',' '}' ;
arguments      : assignment | arguments ',' assignment ;
unary          : postfix | "++" unary | "--" unary | prefix cast
               | SIZEOF unary | SIZEOF '(' type ')' | ALIGNOF '(' type ')' ;
prefix         : '&' | '*' | '+' | '-' | '~' | '!' ;
cast           : unary | '(' type ')' cast ;
product        : cast | product '*' cast | product '/' cast | product '%' cast ;
sum            : product | sum '+' product | sum '-' product ;
shift          : sum | shift "<<" sum | shift ">>" sum ;
relation       : shift | relation '<' shift | relation '>' shift | relation "<=" shift | relation ">=" shift ;
equality       : relation | equality "==" relation | equality "!=" relation ;
bit_and        : equality | bit_and '&' equality ;
bit_xor        : bit_and | bit_xor '^' bit_and ;
bit_or         : bit_xor | bit_or '|' bit_xor ;
conjunction    : bit_or | conjunction "&&" bit_or ;
disjunction    : conjunction | disjunction "||" conjunction ;
conditional    : disjunction | disjunction '?' expression ':' conditional ;
assignment     : conditional | unary assigner assignment ;
assigner       : '=' | "*=" | "/=" | "%=" | "+=" | "-=" | "<<=" | ">>=" | "&=" | "^=" | "|=" ;
expression     : assignment | expression ',' assignment ;
fixed          : conditional ;

declaration    : specifiers ';' | specifiers definitions ';' | assertion ;
specifiers     : storage specifiers | storage | base specifiers | base | qualifier specifiers | qualifier
               | manner specifiers | manner | alignment specifiers | alignment ;
definitions    : definition | definitions ',' definition ;
definition     : declarator '=' initializer | declarator ;
storage        : TYPEDEF | EXTERN | STATIC | THREAD_LOCAL | AUTO | REGISTER ;
base           : VOID | CHAR | SHORT | INT | LONG | FLOAT | DOUBLE | SIGNED | UNSIGNED | BOOL | COMPLEX | IMAGINARY
               | atomic | record | enumeration | TYPE_NAME ;
record         : record_kind '{' members '}' | record_kind NAME '{' members '}' | record_kind NAME ;
record_kind    : STRUCT | UNION ;
members        : member | members member ;
member         : bases ';' | bases fields ';' | assertion ;
bases          : base bases | base | qualifier bases | qualifier ;
fields         : field | fields ',' field ;
field          : ':' fixed | declarator ':' fixed | declarator ;
enumeration    : ENUM '{' enumerators '}' | ENUM '{' enumerators ',' '}'
               | ENUM NAME '{' enumerators '}' | ENUM NAME '{' enumerators ',' '}' | ENUM NAME ;
enumerators    : enumerator | enumerators ',' enumerator ;
enumerator     : enumerated '=' fixed | enumerated ;
enumerated     : NAME ;
atomic         : ATOMIC '(' type ')' ;
qualifier      : CONST | RESTRICT | VOLATILE | ATOMIC ;
qualifiers     : qualifier | qualifiers qualifier ;
manner         : INLINE | NORETURN ;
alignment      : ALIGNAS '(' type ')' | ALIGNAS '(' fixed ')' ;
declarator     : pointer direct | direct ;
direct         : NAME | '(' declarator ')' | direct '[' ']' | direct '[' '*' ']'
               | direct '[' STATIC qualifiers assignment ']' | direct '[' STATIC assignment ']'
               | direct '[' qualifiers '*' ']' | direct '[' qualifiers STATIC assignment ']'
               | direct '[' qualifiers assignment ']' | direct '[' qualifiers ']' | direct '[' assignment ']'
               | direct '(' prototype ')' | direct '(' ')' | direct '(' names ')' ;
pointer        : '*' qualifiers pointer | '*' qualifiers | '*' pointer | '*' ;
prototype      : parameters ',' "..." | parameters ;
parameters     : parameter | parameters ',' parameter ;
parameter      : specifiers declarator | specifiers abstract | specifiers ;
names          : NAME | names ',' NAME ;
type           : bases abstract | bases ;
abstract       : pointer nameless | pointer | nameless ;
nameless       : '(' abstract ')' | '[' ']' | '[' '*' ']'
               | '[' STATIC qualifiers assignment ']' | '[' STATIC assignment ']'
               | '[' qualifiers STATIC assignment ']' | '[' qualifiers assignment ']'
               | '[' qualifiers ']' | '[' assignment ']'
               | nameless '[' ']' | nameless '[' '*' ']'
               | nameless '[' STATIC qualifiers assignment ']' | nameless '[' STATIC assignment ']'
               | nameless '[' qualifiers assignment ']' | nameless '[' qualifiers STATIC assignment ']'
               | nameless '[' qualifiers ']' | nameless '[' assignment ']'
               | '(' ')' | '(' prototype ')' | nameless '(' ')' | nameless '(' prototype ')' ;
initializer    : '{' initializers '}' | '{' initializers ',' '}' | assignment ;
initializers   : designation initializer | initializer
               | initializers ',' designation initializer | initializers ',' initializer ;
designation    : designators '=' ;
designators    : designator | designators designator ;
designator     : '[' fixed ']' | '.' NAME ;
assertion      : STATIC_ASSERT '(' fixed ',' STRING ')' ';' ;

statement      : labelled | block | simple | selection | iteration | jump ;
labelled       : NAME ':' statement | CASE fixed ':' statement | DEFAULT ':' statement ;
block          : '{' '}' | '{' items '}' ;
items          : item | items item ;
item           : declaration | statement ;
simple         : ';' | expression ';' ;
selection      : IF '(' expression ')' statement ELSE statement | IF '(' expression ')' statement
               | SWITCH '(' expression ')' statement ;
iteration      : WHILE '(' expression ')' statement | DO statement WHILE '(' expression ')' ';'
               | FOR '(' simple simple ')' statement | FOR '(' simple simple expression ')' statement
               | FOR '(' declaration simple ')' statement | FOR '(' declaration simple expression ')' statement ;
jump           : GOTO NAME ';' | CONTINUE ';' | BREAK ';' | RETURN ';' | RETURN expression ';' ;
