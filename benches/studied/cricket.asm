. cricket.pas, tuned (model-written). Must be loaded at 0.
. A = seed, X = balls, S = runs, L = dots, T = 1. Each value of the selector has its
. own copy of its arm in a slot of 32 bytes, so the CASE is one jump relative to B.
CRICK   START   0
        BASE    FIRST
FIRST   LDT     #1
        CLEAR   L
GAME    CLEAR   S
        CLEAR   X
        LDB     #10
        STB     STAND
        LDA     SEED
BALL    MUL     #109
        ADD     #853
        +AND    #65535
        RMO     A,B
        SHIFTR  B,12
        SHIFTL  B,5
        J       ARMS
OVER    STA     SEED
        RMO     S,A
        COMP    BEST
        JLT     SUM
        STA     BEST
SUM     ADD     TOTAL
        STA     TOTAL
        LDA     GAMES
        SUB     #1
        STA     GAMES
        COMP    #0
        JGT     GAME
        STL     DOTS
        LDA     TOTAL
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     BEST
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     DOTS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     BOUNDS
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
APPEAL  STA     SEED
        DIV     #3
        MUL     #3
        COMP    SEED
        JEQ     NOTOUT
        LDA     STAND
        SUB     #1
        STA     STAND
        COMP    #0
        LDA     SEED
        JEQ     OVER
NOTOUT  TIX     #300
        JLT     BALL
        J       OVER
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
SEED    WORD    7
GAMES   WORD    2500
TOTAL   WORD    0
BEST    WORD    0
BOUNDS  WORD    0
DOTS    RESW    1
STAND   RESW    1               . wickets still standing
        NOBASE
        ORG     FIRST+3000      . out of PC range, so B is added
ARMS    EQU     *
        ADDR    T,L             . 0: no run
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+32
        ADDR    T,L             . 1: no run
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+64
        ADDR    T,L             . 2: no run
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+96
        ADDR    T,L             . 3: no run
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+128
        ADDR    T,L             . 4: no run
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+160
        ADDR    T,L             . 5: no run
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+192
        ADDR    T,S             . 6: one run
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+224
        ADDR    T,S             . 7: one run
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+256
        ADDR    T,S             . 8: one run
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+288
        ADDR    T,S             . 9: one run
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+320
        ADDR    T,S             . 10: two runs
        ADDR    T,S
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+352
        ADDR    T,S             . 11: two runs
        ADDR    T,S
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+384
        LDB     #4              . 12: a boundary
        ADDR    B,S
        +LDB    BOUNDS
        ADDR    T,B
        +STB    BOUNDS
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+416
        LDB     #6              . 13: a boundary
        ADDR    B,S
        +LDB    BOUNDS
        ADDR    T,B
        +STB    BOUNDS
        TIX     #300
        +JLT    BALL
        +J      OVER
        ORG     ARMS+448
        ADDR    T,S             . 14: a wide, which is bowled again
        +J      BALL
        ORG     ARMS+480
        +J      APPEAL          . 15: perhaps a wicket
        END     FIRST
