. Control sections, program blocks and the runtime's XREAD and XWRITE: the largest of three numbers.
. Try `show sections` and `show load-map`.
MAIN     START   0
         EXTDEF  LIST,LAST
         EXTREF  LARGE,XREAD,XWRITE
         USE     DATA
LIST     RESW    3
LAST     EQU     *
BEST     RESW    1
         USE
FIRST   +JSUB    XREAD
         WORD    3
         WORD    LIST,LIST+3,LIST+6
        +JSUB    LARGE
         STA     BEST
        +JSUB    XWRITE
         WORD    1
         WORD    BEST
HALT     J       HALT

. Leaves the largest word of the list in A.
LARGE    CSECT
         EXTREF  LIST,LAST
         CLEAR   X
         LDS     #3
TAKE    +LDA     LIST,X
NEXT     ADDR    S,X
        +LDT     #LAST-LIST
         COMPR   X,T
         JEQ     DONE
        +COMP    LIST,X
         JLT     TAKE
         J       NEXT
DONE     RSUB
         END     FIRST
