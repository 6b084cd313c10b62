. bezout.pas, tuned (model-written).
. EUCLID takes m in S and n in A, and returns p in S, q in A and d in G.
. X = stack offset, B = 6 (a frame: return address and m div n), T = scratch.
BEZOUT  START   0
FIRST   CLEAR   X
        LDB     #6
ROW     LDA     #1
PAIR    STA     VARB
        LDS     VARA
        JSUB    DIVIDE          . b is never 0
        MUL     VARB
        RMO     A,T
        LDA     VARA
        MULR    S,A
        ADDR    T,A
        COMP    G
        JEQ     SOLVED
        LDA     WRONG
        ADD     #1
        STA     WRONG
        LDA     G
SOLVED  COMP    #1
        JGT     SIZE
        LDA     COPRIM
        ADD     #1
        STA     COPRIM
SIZE    LDA     TOTAL
        COMPR   S,X             . X = 0 here
        JLT     MINUS
        ADDR    S,A
NEXT    STA     TOTAL
        LDA     VARB
        ADD     #1
        COMP    #271
        JLT     PAIR
        LDA     VARA
        ADD     #1
        STA     VARA
        COMP    #271
        JLT     ROW
        LDA     COPRIM
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     WRONG
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     TOTAL
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
MINUS   SUBR    S,A
        J       NEXT
.
EUCLID  COMP    #0
        JEQ     BOTTOM
DIVIDE  STL     RETURN,X
        RMO     A,T
        RMO     S,A
        DIVR    T,A
        STA     QUOT,X
        MULR    T,A
        SUBR    A,S
        RMO     S,A
        RMO     T,S
        ADDR    B,X
        JSUB    EUCLID
        SUBR    B,X
        RMO     A,T
        MUL     QUOT,X
        SUBR    A,S
        RMO     S,A
        RMO     T,S
        LDL     RETURN,X
        RSUB
BOTTOM  STS     G
        LDS     #1
        RSUB                    . q = 0 is in A
.
. PRINT writes A (not negative) in decimal; PUTC writes the low byte of A.
PRINT   LDX     #8
PDIGIT  RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     #10
        SUBR    A,S
        LDA     #1
        SUBR    A,X
        LDA     #48
        ADDR    S,A
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JGT     PDIGIT
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        LDCH    DIGITS,X
        WD      OUTDEV
        TIX     #8
        JLT     PWAIT
        RSUB
PUTC    TD      OUTDEV
        JEQ     PUTC
        WD      OUTDEV
        RSUB
OUTDEV  BYTE    X'01'
DIGITS  RESB    8
.
VARA    WORD    1
COPRIM  WORD    0
WRONG   WORD    0
TOTAL   WORD    0
VARB    RESW    1
G       RESW    1
RETURN  RESW    60
QUOT    EQU     RETURN+3
        END     FIRST
