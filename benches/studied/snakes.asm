. snakes.pas, tuned (model-written).
. X = turn, B = place, S = seed, T = die. A kind is held as the address of its arm,
. which fits a byte. Must be loaded at 0.
SNAKES  START   0
FIRST   J       SETUP
        BASE    FIRST
TURN    RMO     S,A
        MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        +DIV    #10923
        ADD     #1
        RMO     A,T
        ADDR    B,A
        COMP    #59
        JGT     LAP
LAND    RMO     A,B
        LDCH    BOARD
        RMO     A,L
        RSUB
LAP     LDB     LAPS
        LDL     #1
        ADDR    L,B
        STB     LAPS
        SUB     #60
        J       LAND
PLAIN   LDA     RESTS
        ADD     #1
        STA     RESTS
        TIX     TURNS
        JLT     TURN
        J       DONE
LADDER  LDA     #7
        ADDR    A,B
        TIX     TURNS
        JLT     TURN
        J       DONE
SNAKE   SHIFTR  B,1
        TIX     TURNS
        JLT     TURN
        J       DONE
COIN    LDA     PURSE
        ADDR    T,A
        STA     PURSE
        TIX     TURNS
        JLT     TURN
        J       DONE
TOLL    LDA     PURSE
        COMP    #6
        JLT     OWE
        SUB     #6
        STA     PURSE
        TIX     TURNS
        JLT     TURN
        J       DONE
OWE     LDA     DEBTS
        ADD     #1
        STA     DEBTS
        TIX     TURNS
        JLT     TURN
        J       DONE
JAIL    LDB     #10
        LDA     JAILED
        ADD     #1
        STA     JAILED
        TIX     TURNS
        JLT     TURN
DONE    LDA     LAPS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     RESTS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     PURSE
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     DEBTS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     JAILED
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
. i mod n = r is tested as (i div n) * n + r = i.
SETUP   CLEAR   X
SQUARE  LDS     #LADDER
        RMO     X,A
        DIV     #11
        MUL     #11
        ADD     #3
        COMPR   A,X
        JEQ     PUT
        LDS     #SNAKE
        RMO     X,A
        DIV     #13
        MUL     #13
        ADD     #9
        COMPR   A,X
        JEQ     PUT
        LDS     #COIN
        RMO     X,A
        AND     #3
        COMP    #1
        JEQ     PUT
        LDS     #TOLL
        RMO     X,A
        DIV     #5
        MUL     #5
        ADD     #2
        COMPR   A,X
        JEQ     PUT
        LDS     #PLAIN
PUT     RMO     S,A
        +STCH   BOARD,X
        TIX     #60
        JLT     SQUARE
        LDA     #JAIL
        +STCH   BOARD+44
        LDS     #21
        CLEAR   B
        CLEAR   X
        J       TURN
        NOBASE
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
TURNS   WORD    500000
LAPS    WORD    0
RESTS   WORD    0
PURSE   WORD    0
DEBTS   WORD    0
JAILED  WORD    0
        RESB    2048            . out of PC range, so B is added to BOARD
BOARD   RESB    60
        END     FIRST
