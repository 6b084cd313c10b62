. scheduler.pas, tuned (model-written).
. X = offset of job[i], T = 9 (a record), B = offset of the last job + 9, S = least,
. L = clock.
SCHED   START   0
FIRST   LDT     #9
        LDB     #450
BATCH   CLEAR   X
        CLEAR   L
        LDA     SEED
FILL    MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        SHIFTR  S,8
        STS     ARRIVE,X
        MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        SHIFTR  A,12
        ADD     #1
        STA     LEFT,X
        STL     WAITED,X
        RMO     S,A
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        STA     SEED
        STL     ENDED
TICK    LDS     #1000
        CLEAR   X
SCAN    LDA     LEFT,X
        COMP    #0
        JEQ     NEXT
        LDA     ARRIVE,X
        COMPR   A,L
        JGT     NEXT
        LDA     WAITED,X
        ADD     #1
        STA     WAITED,X
        RMO     S,A
        COMP    LEFT,X
        JGT     TAKE
NEXT    ADDR    T,X
        COMPR   X,B
        JLT     SCAN
RUN     LDA     #1
        ADDR    A,L
        RMO     S,A
        COMP    #1000
        JEQ     TICK            . least is unchanged only if no job was picked
        LDX     PICK
        SUB     #1
        STA     LEFT,X
        COMP    #0
        LDA     WAITED,X
        SUB     #1
        STA     WAITED,X
        JGT     TICK
        COMP    MOST
        JLT     SHORT
        STA     MOST
SHORT   ADD     TOTAL
        STA     TOTAL
        LDA     ENDED
        ADD     #1
        STA     ENDED
        COMP    #50
        JLT     TICK
        LDA     PASSES
        SUB     #1
        STA     PASSES
        COMP    #0
        JGT     BATCH
        LDA     TOTAL
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     MOST
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
TAKE    LDS     LEFT,X
        STX     PICK
        ADDR    T,X
        COMPR   X,B
        JLT     SCAN
        J       RUN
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
SEED    WORD    5
PASSES  WORD    45
TOTAL   WORD    0
MOST    WORD    0
ENDED   RESW    1
PICK    RESW    1
ARRIVE  RESW    150
LEFT    EQU     ARRIVE+3
WAITED  EQU     ARRIVE+6
        END     FIRST
