. lottery.pas, tuned (model-written).
. Must be loaded at 0. A set is two words, for 1..24 and 25..48, rotated past the sign bit
. to test each ball. B = offset of ticket[t], A and L = common, X = ball, S = 3 * hits, T = 3.
LOTTRY  START   0
FIRST   LDT     #3
        CLEAR   X
        LDA     #1
MASKS   STA     MASK,X
        SHIFTL  A,1
        ADDR    T,X
        LDS     #72
        COMPR   X,S
        JLT     MASKS
        CLEAR   B
        BASE    FIRST
BUY     JSUB    PICK
        LDA     LOW
        STA     TICKET          . through B
        LDA     HIGH
        STA     TICKET+3
        LDA     #6
        ADDR    B,A
        RMO     A,B
        COMP    #600
        JLT     BUY
WEEK    JSUB    PICK
        CLEAR   B
MATCH   LDA     TICKET+3
        AND     HIGH
        RMO     A,L
        LDA     TICKET
        AND     LOW
        CLEAR   S
        COMPR   A,S
        JEQ     NOLOW
COUNT   CLEAR   X
LOWER   SHIFTL  A,1
        COMP    #0
        JLT     HITL
        TIX     #24
        JLT     LOWER
        J       SECOND
HITL    ADDR    T,S
        TIX     #24
        JLT     LOWER
SECOND  RMO     L,A
UPPER   SHIFTL  A,1
        COMP    #0
        JLT     HITU
        TIX     #48
        JLT     UPPER
        J       SCORE
HITU    ADDR    T,S
        TIX     #48
        JLT     UPPER
        J       SCORE
NOLOW   COMPR   L,S
        JLT     COUNT
        JGT     COUNT
SCORE   RMO     S,X
        LDA     TALLY,X
        ADD     #1
        STA     TALLY,X
        LDA     #6
        ADDR    B,A
        RMO     A,B
        COMP    #600
        JLT     MATCH
        NOBASE
        LDA     WEEKS
        SUB     #1
        STA     WEEKS
        COMP    #0
        JGT     WEEK
        LDA     TALLY
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     TALLY+3
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     TALLY+6
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     TALLY+9
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     TALLY+12
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     TALLY+15
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     TALLY+18
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
.
. PICK leaves the set in LOW and HIGH. X = offset of the mask of n.
PICK    CLEAR   A
        STA     LOW
        STA     HIGH
        STA     CHOSEN
DRAW    LDA     SEED
        MUL     #121
        ADD     #19
        +AND    #65535
        STA     SEED
        DIV     #64
        RMO     A,S
        DIV     #48
        MUL     NEG48
        ADDR    S,A
        MUL     #3
        RMO     A,X
        COMP    #71
        JGT     BIG
        LDA     LOW
        OR      MASK,X
        COMP    LOW
        JEQ     DRAW
        STA     LOW
        J       TAKEN
BIG     LDA     HIGH
        OR      MASK-72,X
        COMP    HIGH
        JEQ     DRAW
        STA     HIGH
TAKEN   LDA     CHOSEN
        ADD     #1
        STA     CHOSEN
        COMP    #6
        JLT     DRAW
        RSUB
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
NEG48   WORD    -48
SEED    WORD    1994
WEEKS   WORD    500
TALLY   WORD    0
        WORD    0
        WORD    0
        WORD    0
        WORD    0
        WORD    0
        WORD    0
LOW     RESW    1
HIGH    RESW    1
CHOSEN  RESW    1
MASK    RESW    24
        RESB    2048            . out of PC range, so B is added to TICKET
TICKET  RESW    200
        END     FIRST
