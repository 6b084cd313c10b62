/* IF statements with an optional ELSE, which gives every method a conflict. */

%token IF THEN ELSE id int
%%
statement : IF condition THEN statement
          | IF condition THEN statement ELSE statement
          | id ":=" operand
          ;
condition : operand '<' operand | operand '=' operand | operand '>' operand ;
operand   : id | int ;
