. craps.pas, tuned (model-written). roll is inlined, and sums are kept less 2.
. A = seed, S = sum, L = point, B = 5 (a seven), X = throws, T = scratch.
CRAPS   START   0
FIRST   LDA     #3
        LDB     #5
        CLEAR   X
GAME    MUL     #109
        ADD     #853
        +AND    #65535
        LDS     #6
        MULR    A,S
        SHIFTR  S,16
        MUL     #109
        ADD     #853
        +AND    #65535
        LDT     #6
        MULR    A,T
        SHIFTR  T,16
        ADDR    T,S
        TIXR    X               . only steps X
        COMPR   S,B
        JEQ     WIN
        JLT     LOW
        LDT     #9
        COMPR   S,T
        JEQ     WIN
        JGT     NEXT
POINT   RMO     S,L
THROW   MUL     #109
        ADD     #853
        +AND    #65535
        LDS     #6
        MULR    A,S
        SHIFTR  S,16
        MUL     #109
        ADD     #853
        +AND    #65535
        LDT     #6
        MULR    A,T
        SHIFTR  T,16
        ADDR    T,S
        TIXR    X
        COMPR   S,L
        JEQ     WIN
        COMPR   S,B
        JLT     THROW
        JGT     THROW
NEXT    RMO     A,T
        LDA     GAMES
        SUB     #1
        STA     GAMES
        COMP    #0
        RMO     T,A
        JGT     GAME
        J       DONE
LOW     LDT     #1
        COMPR   S,T
        JGT     POINT
        J       NEXT
WIN     RMO     A,T
        LDA     WINS
        ADD     #1
        STA     WINS
        LDA     GAMES
        SUB     #1
        STA     GAMES
        COMP    #0
        RMO     T,A
        JGT     GAME
DONE    STX     THROWS
        LDA     WINS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     THROWS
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
GAMES   WORD    110000
WINS    WORD    0
THROWS  RESW    1
        END     FIRST
