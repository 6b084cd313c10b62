. savings.pas, tuned (model-written).
. X = offset of bank[i], T = 18 (a record), B = the end, S = bill, A = balance.
SAVING  START   0
FIRST   LDT     #18
        +LDB    #14400
        CLEAR   X
        CLEAR   L
        LDA     #41
FILL    MUL     #109
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  A,4
        STA     BAL,X
        SHIFTR  A,3
        ADD     #900
        STA     WAGE,X
        RMO     S,A
        DIV     #7
        MUL     NEG7
        ADDR    S,A
        ADD     #1
        STA     RATE,X
        RMO     S,A
        AND     #511
        ADD     #800
        STA     RENT,X
        STL     OVER,X
        STL     HOLS,X
        RMO     S,A
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        LDA     #1
MONTHS  STA     MONTH
        MUL     #37
        RMO     A,S
        DIV     #200
        MUL     #200
        SUBR    A,S
        CLEAR   X
EACH    LDA     BAL,X
        ADD     WAGE,X
        SUB     RENT,X
        SUBR    S,A
        COMP    #0
        JLT     OWING
        RMO     A,L
        MUL     RATE,X
        DIV     #1200
        ADDR    L,A
        COMP    RICH
        JGT     TRAVEL
        STA     BAL,X
        ADDR    T,X
        COMPR   X,B
        JLT     EACH
        J       ENDMON
TRAVEL  SUB     #4000
        STA     BAL,X
        LDA     HOLS,X
        ADD     #1
        STA     HOLS,X
        LDA     RENT,X
        ADD     #90
        STA     RENT,X
        ADDR    T,X
        COMPR   X,B
        JLT     EACH
        J       ENDMON
OWING   STA     BAL,X
        LDA     OVER,X
        ADD     #1
        STA     OVER,X
        LDA     RENT,X
        SUB     #15
        STA     RENT,X
        ADDR    T,X
        COMPR   X,B
        JLT     EACH
ENDMON  LDA     MONTH
        ADD     #1
        COMP    #601
        JLT     MONTHS
. Totals: S = check, L = red.
        CLEAR   X
        CLEAR   S
        CLEAR   L
SUM     LDA     OVER,X
        ADDR    A,L
        LDA     TRIPS
        ADD     HOLS,X
        STA     TRIPS
        LDA     #11
        MULR    A,S
        LDA     BAL,X
        COMP    #0
        JGT     PLUS
        MUL     NEG1
PLUS    ADDR    A,S
        RMO     S,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        ADDR    T,X
        COMPR   X,B
        JLT     SUM
        STL     RED
        STS     CHECK
        LDA     RED
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     TRIPS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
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
MODULO  WORD    100003
RICH    WORD    6000
NEG7    WORD    -7
NEG1    WORD    -1
TRIPS   WORD    0
RED     RESW    1
CHECK   RESW    1
MONTH   RESW    1
BAL     RESW    4800            . the array bank
RATE    EQU     BAL+3
WAGE    EQU     BAL+6
RENT    EQU     BAL+9
OVER    EQU     BAL+12
HOLS    EQU     BAL+15
        END     FIRST
